//! The Table's state, and everything that can happen to it.

mod settings;
#[cfg(test)]
mod tests;

use crate::text::Message;
use crate::trick::formats::input::Reading;
use crate::trick::formats::link::{Moment, Route};
use crate::trick::{
    Card, FULL_PACK, Frame, Game, Move, Players, Position, Preset, Role, Rules, Seat, Setup, Strategy, Viewer,
    draw_target,
};
use crate::web::playback::{Control, Playback};

/// Deals cycles of 29, 15, 6 and 2 cards, so the performance uses all three swaps.
const OPENING_SEED: u64 = 169;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub playback: Playback,
    pub rings: bool,
    /// Whether this is the performance that a first visit opens with.
    pub is_opening: bool,
    /// Whether this is a class link's deck, in which each student hunts a number of their own.
    pub is_class: bool,
    /// Whether the target was asked for, and so outlasts a shuffle.
    pub target_chosen: bool,
    /// How the person's own deck was understood. It is on show until they do something else.
    pub what_was_read: Vec<Message>,
    /// Whether play stops at the turn-over for the person to name the target.
    asks_for_target: bool,
    /// Whether the second player has learnt the target. Going back doesn't unlearn it.
    hunt_begun: bool,
    /// The swaps and flips last asked for. A smaller deck lowers the rules, but doesn't forget these.
    limits: (usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableAction {
    Control(Control),
    Shuffle,
    SetCards(usize),
    SetSwaps(usize),
    SetFlips(usize),
    SetStrategy(Strategy),
    LoadPreset(Preset),
    LoadReading(Reading),
    DismissReading,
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
        let limits = (setup.rules().swaps(), setup.rules().flips());
        let mut table = Self {
            limits,
            is_class: false,
            playback: moment.into(),
            rings,
            is_opening: false,
            what_was_read: Vec::new(),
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

    /// Makes this one student's copy of a class's deck. A student who will hunt never sees it face up.
    pub fn into_class(self, is_named: bool) -> Self {
        Self { is_class: true, asks_for_target: !is_named, hunt_begun: true, target_chosen: is_named, ..self }
    }

    pub fn route(&self) -> Route {
        let moment = self.playback.moment().clone();
        if self.is_class {
            Route::Class { moment, is_named: !self.asks_for_target }
        } else {
            Route::Table(Some(moment))
        }
    }

    /// This deck after the swaps so far, face down, for every student to name a target in.
    pub fn class_route(&self) -> Route {
        let mut moves = self.game().moves_through(self.game().turn_over_step().unwrap_or(usize::MAX));
        moves.extend(self.is_swapping().then_some(Move::Done));
        let game = Game::new(self.setup().clone().with_players(self.setup().players().without_programs()), &moves);
        let step = game.turn_over_step().unwrap_or(0);
        Route::Class { moment: Playback::paused(game, step).moment().clone(), is_named: false }
    }

    /// `fresh_seed` decides whatever the action leaves to chance.
    pub fn apply(&mut self, action: TableAction, fresh_seed: u64) {
        let (setup, step) = (self.setup().clone(), self.playback.step());
        let (rules, players) = (setup.rules(), setup.players());
        let is_swapping = self.is_swapping();
        self.what_was_read.clear();
        match action {
            TableAction::Control(control) => self.playback.apply(control),
            TableAction::Shuffle => self.deal(rules, fresh_seed),
            TableAction::SetCards(cards) => self.deal(Rules::nearest(cards, self.limits.0, self.limits.1), fresh_seed),
            TableAction::SetSwaps(swaps) => self.set_limits((swaps, self.limits.1), fresh_seed),
            TableAction::SetFlips(flips) => self.set_limits((self.limits.0, flips), fresh_seed),
            TableAction::SetStrategy(strategy) => {
                self.restart(setup.with_players(Players { strategy, ..players }), fresh_seed)
            }
            TableAction::LoadPreset(preset) => self.load(preset.setup(fresh_seed)),
            TableAction::LoadReading(reading) => self.load_reading(reading, fresh_seed),
            TableAction::DismissReading => {}
            TableAction::ChooseTarget(card) if self.is_hunting() && card == setup.target() => {}
            TableAction::ChooseTarget(card) => self.retarget(card, true),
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
                self.playback.apply(Control::END);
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
        self.hunt_begun && !self.asks_for_target && self.game().waiting_for() == Some(Role::Second)
    }

    pub fn is_asking_for_target(&self) -> bool {
        self.asks_for_target && self.is_at_turn_over()
    }

    /// Whether one person has turned the cards over, and another has yet to take the screen.
    pub fn is_handing_over(&self) -> bool {
        let has_not_flipped = self.game().last_step() == self.playback.step() + 1;
        self.has_two_people() && self.is_at_turn_over() && has_not_flipped && !self.is_class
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
        // A student has to name their own number: nobody hunts the placeholder.
        if self.is_class && self.asks_for_target && self.playback.step() > turn_over {
            self.playback.apply(Control::Seek(turn_over));
        }
        self.asks_for_target &= self.playback.step() <= turn_over;
        if self.is_asking_for_target() || self.is_handing_over() {
            self.playback.pause();
        }
    }
}
