//! The teacher's page has the link to share, a box to paste into, and the table.

use super::marks_table::MarksTable;
use super::model::{Action, HomeworkScreen, Page};
use super::paste_box::{PasteBox, report};
use crate::formats::homework::HomeworkRoute;
use crate::formats::link::Route;
use crate::web::browser::dates::{DateStyle, format_date};
use crate::web::screens::base::SharedAddress;
use crate::web::ui::{Button, CopyBox, Dialog, Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<HomeworkScreen>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MarksView(Props { screen, on_action }: &Props) -> Html {
    let words = use_words();
    let assignment = screen.assignment();
    let marks = use_memo((screen.saved.received.clone(), assignment), |_| {
        screen.marks()
    });
    let shared = SharedAddress::of(&HomeworkRoute::Questions(assignment).link());
    let is_deleting = use_state_eq(|| false);
    let set_deleting = |is_wanted| {
        let is_deleting = is_deleting.setter();
        Callback::from(move |()| is_deleting.set(is_wanted))
    };
    html! {
        <main class="page homework">
            <div class="page-heading">
                <h2>{say!(words, "marks-title", assignment = assignment.to_string())}</h2>
                <Button label={say!(words, "marks-new")} icon={Icon::Plus} on_press={on_action.reform(|()| Action::NewAssignment)} />
            </div>
            <p>{say!(words, "marks-how")}{" "}{say!(words, "marks-no-exam")}</p>
            <div class="plans">
                <section class="panel">
                    <h3>{say!(words, "marks-share")}</h3>
                    if !shared.is_public {
                        <p class="callout">{Icon::Warning.view()}{say!(words, "share-local")}</p>
                    }
                    <CopyBox label={say!(words, "share-link")} text={shared.address} waits_for_press=true />
                </section>
                <PasteBox {on_action} />
            </div>
            if let Page::Marks(_, Some(outcome)) = &screen.page {
                {report(words, outcome)}
            }
            if !marks.is_empty() {
                <MarksTable {marks} {on_action} />
            }
            <div class="page-heading">
                {other_assignments(words, screen)}
                <Button label={say!(words, "marks-delete-ask")} on_press={set_deleting(true)} />
            </div>
            if *is_deleting {
                <Dialog title={say!(words, "marks-delete-ask")} on_close={set_deleting(false)}>
                    <p>{say!(words, "marks-delete-why")}</p>
                    <Button label={say!(words, "marks-delete")} on_press={on_action.reform(|()| Action::DeleteAssignment)} />
                </Dialog>
            }
        </main>
    }
}

fn other_assignments(words: Words, screen: &HomeworkScreen) -> Html {
    let others = screen.saved.assignments.iter().rev();
    html! {
        <p class="guide-links">
            for &(id, date) in others.filter(|&&(id, _)| id != screen.assignment()) {
                <a href={HomeworkRoute::Marks(Some(id)).href()}>
                    {say!(words, "marks-title", assignment = id.to_string())}
                    {", "}{format_date(date, DateStyle::Short, words.language())}
                </a>
            }
        </p>
    }
}
