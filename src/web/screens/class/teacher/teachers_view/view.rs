//! The teacher's view has the lesson on one side, the room on the other, and the results below.

use super::results::ResultsTable;
use super::students::students;
use crate::activity::Control;
use crate::activity::class::{LessonPart, ProjectorScene, Room, RoomEvent, TeacherCommand};
use crate::text::class;
use crate::trick::Position;
use crate::web::board::{PositionChip, Sentences};
use crate::web::screens::class::phone::PhoneTask;
use crate::web::screens::class::teacher::hand_counts::hand_counts;
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::steps::step_buttons;
use crate::web::ui::{Button, Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const MOST_PROPOSALS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: LessonProps,
    pub room: Rc<Room>,
}

#[component]
pub fn TeachersView(Props { lesson, room }: &Props) -> Html {
    let words = use_words();
    let view = &lesson.view;
    html! {
        <>
            <div class="page-heading">
                <nav class="parts" aria-label={say!(words, "class-parts")}>
                    for part in LessonPart::ALL {
                        <button
                            type="button" aria-current={(part == view.part).then_some("step")}
                            onclick={lesson.command(TeacherCommand::Show(part)).reform(|_| ())}
                        >
                            {words.say(class::title(part))}
                        </button>
                    }
                </nav>
                <Button
                    label={say!(words, "class-open-projector")} icon={Icon::Present}
                    on_press={lesson.on_action.reform(|()| Action::Control(Control::Notes))}
                />
            </div>
            <div class="teacher-panels">
                <div>
                    {on_show(words, lesson)}
                    {notes(words, view.part, view.is_by_hands)}
                </div>
                <div>
                    {students(words, lesson, room.name())}
                    if lesson.names.are_simulated {
                        {simulated_phone(words, lesson, room)}
                    }
                </div>
            </div>
            <ResultsTable lesson={lesson.clone()} {room} />
        </>
    }
}

fn on_show(words: Words, lesson: &LessonProps) -> Html {
    let view = &lesson.view;
    let repeat = match view.part {
        LessonPart::Predict => say!(words, "class-vote-again"),
        LessonPart::Ticket => say!(words, "practice-again"),
        _ => say!(words, "class-new-deck"),
    };
    html! {
        <section class="panel on-show">
            <small>{say!(words, "class-on-projector")}</small>
            <h2><Sentences messages={vec![class::headline(view)]} /></h2>
            <div class="button-row">
                {step_buttons(words, lesson)}
                if view.can_repeat {
                    <Button label={repeat} on_press={lesson.command(TeacherCommand::Repeat)} />
                }
            </div>
            <p><Sentences messages={class::caption(view)} /></p>
            if let Some(code) = lesson.part_code {
                <p>{say!(words, "hands-code")}{" "}<b translate="no">{code}</b></p>
            }
            if let Some(counts) = hand_counts(words, lesson) {
                {counts}
            }
            if let Some(proposals) = proposals(words, lesson) {
                {proposals}
            }
        </section>
    }
}

/// The teacher sees which proposals work, so that they can try one that doesn't first.
fn proposals(words: Words, lesson: &LessonProps) -> Option<Html> {
    let ProjectorScene::Proposals(proposals) = &lesson.view.scene else {
        return None;
    };
    let swap_round = &proposals.swap_round;
    let chip = |index: usize| html!(<PositionChip position={Position::new(index as u16)} />);
    Some(html! {
        <div class="button-row proposals" role="group" aria-label={say!(words, "class-proposals")}>
            for &(swap, supporters) in proposals.ranked.iter().take(MOST_PROPOSALS) {
                <button
                    key={format!("{swap:?}")} type="button" class="button"
                    aria-pressed={(swap_round.made == Some(swap)).to_string()}
                    onclick={lesson.command(TeacherCommand::Swap(Some(swap))).reform(|_| ())}
                >
                    <span>{chip(swap.0)}{" ↔ "}{chip(swap.1)}</span>
                    <small>{say!(words, "class-supporters", supporters)}</small>
                    <small>
                        if swap_round.works(swap) {
                            {say!(words, "class-swap-works")}
                        } else {
                            {say!(words, "class-swap-fails")}
                        }
                    </small>
                </button>
            }
        </div>
    })
}

fn notes(words: Words, part: LessonPart, is_by_hands: bool) -> Html {
    html! {
        <aside class="panel class-notes" aria-label={say!(words, "class-notes")}>
            <h3>{say!(words, "class-notes-time", part = class::title(part), minutes = part.minutes())}</h3>
            <ul>
                for point in class::talking_points(part, is_by_hands) {
                    <li>{words.say(point)}</li>
                }
            </ul>
        </aside>
    }
}

/// The teacher can see, and use, the phone of a rehearsal's first student.
fn simulated_phone(words: Words, lesson: &LessonProps, room: &Room) -> Html {
    let first = room.roster().present().next();
    let phone = first.and_then(|id| room.phone_view(id)).map(|mut view| {
        let (id, round) = (view.student, view.round);
        let act = move |action| Action::Apply(RoomEvent::Act(id, round, action));
        // A simulated student has only a label.
        view.hides_names = true;
        html!(<PhoneTask {view} on_act={lesson.on_action.reform(act)} />)
    });
    html!(<aside class="phone phone-preview" aria-label={say!(words, "class-phone")}>{phone}</aside>)
}
