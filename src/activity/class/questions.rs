//! The exit ticket and homework ask only what the lesson has taught. Each wrong choice is what one
//! misconception would lead to.
//!
//! Rooms and hand-in links store a seed and the choices made, so a seed's questions never change.

use super::deals::flips_for;
use crate::activity::exercise::{Exercise, Question, practice};
use crate::trick::{Deck, Frame, Game, Move, Players, Position, Random, Setup, Stream, Viewer};
use serde::{Deserialize, Serialize};

pub const QUESTIONS: usize = 3;
pub const CHOICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionSet {
    Lesson(u32),
    /// A room from version 1 of the database asks three of Learn's practice questions.
    Practice(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicketQuestion {
    pub topic: Topic,
    pub setup: Setup,
    /// Each choice is a number, with the misconception behind it unless it is right.
    pub choices: Vec<(usize, Option<Misconception>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    FlipsToFind,
    HowManyFail,
    LongestAfterSwap(Position, Position),
    Practice(Box<Exercise>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misconception {
    LastFlipIsFree,
    StartIsFlippedTwice,
    TrailVisitsEveryCard,
    OnlyTheFarEndFails,
    HalfFailAsInGuessing,
    EveryoneFails,
    SwapChangesNothing,
    SwapTakesOutTwoCards,
    ShorterPiece,
    Miscounted,
}

impl QuestionSet {
    pub fn question(self, index: usize) -> TicketQuestion {
        self.questions().swap_remove(index)
    }

    pub fn questions(self) -> Vec<TicketQuestion> {
        match self {
            Self::Lesson(seed) => {
                let mut random = Random::new(seed.into(), Stream::Exercise);
                let makers = [flips_to_find, how_many_fail, longest_after_swap];
                let question = |make: fn(&mut Random) -> TicketQuestion| {
                    let mut question = make(&mut random);
                    random.shuffle(&mut question.choices);
                    question
                };
                makers.map(question).into()
            }
            Self::Practice(seed) => {
                let is_asked = |exercise: &Exercise| {
                    !matches!(
                        exercise.question,
                        Question::MakeTheCut | Question::FewestSwaps
                    )
                };
                let exercises = practice(seed.into()).into_iter().filter(is_asked);
                exercises.map(from_practice).collect()
            }
        }
    }
}

impl TicketQuestion {
    pub fn answer(&self) -> usize {
        let right = self.choices.iter().find(|(_, mistake)| mistake.is_none());
        right.expect("a question has a right choice").0
    }

    /// The result is an index into the choices. With no wrong answers, it is the first wrong choice.
    pub fn commonest_mistake(&self, tally: &[usize; CHOICES]) -> usize {
        let wrong = (0..CHOICES).filter(|&choice| self.choices[choice].1.is_some());
        let commonest = wrong.rev().max_by_key(|&choice| tally[choice]);
        commonest.expect("a question has wrong choices")
    }

    /// The deck shows its rings only if the question is about them.
    pub fn frame(&self) -> Frame {
        match &self.topic {
            Topic::FlipsToFind => Game::new(self.setup.clone(), &[]).frame(0, Viewer::Audience),
            Topic::Practice(exercise) => exercise.frame(),
            _ => self.played_with(self.answer()).swap_remove(0),
        }
    }

    /// The frames show what really happens to someone who has given this answer.
    pub fn played_with(&self, answer: usize) -> Vec<Frame> {
        let game = match &self.topic {
            Topic::FlipsToFind => Game::new(self.setup.clone().with_limits(0, answer), &[]),
            Topic::HowManyFail => Game::new(self.setup.clone(), &[]),
            &Topic::LongestAfterSwap(a, b) => Game::new(self.setup.clone(), &[Move::swap(a, b)]),
            Topic::Practice(exercise) => Game::new(exercise.setup_with(answer), &[]),
        };
        let steps = 0..=game.last_step();
        steps
            .map(|step| game.frame(step, Viewer::Student))
            .collect()
    }
}

fn between(random: &mut Random, least: usize, most: usize) -> usize {
    least + random.below(most - least + 1)
}

/// The target is on the longest cycle.
fn hunt_in(lengths: &[usize], flips: usize, random: &mut Random) -> Setup {
    let deck = Deck::with_cycles(lengths, random);
    let target = deck.cycles_within(flips).hardest_target();
    Setup::fitted(deck, 0, flips).with_target(target)
}

fn flips_to_find(random: &mut Random) -> TicketQuestion {
    let length = between(random, 4, 6);
    let cards = length + between(random, 3, 4);
    TicketQuestion {
        topic: Topic::FlipsToFind,
        setup: hunt_in(&[length, cards - length], cards, random),
        choices: vec![
            (length, None),
            (length - 1, Some(Misconception::LastFlipIsFree)),
            (length + 1, Some(Misconception::StartIsFlippedTwice)),
            (cards, Some(Misconception::TrailVisitsEveryCard)),
        ],
    }
}

fn how_many_fail(random: &mut Random) -> TicketQuestion {
    let cards = 2 * between(random, 5, 6);
    let flips = flips_for(cards);
    let length = between(random, flips + 1, cards - 2);
    TicketQuestion {
        topic: Topic::HowManyFail,
        setup: hunt_in(&[length, cards - length], flips, random),
        choices: vec![
            (length, None),
            (length - flips, Some(Misconception::OnlyTheFarEndFails)),
            (flips, Some(Misconception::HalfFailAsInGuessing)),
            (cards, Some(Misconception::EveryoneFails)),
        ],
    }
}

fn longest_after_swap(random: &mut Random) -> TicketQuestion {
    const CARDS: usize = 12;
    let length = between(random, 8, 10);
    let piece = between(random, 3, (length - 1) / 2);
    let deck = Deck::with_cycles(&[length, CARDS - length], random);
    let cycles = deck.cycles_within(flips_for(CARDS));
    let ring = cycles
        .too_long()
        .next()
        .expect("it is dealt so")
        .positions();
    let first = random.below(length);
    let setup = Setup::fitted(deck, 1, flips_for(CARDS));
    TicketQuestion {
        topic: Topic::LongestAfterSwap(ring[first], ring[(first + piece) % length]),
        setup: setup.with_players(Players::default().swapped_by_you()),
        choices: vec![
            (length - piece, None),
            (length, Some(Misconception::SwapChangesNothing)),
            (length - 2, Some(Misconception::SwapTakesOutTwoCards)),
            (piece, Some(Misconception::ShorterPiece)),
        ],
    }
}

fn from_practice(exercise: Exercise) -> TicketQuestion {
    let answer = exercise.answer();
    let choice = |&number| {
        (
            number,
            (number != answer).then_some(Misconception::Miscounted),
        )
    };
    TicketQuestion {
        setup: exercise.game.setup().clone(),
        choices: exercise.choices.iter().map(choice).collect(),
        topic: Topic::Practice(exercise.into()),
    }
}
