//! The game on show never gives away its own face-down cards.
//!
//! Within one game, [`Viewer::Hunter`](crate::trick::Viewer) hides the cards. This file covers the
//! ways from one game to another, by comparing the two, so nothing has to be remembered.

use super::Table;
use crate::trick::{Role, Seat};

impl Table {
    /// While a person is to hunt in these cards, nothing may give one away.
    pub fn hides_deck(&self) -> bool {
        self.game().waiting_for() == Some(Role::Second)
    }

    pub fn is_hunt_in_deck_of(&self, other: &Self) -> bool {
        self.hides_deck() && self.setup().deck() == other.setup().deck()
    }

    /// A hunt is spoiled if going on to `next` would show its cards, or give a flip back.
    pub(super) fn is_spoiled_by(&self, next: &Self) -> bool {
        let has_nothing_to_lose = self.game().flips().is_empty() && next.hides_deck();
        self.is_hunt_in_deck_of(next) && !has_nothing_to_lose && !self.hunt_goes_on_in(next)
    }

    fn hunt_goes_on_in(&self, next: &Self) -> bool {
        next.setup().players().second == Seat::You
            && next.setup().rules() == self.setup().rules()
            && next.game().first_players_moves() == self.game().first_players_moves()
            && next.game().flips().starts_with(self.game().flips())
    }
}
