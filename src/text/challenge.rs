//! Every challenge says these things, around the reasons that it supplies itself.

use super::{Message, message, narrate};
use crate::activity::challenge::{
    Act, Attempt, Expected, Hint, Level, PlayedSide, RoundReport, Score,
};
use crate::trick::{Frame, Position, Scene, Viewer};

pub fn situation(attempt: &Attempt, expected: Expected, frame: &Frame) -> Vec<Message> {
    let narration = narrate(frame);
    let Some(prompt) = attempt.prompt(expected, frame).map(Message::from) else {
        return narration.into_sentences();
    };
    let is_at_deal = frame.scene() == Scene::Deal;
    let is_new_to_rings = attempt.round_index() == 0 && frame.cycles().is_some();
    if expected == Expected::Name {
        vec![prompt, narration.what]
    } else if !is_at_deal {
        vec![narration.what, prompt]
    } else if is_new_to_rings {
        vec![
            message!("play-premise", flips = frame.rules().flips()),
            prompt,
        ]
    } else {
        vec![prompt]
    }
}

pub fn hint(level: Level, hint: Hint) -> Message {
    match hint {
        Hint::Nudge => level.rules().summary().nudge.into(),
        Hint::Idea => level.rules().summary().idea.into(),
        Hint::Naming => message!("hint-naming"),
        Hint::Move(Some(Act::Flip(position))) => message!("hint-flip", position),
        Hint::Move(Some(Act::Swap(a, b))) => message!("hint-swap", a, b),
        Hint::Move(Some(Act::Name(card))) => message!("hint-name", card),
        Hint::Move(Some(Act::Undo)) => message!("hint-undo"),
        Hint::Move(Some(Act::Call)) => message!("hint-call"),
        Hint::Move(_) => message!("hint-done"),
    }
}

pub fn round_result(attempt: &Attempt, report: &RoundReport, frame: &Frame) -> Vec<Message> {
    let mut sentences = round_ending(report, frame);
    if let Some(dead_end) = attempt.dead_end() {
        // This goes before any clue, which ends in a list of flips and has no full stop.
        sentences.insert(1, dead_end.into());
    }
    sentences
}

fn round_ending(report: &RoundReport, frame: &Frame) -> Vec<Message> {
    if let Some(clue) = &report.clue {
        return vec![narrate(frame).what, clue.into()];
    }
    let difference = Message::from(&report.difference);
    match frame.target() {
        Some(card) if frame.is_target_found() => vec![message!("solver-found", card), difference],
        Some(card) => vec![message!("solver-missed", card), difference],
        None => vec![difference],
    }
}

pub fn heading(level: Level, score: Score) -> Message {
    let title = (level.challenge.title)();
    let level = level.number();
    if score.stars > 0 {
        message!("results-won", title, level)
    } else if score.rounds_won == score.rounds && score.cost == score.par {
        message!("results-drawn", title, level)
    } else {
        message!("results-lost", title, level)
    }
}

pub fn summary(level: Level, score: Score) -> Vec<Message> {
    let mut sentences = vec![
        level.rules().tally(score).into(),
        message!("summary-hints", hints = score.hints),
    ];
    match score.stars {
        0 if score.rounds_won == score.rounds => sentences.push(message!("summary-not-fewer")),
        1 | 2 if score.cost <= score.perfect => sentences.push(message!("summary-without-hints")),
        1 | 2 => {
            sentences.push(level.rules().advice(score).into());
            if score.hints > 0 {
                sentences.push(message!("advice-no-hints-either"));
            }
        }
        _ => {}
    }
    sentences
}

pub fn moves(PlayedSide { sabotage, playback }: &PlayedSide) -> Vec<Message> {
    let frame = playback.frame(Viewer::Student);
    let count = frame.seen().len();
    let flips = frame.seen();
    let swaps = playback.game().swaps_through(playback.step());
    let own_swap = |(a, b): (Position, Position)| message!("results-swap", a, b);
    if !sabotage.is_empty() {
        let spoiling = sabotage.iter().copied().map(own_swap);
        let mending = swaps.map(|(a, b)| message!("results-solvers-swap", a, b));
        let hunt = message!("results-solvers-flips", flips);
        spoiling.chain(mending).chain([hunt]).collect()
    } else if frame.target().is_some() {
        vec![message!("results-flips", count, flips)]
    } else if frame.swaps_used() == 0 {
        vec![message!("results-no-swaps")]
    } else {
        swaps.map(own_swap).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activity::challenge::CHALLENGES;
    use crate::text::Catalogue;

    const DETOUR: [Act; 2] = [Act::Swap(Position::new(0), Position::new(1)), Act::Undo];

    fn first_level(name: &str) -> Level {
        let challenge = CHALLENGES.iter().find(|known| known.name == name);
        challenge.unwrap().levels().next().unwrap()
    }

    /// Each round starts with `opening`, and is played perfectly from there until `has_got_there`.
    fn play(name: &str, opening: &[Act], has_got_there: fn(&Attempt) -> bool) -> Attempt {
        let mut attempt = Attempt::new(first_level(name), 7);
        let mut rounds_opened = 0;
        while !has_got_there(&attempt) {
            if rounds_opened == attempt.round_index() {
                assert!(opening.iter().all(|&act| attempt.apply(act)));
                rounds_opened += 1;
            }
            let best = attempt.state().expected.and_then(|_| attempt.best_act());
            assert!(attempt.apply(best.unwrap_or(Act::Next)));
        }
        attempt
    }

    fn summary_after(name: &str, opening: &[Act]) -> String {
        let attempt = play(name, opening, Attempt::is_closed);
        Catalogue::english().say_all(&summary(attempt.level(), attempt.score().unwrap()))
    }

    #[test]
    fn advice_names_everything_that_cost_a_star_and_nothing_else() {
        for name in ["swaps", "stump"] {
            for (opening, advice) in [
                (&[][..], "You took no hints."),
                (&[Act::Hint], "For three stars, play it without hints."),
                (&DETOUR, "For three stars, undo no swap."),
                (
                    &[Act::Hint, DETOUR[0], DETOUR[1]],
                    "For three stars, undo no swap. Take no hints either.",
                ),
            ] {
                let summary = summary_after(name, opening);
                assert!(summary.ends_with(advice), "{summary}");
            }
        }
    }

    #[test]
    fn swaps_that_were_free_are_not_said_to_be_counted() {
        let summary = summary_after("stump", &DETOUR);
        assert!(summary.contains("deals that could be stumped"), "{summary}");
    }

    #[test]
    fn a_stumped_round_lists_both_players_swaps() {
        let attempt = play("stump", &[], |attempt| {
            matches!(attempt.round().claim, Some(Act::Name(_)))
        });
        let Some(Act::Swap(a, b)) = attempt.acts().iter().rev().nth(2).copied() else {
            panic!("a swap comes before Done and the name");
        };
        let report = attempt.reports().pop().unwrap();
        for side in [&report.yours, &report.rivals] {
            let said = Catalogue::english().say_all(&moves(side));
            let start = format!("Swapped positions {a} and {b}. The solver swapped positions");
            assert!(said.starts_with(&start), "{said}");
            assert!(said.contains("Then it flipped"), "{said}");
        }
    }

    #[test]
    fn a_hint_is_about_naming_once_the_swaps_are_over() {
        let mut attempt = play("stump", &[], |attempt| {
            attempt.state().expected == Some(Expected::Name)
        });
        attempt.apply(Act::Hint);
        let said = Catalogue::english().say(&hint(attempt.level(), attempt.hint().unwrap()));
        assert!(said.contains("still too long"), "{said}");
    }
}
