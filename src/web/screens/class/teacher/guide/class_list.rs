//! My classes lists a teacher's classes on the server, newest first.

use crate::formats::class::{
    ClassRoute, ClassSummary, ClassWindow, ClientMessage, RoomCode, TeacherAccess,
};
use crate::formats::date::read_date;
use crate::formats::link::Route;
use crate::text::odds::percent;
use crate::web::browser::dates::{DateStyle, format_date};
use crate::web::screens::base::SharedAddress;
use crate::web::screens::class::teacher::class_name::class_name;
use crate::web::screens::class::teacher::end_dialog::EndDialog;
use crate::web::screens::class::teacher::model::Action;
use crate::web::ui::{Button, CopyBox, Icon, Words, say, use_words};
use std::collections::BTreeSet;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub classes: Rc<[ClassSummary]>,
    pub access: TeacherAccess,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Default, PartialEq)]
struct Ticked(BTreeSet<RoomCode>);

impl Reducible for Ticked {
    type Action = RoomCode;

    fn reduce(self: Rc<Self>, room: RoomCode) -> Rc<Self> {
        Self(&self.0 ^ &BTreeSet::from([room])).into()
    }
}

#[component]
pub fn ClassList(
    Props {
        classes,
        access,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let ticked = use_reducer(Ticked::default);
    let is_ending = use_state_eq(|| false);
    let set_ending = |is_wanted| {
        let is_ending = is_ending.setter();
        Callback::from(move |()| is_ending.set(is_wanted))
    };
    let to_end = classes
        .iter()
        .filter(|class| ticked.0.contains(&class.room));
    let to_end = Vec::from_iter(to_end.cloned());
    let link_with = |staff_key| ClassRoute::Guide { staff_key };
    html! {
        <section class="panel results-panel">
            <div class="page-heading">
                <h3>{say!(words, "classes")}</h3>
                if !to_end.is_empty() {
                    <Button label={say!(words, "class-end-ask", classes = to_end.len())} on_press={set_ending(true)} />
                }
            </div>
            if classes.is_empty() {
                <p>{say!(words, "classes-none")}</p>
            } else {
                <div class="sheet people">
                    <table>
                        <thead>
                            <tr>
                                <th>{say!(words, "class-name")}</th>
                                <th>{say!(words, "classes-date")}</th>
                                <th>{say!(words, "classes-students")}</th>
                                <th>{say!(words, "part-ticket")}</th>
                                <td />
                            </tr>
                        </thead>
                        <tbody>
                            for class in classes.iter() {
                                {row(words, class, &ticked, on_action)}
                            }
                        </tbody>
                    </table>
                </div>
            }
            for key in access.other_keys() {
                <p class="guide-links"><a href={link_with(Some(key.clone())).href()}>{say!(words, "classes-others")}</a></p>
            }
            <details>
                <summary>{say!(words, "classes-own-link")}</summary>
                <p>{say!(words, "classes-own-link-why")}</p>
                <CopyBox
                    label={say!(words, "share-link")} text={SharedAddress::of(&link_with(access.key.clone()).link()).address}
                    waits_for_press=true
                />
                <p>{say!(words, "classes-sign-out-why")}</p>
                <Button label={say!(words, "classes-sign-out")} on_press={on_action.reform(|()| Action::SignOut)} />
            </details>
            if *is_ending && !to_end.is_empty() {
                <EndDialog classes={to_end} {on_action} on_close={set_ending(false)} />
            }
        </section>
    }
}

fn row(
    words: Words,
    class: &ClassSummary,
    ticked: &UseReducerHandle<Ticked>,
    on_action: &Callback<Action>,
) -> Html {
    let name = class_name(words, class);
    let date = class.date.as_deref().and_then(read_date);
    let link_to = |window| ClassRoute::room(class.room.clone(), window).href();
    let onchange = {
        let ticked = ticked.dispatcher();
        let room = class.room.clone();
        move |_| ticked.dispatch(room.clone())
    };
    let save = Action::Ask(ClientMessage::Results(class.room.clone()));
    html! {
        <tr key={class.room.to_string()}>
            <th scope="row">
                <input
                    type="checkbox" checked={ticked.0.contains(&class.room)} {onchange}
                    aria-label={say!(words, "classes-tick", name = name.as_str())}
                />
                <a href={link_to(ClassWindow::Projector)} translate="no" dir="auto">{&name}</a>
            </th>
            <td>{date.map(|date| format_date(date, DateStyle::Full, words.language()))}</td>
            <td>{class.students}</td>
            <td>
                if class.answers > 0 {
                    {say!(words, "classes-right", share = percent(class.right_answers as f64 / class.answers as f64, 0))}
                }
            </td>
            <td>
                <a href={link_to(ClassWindow::Teacher)}>{say!(words, "class-results")}</a>
                <Button
                    label={say!(words, "class-save")} icon={Icon::Save} icon_only=true
                    on_press={on_action.reform(move |()| save.clone())}
                />
            </td>
        </tr>
    }
}
