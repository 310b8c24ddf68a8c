//! The second player walks round the target's cycle.

use crate::trick::{Card, Position, Rules};

/// `place` says where a card points.
pub fn next_on_cycle(
    rules: Rules,
    target: Card,
    seen: &[(Position, Card)],
    place: impl Fn(Card) -> Option<Position>,
) -> Option<Position> {
    if seen.len() >= rules.flips() {
        return None;
    }
    // Someone else may have made the earlier flips, so walk the known arrows from the start.
    let mut arrows = vec![None; rules.cards()];
    for &(position, card) in seen {
        *arrows.get_mut(position.index())? = place(card);
    }
    let start = place(target)?;
    let mut position = start;
    while let Some(next) = arrows.get_mut(position.index())?.take() {
        if next == start {
            return None;
        }
        position = next;
    }
    Some(position)
}
