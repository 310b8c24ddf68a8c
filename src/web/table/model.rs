//! The Table's state, and everything that can happen to it.

use crate::trick::formats::link::Moment;
use crate::trick::{Card, FULL_PACK, Frame, Game, Move, Position, Role, Rules, Seat, Setup, Viewer, draw_target};
use crate::web::playback::{Control, Playback};

/// Deals cycles of 29, 15, 6 and 2 cards, so the performance uses all three swaps.
const OPENING_SEED: u64 = 169;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub playback: Playback,
    pub rings: bool,
    /// Whether this is the performance that a first visit opens with.
    pub is_opening: bool,
    /// Whether the target was asked for, and so outlasts a shuffle.
    pub target_chosen: bool,
    /// Whether play stops at the turn-over for the person to name the target.
    asks_for_target: bool,
    /// Whether the second player has learnt the target. Going back doesn't unlearn it.
    hunt_begun: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableAction {
    Control(Control),
    Shuffle,
    SetCards(usize),
    SetSwaps(usize),
    SetFlips(usize),
    ChooseTarget(Card),
    DrawTarget,
    Seat(Role, Seat),
    ShowRings(bool),
    Swap(Position, Position),
    UndoSwap,
    FinishSwapping,
    Flip(Position),
    GiveUp,
    TryYourself,
    ShowHow,
}

impl Table {
    pub fn new(moment: Moment, rings: bool) -> Self {
        let setup = moment.game.setup();
        let drawn = setup.seed().map(|seed| draw_target(setup.rules().cards(), seed));
        let target_chosen = drawn != Some(setup.target());
        let mut table = Self {
            playback: moment.into(),
            rings,
            is_opening: false,
            target_chosen,
            asks_for_target: false,
            hunt_begun: false,
        };
        table.settle();
        table
    }

    pub fn usual_game(seed: u64) -> Moment {
        Moment::start(Game::new(Setup::seeded(Rules::usual(FULL_PACK), seed), &[]))
    }

    pub fn opening_game() -> Moment {
        Self::usual_game(OPENING_SEED)
    }

    /// Makes this the first visit's performance, if it is that deal.
    pub fn into_opening(self) -> Self {
        let opening = Self::opening_game().game.setup().clone().with_target(self.setup().target());
        let is_opening = *self.setup() == opening && !self.rings;
        Self { is_opening, asks_for_target: is_opening && !self.target_chosen && !self.hunt_begun, ..self }
    }

    /// `fresh_seed` decides whatever the action leaves to chance.
    pub fn apply(&mut self, action: TableAction, fresh_seed: u64) {
        let (setup, step) = (self.setup().clone(), self.playback.step());
        let (rules, players) = (setup.rules(), setup.players());
        let is_swapping = self.is_swapping();
        match action {
            TableAction::Control(control) => self.playback.apply(control),
            TableAction::Shuffle => self.deal(rules, fresh_seed),
            TableAction::SetCards(cards) => self.deal(Rules::nearest(cards, rules.swaps(), rules.flips()), fresh_seed),
            TableAction::SetSwaps(swaps) => self.restart(setup.with_limits(swaps, rules.flips()), fresh_seed),
            TableAction::SetFlips(flips) => self.restart(setup.with_limits(rules.swaps(), flips), fresh_seed),
            TableAction::ChooseTarget(card) => self.retarget(card, !self.asks_for_target),
            TableAction::DrawTarget => self.retarget(self.another_target(fresh_seed), false),
            TableAction::Seat(role, seat) if players.seat(role) != seat => self.reseat(role, seat, fresh_seed),
            TableAction::ShowRings(rings) => self.rings = rings,
            TableAction::Swap(a, b) if is_swapping && self.frame().swaps_left() > 0 => {
                self.playback.make_move(step, Move::Swap(a.into(), b.into()));
            }
            TableAction::UndoSwap => self.playback.undo_swap(),
            TableAction::FinishSwapping if is_swapping => self.playback.make_move(step, Move::Done),
            TableAction::Flip(position) if self.is_hunting() => self.playback.flip(position),
            TableAction::GiveUp if self.is_hunting() => self.playback.make_move(self.game().last_step(), Move::Stop),
            TableAction::TryYourself => {
                self.target_chosen = false;
                self.restart(Setup::seeded(rules, fresh_seed).with_players(players.hunted_by_you()), fresh_seed);
                self.playback = Playback::playing(self.game().clone(), 0);
            }
            TableAction::ShowHow => {
                self.rings = true;
                self.restart(setup.with_players(players.solver_in_both_seats()), fresh_seed);
                self.playback = Playback::playing(self.game().clone(), 0);
            }
            TableAction::Seat(..)
            | TableAction::Swap(..)
            | TableAction::FinishSwapping
            | TableAction::Flip(_)
            | TableAction::GiveUp => {}
        }
        self.settle();
    }

    pub fn frame(&self) -> Frame {
        let has_turned_over = self.hunt_begun || self.is_at_turn_over();
        self.playback.frame(match self.game().waiting_for() {
            Some(Role::Second) if has_turned_over => Viewer::Hunter,
            _ if self.rings => Viewer::Student,
            _ => Viewer::Audience,
        })
    }

    pub fn setup(&self) -> &Setup {
        self.game().setup()
    }

    pub fn is_swapping(&self) -> bool {
        self.game().waiting_for() == Some(Role::First)
    }

    pub fn is_hunting(&self) -> bool {
        self.hunt_begun && self.game().waiting_for() == Some(Role::Second)
    }

    pub fn is_asking_for_target(&self) -> bool {
        self.asks_for_target && self.is_at_turn_over()
    }

    /// Whether one person has turned the cards over, and another has yet to take the screen.
    pub fn is_handing_over(&self) -> bool {
        self.has_two_people() && self.is_at_turn_over() && self.game().last_step() == self.playback.step() + 1
    }

    fn game(&self) -> &Game {
        self.playback.game()
    }

    fn has_two_people(&self) -> bool {
        (self.setup().players().first, self.setup().players().second) == (Seat::You, Seat::You)
    }

    fn is_at_turn_over(&self) -> bool {
        self.game().turn_over_step() == Some(self.playback.step())
    }

    /// Notes what the step on show has given away, and stops where a person has to act.
    fn settle(&mut self) {
        let Some(turn_over) = self.game().turn_over_step() else { return };
        let has_flipped = self.game().waiting_for().is_some() && !self.game().referee().seen().is_empty();
        self.hunt_begun |= self.playback.step() > turn_over || has_flipped || self.has_two_people();
        self.asks_for_target &= self.playback.step() <= turn_over;
        if self.is_asking_for_target() || self.is_handing_over() {
            self.playback.pause();
        }
    }

    fn deal(&mut self, rules: Rules, fresh_seed: u64) {
        let (target, players) = (self.setup().target(), self.setup().players());
        self.target_chosen &= target.value() < rules.cards();
        let setup = Setup::seeded(rules, fresh_seed).with_players(players);
        self.restart(if self.target_chosen { setup.with_target(target) } else { setup }, fresh_seed);
    }

    /// Starts `setup` from the deal.
    fn restart(&mut self, mut setup: Setup, fresh_seed: u64) {
        // The same cards are about to lie face up, so a hunter can't keep the target that they know.
        if self.is_hunting() && setup.deck() == self.setup().deck() && !self.target_chosen {
            setup = setup.with_target(self.another_target(fresh_seed));
        }
        let players = setup.players().without_programs();
        self.playback = Playback::paused(Game::new(setup.with_players(players), &[]), 0);
        (self.is_opening, self.asks_for_target, self.hunt_begun) = (false, false, false);
    }

    /// Any target but the current one.
    fn another_target(&self, fresh_seed: u64) -> Card {
        let drawn = draw_target(self.setup().rules().cards() - 1, fresh_seed).value();
        Card::new((drawn + usize::from(drawn >= self.setup().target().value())) as u16)
    }

    /// Keeps the swaps, and hunts `target` instead.
    fn retarget(&mut self, target: Card, chosen: bool) {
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
    fn reseat(&mut self, role: Role, seat: Seat, fresh_seed: u64) {
        let setup = self.setup().clone().with_players(self.setup().players().with_seat(role, seat));
        let (step, last) = (self.playback.step(), self.game().last_step());
        let turn_over = self.game().turn_over_step().unwrap_or(usize::MAX);
        let (kept_through, step) = match role {
            Role::First if step >= turn_over || self.is_hunting() => return self.restart(setup, fresh_seed),
            Role::First => (step, step),
            Role::Second if self.is_hunting() => (last, last),
            Role::Second if step > turn_over && !self.frame().hunt_can_go_on() => (turn_over, turn_over + 1),
            Role::Second => (step.max(turn_over), step),
        };
        self.playback = Playback::paused(Game::new(setup, &self.game().moves_through(kept_through)), step);
        (self.is_opening, self.hunt_begun) = (false, false);
    }
}
