//! A phone's view holds all that one student may know. In a hunt, that is only their own flips.

use super::deals::flips_for;
use super::hunt::ClassHunt;
use super::round::Work;
use super::swap_round::deck_of;
use super::ticket::TicketAnswers;
use super::{HuntStatus, LessonPart, QuestionSet, ReviewStep, Room, RoundId, StudentId, SwapRound};
use crate::trick::{Card, Frame, Game, Move, Players, Position, Setup, Viewer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneView {
    pub student: StudentId,
    pub name: String,
    /// While names are hidden, the phone says which label on the projector is its student's.
    pub hides_names: bool,
    pub part: LessonPart,
    pub round: RoundId,
    pub is_closed: bool,
    pub task: StudentTask,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudentTask {
    Wait,
    Vote(Option<usize>),
    Hunt(OwnHunt),
    Propose {
        swap_round: SwapRound,
        proposal: Option<(usize, usize)>,
    },
    Answer {
        questions: QuestionSet,
        answers: TicketAnswers,
        /// The projector has shown the answers to this many questions.
        marked: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnHunt {
    pub cards: usize,
    pub number: usize,
    /// Each pair is a flipped position and its card.
    pub seen: Vec<(usize, usize)>,
    pub progress: HuntStatus,
}

impl Room {
    pub fn phone_view(&self, id: StudentId) -> Option<PhoneView> {
        let round = self.round();
        let task = match &round.work {
            Work::Nothing => StudentTask::Wait,
            Work::Votes(poll) => StudentTask::Vote(poll.votes.get(&id).copied()),
            Work::Hunt(hunt) => OwnHunt::of(hunt, id).map_or(StudentTask::Wait, StudentTask::Hunt),
            Work::Proposals(poll) => StudentTask::Propose {
                swap_round: poll.swap_round.clone(),
                proposal: poll.proposals.get(&id).copied(),
            },
            Work::Ticket(ticket) => StudentTask::Answer {
                questions: ticket.questions,
                answers: ticket.answers_of(id),
                marked: ReviewStep::at(round.step).map_or(0, ReviewStep::answers_shown),
            },
        };
        Some(PhoneView {
            student: id,
            name: self.roster.get(id)?.name.clone(),
            hides_names: self.hides_names,
            part: round.part,
            round: round.id,
            is_closed: round.is_closed(),
            task,
        })
    }
}

impl OwnHunt {
    fn of(hunt: &ClassHunt, id: StudentId) -> Option<Self> {
        let hunter = hunt.hunters.get(&id)?;
        let seen = hunter.seen().iter();
        Some(Self {
            cards: hunt.deck.size(),
            number: hunter.number.value(),
            seen: seen
                .map(|&(position, card)| (position.index(), card.value()))
                .collect(),
            progress: hunter.progress(),
        })
    }

    pub fn flips(&self) -> usize {
        flips_for(self.cards)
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
