//! In a show of hands, the teacher taps in the hands for Predict and for Guess.

use super::lesson::LessonProps;
use super::model::Action;
use crate::activity::class::{ProjectorScene, TeacherCommand};
use crate::text::class::predictions;
use crate::web::ui::{NumberField, Words, say};
use yew::prelude::*;

/// The other parts have nothing to count.
pub fn hand_counts(words: Words, lesson: &LessonProps) -> Option<Html> {
    let view = &lesson.view;
    let counts: Vec<(AttrValue, usize)> = match view.scene {
        _ if !view.is_by_hands || view.step > 0 => return None,
        ProjectorScene::Votes(votes) => predictions()
            .map(|own| words.say(own))
            .into_iter()
            .zip(votes)
            .collect(),
        ProjectorScene::Hands { found, .. } => {
            vec![(say!(words, "hands-found"), found.unwrap_or(0))]
        }
        _ => return None,
    };
    let present = view.roster.present().count();
    Some(html! {
        <div class="hand-counts">
            for (answer, (label, value)) in counts.into_iter().enumerate() {
                <NumberField<usize>
                    {label} {value} range={0..=present}
                    on_change={lesson.on_action.reform(move |hands| Action::Command(TeacherCommand::CountHands { answer, hands }))}
                />
            }
        </div>
    })
}
