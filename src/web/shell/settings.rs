//! Preferences that most people never need.

use super::model::Action;
use super::preferences::Preferences;
use crate::web::components::{Choice, Dialog};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub preferences: Preferences,
    pub dispatch: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Settings(Props { preferences, dispatch, on_close }: &Props) -> Html {
    let words = use_words();
    html! {
        <Dialog title={say!(words, "settings")} {on_close}>
            <Choice<bool>
                label={say!(words, "faces")} value={preferences.faces} on_change={dispatch.reform(Action::ShowFaces)}
                options={vec![(false, say!(words, "faces-off")), (true, say!(words, "faces-on"))]}
            />
            <p class="aside">{say!(words, "faces-why")}</p>
        </Dialog>
    }
}
