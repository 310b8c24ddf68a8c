//! What one viewer may know at one step. This is the only place that hides anything.

use super::scene::effect;
use super::{Card, Codebook, Game, Outcome, Phase, Position, Rings, Role, Rules, Scene, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Watches a trick: sees the cards and the moves, but no rings and no reasons.
    Audience,
    /// Is shown how it works.
    Student,
    /// Is looking for the target, and knows only their own flips.
    Hunter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// To put every target of the deal within reach.
    pub swaps: usize,
    /// To walk this target's cycle, after the swaps that were made. A header card has none.
    pub flips: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub viewer: Viewer,
    pub rules: Rules,
    /// Whether the solver chose all the swaps, and whether it chose all the flips.
    pub solver_swapped: bool,
    pub solver_flipped: bool,
    /// Whether a program made the flips, which end where its transcript does.
    pub program_flipped: bool,
    pub step: usize,
    /// The phase of every step known so far.
    pub timeline: Vec<Phase>,
    pub scene: Scene,
    /// The row; `None` is a face-down card.
    pub cards: Vec<Option<Card>>,
    pub target: Option<Card>,
    pub swaps_used: usize,
    pub seen: Vec<(Position, Card)>,
    pub rings: Option<Rings>,
    /// How many cards on the left are a header, for a viewer who is in on the method.
    pub header: usize,
    /// Known to such a viewer along with the header's cards.
    pub codebook: Option<Codebook>,
    /// At the deal, a position whose arrow shows how the rings are made.
    pub example: Option<Position>,
    /// How many targets are out of reach once all the swaps are made.
    pub out_of_reach: Option<usize>,
    /// What the solver would need, told only with the verdict.
    pub needs: Option<Needs>,
    /// Where the solver's reasoning sends it next.
    pub next_flip: Option<Position>,
    /// The role in which a person is asked to move now.
    pub waiting_for: Option<Role>,
}

impl Frame {
    /// A `step` past the last one known shows the last one.
    pub fn new(game: &Game, step: usize, viewer: Viewer) -> Self {
        let step = step.min(game.last_step());
        let setup = game.setup();
        let (rules, players) = (setup.rules(), setup.players());
        let explained = viewer == Viewer::Student;
        let solver = setup.solver();
        let rings_at = |step| explained.then(|| solver.rings(&game.deck_at(step), rules));
        let steps_since_turn_over = game.turn_over_step().and_then(|turn_over| step.checked_sub(turn_over));
        let deck = game.deck_at(step);
        let seen = game.flips_through(step).to_vec();
        let is_in_on_it = explained || [players.first, players.second].contains(&Seat::You);
        let codebook = solver.rings(&deck, rules).codebook.filter(|_| is_in_on_it);
        let header = codebook.as_ref().map_or(0, Codebook::header_size);
        // Cuts keep their pieces together, from the deal or else from the last change of header.
        let last_change =
            (1..=step).rfind(|&step| matches!(game.steps()[step], Step::Swap(a, b, _) if a.min(b).index() < header));
        let rings =
            rings_at(step).zip(rings_at(last_change.unwrap_or(0))).map(|(rings, uncut)| rings.arranged_as(&uncut));

        let scene = match game.steps()[step] {
            Step::Deal | Step::Swap(..) if viewer == Viewer::Hunter => Scene::Concealed,
            Step::Deal => Scene::Deal,
            Step::Swap(a, b, reason) => {
                let change = rings_at(step - 1).zip(rings.as_ref());
                let effect = change.and_then(|(before, after)| effect(&before, after, a, b));
                Scene::Swap { a, b, effect, reason: reason.filter(|_| explained) }
            }
            Step::TurnOver => Scene::TurnOver,
            Step::Target => Scene::Target(setup.target()),
            Step::Flip(position, card, reason) => Scene::Flip { position, card, reason: reason.filter(|_| explained) },
            Step::Verdict(outcome) => {
                let lies_at = deck.position_of(setup.target()).expect("a setup's target is in its deck");
                Scene::Verdict { outcome, target: setup.target(), lies_at }
            }
        };

        let all_face_up = steps_since_turn_over.is_none() && viewer != Viewer::Hunter;
        let face_up = |position| {
            all_face_up
                || seen.iter().any(|&(flipped, _)| flipped == position)
                || matches!(scene, Scene::Verdict { lies_at, .. } if lies_at == position)
        };
        let next_flip = match game.steps().get(step + 1) {
            Some(&Step::Flip(position, _, Some(_))) if explained => Some(position),
            _ => None,
        };

        let codebook = codebook.filter(|_| explained || Position::all(header).all(face_up));
        let final_rings = game.final_rings();

        Self {
            viewer,
            rules,
            solver_swapped: game.is_solvers_own(Role::First) && viewer != Viewer::Hunter,
            solver_flipped: game.is_solvers_own(Role::Second),
            program_flipped: players.second == Seat::Program,
            step,
            timeline: game.steps().iter().map(Phase::of).collect(),
            scene,
            cards: Position::all(rules.cards()).map(|position| face_up(position).then(|| deck[position])).collect(),
            target: steps_since_turn_over.filter(|&steps| steps > 0).map(|_| setup.target()),
            swaps_used: game.swaps_through(step).count(),
            seen,
            example: rings
                .as_ref()
                .filter(|_| scene == Scene::Deal)
                .and_then(|rings| Some(rings.cycles.first()?.positions()[0])),
            rings,
            header,
            codebook,
            out_of_reach: explained.then(|| final_rings.out_of_reach()),
            needs: (matches!(scene, Scene::Verdict { .. }) && viewer != Viewer::Hunter).then(|| Needs {
                swaps: solver.rings(setup.deck(), rules).swaps_needed(),
                flips: final_rings.place(setup.target()).map_or(0, |start| final_rings.length_through(start)),
            }),
            next_flip,
            waiting_for: game.waiting_for().filter(|_| step == game.last_step()),
        }
    }

    pub fn phase(&self) -> Phase {
        self.timeline[self.step]
    }

    pub fn last_step(&self) -> usize {
        self.timeline.len() - 1
    }

    pub fn card_at(&self, position: Position) -> Option<Card> {
        self.cards.get(position.index()).copied().flatten()
    }

    /// Where a card points, as far as the viewer can tell.
    pub fn place(&self, card: Card) -> Option<Position> {
        if self.header == 0 { Some(card.home()) } else { self.codebook.as_ref()?.place(card) }
    }

    /// The last card on the way from the target, through the flips so far, whatever else was flipped.
    pub fn end_of_trail(&self) -> Option<Card> {
        let flipped = |position| self.card_at(position).filter(|&card| Some(card) != self.target);
        std::iter::successors(self.target, |&card| flipped(self.place(card)?)).last()
    }

    /// The longest cycle that a hunt can walk.
    pub fn reach(&self) -> usize {
        self.rules.flips() - self.header
    }

    /// The positions that the arrows lead through from `start`, as far as the cards are face up.
    pub fn trace(&self, start: Position) -> Vec<Position> {
        let next = |&position: &Position| self.place(self.card_at(position)?).filter(|&next| next != start);
        std::iter::successors(Some(start), next).collect()
    }

    pub fn swaps_left(&self) -> usize {
        self.rules.swaps() - self.swaps_used
    }

    pub fn flips_left(&self) -> usize {
        self.rules.flips() - self.seen.len()
    }

    pub fn was_flipped(&self, position: Position) -> bool {
        self.seen.iter().any(|&(flipped, _)| flipped == position)
    }

    /// Whether the target is still to be found, with flips left to find it.
    pub fn hunt_can_go_on(&self) -> bool {
        let is_found = self.seen.last().is_some_and(|&(_, card)| Some(card) == self.target);
        self.outcome().is_none() && self.flips_left() > 0 && !is_found
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.scene {
            Scene::Verdict { outcome, .. } => Some(outcome),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Deck, Move, Players, Seat, Setup};
    use crate::trick::{Effect, SwapReason};

    /// One cycle of six, which the solver cuts in two.
    fn game(second: Seat, values: [i64; 6], moves: &[Move]) -> Game {
        let setup = Setup::new(Rules::new(6, 1, 3).unwrap(), Deck::new(values).unwrap(), Card::new(2)).unwrap();
        Game::new(setup.with_players(Players { second, ..Players::default() }), moves)
    }

    #[test]
    fn the_target_appears_only_after_the_cards_are_turned_over() {
        let game = game(Seat::Solver, [1, 2, 3, 4, 5, 0], &[]);
        let frames: Vec<Frame> = (0..4).map(|step| Frame::new(&game, step, Viewer::Student)).collect();
        assert_eq!(frames.iter().map(|frame| frame.target.is_some()).collect::<Vec<_>>(), [false, false, false, true]);
        assert_eq!(frames.iter().map(|frame| frame.cards.iter().flatten().count()).collect::<Vec<_>>(), [6, 6, 0, 0]);
    }

    #[test]
    fn a_hunter_cannot_tell_two_decks_apart_at_any_step() {
        let hunt = |values, swap| game(Seat::You, values, &[swap, Move::Done, Move::Flip(0)]);
        let one = hunt([1, 2, 3, 4, 5, 0], Move::Swap(1, 4));
        let other = hunt([1, 0, 2, 5, 3, 4], Move::Swap(2, 3));
        for step in 0..=one.last_step() {
            assert_eq!(Frame::new(&one, step, Viewer::Hunter), Frame::new(&other, step, Viewer::Hunter));
        }
        assert_ne!(Frame::new(&one, 0, Viewer::Audience), Frame::new(&other, 0, Viewer::Audience));
    }

    #[test]
    fn only_a_student_gets_reasons_and_effects() {
        let game = game(Seat::Solver, [1, 2, 3, 4, 5, 0], &[]);
        let (a, b) = (Position::new(1), Position::new(4));
        let reason = Some(SwapReason::EvenCut { length: 6, piece: 3, pieces: 2 });
        let scene = |viewer| Frame::new(&game, 1, viewer).scene;
        assert_eq!(scene(Viewer::Student), Scene::Swap { a, b, effect: Some(Effect::Split(3, 3)), reason });
        assert_eq!(scene(Viewer::Audience), Scene::Swap { a, b, effect: None, reason: None });
    }

    #[test]
    fn the_pieces_of_a_cycle_stay_side_by_side() {
        let game = crate::trick::formats::link::Moment::linked("seed=169").game;
        let lengths = |step| -> Vec<usize> {
            Frame::new(&game, step, Viewer::Student).rings.unwrap().cycles.iter().map(|cycle| cycle.length()).collect()
        };
        assert_eq!(lengths(0), [29, 15, 6, 2]);
        assert_eq!(lengths(1), [20, 9, 15, 6, 2]);
    }

    #[test]
    fn a_lost_game_shows_where_the_target_was() {
        let game = game(Seat::You, [1, 2, 3, 4, 5, 0], &[Move::Done, Move::Stop]);
        let frame = Frame::new(&game, usize::MAX, Viewer::Audience);
        assert_eq!(frame.cards, [None, Some(Card::new(2)), None, None, None, None]);
    }
}
