//! What a change of setting does to the game on the table: how much of it is kept, and what stays secret.

use super::Table;
use crate::text::describe_reading;
use crate::trick::formats::input::Reading;
use crate::trick::formats::link::Moment;
use crate::trick::{Card, Game, Role, Rules, Seat, Setup, draw_target};
use crate::web::playback::Playback;

impl Table {
    pub(super) fn deal(&mut self, rules: Rules, fresh_seed: u64) {
        let (target, players) = (self.setup().target(), self.setup().players());
        self.target_chosen &= target.value() < rules.cards();
        let setup = Setup::seeded(rules, fresh_seed).with_players(players);
        self.restart(if self.target_chosen { setup.with_target(target) } else { setup }, fresh_seed);
    }

    pub(super) fn set_limits(&mut self, (swaps, flips): (usize, usize), fresh_seed: u64) {
        self.limits = (swaps, flips);
        self.restart(self.setup().clone().with_limits(swaps, flips), fresh_seed);
    }

    /// A bare deck keeps the swaps and flips that the table has.
    pub(super) fn load_reading(&mut self, reading: Reading, fresh_seed: u64) {
        let (cards, what_was_read) = (reading.deck.size(), describe_reading(&reading));
        let bare = (Rules::nearest(cards, self.limits.0, self.limits.1), draw_target(cards, fresh_seed));
        let (rules, target) = reading.task.unwrap_or(bare);
        self.load(Setup::fitted(reading.deck, rules.swaps(), rules.flips()).with_target(target));
        (self.what_was_read, self.target_chosen) = (what_was_read, reading.task.is_some());
    }

    /// Plays another deck and rules, with the same people in the seats.
    pub(super) fn load(&mut self, setup: Setup) {
        let players = self.setup().players().without_programs();
        *self = Self::new(Moment::start(Game::new(setup.with_players(players), &[])), self.rings);
        self.target_chosen = false;
    }

    /// Starts `setup` from the deal.
    pub(super) fn restart(&mut self, mut setup: Setup, fresh_seed: u64) {
        // The cards are about to lie face up, so a hunter gets a new shuffle, or at least a new target.
        if self.is_hunting() && setup.deck() == self.setup().deck() {
            self.target_chosen = false;
            setup = match setup.seed() {
                Some(_) => Setup::seeded(setup.rules(), fresh_seed).with_players(setup.players()),
                None => setup.with_target(self.another_target(fresh_seed)),
            };
        }
        let players = setup.players().without_programs();
        self.playback = Playback::paused(Game::new(setup.with_players(players), &[]), 0);
        (self.is_opening, self.is_class, self.asks_for_target, self.hunt_begun) = (false, false, false, false);
    }

    /// Any target but the current one.
    pub(super) fn another_target(&self, fresh_seed: u64) -> Card {
        let drawn = draw_target(self.setup().rules().cards() - 1, fresh_seed).value();
        Card::new((drawn + usize::from(drawn >= self.setup().target().value())) as u16)
    }

    /// Keeps the swaps, and hunts `target` instead.
    pub(super) fn retarget(&mut self, target: Card, chosen: bool) {
        let (step, turn_over) = (self.playback.step(), self.game().turn_over_step());
        let setup = self.setup().clone().with_target(target);
        let players = setup.players();
        let second = players.without_programs().second;
        let swaps = self.game().moves_through(turn_over.unwrap_or(usize::MAX));
        let game = Game::new(setup.with_players(players.with_seat(Role::Second, second)), &swaps);
        self.playback = match turn_over {
            Some(turn_over) if step >= turn_over || self.is_hunting() => Playback::playing(game, turn_over + 1),
            _ => Playback::paused(game, step),
        };
        (self.target_chosen, self.asks_for_target, self.hunt_begun) = (chosen, false, false);
    }

    /// Gives a role to `seat` from the step on show. A role that is over starts again.
    pub(super) fn reseat(&mut self, role: Role, seat: Seat, fresh_seed: u64) {
        let mut setup = self.setup().clone().with_players(self.setup().players().with_seat(role, seat));
        let (step, last) = (self.playback.step(), self.game().last_step());
        let turn_over = self.game().turn_over_step().unwrap_or(usize::MAX);
        let (kept_through, step) = match role {
            Role::First if step >= turn_over || self.is_hunting() => return self.restart(setup, fresh_seed),
            Role::First => (step, step),
            Role::Second if self.is_hunting() => (last, last),
            Role::Second if step > turn_over && !self.frame().hunt_can_go_on() => {
                // The person has just been shown where this target lies.
                if seat == Seat::You {
                    (setup, self.target_chosen) = (setup.with_target(self.another_target(fresh_seed)), false);
                }
                (turn_over, turn_over + 1)
            }
            Role::Second => (step.max(turn_over), step),
        };
        self.playback = Playback::paused(Game::new(setup, &self.game().moves_through(kept_through)), step);
        (self.is_opening, self.hunt_begun) = (false, false);
    }
}
