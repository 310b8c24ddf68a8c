//! A frame is made here from a game, a step and a viewer. No other place hides anything.

use super::frame::{ArrowRule, KnownMethod, SolverDetails};
use super::timeline::GameStep;
use super::{
    Commentary, Frame, Game, Pseudocode, Role, Scene, Seat, SolverNeeds, SwapEffect, Viewer,
};
use crate::trick::{Card, Deck, Position};

impl Game {
    pub fn frames_through(&self, last_step: usize, viewer: Viewer) -> Vec<Frame> {
        (0..=last_step)
            .map(|step| self.frame(step, viewer))
            .collect()
    }

    /// A `step` past the last one known shows the last one.
    pub fn frame(&self, step: usize, viewer: Viewer) -> Frame {
        let step = step.min(self.last_step());
        FrameBuilder {
            game: self,
            deck: self.deck_at(step),
            step,
            viewer,
        }
        .frame()
    }
}

struct FrameBuilder<'a> {
    game: &'a Game,
    /// This is the real deck at this step, including its face-down cards.
    deck: Deck,
    step: usize,
    viewer: Viewer,
}

impl FrameBuilder<'_> {
    fn frame(&self) -> Frame {
        let game = self.game;
        let scene = self.scene();
        let row = self.visible_row(scene);
        let is_latest = self.step == game.last_step();
        let is_target_known = game.turn_over_step().is_some_and(|step| self.step > step);
        let mut frame = Frame {
            viewer: self.viewer,
            rules: game.setup().rules(),
            scene,
            step: self.step,
            phases: game.steps().iter().map(GameStep::phase).collect(),
            waiting_for: game.waiting_for().filter(|_| is_latest),
            known_method: self.known_method(&row),
            row,
            target: is_target_known.then(|| game.setup().target()),
            swaps_used: game.swaps_through(self.step).count(),
            seen: game.flips_through(self.step).to_vec(),
            solver_swapped: game.is_solvers_own(Role::First) && !self.is_hunter(),
            solver_flipped: game.is_solvers_own(Role::Second),
            program_flipped: game.setup().players().second == Seat::Program,
            solver_details: self.is_student().then(|| self.solver_details()),
            commentary: Commentary::default(),
            pseudocode: Pseudocode::default(),
        };
        frame.commentary = game.solver().comment(&frame);
        frame.pseudocode = game.solver().pseudocode(&frame);
        frame
    }

    fn is_student(&self) -> bool {
        self.viewer == Viewer::Student
    }

    fn is_hunter(&self) -> bool {
        self.viewer == Viewer::Hunter
    }

    /// A person who takes a seat has agreed the method with their partner.
    fn knows_method(&self) -> bool {
        let players = self.game.setup().players();
        self.is_student() || players.first == Seat::You || players.second == Seat::You
    }

    fn scene(&self) -> Scene {
        let target = self.game.setup().target();
        match self.game.steps()[self.step] {
            _ if self.viewer == Viewer::Reviewer => Scene::Review,
            GameStep::Deal | GameStep::Swap { .. } if self.is_hunter() => Scene::Concealed,
            GameStep::Deal => Scene::Deal,
            GameStep::Swap { a, b, .. } => Scene::Swap {
                a,
                b,
                effect: self.effect_of_swap(a, b),
            },
            GameStep::TurnOver => Scene::TurnOver,
            GameStep::Target => Scene::Target(target),
            GameStep::Flip {
                position,
                card,
                is_solvers,
            } => Scene::Flip {
                position,
                card,
                is_reasoned: is_solvers && self.is_student(),
            },
            GameStep::Verdict(outcome) => Scene::Verdict {
                outcome,
                target,
                lies_at: self.game.target_position(),
                needs: self.needs(),
            },
        }
    }

    fn effect_of_swap(&self, a: Position, b: Position) -> Option<SwapEffect> {
        if !self.is_student() {
            return None;
        }
        let before = self.game.explanation_at(self.step - 1);
        let after = self.game.explanation_at(self.step);
        SwapEffect::of_swap(a, b, before, after)
    }

    fn needs(&self) -> Option<SolverNeeds> {
        if self.is_hunter() {
            return None;
        }
        Some(SolverNeeds {
            swaps: self.game.explanation_at(0).cycles().swaps_needed(),
            flips: self
                .game
                .explanation_at(self.step)
                .walk_length(self.game.setup().target()),
        })
    }

    fn visible_row(&self, scene: Scene) -> Vec<Option<Card>> {
        let turn_over = self.game.turn_over_step().unwrap_or(usize::MAX);
        let is_all_face_up = match self.viewer {
            Viewer::Audience | Viewer::Student => self.step < turn_over,
            Viewer::Hunter => false,
            Viewer::Reviewer => true,
        };
        let mut row: Vec<_> = self
            .deck
            .cards()
            .iter()
            .map(|&card| is_all_face_up.then_some(card))
            .collect();
        for &(position, card) in self.game.flips_through(self.step) {
            row[position.index()] = Some(card);
        }
        if let Scene::Verdict {
            target, lies_at, ..
        } = scene
        {
            row[lies_at.index()] = Some(target);
        }
        row
    }

    fn known_method(&self, row: &[Option<Card>]) -> KnownMethod {
        if !self.knows_method() {
            let reach = self.game.setup().rules().flips();
            return KnownMethod {
                reach,
                marked: Vec::new(),
                arrows: ArrowRule::ToOwnNumbers,
            };
        }
        let explanation = self.game.explanation_at(self.step);
        let marked = explanation.marked().to_vec();
        let has_read_marked = marked
            .iter()
            .all(|position| row[position.index()].is_some());
        let arrows = match explanation.codebook() {
            None => ArrowRule::ToOwnNumbers,
            Some(codebook) if has_read_marked || self.is_student() => {
                ArrowRule::ByCodebook(codebook.clone())
            }
            Some(_) => ArrowRule::Unread,
        };
        KnownMethod {
            reach: explanation.cycles().reach(),
            marked,
            arrows,
        }
    }

    fn solver_details(&self) -> SolverDetails {
        let steps = self.game.steps();
        SolverDetails {
            cycles: self.game.arranged_cycles_at(self.step).clone(),
            out_of_reach: self.game.final_cycles().out_of_reach(),
            swap_reason: match &steps[self.step] {
                GameStep::Swap { reason, .. } => reason.clone(),
                _ => None,
            },
            next_flip: match steps.get(self.step + 1) {
                Some(&GameStep::Flip {
                    position,
                    is_solvers: true,
                    ..
                }) => Some(position),
                _ => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Card, Move, Players, Rules, Setup, reason};

    const ONE_CYCLE: [i64; 6] = [1, 2, 3, 4, 5, 0];

    /// The game has six cards, one swap and three flips, and its target is card 2.
    fn game(second: Seat, values: [i64; 6], moves: &[Move]) -> Game {
        let setup = Setup::fitted(Deck::new(values).unwrap(), 1, 3)
            .with_target(Card::new(2))
            .with_players(Players {
                second,
                ..Players::default()
            });
        Game::new(setup, moves)
    }

    #[test]
    fn the_target_appears_only_after_the_cards_are_turned_over() {
        let game = game(Seat::Solver, ONE_CYCLE, &[]);
        let frames = [0, 1, 2, 3].map(|step| game.frame(step, Viewer::Student));
        assert_eq!(
            frames.each_ref().map(Frame::target),
            [None, None, None, Some(Card::new(2))]
        );
        assert_eq!(frames.each_ref().map(Frame::face_up_count), [6, 6, 0, 0]);
    }

    #[test]
    fn a_hunter_cannot_tell_two_decks_apart_at_any_step() {
        let hunt = |values, swap| game(Seat::You, values, &[swap, Move::Done, Move::Flip(0)]);
        let one = hunt(ONE_CYCLE, Move::Swap(1, 4));
        let other = hunt([1, 0, 2, 5, 3, 4], Move::Swap(2, 3));
        for step in 0..=one.last_step() {
            assert_eq!(
                one.frame(step, Viewer::Hunter),
                other.frame(step, Viewer::Hunter)
            );
        }
        assert_ne!(
            one.frame(0, Viewer::Audience),
            other.frame(0, Viewer::Audience)
        );
    }

    #[test]
    fn only_a_student_gets_reasons_and_effects() {
        let game = game(Seat::Solver, ONE_CYCLE, &[]);
        let a = Position::new(1);
        let b = Position::new(4);

        let students = game.frame(1, Viewer::Student);
        assert_eq!(
            students.scene(),
            Scene::Swap {
                a,
                b,
                effect: Some(SwapEffect::Split(3, 3))
            }
        );
        let even_cut = reason!(
            "swap-even-cut",
            a,
            b,
            length = 6_usize,
            flips = 3_usize,
            pieces = 2_usize,
            piece = 3_usize,
            rest = 3_usize
        );
        assert_eq!(students.swap_reason(), Some(&even_cut));

        let audiences = game.frame(1, Viewer::Audience);
        assert_eq!(audiences.scene(), Scene::Swap { a, b, effect: None });
        assert_eq!(audiences.swap_reason(), None);
    }

    #[test]
    fn the_pieces_of_a_cycle_stay_side_by_side() {
        let game = Game::new(Setup::seeded(Rules::usual(52), 169), &[]);
        let lengths = |step| {
            game.frame(step, Viewer::Student)
                .cycles()
                .unwrap()
                .lengths()
        };
        assert_eq!(lengths(0), [29, 15, 6, 2]);
        assert_eq!(lengths(1), [20, 9, 15, 6, 2]);
    }

    #[test]
    fn a_lost_game_shows_where_the_target_was() {
        let game = game(Seat::You, ONE_CYCLE, &[Move::Done, Move::Stop]);
        let frame = game.frame(usize::MAX, Viewer::Audience);
        assert_eq!(frame.face_up_count(), 1);
        assert_eq!(frame.card_at(Position::new(1)), Some(Card::new(2)));
    }

    #[test]
    fn a_reviewer_sees_every_card_during_the_hunt() {
        let frame = game(Seat::Solver, ONE_CYCLE, &[]).frame(4, Viewer::Reviewer);
        assert_eq!((frame.face_up_count(), frame.seen().len()), (6, 1));
    }
}
