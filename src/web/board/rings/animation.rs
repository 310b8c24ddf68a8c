use super::RingLayout;
use super::motion::RingMotion;
use super::untangling::{points_in_order, tangled};
use crate::trick::Cycles;
use crate::web::board::motion_settings::use_motion_settings;
use crate::web::browser::elements::centres;
use crate::web::browser::now;
use crate::web::ui::{Point, Space};
use std::rc::Rc;
use yew::prelude::*;

/// A few cards are slow enough to follow one by one. A whole pack is seen at a glance.
const FEW_CARDS: usize = 16;
const MILLISECONDS_TO_UNTANGLE_FEW: u32 = 4000;
const MILLISECONDS_TO_UNTANGLE_MANY: u32 = 2400;
/// Someone who is to cut a ring shouldn't have to wait for it.
const MILLISECONDS_TO_UNTANGLE_FOR_A_SWAP: u32 = 1200;

/// The rings untangle whenever this becomes `FromTheRow`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    AtOnce,
    FromTheRow,
    /// The beads wait in one circle, and untangle from there as soon as this changes.
    Tangled,
}

pub struct Animation {
    cycles: Rc<Cycles>,
    entrance: Entrance,
    pub motion: RingMotion,
    started: f64,
    milliseconds: f64,
}

/// An animation is made once, and is equal only to itself.
impl PartialEq for Animation {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Animation {
    /// Progress runs from 0 to 1.
    pub fn progress(&self) -> f64 {
        let elapsed = now() - self.started;
        if elapsed < self.milliseconds {
            elapsed / self.milliseconds
        } else {
            1.0
        }
    }

    pub fn layout(&self) -> RingLayout {
        self.motion.at(self.progress())
    }
}

/// The beads move from wherever they are now to the layout of `cycles`, so input in mid-animation
/// needs no special care.
#[hook]
pub fn use_animation(
    cycles: &Rc<Cycles>,
    pane: &NodeRef,
    space: Option<Space>,
    entrance: Entrance,
    can_swap: bool,
) -> Rc<Animation> {
    let motion_settings = use_motion_settings();
    let shown = use_mut_ref(|| None::<Rc<Animation>>);
    let animation = use_memo((cycles.clone(), space, entrance), |_| {
        let to = RingLayout::new(cycles, space.unwrap_or(Space::UNKNOWN));
        let shown = shown.take();
        let enters = entrance == Entrance::FromTheRow
            && shown
                .as_ref()
                .is_none_or(|shown| shown.entrance != entrance);
        let motion = match shown {
            _ if entrance == Entrance::Tangled => {
                RingMotion::resting(tangled(to, space.unwrap_or(Space::UNKNOWN)))
            }
            _ if motion_settings.is_motion_reduced || space.is_none() => RingMotion::resting(to),
            Some(shown) if shown.entrance == Entrance::Tangled && shown.cycles == *cycles => {
                let circle = points_in_order(shown.motion.end());
                RingMotion::untangling(
                    Box::new(move || circle.clone()),
                    to,
                    MILLISECONDS_TO_UNTANGLE_FEW,
                )
            }
            Some(shown) if shown.entrance == Entrance::Tangled => RingMotion::resting(to),
            Some(shown) if shown.cycles != *cycles => RingMotion::new(shown.layout(), to),
            _ if enters => untangling(pane.clone(), to, can_swap),
            Some(shown) if shown.entrance != entrance => RingMotion::new(shown.layout(), to),
            Some(shown) => RingMotion::resized(shown.motion.end(), to),
            None => RingMotion::resting(to),
        };
        let milliseconds = motion_settings
            .speed
            .scale_duration(motion.milliseconds())
            .into();
        Animation {
            cycles: cycles.clone(),
            entrance,
            motion,
            started: now(),
            milliseconds,
        }
    });
    // Nothing has been shown until the pane is measured.
    shown.replace(space.is_some().then(|| animation.clone()));
    animation
}

fn untangling(pane: NodeRef, to: RingLayout, can_swap: bool) -> RingMotion {
    let milliseconds = if can_swap {
        MILLISECONDS_TO_UNTANGLE_FOR_A_SWAP
    } else if to.beads().count() <= FEW_CARDS {
        MILLISECONDS_TO_UNTANGLE_FEW
    } else {
        MILLISECONDS_TO_UNTANGLE_MANY
    };
    let measure_row = move || {
        let row = centres(&pane, ".slot-position").unwrap_or_default();
        row.into_iter().map(Point::from).collect()
    };
    RingMotion::untangling(Box::new(measure_row), to, milliseconds)
}
