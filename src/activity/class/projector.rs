//! The projector's view holds what the teacher's two windows show of the round that is on.

use super::deals::cards_for;
use super::round::{Poll, Round, UNTANGLED, Work};
use super::{
    CHOICES, DeckOrigin, LessonPart, PREDICTIONS, ProjectorHunts, ReviewStep, Room, Roster,
    RoundId, SlideId, StudentId, SwapRound, TicketQuestion,
};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProjectorView {
    pub slide: SlideId,
    pub part: LessonPart,
    pub round: RoundId,
    pub step: usize,
    pub last_step: usize,
    pub can_reveal: bool,
    pub can_repeat: bool,
    pub is_by_hands: bool,
    pub is_locked: bool,
    pub hides_names: bool,
    pub shows_invitation: bool,
    pub roster: Rc<Roster>,
    /// This many students have finished the round's task.
    pub finished: usize,
    /// These students are present, and are known not to have finished it.
    pub waiting_for: Vec<StudentId>,
    pub scene: ProjectorScene,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProjectorScene {
    Lobby,
    Votes([usize; PREDICTIONS]),
    Hunts(ProjectorHunts),
    /// In a show of hands, the projector knows only how many guessers say that they have won.
    Hands {
        found: Option<usize>,
        cards: usize,
    },
    Proposals(Proposals),
    Finale(Finale),
    Ticket,
    Review(Review),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub question: TicketQuestion,
    pub tally: [usize; CHOICES],
    pub shows_answer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposals {
    pub swap_round: SwapRound,
    pub origin: DeckOrigin,
    /// Each swap is paired with its number of supporters, the most popular first.
    pub ranked: Vec<((usize, usize), usize)>,
    pub best: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finale {
    pub cards: usize,
    /// The hunters include the solver's, and those who shared a number.
    pub hunters: usize,
    pub votes: [usize; PREDICTIONS],
}

impl Room {
    pub fn projector_view(&self) -> ProjectorView {
        self.projector_view_after(usize::MAX)
    }

    /// A show of hands plays its hunts out on the projector, and has done so for these ticks.
    pub(super) fn projector_view_after(&self, ticks: usize) -> ProjectorView {
        let round = self.round();
        let has_task = round.work != Work::Nothing && !self.is_by_hands;
        let waiting_for = self
            .roster
            .present()
            .filter(|&id| has_task && !round.has_finished(id));
        ProjectorView {
            slide: self.slide,
            part: round.part,
            round: round.id,
            step: round.step,
            last_step: round.last_step(),
            can_reveal: self.can_reveal(),
            can_repeat: self.can_repeat(),
            is_by_hands: self.is_by_hands,
            is_locked: self.is_locked,
            hides_names: self.hides_names,
            shows_invitation: self.shows_invitation,
            roster: self.roster.clone(),
            finished: self
                .roster
                .all()
                .filter(|&(id, _)| round.has_finished(id))
                .count(),
            waiting_for: waiting_for.collect(),
            scene: self.scene(round, ticks),
        }
    }

    fn scene(&self, round: &Round, ticks: usize) -> ProjectorScene {
        match &round.work {
            Work::Nothing if round.part == LessonPart::Finale => {
                ProjectorScene::Finale(self.finale())
            }
            Work::Nothing => ProjectorScene::Lobby,
            Work::Votes(poll) => ProjectorScene::Votes(poll.counts()),
            Work::Hunt(hunt) if !self.is_by_hands => {
                ProjectorScene::Hunts(ProjectorHunts::live(hunt, &self.roster, round.is_closed()))
            }
            Work::Hunt(hunt) if !hunt.must_follow => ProjectorScene::Hands {
                found: hunt.hands,
                cards: hunt.deck.size(),
            },
            Work::Hunt(hunt) => {
                let ticks = match round.step {
                    0 => 0,
                    UNTANGLED => usize::MAX,
                    _ => ticks,
                };
                ProjectorScene::Hunts(ProjectorHunts::played_out(hunt, &self.roster, ticks))
            }
            Work::Proposals(poll) => ProjectorScene::Proposals(Proposals {
                swap_round: poll.swap_round.clone(),
                origin: poll.origin,
                ranked: poll.ranked_proposals(),
                best: poll.best_swap(),
            }),
            Work::Ticket(ticket) => match ReviewStep::at(round.step) {
                None => ProjectorScene::Ticket,
                Some(step) => ProjectorScene::Review(Review {
                    question: ticket.questions.question(step.question),
                    tally: ticket.tally(step.question),
                    shows_answer: step.shows_answer,
                }),
            },
        }
    }

    /// The chances are those of the latest hunt that the class has played.
    fn finale(&self) -> Finale {
        let mut hunts = self
            .rounds
            .iter()
            .rev()
            .filter_map(|own| Some((own, own.hunt()?)));
        let (cards, students) = match hunts.find(|(round, _)| round.is_played) {
            Some((round, hunt)) => {
                let started = hunt.hunters.keys().filter(|&&id| round.has_started(id));
                (hunt.deck.size(), started.count())
            }
            None => (cards_for(self.class_size()), self.class_size()),
        };
        let poll = self.rounds_of(LessonPart::Predict).find_map(Round::poll);
        Finale {
            cards,
            hunters: students.max(cards),
            votes: poll.map(Poll::counts).unwrap_or_default(),
        }
    }
}
