//! Programs compare the lines that the task's sample grader prints, so they are never translated.

use crate::trick::{Card, Foul, Game, Outcome, Position};

pub fn transcript(game: &Game) -> Vec<String> {
    let mut swaps: Vec<(Position, Position)> = game.swaps().collect();
    let mut flips: Vec<(Position, Card)> = game.flips().to_vec();
    let verdict = game.outcome().map(|outcome| match outcome {
        Outcome::Won => "Correct!".to_owned(),
        Outcome::NotFound => "Not found.".to_owned(),
        Outcome::Foul(Foul::SwapLimit(a, b)) => {
            swaps.push((a, b));
            "Swap limit exceeded.".to_owned()
        }
        Outcome::Foul(Foul::FlipLimit(position)) => {
            flips.push((position, game.referee().deck()[position]));
            "Guess limit exceeded.".to_owned()
        }
        Outcome::Foul(Foul::InvalidSwap(a, b)) => format!("Invalid swap: {a} {b}"),
        Outcome::Foul(Foul::InvalidFlip(index)) => format!("Invalid try: {index}"),
        Outcome::Foul(Foul::OutOfTurn(_)) => "Move out of turn.".to_owned(),
    });
    let swaps = (1..)
        .zip(swaps)
        .map(|(count, (a, b))| format!("Swap #{count}: {a} {b}"));
    let flips = (0..)
        .zip(flips)
        .map(|(count, (at, card))| format!("Try #{count}: index = {at}, value = {card}"));
    swaps.chain(flips).chain(verdict).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Move::{Done, Flip, Stop, Swap};
    use crate::trick::{Deck, Move, Rules, Setup};

    fn printed(moves: &[Move]) -> Vec<String> {
        let setup = Setup::new(
            Rules::new(3, 1, 1).unwrap(),
            Deck::new([0, 1, 2]).unwrap(),
            Card::new(1),
        )
        .unwrap();
        transcript(&Game::new(setup, moves))
    }

    #[test]
    fn a_move_too_many_is_printed_before_its_verdict() {
        assert_eq!(
            printed(&[Swap(0, 2), Swap(1, 1)]),
            ["Swap #1: 0 2", "Swap #2: 1 1", "Swap limit exceeded."]
        );
        assert_eq!(
            printed(&[Done, Flip(0), Flip(1)]),
            [
                "Try #0: index = 0, value = 0",
                "Try #1: index = 1, value = 1",
                "Guess limit exceeded."
            ]
        );
    }

    #[test]
    fn other_endings_have_one_line() {
        assert_eq!(printed(&[Swap(2, 3)]), ["Invalid swap: 2 3"]);
        assert_eq!(printed(&[Done, Flip(-1)]), ["Invalid try: -1"]);
        assert_eq!(printed(&[Done, Stop]), ["Not found."]);
        assert_eq!(printed(&[Flip(1)]), ["Move out of turn."]);
    }
}
