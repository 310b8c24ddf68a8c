//! The signal strategy explains each step to a student.

use crate::trick::strategy::cycle;
use crate::trick::{
    Card, Commentary, Frame, Outcome, Phase, Position, Pseudocode, PseudocodeLine, Reason, Role,
    Scene, SwapEffect, Viewer, reason,
};

pub fn comment(frame: &Frame) -> Commentary {
    if !frame.has_codebook() {
        return comment_without_method(frame);
    }
    let header = frame.marked().len();
    let reach = frame.reach();
    let is_audience = frame.viewer() == Viewer::Audience;
    match frame.scene() {
        Scene::Deal => Commentary {
            what: Some(reason!(
                "signal-deal",
                header,
                reach,
                flips = frame.rules().flips()
            )),
            why: outlook(frame),
        },
        Scene::Swap {
            a,
            b,
            effect: Some(SwapEffect::NewCodebook),
        } => Commentary {
            what: Some(reason!("signal-swap", a, b)),
            why: frame.swap_reason().cloned(),
        },
        Scene::TurnOver if frame.solver_played(Role::First) => Commentary {
            what: None,
            why: match frame.out_of_reach() {
                Some(lost @ 1..) => Some(reason!("signal-out-of-reach", lost)),
                _ => None,
            },
        },
        Scene::Target(_) if !is_audience => Commentary {
            what: None,
            why: Some(reason!("signal-read-header", header)),
        },
        Scene::Flip {
            position,
            card,
            is_reasoned,
        } if !is_audience => {
            let is_reading_header = is_reasoned && frame.marked().contains(&position);
            Commentary {
                what: is_reading_header.then(|| reason!("signal-flip-header", position, card)),
                why: frame.hunt_can_go_on().then(|| where_next(frame, card)),
            }
        }
        Scene::Verdict {
            outcome: Outcome::Won | Outcome::NotFound,
            needs: Some(needs),
            ..
        } => {
            let why = match needs.flips {
                0 => reason!("signal-why-header"),
                length if length <= reach => reason!("signal-why-short", header, length),
                length => reason!("signal-why-long", header, length, reach),
            };
            Commentary {
                what: None,
                why: Some(why),
            }
        }
        _ => Commentary::default(),
    }
}

/// The general narration of a loss counts as the cycle strategy does, so this replaces it.
fn comment_without_method(frame: &Frame) -> Commentary {
    let is_lost = frame.outcome() == Some(Outcome::NotFound);
    Commentary {
        what: None,
        why: is_lost.then(|| reason!("signal-no-promise")),
    }
}

fn outlook(frame: &Frame) -> Option<Reason> {
    let need = frame.cycles()?.swaps_needed();
    if !frame.solver_played(Role::First) {
        None
    } else if need <= frame.rules().swaps() {
        Some(reason!("signal-dealt-well", need))
    } else {
        Some(reason!("signal-dealt-badly", need))
    }
}

fn where_next(frame: &Frame, shown: Card) -> Reason {
    let card = frame.end_of_trail().unwrap_or(shown);
    let is_face_down = |&&position: &&Position| frame.card_at(position).is_none();
    let unread = frame.marked().iter().filter(is_face_down).count();
    match frame.place(card) {
        Some(position) if unread == 0 => reason!("signal-look-up", card, position),
        _ => reason!("signal-unread", unread),
    }
}

pub fn pseudocode(frame: &Frame) -> Pseudocode {
    if !frame.has_codebook() {
        return cycle::pseudocode(frame);
    }
    let header = frame.marked().len();
    let phase = frame.phase();
    let is_header_swap =
        matches!(frame.scene(), Scene::Swap { a, b, .. } if a.min(b).index() < header);
    let is_cut = phase == Phase::Swaps && !is_header_swap;
    let is_flip = phase == Phase::Flips;
    let flips = frame.seen().len();
    Pseudocode {
        first: vec![
            PseudocodeLine::new(reason!("code-list-cycles")).current_if(phase == Phase::Deal),
            PseudocodeLine::new(reason!("signal-code-choose-header")).current_if(is_header_swap),
            PseudocodeLine::new(reason!("signal-code-while-long", header)),
            PseudocodeLine::new(reason!("signal-code-swap", header))
                .inside_loop()
                .current_if(is_cut),
            PseudocodeLine::new(reason!("code-turn-over")).current_if(phase == Phase::TurnOver),
        ],
        second: vec![
            PseudocodeLine::new(reason!("code-hear-target")).current_if(phase == Phase::Target),
            PseudocodeLine::new(reason!("signal-code-read-header"))
                .current_if(is_flip && flips <= header),
            PseudocodeLine::new(reason!("signal-code-first-flip"))
                .current_if(is_flip && flips == header + 1),
            PseudocodeLine::new(reason!("code-while-missing")),
            PseudocodeLine::new(reason!("signal-code-next-flip"))
                .inside_loop()
                .current_if(is_flip && flips > header + 1),
            PseudocodeLine::new(reason!("code-verdict")).current_if(phase == Phase::Verdict),
        ],
    }
}
