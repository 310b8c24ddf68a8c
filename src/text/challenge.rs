//! What a challenge says: its goal, its hints, and what made the difference.

use super::{Message, message, narrate};
use crate::trick::challenge::{Act, Ask, Attempt, Difference, Hint, Kind, Level, Outline, Report, Score, Twist};
use crate::trick::{Frame, Scene};

pub fn title(kind: Kind) -> Message {
    match kind {
        Kind::Find => message!("find-title"),
        Kind::Swaps => message!("swaps-title"),
        Kind::Stump => message!("stump-title"),
    }
}

pub fn goal(level: Level) -> Message {
    match (level.kind, level.outline().twist) {
        (Kind::Find, None) => message!("find-goal"),
        (Kind::Find, Some(_)) => message!("find-goal-one-deck"),
        (Kind::Swaps, _) => message!("swaps-goal"),
        (Kind::Stump, _) => message!("stump-goal"),
    }
}

/// What sets a level apart, in a few words.
pub fn feature(Outline { flips, twist, .. }: Outline) -> Message {
    match twist {
        None => message!("level-flips", flips),
        Some(Twist::OneDeck) => message!("level-one-deck"),
        Some(Twist::Pen) => message!("level-pen"),
        Some(Twist::Sabotage { yours, .. }) => message!("level-sabotage", yours),
    }
}

/// What has just happened on the table, and what the person should do about it.
pub fn situation(attempt: &Attempt, ask: Ask, frame: &Frame) -> Vec<Message> {
    let Outline { flips, twist, .. } = attempt.level().outline();
    let (left, mut told) = (frame.swaps_left(), narrate(frame));
    let prompt = match (ask, twist) {
        (Ask::Flip, Some(_)) if attempt.progress().0 > 0 && frame.seen.is_empty() => message!("find-same-deck"),
        (Ask::Flip, _) => return told,
        (Ask::Name, _) => return [message!("stump-name")].into_iter().chain(told.into_iter().take(1)).collect(),
        (_, Some(Twist::Sabotage { solvers, .. })) => message!("stump-prompt", left, solvers, flips),
        (_, _) if left == 0 => message!("swaps-used"),
        (_, Some(_)) => message!("swaps-prompt-pen", left, flips),
        (_, None) => message!("swaps-prompt", left, flips),
    };
    told.truncate(usize::from(frame.scene != Scene::Deal));
    let is_new_to_rings = frame.scene == Scene::Deal && attempt.progress().0 == 0 && frame.rings.is_some();
    told.extend(is_new_to_rings.then(|| message!("play-premise", flips)));
    told.push(prompt);
    told
}

pub fn hint(level: Level, hint: Hint) -> Message {
    let Outline { flips, twist, .. } = level.outline();
    match (hint, level.kind, twist) {
        (Hint::Nudge, Kind::Find, None) => message!("find-nudge"),
        (Hint::Nudge, Kind::Find, _) => message!("find-nudge-one-deck"),
        (Hint::Nudge, Kind::Swaps, _) => message!("swaps-nudge", flips),
        (Hint::Nudge, Kind::Stump, _) => message!("stump-nudge", flips),
        (Hint::Idea, Kind::Find, None) => message!("find-idea"),
        (Hint::Idea, Kind::Find, _) => message!("find-idea-one-deck"),
        (Hint::Idea, Kind::Swaps, _) => message!("swaps-idea", flips),
        (Hint::Idea, Kind::Stump, _) => message!("stump-idea", flips),
        (Hint::Move(Some(Act::Flip(position))), ..) => message!("hint-flip", position),
        (Hint::Move(Some(Act::Swap(a, b))), ..) => message!("hint-swap", a, b),
        (Hint::Move(Some(Act::Name(card))), ..) => message!("hint-name", card),
        (Hint::Move(Some(Act::Undo)), ..) => message!("hint-undo"),
        (Hint::Move(Some(Act::Call)), ..) => message!("hint-call"),
        (Hint::Move(_), ..) => message!("hint-done"),
    }
}

/// How a round ended. A hunt's own secret waits for the results: the solver's flips are only a clue to it.
pub fn round_result(kind: Kind, report: &Report, frame: &Frame) -> Vec<Message> {
    match (kind, frame.target) {
        (Kind::Find, _) if report.difference == Difference::FollowedArrows => {
            vec![narrate(frame).remove(0), message!("find-same-flips")]
        }
        (Kind::Find, _) => {
            let clue = message!("find-solvers-flips", count = report.par, flips = report.solvers.game.referee().seen());
            vec![narrate(frame).remove(0), clue]
        }
        (_, Some(card)) if frame.seen.last().is_some_and(|&(_, last)| last == card) => {
            vec![message!("solver-found", card), difference(report)]
        }
        (_, Some(card)) => vec![message!("solver-missed", card), difference(report)],
        (_, None) => vec![difference(report)],
    }
}

pub fn difference(report: &Report) -> Message {
    let flips = report.yours.game.setup().rules().flips();
    match report.difference {
        Difference::FollowedArrows => message!("difference-followed"),
        Difference::StoppedEarly { .. } if report.cost == 0 => message!("difference-no-flip"),
        Difference::StoppedEarly { short_by } => message!("difference-stopped", short_by),
        Difference::WrongStart { yours, solvers } => message!("difference-start", yours, solvers),
        Difference::Strayed { flip, yours, solvers } => message!("difference-strayed", flip, yours, solvers),
        Difference::Remembered { saved } => message!("difference-remembered", saved),
        Difference::Forgot { position, round } => message!("difference-forgot", position, round),
        Difference::CleanCuts => message!("difference-clean", flips),
        Difference::SwapsUnused { longest } => message!("difference-unused", longest, flips),
        Difference::UnevenCut { swap, pieces: (one, other) } => message!("difference-uneven", swap, one, other, flips),
        Difference::NeedlessCut { swap, length } => message!("difference-needless", swap, length),
        Difference::Joined { swap } => message!("difference-joined", swap),
        Difference::Stumped { need } => message!("difference-stumped", need),
        Difference::WrongTarget { length, longest } => message!("difference-target", length, longest),
        Difference::TooMild { need, best, join: (one, other) } => message!("difference-mild", need, best, one, other),
        Difference::WrongCall { best, join: (one, other) } => message!("difference-wrong-call", best, one, other),
        Difference::RightCall { best } => message!("difference-right-call", best),
        Difference::MissedCall { best } => message!("difference-missed-call", best),
    }
}

pub fn heading(attempt: &Attempt, score: Score) -> Message {
    let (title, level) = (title(attempt.level().kind), attempt.level().index + 1);
    match score.stars {
        1.. => message!("results-won", title, level),
        _ if score.rounds_won == attempt.progress().1 && score.cost == score.par => {
            message!("results-drawn", title, level)
        }
        _ => message!("results-lost", title, level),
    }
}

/// The score in words: the rounds, the count against par, the hints, and what another star takes.
pub fn summary(attempt: &Attempt, Score { stars, rounds_won, cost, par, perfect, hints }: Score) -> Vec<Message> {
    let (level, (_, rounds)) = (attempt.level(), attempt.progress());
    let has_won_all = rounds_won == rounds;
    let tally = match level.kind {
        Kind::Find => message!("summary-flips", rounds_won, rounds, cost, par),
        _ if has_won_all => message!("summary-swaps", rounds, cost, par),
        _ => message!("summary-streak", rounds, lost = rounds_won + 1),
    };
    let advice = match stars {
        0 => has_won_all.then(|| message!("summary-not-fewer")),
        3 => None,
        _ if hints > 0 => Some(message!("summary-without-hints")),
        _ => Some(message!("summary-three-stars", perfect)),
    };
    [tally, message!("summary-hints", hints)].into_iter().chain(advice).collect()
}
