//! Preferences that most people never need.

use super::model::Action;
use super::preferences::Preferences;
use crate::web::components::{Button, Choice, Dialog};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub preferences: Preferences,
    pub dispatch: Callback<Action>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reset {
    Offered,
    Asked,
    Done,
}

#[component]
pub fn Settings(Props { preferences, dispatch, on_close }: &Props) -> Html {
    let words = use_words();
    let reset = use_state(|| Reset::Offered);
    let go_to = |stage| {
        let (reset, dispatch) = (reset.setter(), dispatch.clone());
        move |()| {
            reset.set(stage);
            if stage == Reset::Done {
                dispatch.emit(Action::Reset);
            }
        }
    };
    html! {
        <Dialog title={say!(words, "settings")} {on_close}>
            <Choice<bool>
                label={say!(words, "faces")} value={preferences.faces} on_change={dispatch.reform(Action::ShowFaces)}
                options={vec![(false, say!(words, "faces-off")), (true, say!(words, "faces-on"))]}
            />
            <p class="aside">{say!(words, "faces-why")}</p>
            <h3>{say!(words, "stored")}</h3>
            <p role="status">
                {match *reset {
                    Reset::Offered => say!(words, "stored-what"),
                    Reset::Asked => say!(words, "reset-sure"),
                    Reset::Done => say!(words, "reset-done"),
                }}
            </p>
            <div class="button-row">
                if *reset == Reset::Asked {
                    <Button label={say!(words, "reset-keep")} on_press={go_to(Reset::Offered)} />
                    <Button label={say!(words, "reset-confirm")} on_press={go_to(Reset::Done)} />
                } else {
                    <Button label={say!(words, "reset")} on_press={go_to(Reset::Asked)} />
                }
            </div>
        </Dialog>
    }
}
