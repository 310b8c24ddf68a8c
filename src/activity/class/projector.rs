//! The projector's view holds what the teacher's page shows, and decides what a clicker does.

use super::deals::flips_for;
use super::hunt::{ClassHunt, StudentHunt};
use super::swap_round::{deck_of, values_of};
use super::{
    DeckOrigin, HuntStatus, LessonPart, PREDICTIONS, Room, RoundId, StudentId, SwapRound,
    TeacherCommand,
};
use crate::trick::{Card, Frame, Game, Position, Setup, Viewer};
use serde::{Deserialize, Serialize};

/// More proposals could not be read from the back of a room.
const PROPOSALS_ON_SHOW: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProjectorView {
    pub part: LessonPart,
    pub round: RoundId,
    pub is_locked: bool,
    pub hides_names: bool,
    pub students: Vec<ListedStudent>,
    pub scene: ProjectorScene,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedStudent {
    pub id: StudentId,
    pub name: String,
    pub is_connected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProjectorScene {
    Lobby,
    Votes {
        /// Each possible answer has a count of votes.
        counts: Vec<usize>,
        is_shown: bool,
    },
    Hunts(ProjectorHunts),
    Proposals {
        swap_round: SwapRound,
        origin: DeckOrigin,
        proposers: usize,
        /// The most popular swaps are paired with their numbers of supporters.
        leading: Vec<((usize, usize), usize)>,
    },
    Tally {
        question_seed: u32,
        finished: usize,
        /// The counts are indexed by question, and then by choice.
        counts: Vec<Vec<usize>>,
        is_shown: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProjectorHunts {
    values: Vec<usize>,
    pub origin: DeckOrigin,
    pub summaries: Vec<HuntSummary>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HuntSummary {
    /// The solver hunts each spare number, and has no id.
    pub student: Option<StudentId>,
    pub number: usize,
    pub flips: usize,
    /// The hunter has reached this position.
    pub at: usize,
    pub progress: HuntStatus,
}

impl Room {
    pub fn projector_view(&self, is_connected: impl Fn(StudentId) -> bool) -> ProjectorView {
        let listed = |(id, name): (StudentId, &str)| ListedStudent {
            id,
            name: name.to_owned(),
            is_connected: is_connected(id),
        };
        ProjectorView {
            part: self.part,
            round: self.round(),
            is_locked: self.is_locked,
            hides_names: self.hides_names,
            students: self.roster.names().map(listed).collect(),
            scene: self.scene().unwrap_or(ProjectorScene::Lobby),
        }
    }

    fn scene(&self) -> Option<ProjectorScene> {
        match self.part {
            LessonPart::Lobby => None,
            LessonPart::Predict => self.poll.as_ref().map(|poll| {
                let count = |choice| poll.votes.values().filter(|&&vote| vote == choice).count();
                ProjectorScene::Votes {
                    counts: (0..PREDICTIONS).map(count).collect(),
                    is_shown: poll.is_shown,
                }
            }),
            LessonPart::Guess | LessonPart::Follow | LessonPart::Again => self
                .hunt()
                .map(ProjectorHunts::of)
                .map(ProjectorScene::Hunts),
            LessonPart::Swap => {
                self.swap_poll
                    .as_ref()
                    .map(|swap_poll| ProjectorScene::Proposals {
                        swap_round: swap_poll.swap_round.clone(),
                        origin: swap_poll.origin,
                        proposers: swap_poll.proposals.len(),
                        leading: swap_poll
                            .ranked_proposals()
                            .into_iter()
                            .take(PROPOSALS_ON_SHOW)
                            .collect(),
                    })
            }
            LessonPart::Ticket => self.ticket.as_ref().map(|ticket| ProjectorScene::Tally {
                question_seed: ticket.seed,
                finished: ticket
                    .answers
                    .values()
                    .filter(|answers| !answers.contains(&None))
                    .count(),
                counts: ticket.tally(),
                is_shown: ticket.is_shown,
            }),
        }
    }
}

impl ProjectorView {
    pub fn is_revealed(&self) -> bool {
        match &self.scene {
            ProjectorScene::Lobby => true,
            ProjectorScene::Votes { is_shown, .. } | ProjectorScene::Tally { is_shown, .. } => {
                *is_shown
            }
            ProjectorScene::Hunts(hunts) => hunts.is_over,
            ProjectorScene::Proposals { swap_round, .. } => swap_round.is_solved(),
        }
    }

    pub fn forward(&self) -> Option<TeacherCommand> {
        if self.is_revealed() {
            self.part.next().map(TeacherCommand::Show)
        } else {
            Some(TeacherCommand::Reveal(self.round))
        }
    }

    pub fn awaits_first_flip(&self) -> bool {
        let ProjectorScene::Hunts(hunts) = &self.scene else {
            return false;
        };
        !hunts.is_over && hunts.students().map(|summary| summary.flips).max() == Some(0)
    }

    pub fn back(&self) -> Option<TeacherCommand> {
        self.part.previous().map(TeacherCommand::Show)
    }
}

impl ProjectorHunts {
    fn of(hunt: &ClassHunt) -> Self {
        let students = hunt
            .hunters()
            .map(|(id, hunter)| HuntSummary::of(Some(id), hunter));
        let mut summaries: Vec<HuntSummary> = students.collect();
        // The solver keeps pace with the quickest student.
        let pace = match summaries.iter().map(|summary| summary.flips).max() {
            _ if hunt.is_over() => usize::MAX,
            furthest => furthest.unwrap_or(0),
        };
        let solvers = hunt
            .spare_numbers()
            .map(|number| solvers_hunt(hunt, number, pace));
        summaries.extend(solvers.map(|hunter| HuntSummary::of(None, &hunter)));
        Self {
            values: values_of(hunt.deck()),
            origin: hunt.origin,
            summaries,
            is_over: hunt.is_over(),
        }
    }

    pub fn cards(&self) -> usize {
        self.values.len()
    }

    pub fn flips(&self) -> usize {
        flips_for(self.cards())
    }

    pub fn count(&self, progress: HuntStatus) -> usize {
        self.summaries
            .iter()
            .filter(|summary| summary.progress == progress)
            .count()
    }

    /// All can win if following the cards finds every number.
    pub fn can_all_win(&self) -> bool {
        deck_of(&self.values)
            .cycles_within(self.flips())
            .out_of_reach()
            == 0
    }

    pub fn students(&self) -> impl Iterator<Item = &HuntSummary> {
        self.summaries
            .iter()
            .filter(|summary| summary.student.is_some())
    }

    pub fn frame(&self) -> Frame {
        let setup = Setup::fitted(deck_of(&self.values), 0, self.flips());
        Game::new(setup, &[]).frame(0, Viewer::Student)
    }
}

/// In a shuffled deck, one way of guessing is as good as another.
fn solvers_hunt(hunt: &ClassHunt, number: Card, flips: usize) -> StudentHunt {
    let mut hunter = hunt.new_hunter(number);
    while hunter.progress() == HuntStatus::Hunting && hunter.seen().len() < flips {
        let guess = (number.value() + hunter.seen().len()) % hunt.deck().size();
        hunter.flip(if hunt.must_follow() {
            hunter.next_on_trail()
        } else {
            Position::new(guess as u16)
        });
    }
    hunter
}

impl HuntSummary {
    fn of(student: Option<StudentId>, hunter: &StudentHunt) -> Self {
        Self {
            student,
            number: hunter.number.value(),
            flips: hunter.seen().len(),
            at: hunter.next_on_trail().index(),
            progress: hunter.progress(),
        }
    }
}
