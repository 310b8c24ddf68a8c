//! A clicker has two buttons. Forward goes through a part's reveals and on to the next part, and
//! Back undoes them one by one.

use super::{ProjectorScene, ProjectorView, TeacherCommand};

impl ProjectorView {
    pub fn forward(&self) -> Option<TeacherCommand> {
        if self.shows_invitation {
            return Some(TeacherCommand::ShowInvitation(false));
        }
        self.next_reveal()
            .or(self.part.next().map(TeacherCommand::Show))
    }

    pub fn back(&self) -> Option<TeacherCommand> {
        if self.shows_invitation {
            return Some(TeacherCommand::ShowInvitation(false));
        }
        match &self.scene {
            ProjectorScene::Proposals(proposals) if proposals.swap_round.made.is_some() => {
                Some(TeacherCommand::Swap(None))
            }
            _ if self.step == 0 => self.part.previous().map(TeacherCommand::ShowEnd),
            // A hunt that everyone has finished looks the same open as closed.
            ProjectorScene::Hunts(_) if !self.is_by_hands && self.waiting_for.is_empty() => {
                Some(TeacherCommand::Step(0))
            }
            _ => Some(TeacherCommand::Step(self.step - 1)),
        }
    }

    /// The students have a task, and none of them is known to have begun it.
    pub fn awaits_first_action(&self) -> bool {
        let is_unstarted = match &self.scene {
            ProjectorScene::Lobby | ProjectorScene::Finale(_) => false,
            ProjectorScene::Proposals(own) => {
                own.ranked.is_empty() && own.swap_round.made.is_none()
            }
            _ => self.step == 0 && (self.is_by_hands || !self.can_reveal),
        };
        is_unstarted && self.roster.present().next().is_some()
    }

    fn next_reveal(&self) -> Option<TeacherCommand> {
        let step = match &self.scene {
            ProjectorScene::Proposals(proposals) => {
                return match proposals.swap_round.made {
                    None => Some(TeacherCommand::Swap(Some(proposals.best))),
                    Some(_) if proposals.swap_round.is_solved() => None,
                    // A swap that fails is undone, so that the class can try another.
                    Some(_) => Some(TeacherCommand::Swap(None)),
                };
            }
            ProjectorScene::Hunts(hunts) if hunts.is_over => self.step.max(1) + 1,
            _ => self.step + 1,
        };
        (self.can_reveal && step <= self.last_step).then_some(TeacherCommand::Step(step))
    }
}
