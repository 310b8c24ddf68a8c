//! The bar across the top. The tabs are plain links, so Back and "open in a new tab" work.

use super::page::Page;
use crate::trick::formats::link::{Link, Route};
use crate::web::components::{Button, Icon};
use crate::web::words::{say, use_words};
use yew::prelude::*;

/// A dialog that the header opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Classroom,
    Share,
    Settings,
    Help,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub on_open: Callback<Option<Panel>>,
}

#[component]
pub fn Header(Props { page, on_open }: &Props) -> Html {
    let words = use_words();
    let tab = |route: Route| {
        let own = Page::of(&route);
        html! {
            <a href={Link::from(route).fragment()} aria-current={(own == *page).then_some("page")}>
                {words.say(own.name())}
            </a>
        }
    };
    let opener = |label, icon, panel| {
        html! {
            <Button
                {label} {icon} icon_only={matches!(panel, Panel::Settings | Panel::Help)}
                on_press={on_open.reform(move |()| Some(panel))}
            />
        }
    };
    html! {
        <header class="header">
            <h1><span class="logo" /><span class="header-words">{say!(words, "product")}</span></h1>
            <nav aria-label={say!(words, "tabs")}>{for Page::TABS.map(tab)}</nav>
            <div class="header-tools">
                {opener(say!(words, "classroom"), Icon::Present, Panel::Classroom)}
                {opener(say!(words, "share"), Icon::Share, Panel::Share)}
                {opener(say!(words, "settings"), Icon::Settings, Panel::Settings)}
                {opener(say!(words, "help"), Icon::Help, Panel::Help)}
            </div>
        </header>
    }
}
