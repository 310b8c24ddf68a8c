use super::RingLayout;
use super::motion::RingMotion;
use crate::trick::Cycles;
use crate::web::board::motion_settings::use_motion_settings;
use crate::web::browser::elements::centres;
use crate::web::browser::now;
use crate::web::ui::Space;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    AtOnce,
    FromTheRow,
}

pub struct Animation {
    cycles: Rc<Cycles>,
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
) -> Rc<Animation> {
    let motion_settings = use_motion_settings();
    let shown = use_mut_ref(|| None::<Rc<Animation>>);
    let animation = use_memo((cycles.clone(), space), |_| {
        let to = RingLayout::new(cycles, space.unwrap_or(Space::UNKNOWN));
        let motion = match shown.take() {
            _ if motion_settings.is_motion_reduced || space.is_none() => RingMotion::resting(to),
            Some(shown) if shown.cycles != *cycles => RingMotion::new(shown.layout(), to),
            None if entrance == Entrance::FromTheRow => gathering(pane, to),
            // A resize goes straight to the end.
            _ => RingMotion::resting(to),
        };
        let milliseconds = motion_settings
            .speed
            .scale_duration(motion.milliseconds())
            .into();
        Animation {
            cycles: cycles.clone(),
            motion,
            started: now(),
            milliseconds,
        }
    });
    // Nothing has been shown until the pane is measured.
    shown.replace(space.is_some().then(|| animation.clone()));
    animation
}

fn gathering(pane: &NodeRef, to: RingLayout) -> RingMotion {
    match centres(pane, ".slot-position") {
        Some(row) => RingMotion::gathering(&row, to),
        None => RingMotion::resting(to),
    }
}
