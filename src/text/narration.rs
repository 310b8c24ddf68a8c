//! What is said at each step. It is made from a frame, so it can't tell more than the viewer may know.

use super::{Message, message, signal};
use crate::trick::{Card, Effect, FlipReason, Frame, Needs, Outcome, Position, Role, Scene, SwapReason, Viewer};

/// The sentences for this step: what happened, then why.
pub fn narrate(frame: &Frame) -> Vec<Message> {
    let sentences = signal::narrate(frame).unwrap_or_else(|| match frame.scene {
        Scene::Deal => deal(frame),
        Scene::Swap { a, b, effect, reason } => [Some(swap(frame, a, b, effect, reason)), swapping_prompt(frame)],
        Scene::Concealed => [Some(message!("concealed")), None],
        Scene::TurnOver => turn_over(frame),
        Scene::Target(card) => target(frame, card),
        Scene::Flip { position, card, reason } => flip(frame, position, card, reason),
        Scene::Verdict { outcome, target, lies_at } => verdict(frame, outcome, target, lies_at),
    });
    let replay = (frame.program_flipped && frame.step == 0).then(|| message!("deal-replay"));
    replay.into_iter().chain(sentences.into_iter().flatten()).collect()
}

pub(super) type Sentences = [Option<Message>; 2];

fn deal(frame: &Frame) -> Sentences {
    let (cards, swaps, flips) = (frame.rules.cards(), frame.rules.swaps(), frame.rules.flips());
    let Some(rings) = &frame.rings else {
        let task = swapping_prompt(frame).unwrap_or_else(|| message!("deal-task", swaps, flips));
        return [Some(message!("deal-plain", cards)), Some(task)];
    };
    let (long, need) = (rings.too_long().count(), rings.swaps_needed());
    let outlook = swapping_prompt(frame).unwrap_or_else(|| match need {
        0 => message!("deal-all-short", flips),
        _ if need <= swaps => message!("deal-can-cut", long, flips, need),
        _ => message!("deal-cannot-cut", long, flips, need, swaps),
    });
    let example = frame.example.and_then(|position| Some((position, frame.card_at(position)?)));
    let cycles = rings.cycles.len();
    [example.map(|(position, card)| message!("deal-rings", position, card, next = card.home(), cycles)), Some(outlook)]
}

pub(super) fn swapping_prompt(frame: &Frame) -> Option<Message> {
    let long = frame.rings.as_ref().map(|rings| rings.too_long().count());
    let flips = frame.reach();
    (frame.waiting_for == Some(Role::First)).then(|| match (frame.swaps_left(), long) {
        (_, Some(0)) => message!("prompt-all-short", flips),
        (0, _) => message!("prompt-no-swaps"),
        (_, Some(long)) => message!("prompt-cut", long, flips),
        (_, None) => message!("prompt-swap"),
    })
}

fn swap(frame: &Frame, a: Position, b: Position, effect: Option<Effect>, reason: Option<SwapReason>) -> Message {
    let flips = frame.reach();
    match (reason, effect) {
        (Some(SwapReason::Header { .. }), _) | (None, Some(Effect::NewHeader)) => message!("signal-swap", a, b),
        (Some(SwapReason::EvenCut { length, piece, pieces }), _) => {
            message!("swap-even-cut", length, flips, pieces, a, b, piece, rest = length - piece)
        }
        (Some(SwapReason::Rescue { length, piece }), _) => message!("swap-rescue", length, a, b, piece),
        (None, Some(Effect::Split(one, other))) => message!("swap-split", a, b, one, other),
        (None, Some(Effect::Joined(one, other))) => message!("swap-joined", a, b, one, other, sum = one + other),
        (None, None) if a == b => message!("swap-itself", a),
        (None, None) => message!("swap-plain", count = frame.swaps_used, a, b),
    }
}

fn turn_over(frame: &Frame) -> Sentences {
    let flips = frame.reach();
    let outlook = match frame.out_of_reach {
        None => message!("turn-over-unseen"),
        Some(0) => message!("turn-over-all-short", flips),
        Some(lost) if frame.solver_swapped && frame.swaps_used > 0 => {
            message!("turn-over-best-effort", lost, saved = frame.rules.cards() - lost)
        }
        Some(lost) => message!("turn-over-some-long", lost, flips),
    };
    [Some(message!("turn-over", swaps = frame.swaps_used)), Some(outlook)]
}

fn target(frame: &Frame, card: Card) -> Sentences {
    let flips = frame.rules.flips();
    let plan = match (frame.viewer, frame.next_flip) {
        (Viewer::Hunter, _) => message!("target-hunter", flips),
        (_, Some(position)) => message!("target-plan", position),
        _ => message!("target-plain", flips),
    };
    [Some(message!("target", card)), Some(plan)]
}

fn flip(frame: &Frame, position: Position, card: Card, reason: Option<FlipReason>) -> Sentences {
    let what = match reason {
        Some(FlipReason::TargetsHome) => message!("flip-start", position, card),
        Some(FlipReason::PointedAtBy(from)) => message!("flip-follow", from, position, card),
        Some(FlipReason::Header) | None => message!("flip-plain", count = frame.seen.len(), position, card),
    };
    let next = match (frame.target == Some(card), frame.next_flip) {
        (true, _) if reason.is_some() => message!("flip-closes-cycle"),
        (true, _) => message!("flip-is-target"),
        (false, Some(next)) if next == card.home() => message!("flip-next", next),
        (false, _) => message!("flip-miss", left = frame.flips_left()),
    };
    [Some(what), Some(next)]
}

pub(super) fn verdict(frame: &Frame, outcome: Outcome, card: Card, position: Position) -> Sentences {
    let (used, flips) = (frame.seen.len(), frame.rules.flips());
    let what = match outcome {
        Outcome::Won => message!("verdict-won", card, used, flips),
        Outcome::NotFound if used == flips => message!("verdict-out-of-flips", card, position, flips),
        Outcome::NotFound if frame.program_flipped => message!("verdict-program-ended", card, position),
        Outcome::NotFound => message!("verdict-stopped", card, position, left = frame.flips_left()),
        Outcome::Foul(foul) => return [Some(message!("verdict-foul", cause = Message::from(&foul))), None],
    };
    [Some(what), frame.needs.and_then(|needs| why(frame, outcome == Outcome::Won, card.home(), needs))]
}

fn why(frame: &Frame, won: bool, start: Position, Needs { swaps: need, flips: length }: Needs) -> Option<Message> {
    let (cards, flips) = (frame.rules.cards(), frame.rules.flips());
    let is_explained = frame.viewer == Viewer::Student;
    Some(match (is_explained, won, length <= flips) {
        (true, true, _) if followed_arrows(frame, start) => message!("why-walked-round", length),
        (true, true, _) => message!("why-lucky", start, length),
        (true, false, true) => message!("why-strayed", start, length),
        (true, false, false) => message!("why-too-long", length, flips),
        (false, true, _) if frame.rules.guaranteed() && frame.solver_swapped && frame.solver_flipped => {
            message!("why-no-luck")
        }
        (false, true, true) if !frame.solver_flipped => message!("why-solver-needs", length),
        (false, true, _) => return None,
        (false, false, true) => message!("why-guessing-fails", flips, cards, length),
        (false, false, false) => message!("why-swaps-fell-short", need),
    })
}

fn followed_arrows(frame: &Frame, start: Position) -> bool {
    let expected = [start].into_iter().chain(frame.seen.iter().map(|(_, card)| card.home()));
    frame.seen.iter().zip(expected).all(|(&(flipped, _), expected)| flipped == expected)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Catalogue;
    use crate::trick::formats::link::Moment;

    fn story(keys: &str, viewer: Viewer) -> Vec<String> {
        let (game, english) = (Moment::linked(keys).game, Catalogue::english());
        let tell = |step| {
            let sentences = narrate(&Frame::new(&game, step, viewer));
            sentences.iter().map(|sentence| english.say(sentence)).collect::<Vec<_>>().join(" ")
        };
        (0..=game.last_step()).map(tell).collect()
    }

    #[test]
    fn a_student_hears_why_with_this_games_numbers() {
        let story = story("deck=1,2,3,4,0&swaps=1&flips=3&target=2", Viewer::Student);
        assert_eq!(story[1], "This cycle has 5 cards, more than 3. Swapping positions 1 and 3 cuts it into 2 and 3.");
        assert_eq!(story[4], "Start at position 2, the target’s own number. It holds 3. So position 3 is next.");
        assert!(story[6].ends_with("Its cycle has 2 cards, and walking round a cycle takes one flip for each."));
    }

    #[test]
    fn too_few_swaps_are_admitted() {
        let story = story("deck=1,2,3,4,5,6,0&swaps=1&flips=2&target=0", Viewer::Student);
        assert!(story[0].contains("would take 3 swaps"), "{}", story[0]);
        assert!(
            story[2].contains("2 of the cards can now be found, the most that this strategy can manage"),
            "{}",
            story[2]
        );
        assert!(story.last().unwrap().contains("Its cycle has 5 cards"));
    }

    #[test]
    fn an_audience_hears_no_word_of_cycles() {
        for keys in ["seed=1", "seed=1&swaps=0&flips=2", "seed=1&first=you&moves=s1-2", "seed=1&second=you"] {
            let story = story(keys, Viewer::Audience).join(" ").to_lowercase();
            assert!(["cycle", " ring", "arrow"].iter().all(|word| !story.contains(word)), "{story}");
        }
    }

    #[test]
    fn a_lucky_find_is_not_credited_to_the_cycle() {
        let story = story("deck=1,2,0&swaps=0&flips=3&target=2&second=you&moves=done,f1", Viewer::Student);
        assert!(story.last().unwrap().ends_with("Following the arrows from position 2 takes 3 flips."));
    }
}
