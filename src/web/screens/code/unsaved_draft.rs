//! This notice says that the browser isn't keeping the person's code, and offers it as a file.

use crate::activity::code::{CodeLanguage, Programs};
use crate::text::message;
use crate::trick::Role;
use crate::web::browser::files::save;
use crate::web::ui::{Button, Notice, Tone, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Programs,
}

#[component]
pub fn UnsavedDraft(Props { draft }: &Props) -> Html {
    let words = use_words();
    let draft = draft.clone();
    let on_press = move |()| {
        let both = format!("{}\n{}", draft.of(Role::First), draft.of(Role::Second));
        let name = match draft.language {
            CodeLanguage::Python => "card-trick-draft.py",
            CodeLanguage::JavaScript => "card-trick-draft.js",
        };
        save(name, &both);
    };
    html! {
        <div class="unsaved-draft">
            <Notice sentences={vec![message!("unsaved-draft")]} tone={Tone::Error}>
                <Button label={say!(words, "save-draft")} {on_press} />
            </Notice>
        </div>
    }
}
