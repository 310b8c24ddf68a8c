//! The referee sees every way to break a rule, and allows what only looks like one.

use card_trick::Move::{Done, Flip, Stop, Swap};
use card_trick::{
    Card, Deck, DeckError, Foul, Move, Outcome, Position, Referee, Rules, RulesError, SetupError,
};

/// The game has four cards, one swap and two flips. The target, 3, lies at position 2.
fn after(moves: &[Move]) -> Referee {
    let mut referee = Referee::new(
        Rules::new(4, 1, 2).unwrap(),
        Deck::new([1, 2, 3, 0]).unwrap(),
        Card::new(3),
    )
    .unwrap();
    for &next in moves {
        referee.apply(next).unwrap();
    }
    referee
}

#[test]
fn each_foul_is_named_and_loses_the_game() {
    let at = Position::new;
    let fouls: &[(&[Move], Move, Foul)] = &[
        (&[Swap(0, 1)], Swap(2, 3), Foul::SwapLimit(at(2), at(3))),
        (&[Swap(1, 1)], Swap(0, 0), Foul::SwapLimit(at(0), at(0))),
        (&[], Swap(4, 0), Foul::InvalidSwap(4, 0)),
        (&[], Swap(0, -1), Foul::InvalidSwap(0, -1)),
        (
            &[],
            Swap(1 << 16, i64::MIN),
            Foul::InvalidSwap(1 << 16, i64::MIN),
        ),
        (&[Done], Flip(4), Foul::InvalidFlip(4)),
        (&[Done], Flip(-1), Foul::InvalidFlip(-1)),
        (
            &[Done],
            Flip((1 << 32) + 2),
            Foul::InvalidFlip((1 << 32) + 2),
        ),
        (&[Done, Flip(0), Flip(1)], Flip(2), Foul::FlipLimit(at(2))),
        (&[Done, Flip(0), Flip(0)], Flip(2), Foul::FlipLimit(at(2))),
        (&[], Flip(2), Foul::OutOfTurn(Flip(2))),
        (&[], Stop, Foul::OutOfTurn(Stop)),
        (&[Done], Swap(0, 1), Foul::OutOfTurn(Swap(0, 1))),
        (&[Done], Done, Foul::OutOfTurn(Done)),
    ];
    for &(before, attempt, foul) in fouls {
        let mut referee = after(before);
        assert_eq!(referee.apply(attempt), Err(foul));
        assert_eq!(referee.outcome(), Some(Outcome::Foul(foul)));
        assert_eq!(referee.seen(), after(before).seen());
    }
}

#[test]
fn the_last_flip_can_win_and_swaps_move_the_real_cards() {
    assert_eq!(
        after(&[Done, Flip(0), Flip(2)]).outcome(),
        Some(Outcome::Won)
    );
    assert_eq!(
        after(&[Swap(2, 0), Done, Flip(0)]).outcome(),
        Some(Outcome::Won)
    );
    assert_eq!(
        after(&[Swap(2, 0), Done, Flip(2), Stop]).outcome(),
        Some(Outcome::NotFound)
    );
}

#[test]
fn nothing_changes_a_finished_game() {
    for ending in [Flip(2), Stop] {
        for attempt in [Swap(0, 1), Done, Flip(2), Stop] {
            let mut referee = after(&[Done, ending]);
            assert_eq!(referee.apply(attempt), Err(Foul::OutOfTurn(attempt)));
            assert_eq!(referee, after(&[Done, ending]));
        }
    }
}

#[test]
fn a_game_that_makes_no_sense_cannot_start() {
    assert_eq!(Rules::new(1, 0, 1), Err(RulesError::Cards(1)));
    assert_eq!(Rules::new(1001, 0, 1), Err(RulesError::Cards(1001)));
    assert_eq!(Rules::new(4, 5, 1), Err(RulesError::Swaps(5)));
    assert_eq!(Rules::new(4, 4, 0), Err(RulesError::Flips(0)));
    assert_eq!(Rules::new(4, 0, 5), Err(RulesError::Flips(5)));
    assert_eq!(Deck::shuffled(1001, 0), Err(DeckError::Size(1001)));
    assert!(matches!(
        Deck::new([0, -1]),
        Err(DeckError::OutOfRange { value: -1, .. })
    ));
    assert_eq!(
        Deck::new([1, 1]).unwrap_err().to_string(),
        "card 1 appears at positions 0 and 1; 0 is missing"
    );

    let start = |cards, target| {
        Referee::new(
            Rules::new(cards, 0, 1).unwrap(),
            Deck::new([1, 0]).unwrap(),
            target,
        )
    };
    assert_eq!(start(3, Card::new(0)), Err(SetupError::DeckSize(2)));
    assert_eq!(
        start(2, Card::new(2)),
        Err(SetupError::Target(Card::new(2)))
    );
}
