//! The results are a table with a row for each student, as in the CSV.

use crate::activity::class::{
    Attendance, HuntStatus, LessonPart, Room, StudentResults, TeacherCommand,
};
use crate::formats::class::ClassSummary;
use crate::text::class::{predictions, title};
use crate::web::screens::class::teacher::end_dialog::EndDialog;
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::steps::results_label;
use crate::web::ui::{Button, Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const COLUMNS: [LessonPart; 7] = [
    LessonPart::Predict,
    LessonPart::Guess,
    LessonPart::Together,
    LessonPart::Follow,
    LessonPart::Swap,
    LessonPart::Again,
    LessonPart::Ticket,
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: LessonProps,
    pub room: Rc<Room>,
}

#[component]
pub fn ResultsTable(Props { lesson, room }: &Props) -> Html {
    let words = use_words();
    let is_ending = use_state_eq(|| false);
    let set_ending = |is_wanted| {
        let is_ending = is_ending.setter();
        Callback::from(move |()| is_ending.set(is_wanted))
    };
    let on_action = &lesson.on_action;
    // A show of hands has no results but its hand-in links.
    let rows = if lesson.view.is_by_hands {
        Vec::new()
    } else {
        room.results()
    };
    html! {
        <section class="panel results-panel">
            <div class="page-heading">
                <h3>{say!(words, "class-results")}</h3>
                <div class="button-row">
                    <Button label={results_label(words, lesson)} icon={Icon::Save} on_press={on_action.reform(|()| Action::OpenResults)} />
                    if lesson.live().is_some() {
                        <Button label={say!(words, "class-end-ask", classes = 1_usize)} on_press={set_ending(true)} />
                    }
                </div>
            </div>
            if !rows.is_empty() {
                <div class="sheet people" tabindex="0" role="group" aria-label={say!(words, "class-results")}>
                    <table>
                        <thead>
                            <tr>
                                <th>{say!(words, "class-column-name")}</th>
                                for part in COLUMNS {
                                    <th>{words.say(title(part))}</th>
                                }
                                <td />
                            </tr>
                        </thead>
                        <tbody>
                            for results in rows {
                                <Row
                                    key={results.student} name={lesson.names.for_teacher(results.student)}
                                    attendance={room.roster().attendance(results.student)}
                                    results={results.clone()} {on_action}
                                />
                            }
                        </tbody>
                    </table>
                </div>
            }
            if let Some(live) = lesson.live().filter(|_| *is_ending) {
                <EndDialog
                    classes={vec![ClassSummary::of(room, live.join_info.room.clone(), None)]}
                    {on_action} on_close={set_ending(false)}
                />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    name: AttrValue,
    attendance: Option<Attendance>,
    results: StudentResults,
    on_action: Callback<Action>,
}

/// A row is a component of its own, so that a flip redraws only one.
#[component]
fn Row(
    RowProps {
        name,
        attendance,
        results,
        on_action,
    }: &RowProps,
) -> Html {
    let words = use_words();
    let [guess, together, follow, again] = results
        .hunts
        .map(|hunt| hunt.map(|own| hunt_cell(words, own)));
    let answered = results.answered();
    let id = results.student;
    html! {
        <tr>
            <th scope="row"><bdi translate="no">{name}</bdi></th>
            <td>{results.prediction.map(|vote| words.say(predictions()[vote].clone()))}</td>
            <td>{guess}</td>
            <td>{together}</td>
            <td>{follow}</td>
            <td>
                if results.did_proposal_work == Some(true) {
                    {Icon::Check.view()}{say!(words, "class-swap-works")}
                } else if results.did_proposal_work.is_some() {
                    {Icon::Close.view()}{say!(words, "class-swap-fails")}
                }
            </td>
            <td>{again}</td>
            <td>{results.score().map(|score| format!("{score}/{answered}"))}</td>
            <td>
                if *attendance == Some(Attendance::Removed) {
                    {say!(words, "class-is-removed")}
                } else {
                    <Button
                        label={say!(words, "class-remove", name = name.as_str())} icon={Icon::Close} icon_only=true
                        on_press={on_action.reform(move |()| Action::Command(TeacherCommand::Remove(id)))}
                    />
                }
            </td>
        </tr>
    }
}

fn hunt_cell(words: Words, (progress, flips): (HuntStatus, usize)) -> Html {
    match progress {
        HuntStatus::Found => {
            html!(<span class="is-good">{Icon::Check.view()}{say!(words, "class-found-in", flips)}</span>)
        }
        HuntStatus::Missed => {
            html!(<span class="is-bad">{Icon::Close.view()}{say!(words, "phone-lost")}</span>)
        }
        HuntStatus::Hunting => html!({ say!(words, "class-unfinished-at", flips) }),
    }
}
