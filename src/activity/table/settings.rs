//! Each change of setting keeps as much of the game as still makes sense.

use super::{Limits, Table, TableTask, TargetChoice};
use crate::activity::{Control, Playback};
use crate::trick::{Card, Deck, Game, Players, Role, Rules, Seat, Setup, draw_target};

impl Table {
    pub(super) fn deal(&mut self, rules: Rules, fresh_seed: u64) {
        let target = self.setup().target();
        let mut setup = Setup::seeded(rules, fresh_seed).with_players(self.setup().players());
        if self.target_choice == TargetChoice::Chosen && target.value() < rules.cards() {
            setup = setup.with_target(target);
        } else if self.target_choice == TargetChoice::Chosen {
            self.target_choice = TargetChoice::Drawn;
        }
        self.restart(setup);
        // A hunter would only watch face-down cards until the target is named.
        if self.hides_deck() {
            self.playback.apply(Control::END);
        }
    }

    pub(super) fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
        self.restart(self.setup().clone().with_limits(limits.swaps, limits.flips));
    }

    pub(super) fn set_players(&mut self, players: Players) {
        self.restart(self.setup().clone().with_players(players));
    }

    pub(super) fn load_deck(&mut self, deck: Deck, task: Option<(Rules, Card)>, fresh_seed: u64) {
        let cards = deck.size();
        let target_choice = if task.is_some() {
            TargetChoice::Chosen
        } else {
            TargetChoice::Drawn
        };
        let (rules, target) =
            task.unwrap_or_else(|| (self.limits.rules_for(cards), draw_target(cards, fresh_seed)));
        let setup = Setup::fitted(deck, rules.swaps(), rules.flips()).with_target(target);
        self.load(setup, target_choice);
    }

    /// The same people stay in the seats.
    pub(super) fn load(&mut self, setup: Setup, target_choice: TargetChoice) {
        self.limits = self.limits.changed_to_give(setup.rules());
        self.target_choice = target_choice;
        self.typed_pack = None;
        self.restart(setup.with_players(self.setup().players()));
    }

    pub(super) fn restart(&mut self, setup: Setup) {
        if self.target_choice == TargetChoice::Awaited {
            self.target_choice = TargetChoice::Drawn;
        }
        let players = setup.players().without_programs();
        let game = Game::new(setup.with_players(players), &[]);
        self.playback = Playback::paused(game, 0);
        self.is_class = false;
    }

    pub(super) fn choose_target(&mut self, target: Card) {
        if !self.spent_cards().contains(&target) {
            self.retarget(target, TargetChoice::Chosen);
        }
    }

    pub(super) fn draw_another_target(&mut self, fresh_seed: u64) {
        if let Some(target) = self.another_target(fresh_seed) {
            self.retarget(target, TargetChoice::Drawn);
        }
    }

    /// A card that the hunter has turned up can't become their target.
    pub fn spent_cards(&self) -> Vec<Card> {
        if self.hides_deck() {
            self.game().flips().iter().map(|&(_, card)| card).collect()
        } else {
            Vec::new()
        }
    }

    fn another_target(&self, fresh_seed: u64) -> Option<Card> {
        let spent = self.spent_cards();
        let candidates: Vec<Card> = Card::all(self.setup().rules().cards())
            .filter(|card| *card != self.setup().target() && !spent.contains(card))
            .collect();
        (!candidates.is_empty())
            .then(|| candidates[draw_target(candidates.len(), fresh_seed).value()])
    }

    /// The swaps are kept, and so are a hunter's flips.
    fn retarget(&mut self, target: Card, target_choice: TargetChoice) {
        let players = self.setup().players();
        let players = players.with_seat(Role::Second, players.without_programs().second);
        let setup = self
            .setup()
            .clone()
            .with_target(target)
            .with_players(players);
        let kept_moves = if self.hides_deck() {
            self.game().moves()
        } else {
            self.game().first_players_moves()
        };
        let game = Game::new(setup, &kept_moves);

        let step = self.playback.step();
        self.playback = match (self.task(), game.turn_over_step()) {
            (TableTask::HandOver, _) => Playback::paused(game, step),
            (TableTask::Hunt, _) => Playback::at_end(game),
            (_, Some(turn_over)) if step >= turn_over || self.is_class => {
                Playback::playing(game, turn_over + 1)
            }
            _ => Playback::paused(game, step),
        };
        self.target_choice = target_choice;
    }

    /// The seat takes over from the step on show. A role that is over starts again.
    pub(super) fn give_seat(&mut self, role: Role, seat: Seat, fresh_seed: u64) {
        let players = self.setup().players();
        if players.seat(role) == seat {
            return;
        }
        let mut setup = self
            .setup()
            .clone()
            .with_players(players.with_seat(role, seat));
        let step = self.playback.step();
        let turn_over = self.game().turn_over_step().unwrap_or(usize::MAX);
        match role {
            Role::First if step >= turn_over || self.hides_deck() => self.restart(setup),
            Role::First => self.go_on_as(setup, step, step),
            Role::Second if step > turn_over && !self.frame().hunt_can_go_on() => {
                // The person has just been shown where this target lies.
                if seat == Seat::You
                    && let Some(target) = self.another_target(fresh_seed)
                {
                    setup = setup.with_target(target);
                    self.target_choice = TargetChoice::Drawn;
                }
                self.go_on_as(setup, turn_over, turn_over + 1);
            }
            Role::Second => self.go_on_as(setup, step.max(turn_over), step),
        }
    }

    fn go_on_as(&mut self, setup: Setup, last_kept_step: usize, shown_step: usize) {
        let game = Game::new(setup, &self.game().moves_through(last_kept_step));
        self.playback = Playback::paused(game, shown_step);
    }
}
