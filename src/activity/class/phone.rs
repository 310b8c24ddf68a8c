//! A phone's view holds all that one student may know. In a hunt, that is only their own flips.

use super::deals::flips_for;
use super::hunt::ClassHunt;
use super::swap_round::deck_of;
use super::ticket::TicketAnswers;
use super::{HuntStatus, LessonPart, Room, RoundId, StudentId, SwapRound};
use crate::trick::{Card, Frame, Game, Move, Players, Position, Setup, Viewer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneView {
    pub name: String,
    pub part: LessonPart,
    pub round: RoundId,
    pub task: StudentTask,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudentTask {
    Wait,
    Vote {
        vote: Option<usize>,
        is_shown: bool,
    },
    Hunt(OwnHunt),
    Propose {
        swap_round: SwapRound,
        proposal: Option<(usize, usize)>,
    },
    Answer {
        question_seed: u32,
        answers: TicketAnswers,
        is_shown: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnHunt {
    pub cards: usize,
    pub number: usize,
    /// Each pair is a flipped position and its card.
    pub seen: Vec<(usize, usize)>,
    pub progress: HuntStatus,
    /// The hunt is over for the whole class.
    pub is_over: bool,
}

impl Room {
    pub fn phone_view(&self, id: StudentId) -> Option<PhoneView> {
        let task = match self.part {
            LessonPart::Lobby => None,
            LessonPart::Predict => self.poll.as_ref().map(|poll| StudentTask::Vote {
                vote: poll.votes.get(&id).copied(),
                is_shown: poll.is_shown,
            }),
            LessonPart::Guess | LessonPart::Follow | LessonPart::Again => self
                .hunt()
                .and_then(|hunt| OwnHunt::of(hunt, id))
                .map(StudentTask::Hunt),
            LessonPart::Swap => self
                .swap_poll
                .as_ref()
                .map(|swap_poll| StudentTask::Propose {
                    swap_round: swap_poll.swap_round.clone(),
                    proposal: swap_poll.proposals.get(&id).copied(),
                }),
            LessonPart::Ticket => self.ticket.as_ref().map(|ticket| StudentTask::Answer {
                question_seed: ticket.seed,
                answers: ticket.answers_of(id),
                is_shown: ticket.is_shown,
            }),
        };
        Some(PhoneView {
            name: self.roster.name(id)?.to_owned(),
            part: self.part,
            round: self.round(),
            task: task.unwrap_or(StudentTask::Wait),
        })
    }
}

impl OwnHunt {
    fn of(hunt: &ClassHunt, id: StudentId) -> Option<Self> {
        let hunter = hunt.hunter(id)?;
        let seen = hunter.seen().iter();
        Some(Self {
            cards: hunt.deck().size(),
            number: hunter.number.value(),
            seen: seen
                .map(|&(position, card)| (position.index(), card.value()))
                .collect(),
            progress: hunter.progress(),
            is_over: hunt.is_over(),
        })
    }

    pub fn flips(&self) -> usize {
        flips_for(self.cards)
    }

    pub fn can_flip(&self) -> bool {
        self.progress == HuntStatus::Hunting && !self.is_over
    }

    pub fn next_on_trail(&self) -> usize {
        self.seen.last().map_or(self.number, |&(_, card)| card)
    }

    /// The phone doesn't know the deck, so it makes one up that agrees with every flip. A hunter's
    /// frame shows no other card.
    pub fn frame(&self) -> Frame {
        let mut values: Vec<usize> = (0..self.cards).collect();
        for &(position, card) in &self.seen {
            let place = values.iter().position(|&value| value == card);
            values.swap(position, place.expect("a flip shows a card of the deck"));
        }
        let setup = Setup::fitted(deck_of(&values), 0, self.flips())
            .with_target(Card::new(self.number as u16))
            .with_players(Players::default().hunted_by_you());
        let flips = self
            .seen
            .iter()
            .map(|&(at, _)| Move::flip(Position::new(at as u16)));
        let moves: Vec<Move> = std::iter::once(Move::Done).chain(flips).collect();
        let game = Game::new(setup, &moves);
        // The verdict on a miss would turn up the target at its made-up position.
        let step = game.last_step() - usize::from(self.progress == HuntStatus::Missed);
        game.frame(step, Viewer::Hunter)
    }
}
