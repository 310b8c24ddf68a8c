//! A step's narration is made from its frame, so it can't tell more than the viewer may know.

use super::{Message, message};
use crate::trick::{Card, Frame, Outcome, Position, Role, Scene, SolverNeeds, SwapEffect, Viewer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub what: Message,
    /// The second sentence says why, or what to do next.
    pub why: Option<Message>,
}

impl Narration {
    pub fn into_sentences(self) -> Vec<Message> {
        std::iter::once(self.what).chain(self.why).collect()
    }
}

/// The strategy's own commentary comes before what could be said of any game.
pub fn narrate(frame: &Frame) -> Narration {
    let commentary = frame.commentary();
    let what = commentary.what.as_ref().or(frame.swap_reason());
    let why = commentary.why.as_ref().map(Message::from);
    Narration {
        what: what.map_or_else(|| what_happened(frame), Message::from),
        why: prompt_to_swap(frame)
            .or(why)
            .or_else(|| what_follows(frame)),
    }
}

fn what_happened(frame: &Frame) -> Message {
    match frame.scene() {
        Scene::Deal | Scene::Review => message!("deal-plain", cards = frame.rules().cards()),
        Scene::Swap { a, b, effect } => swap(frame, a, b, effect),
        Scene::Concealed if frame.step() == 0 => message!("concealed-deal"),
        Scene::Concealed => message!("concealed-swap", count = frame.swaps_used()),
        Scene::TurnOver => message!("turn-over", swaps = frame.swaps_used()),
        Scene::Target(card) => message!("target", card),
        Scene::Flip { position, card, .. } => {
            message!("flip-plain", count = frame.seen().len(), position, card)
        }
        Scene::Verdict {
            outcome,
            target,
            lies_at,
            ..
        } => verdict(frame, outcome, target, lies_at),
    }
}

fn what_follows(frame: &Frame) -> Option<Message> {
    let flips = frame.rules().flips();
    Some(match frame.scene() {
        Scene::Deal => message!("deal-task", swaps = frame.rules().swaps(), flips),
        Scene::TurnOver => prospects_at_turn_over(frame),
        Scene::Target(_) if frame.viewer() == Viewer::Hunter => message!("target-hunter", flips),
        Scene::Target(_) => message!("target-plain", flips),
        Scene::Flip { .. } if frame.is_target_found() => message!("flip-is-target"),
        Scene::Flip { .. } => message!("flip-miss", left = frame.flips_left()),
        Scene::Verdict { outcome, needs, .. } => compare_with_solver(frame, outcome, needs?)?,
        Scene::Swap { .. } | Scene::Concealed | Scene::Review => return None,
    })
}

fn prompt_to_swap(frame: &Frame) -> Option<Message> {
    if frame.waiting_for() != Some(Role::First) {
        return None;
    }
    let flips = frame.reach();
    Some(
        match frame.cycles().map(|cycles| cycles.too_long().count()) {
            Some(0) => message!("prompt-all-short", flips),
            _ if frame.swaps_left() == 0 => message!("prompt-no-swaps"),
            Some(long) => message!("prompt-cut", long, flips),
            None => message!("prompt-swap"),
        },
    )
}

fn swap(frame: &Frame, a: Position, b: Position, effect: Option<SwapEffect>) -> Message {
    match effect {
        Some(SwapEffect::Split(one, other)) => message!("swap-split", a, b, one, other),
        Some(SwapEffect::Joined(one, other)) => {
            message!("swap-joined", a, b, one, other, sum = one + other)
        }
        _ if a == b => message!("swap-itself", a),
        _ => message!("swap-plain", count = frame.swaps_used(), a, b),
    }
}

fn prospects_at_turn_over(frame: &Frame) -> Message {
    let flips = frame.reach();
    match frame.out_of_reach() {
        None => message!("turn-over-unseen"),
        Some(0) => message!("turn-over-all-short", flips),
        Some(lost) if frame.solver_played(Role::First) && frame.swaps_used() > 0 => {
            message!(
                "turn-over-best-effort",
                lost,
                saved = frame.rules().cards() - lost
            )
        }
        Some(lost) => message!("turn-over-some-long", lost, flips),
    }
}

fn verdict(frame: &Frame, outcome: Outcome, card: Card, position: Position) -> Message {
    let flips = frame.rules().flips();
    match (outcome, frame.flips_left()) {
        (Outcome::Won, _) => message!("verdict-won", card, used = frame.seen().len(), flips),
        (Outcome::NotFound, 0) => message!("verdict-out-of-flips", card, position, flips),
        (Outcome::NotFound, _) if frame.program_flipped() => {
            message!("verdict-program-ended", card, position)
        }
        (Outcome::NotFound, left) => message!("verdict-stopped", card, position, left),
        (Outcome::Foul(foul), _) => message!("verdict-foul", cause = Message::from(&foul)),
    }
}

/// The comparison says what the solver can do, with no word of how.
fn compare_with_solver(frame: &Frame, outcome: Outcome, needs: SolverNeeds) -> Option<Message> {
    let rules = frame.rules();
    let length = needs.flips;
    let solver_would_win = length <= rules.flips();
    let solver_flipped = frame.solver_played(Role::Second);
    let was_certain = rules.guaranteed() && frame.solver_played(Role::First) && solver_flipped;
    match outcome {
        Outcome::Won if was_certain => Some(message!("why-no-luck")),
        Outcome::Won if solver_would_win && !solver_flipped => {
            Some(message!("why-solver-needs", length))
        }
        // With a flip for every card, guessing would have worked too.
        Outcome::NotFound if rules.flips() == rules.cards() => {
            Some(message!("why-solver-needs", length))
        }
        Outcome::NotFound if solver_would_win => Some(message!(
            "why-guessing-fails",
            flips = rules.flips(),
            cards = rules.cards(),
            length
        )),
        Outcome::NotFound => Some(message!("why-swaps-fell-short", need = needs.swaps)),
        Outcome::Won | Outcome::Foul(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activity::Playback;
    use crate::text::Catalogue;

    fn story(keys: &str, viewer: Viewer) -> Vec<String> {
        let game = Playback::linked(keys).game().clone();
        let tell = |step| {
            let narration = narrate(&game.frame(step, viewer));
            Catalogue::english().say_all(&narration.into_sentences())
        };
        (0..=game.last_step()).map(tell).collect()
    }

    #[test]
    fn a_student_hears_why_with_this_games_numbers() {
        let story = story("deck=1,2,3,4,0&swaps=1&flips=3&target=2", Viewer::Student);
        assert_eq!(
            story[1],
            "This ring has 5 cards, more than 3. Swapping positions 1 and 3 cuts it into 2 and 3."
        );
        assert_eq!(
            story[4],
            "Start at position 2, which matches the target. It holds 3. So position 3 is next."
        );
        assert!(
            story[6].ends_with(
                "Its ring has 2 cards, and walking round a ring takes one flip for each."
            )
        );
    }

    #[test]
    fn too_few_swaps_are_admitted() {
        let story = story(
            "deck=1,2,3,4,5,6,0&swaps=1&flips=2&target=0",
            Viewer::Student,
        );
        assert!(story[0].contains("would take 3 swaps"), "{}", story[0]);
        let best_effort = "2 of the cards can now be found, the most that this strategy can manage";
        assert!(story[2].contains(best_effort), "{}", story[2]);
        assert!(story.last().unwrap().contains("Its ring has 5 cards"));
    }

    #[test]
    fn an_audience_hears_no_word_of_cycles() {
        for keys in ["", "swaps=0&flips=2", "first=you&moves=s1-2", "second=you"] {
            let story = story(&format!("seed=1&{keys}"), Viewer::Audience)
                .join(" ")
                .to_lowercase();
            assert!(
                ["cycle", " ring", "arrow"]
                    .iter()
                    .all(|word| !story.contains(word)),
                "{story}"
            );
        }
    }

    const SIGNAL: &str = "swaps=1&flips=14&strategy=signal";

    #[test]
    fn a_deal_is_only_called_lucky_where_the_solver_keeps_its_header() {
        let mut lucky_deals = 0;
        for seed in 0..30 {
            let keys = format!("{SIGNAL}&seed={seed}");
            let is_called_lucky = |seats: &str, viewer| {
                story(&format!("{keys}&{seats}"), viewer)[0].contains("lucky")
            };
            let keeps_header = !story(&keys, Viewer::Student)[1].contains("changes the header");
            lucky_deals += usize::from(keeps_header);
            assert_eq!(is_called_lucky("", Viewer::Student), keeps_header, "{keys}");
            assert!(!is_called_lucky("second=you", Viewer::Audience), "{keys}");

            let own_swap = story(&format!("{keys}&first=you&moves=s0-9"), Viewer::Student);
            assert!(own_swap[0].contains("may swap one pair"), "{}", own_swap[0]);
        }
        assert!((1..30).contains(&lucky_deals));
    }

    #[test]
    fn a_solver_that_has_just_missed_is_not_said_to_find_the_card() {
        let mut losses = 0;
        for seed in 0..30 {
            let keys = format!("swaps=1&flips=12&strategy=signal&seed={seed}");
            let verdict = story(&keys, Viewer::Audience).pop().unwrap();
            if verdict.contains("flips are used") {
                losses += 1;
                assert!(verdict.ends_with("can’t promise every card."), "{verdict}");
            }
        }
        assert!(losses > 0);
    }

    #[test]
    fn guessing_is_not_belittled_where_it_cannot_fail() {
        let keys = "deck=1,2,0&swaps=0&flips=3&target=2&second=you&moves=done,stop";
        let verdict = story(keys, Viewer::Audience).pop().unwrap();
        assert!(verdict.contains("The solver needs 3 flips"), "{verdict}");
    }

    #[test]
    fn a_lucky_find_is_not_credited_to_the_cycle() {
        let keys = "deck=1,2,0&swaps=0&flips=3&target=2&second=you&moves=done,f1";
        let story = story(keys, Viewer::Student);
        assert!(
            story
                .last()
                .unwrap()
                .ends_with("Following the arrows from position 2 takes 3 flips.")
        );
    }
}
