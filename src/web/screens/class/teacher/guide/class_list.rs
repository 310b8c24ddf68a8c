//! My classes lists a teacher's classes on the server, newest first.

use super::sign_out_dialog::SignOutDialog;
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

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    End,
    SignOut,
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
    let dialog = use_state_eq(|| None);
    let set_dialog = |wanted| {
        let dialog = dialog.setter();
        Callback::from(move |()| dialog.set(wanted))
    };
    let to_end = classes
        .iter()
        .filter(|class| ticked.0.contains(&class.room));
    let to_end = Vec::from_iter(to_end.cloned());
    let link_with = |staff_key| ClassRoute::Guide { staff_key };
    let own_link = SharedAddress::of(&link_with(access.key.clone()).link()).address;
    html! {
        <section class="panel results-panel">
            <div class="page-heading">
                <h3>{say!(words, "classes")}</h3>
                if to_end.is_empty() {
                    <Button label={say!(words, "classes-sign-out-ask")} on_press={set_dialog(Some(OpenDialog::SignOut))} />
                } else {
                    <Button
                        label={say!(words, "class-end-ask", classes = to_end.len())}
                        on_press={set_dialog(Some(OpenDialog::End))}
                    />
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
                <CopyBox label={say!(words, "share-link")} text={own_link.clone()} waits_for_press=true />
            </details>
            if *dialog == Some(OpenDialog::End) && !to_end.is_empty() {
                <EndDialog classes={to_end} {on_action} on_close={set_dialog(None)} />
            } else if *dialog == Some(OpenDialog::SignOut) {
                <SignOutDialog
                    {own_link} has_other_links={access.other_keys().next().is_some()} {on_action}
                    on_close={set_dialog(None)}
                />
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
