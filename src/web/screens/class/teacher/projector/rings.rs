//! Follow, Swap and Again are one picture of one deck.

use crate::activity::class::{
    HuntStatus, HuntSummary, LessonPart, ProjectorHunts, ProjectorScene, Proposals, TeacherCommand,
    UNTANGLED,
};
use crate::trick::Position;
use crate::web::board::{ClassBoard, ClassGuides, Interaction, NameTag};
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::names::Names;
use std::rc::Rc;
use yew::prelude::*;

/// More cuts than this would hide the ring.
const MOST_CUTS: usize = 24;

#[component]
pub fn ClassRings(lesson: &LessonProps) -> Html {
    let view = &lesson.view;
    // The deck changes only with the slide, and a new frame would drop the teacher's first pick.
    let frame = use_memo((view.round, view.slide), |_| match &view.scene {
        ProjectorScene::Proposals(proposals) => Some(Rc::new(proposals.swap_round.frame())),
        ProjectorScene::Hunts(hunts) => Some(Rc::new(hunts.frame())),
        _ => None,
    });
    let mut guides = ClassGuides::default();
    let mut interaction = Interaction::Watch;
    match &view.scene {
        ProjectorScene::Hunts(hunts) => {
            guides.tags = tags(hunts, &lesson.names);
            guides.is_tangled = view.part == LessonPart::Follow && view.step < UNTANGLED;
        }
        ProjectorScene::Proposals(proposals) if proposals.swap_round.made.is_none() => {
            guides.proposals = cuts(proposals);
            let swap =
                |(a, b): (Position, Position)| TeacherCommand::Swap(Some((a.index(), b.index())));
            interaction = Interaction::Swap(lesson.on_action.reform(Action::Command).reform(swap));
        }
        _ => {}
    }
    html! {
        if let Some(frame) = &*frame {
            <ClassBoard {frame} guides={Rc::new(guides)} {interaction} />
        }
    }
}

/// Students who share a number share a tag, which lights up when the last of them has finished.
fn tags(hunts: &ProjectorHunts, names: &Names) -> Vec<NameTag> {
    let sharers = hunts
        .summaries
        .chunk_by(|one, other| one.number == other.number);
    let tag = |(sharers, &was_flipped): (&[HuntSummary], &bool)| {
        let name = names.on_bead(sharers[0].student);
        let has_finished = sharers
            .iter()
            .all(|own| own.progress != HuntStatus::Hunting);
        NameTag {
            name: if sharers.len() > 1 {
                format!("+{} {name}", sharers.len() - 1)
            } else {
                name
            },
            has_found: has_finished.then_some(sharers[0].progress == HuntStatus::Found),
            was_flipped,
        }
    };
    sharers.zip(&hunts.flipped).map(tag).collect()
}

fn cuts(proposals: &Proposals) -> Vec<((Position, Position), usize)> {
    let position = |index| Position::new(index as u16);
    let leading = proposals.ranked.iter().take(MOST_CUTS);
    leading
        .map(|&((a, b), supporters)| ((position(a), position(b)), supporters))
        .collect()
}
