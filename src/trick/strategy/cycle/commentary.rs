//! The cycle strategy explains each step to a student.

use crate::trick::{
    Card, Commentary, Cycles, Frame, Outcome, Phase, Position, Pseudocode, PseudocodeLine, Reason,
    Scene, reason,
};

pub fn comment(frame: &Frame) -> Commentary {
    let Some(cycles) = frame.cycles() else {
        return Commentary::default();
    };
    match frame.scene() {
        Scene::Deal => Commentary {
            what: how_cycles_form(frame, cycles),
            why: Some(outlook(frame, cycles)),
        },
        Scene::Target(_) => Commentary {
            what: None,
            why: frame
                .next_flip()
                .map(|position| reason!("target-plan", position)),
        },
        Scene::Flip {
            position,
            card,
            is_reasoned,
        } => Commentary {
            what: is_reasoned.then(|| why_flipped(frame, position, card)),
            why: where_next(frame, card, is_reasoned),
        },
        Scene::Verdict {
            outcome,
            target,
            needs: Some(needs),
            ..
        } => Commentary {
            what: None,
            why: why_it_ended(frame, outcome, target, needs.flips),
        },
        _ => Commentary::default(),
    }
}

fn how_cycles_form(frame: &Frame, cycles: &Cycles) -> Option<Reason> {
    let position = frame.example()?;
    let card = frame.card_at(position)?;
    Some(reason!(
        "deal-rings",
        position,
        card,
        next = card.home(),
        cycles = cycles.all().len()
    ))
}

fn outlook(frame: &Frame, cycles: &Cycles) -> Reason {
    let swaps = frame.rules().swaps();
    let flips = frame.rules().flips();
    let long = cycles.too_long().count();
    let need = cycles.swaps_needed();
    if need == 0 {
        reason!("deal-all-short", flips)
    } else if need <= swaps {
        reason!("deal-can-cut", long, flips, need)
    } else {
        reason!("deal-cannot-cut", long, flips, need, swaps)
    }
}

fn why_flipped(frame: &Frame, position: Position, card: Card) -> Reason {
    let is_start = frame.target() == Some(position.home_card());
    let pointer = frame
        .seen()
        .iter()
        .find(|(_, shown)| shown.home() == position);
    match pointer {
        Some(&(from, _)) if !is_start => reason!("flip-follow", from, position, card),
        _ => reason!("flip-start", position, card),
    }
}

fn where_next(frame: &Frame, card: Card, is_reasoned: bool) -> Option<Reason> {
    if frame.is_target_found() {
        is_reasoned.then(|| reason!("flip-closes-cycle"))
    } else if frame.next_flip() == Some(card.home()) {
        Some(reason!("flip-next", next = card.home()))
    } else {
        None
    }
}

fn why_it_ended(frame: &Frame, outcome: Outcome, target: Card, length: usize) -> Option<Reason> {
    let flips = frame.rules().flips();
    let start = target.home();
    Some(match outcome {
        Outcome::Won if followed_arrows(frame, start) => reason!("why-walked-round", length),
        Outcome::Won => reason!("why-lucky", start, length),
        Outcome::NotFound if length <= flips => reason!("why-strayed", start, length),
        Outcome::NotFound => reason!("why-too-long", length, flips),
        Outcome::Foul(_) => return None,
    })
}

fn followed_arrows(frame: &Frame, start: Position) -> bool {
    let flipped = frame.seen().iter().map(|&(position, _)| position);
    flipped.eq(frame.trace(start))
}

pub fn pseudocode(frame: &Frame) -> Pseudocode {
    let phase = frame.phase();
    let is_first_flip = phase == Phase::Flips && frame.seen().len() == 1;
    let is_later_flip = phase == Phase::Flips && !is_first_flip;
    Pseudocode {
        first: vec![
            PseudocodeLine::new(reason!("code-list-cycles")).current_if(phase == Phase::Deal),
            PseudocodeLine::new(reason!("code-while-long")),
            PseudocodeLine::new(reason!("code-swap"))
                .inside_loop()
                .current_if(phase == Phase::Swaps),
            PseudocodeLine::new(reason!("code-turn-over")).current_if(phase == Phase::TurnOver),
        ],
        second: vec![
            PseudocodeLine::new(reason!("code-hear-target")).current_if(phase == Phase::Target),
            PseudocodeLine::new(reason!("code-first-flip")).current_if(is_first_flip),
            PseudocodeLine::new(reason!("code-while-missing")),
            PseudocodeLine::new(reason!("code-next-flip"))
                .inside_loop()
                .current_if(is_later_flip),
            PseudocodeLine::new(reason!("code-verdict")).current_if(phase == Phase::Verdict),
        ],
    }
}
