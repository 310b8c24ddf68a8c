use super::RowLayout;
use super::motion::CardMotion;
use crate::activity::Speed;
use crate::trick::{Frame, Position};
use crate::web::board::motion_settings::use_motion_settings;
use crate::web::ui::Point;
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// Turning sweeps along the whole row in this time, at the usual speed. `motion.css` agrees.
const SWEEP_MILLISECONDS: usize = 400;
/// By this long after a batch has started, its last card has turned, even in a short row.
const BATCH_MILLISECONDS: u32 = 900;
/// By this long after a deal has started, its last card has landed, even on a slow laptop.
const DEAL_MILLISECONDS: u32 = 1500;
/// Starting to turn every card in one frame would hold a slow laptop up for a third of a second.
const CARDS_TO_A_BATCH: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub struct CardAnimation {
    pub motion: CardMotion,
    /// A travelling card sets out from this offset.
    pub start: Point,
    /// This is `None` until the sweep reaches the turning card's batch.
    pub place_in_batch: Option<usize>,
    /// This counts the times that the card moved in two frames running. Only a new element starts
    /// the same animation again, so the count is the element's key.
    pub restarts: u32,
}

/// A transition is how the cards came to lie as one frame has them.
struct Transition {
    frame: Rc<Frame>,
    shuffle: Option<u64>,
    motions: Vec<CardMotion>,
    restarts: Vec<u32>,
    /// The cards at these positions turn, from the left.
    turning: Vec<Position>,
}

impl Transition {
    fn new(frame: Rc<Frame>, shuffle: Option<u64>, earlier: Option<&Self>) -> Self {
        let before = earlier.map_or(&frame, |earlier| &earlier.frame);
        let is_new_shuffle =
            shuffle.is_some() && earlier.is_none_or(|earlier| earlier.shuffle != shuffle);
        let is_untouched = frame.step() == 0 || frame.face_up_count() == 0;
        let motions = if is_new_shuffle && is_untouched {
            vec![CardMotion::Deal; frame.rules().cards()]
        } else {
            CardMotion::plan(before, &frame)
        };
        let restarts = |position: Position| {
            let index = position.index();
            let earlier = earlier?;
            let moves_again = motions[index] != CardMotion::Still
                && *earlier.motions.get(index)? != CardMotion::Still;
            Some(earlier.restarts.get(index)? + u32::from(moves_again))
        };
        let turns = |position: &Position| motions[position.index()].is_turn();
        Self {
            restarts: frame
                .positions()
                .map(|position| restarts(position).unwrap_or(0))
                .collect(),
            turning: frame.positions().filter(turns).collect(),
            frame,
            shuffle,
            motions,
        }
    }

    /// The wait before the next sweep is in milliseconds. A sweep that has ended has no next.
    fn next(&self, sweep: Sweep, speed: Speed) -> Option<(u32, Sweep)> {
        let Sweep::Started { cards } = sweep else {
            return None;
        };
        let shows_face = |motion: &CardMotion| matches!(motion, CardMotion::TurnDown(Some(_)));
        if cards < self.turning.len() {
            let wait = SWEEP_MILLISECONDS * CARDS_TO_A_BATCH / self.motions.len();
            let cards = cards + CARDS_TO_A_BATCH;
            Some((speed.scale_duration(wait as u32), Sweep::Started { cards }))
        } else if self.motions.iter().any(shows_face) {
            Some((speed.scale_duration(BATCH_MILLISECONDS), Sweep::Cleared))
        } else if self.motions.contains(&CardMotion::Deal) {
            Some((DEAL_MILLISECONDS, Sweep::Cleared))
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    Started {
        cards: usize,
    },
    /// Faces that have turned away leave the document, where a hunter could look them up. Dealt
    /// cards lose their animation, or the first step would have to restyle them all.
    Cleared,
}

/// Each card is animated from the frame before. The cards are dealt when the row first shows a
/// `shuffle`, unless its game is under way.
#[hook]
pub fn use_animations(
    frame: &Rc<Frame>,
    shuffle: Option<u64>,
    layout: &RowLayout,
) -> Vec<CardAnimation> {
    let motion_settings = use_motion_settings();
    let latest = use_mut_ref(|| None::<Rc<Transition>>);
    let transition = use_memo((frame.clone(), shuffle), |(frame, _)| {
        Transition::new(frame.clone(), shuffle, latest.borrow().as_deref())
    });
    latest.replace(Some(transition.clone()));
    let sweep = use_sweep(&transition);

    let animation = |position: Position| {
        let (motion, cards_started) = match sweep {
            Sweep::Started { cards } if !motion_settings.is_motion_reduced => {
                (transition.motions[position.index()], cards)
            }
            _ => (CardMotion::Still, 0),
        };
        let start = match motion {
            CardMotion::SwapFrom(from) | CardMotion::SlideFrom(from) => {
                layout.centre(from) - layout.centre(position)
            }
            CardMotion::Deal => layout.size() * 0.5 - layout.centre(position),
            _ => Point::default(),
        };
        let place_in_batch = match transition.turning.binary_search(&position) {
            Ok(rank) if rank < cards_started => Some(rank % CARDS_TO_A_BATCH),
            _ => None,
        };
        CardAnimation {
            motion,
            start,
            place_in_batch,
            restarts: transition.restarts[position.index()],
        }
    };
    frame.positions().map(animation).collect()
}

#[hook]
fn use_sweep(transition: &Rc<Transition>) -> Sweep {
    let speed = use_motion_settings().speed;
    let redraw = use_force_update();
    let shown = (transition.frame.clone(), transition.shuffle);
    // `use_state` would show a new frame once with the old frame's sweep.
    let sweep = use_memo(shown.clone(), |_| {
        Cell::new(Sweep::Started {
            cards: CARDS_TO_A_BATCH,
        })
    });
    let current = sweep.get();
    let next = transition.next(current, speed);
    use_effect_with((shown, current), move |_| {
        let timer = next.map(|(wait, next)| {
            Timeout::new(wait, move || {
                sweep.set(next);
                redraw.force_update();
            })
        });
        || drop(timer)
    });
    current
}
