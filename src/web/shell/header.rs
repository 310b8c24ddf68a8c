//! The bar across the top.

use crate::web::components::{Button, Icon};
use crate::web::words::{say, use_words};
use yew::prelude::*;

/// A dialog that the header opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Settings,
    Help,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_open: Callback<Panel>,
}

#[component]
pub fn Header(Props { on_open }: &Props) -> Html {
    let words = use_words();
    let opener =
        |label, icon, panel| html!(<Button {label} {icon} icon_only=true on_press={on_open.reform(move |()| panel)} />);
    html! {
        <header class="header">
            <h1><span class="logo" />{say!(words, "product")}</h1>
            <div class="header-tools">
                {opener(say!(words, "settings"), Icon::Settings, Panel::Settings)}
                {opener(say!(words, "help"), Icon::Help, Panel::Help)}
            </div>
        </header>
    }
}
