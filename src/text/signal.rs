//! The steps that go differently when there is a header and a codebook.

use super::narration::{Sentences, swapping_prompt, verdict};
use super::{Message, message};
use crate::trick::{Card, FlipReason, Frame, Outcome, Scene, Strategy, SwapReason, Viewer};

pub fn solver_name(strategy: Strategy) -> Message {
    match strategy {
        Strategy::Cycle => message!("solver-cycle"),
        Strategy::Signal => message!("solver-signal"),
    }
}

/// `None` leaves the step to the usual narration.
pub(super) fn narrate(frame: &Frame) -> Option<Sentences> {
    let (header, reach) = Some((frame.header, frame.reach())).filter(|&(header, _)| header > 0)?;
    let (what, why) = match frame.scene {
        Scene::Deal => {
            let (need, swaps) = (frame.rings.as_ref().map_or(0, |rings| rings.swaps_needed()), frame.rules.swaps());
            let outlook =
                if need <= swaps { message!("signal-dealt-well", need) } else { message!("signal-dealt-badly", need) };
            (
                message!("signal-deal", header, reach, flips = frame.rules.flips()),
                swapping_prompt(frame).unwrap_or(outlook),
            )
        }
        Scene::Swap { a, b, reason: Some(SwapReason::Header { tried, need, spare, to_come }), .. } => {
            let why = match to_come {
                1.. => message!("signal-to-come", to_come),
                0 if need <= spare => message!("signal-works", tried, need, reach),
                0 => message!("signal-best-seen", tried),
            };
            (message!("signal-swap", a, b), why)
        }
        Scene::TurnOver if frame.solver_swapped => {
            let lost = frame.out_of_reach.filter(|&lost| lost > 0)?;
            (message!("turn-over", swaps = frame.swaps_used), message!("signal-out-of-reach", lost))
        }
        Scene::Target(card) if frame.viewer != Viewer::Audience => {
            (message!("target", card), message!("signal-read-header", header))
        }
        Scene::Flip { position, card, reason } if frame.viewer != Viewer::Audience => {
            let what = match reason {
                Some(FlipReason::Header) => message!("signal-flip-header", position, card),
                _ => message!("flip-plain", count = frame.seen.len(), position, card),
            };
            (what, way_on(frame, card))
        }
        Scene::Verdict { outcome: outcome @ (Outcome::Won | Outcome::NotFound), target, lies_at } => {
            let length = frame.needs?.flips;
            let why = match length {
                0 => message!("signal-why-header"),
                _ if length <= reach => message!("signal-why-short", header, length),
                _ => message!("signal-why-long", header, length, reach),
            };
            let [what, _] = verdict(frame, outcome, target, lies_at);
            (what?, why)
        }
        _ => return None,
    };
    Some([Some(what), Some(why)])
}

fn way_on(frame: &Frame, shown: Card) -> Message {
    let card = frame.end_of_trail().unwrap_or(shown);
    let unread = frame.cards[..frame.header].iter().filter(|card| card.is_none()).count();
    match frame.place(card) {
        _ if frame.target == Some(shown) => message!("flip-is-target"),
        _ if frame.flips_left() == 0 => message!("flip-miss", left = 0_usize),
        Some(position) if unread == 0 => message!("signal-look-up", card, position),
        _ => message!("signal-unread", unread),
    }
}
