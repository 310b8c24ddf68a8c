use super::marks_view::MarksView;
use super::model::{Action, HomeworkScreen, Page};
use super::student_view::student_view;
use crate::activity::homework::HandIn;
use crate::text::message;
use crate::web::ui::{Button, Notice, Tone, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<HomeworkScreen>,
    pub has_unsaved_work: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn HomeworkView(
    Props {
        screen,
        has_unsaved_work,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let page = match &screen.page {
        &Page::Questions {
            is_changing_student,
            ..
        } => student_view(words, screen, is_changing_student, on_action),
        Page::Marks(assignment, _) => html!(<MarksView key={*assignment} {screen} {on_action} />),
        Page::Receipt(work) => receipt(words, work, on_action),
    };
    html! {
        <>
            if *has_unsaved_work {
                <Notice sentences={vec![message!("unsaved-homework")]} tone={Tone::Error} />
            }
            <>{page}</>
        </>
    }
}

/// A student who tries their own link sees that it is whole, and no marks.
fn receipt(words: Words, work: &HandIn, on_action: &Callback<Action>) -> Html {
    html! {
        <main class="page guide">
            <h2>{say!(words, "receipt-title", name = &work.name)}</h2>
            <p>{say!(words, "receipt-whole", assignment = work.assignment.to_string())}</p>
            <div>
                <Button label={say!(words, "receipt-add")} primary=true on_press={on_action.reform(|()| Action::Receive)} />
            </div>
        </main>
    }
}
