//! The header's tabs are plain links, so Back and "open in a new tab" work.

use super::screen::Screen;
use super::state::{Action, AppDialog};
use crate::formats::link::Link;
use crate::web::ui::{Button, Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Screen,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Header(Props { screen, dispatch }: &Props) -> Html {
    let words = use_words();
    let opener = |label, icon, dialog| {
        let icon_only = matches!(dialog, AppDialog::Settings | AppDialog::Help);
        let on_press = dispatch.reform(move |()| Action::OpenDialog(dialog));
        html!(<Button {label} {icon} {icon_only} {on_press} />)
    };
    let letters_of = |tab: &Screen| words.say(tab.title()).chars().count();
    let letters: usize = Screen::TABS.iter().map(letters_of).sum();
    html! {
        <header class="header">
            <h1><span class="logo" /><span class="header-words">{say!(words, "product")}</span></h1>
            <nav aria-label={say!(words, "tabs")} style={format!("--letters:{letters}")}>
                for tab in Screen::TABS {
                    <a
                        href={Link::to_page(tab.page()).to_string()}
                        aria-current={(tab == *screen).then_some("page")}
                    >
                        {words.say(tab.title())}
                    </a>
                }
            </nav>
            <div class="header-tools">
                {opener(say!(words, "classroom"), Icon::Present, AppDialog::Classroom)}
                {opener(say!(words, "share"), Icon::Share, AppDialog::Share)}
                {opener(say!(words, "settings"), Icon::Settings, AppDialog::Settings)}
                {opener(say!(words, "help"), Icon::Help, AppDialog::Help)}
            </div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct StudentProps {
    pub dispatch: Callback<Action>,
}

/// A student in a class gets no tabs to wander off by, but may still need another language.
#[component]
pub fn StudentHeader(StudentProps { dispatch }: &StudentProps) -> Html {
    let words = use_words();
    html! {
        <header class="student-header">
            <h1 class="visually-hidden">{say!(words, "product")}</h1>
            <Button
                label={say!(words, "settings")} icon={Icon::Settings} icon_only=true
                on_press={dispatch.reform(|()| Action::OpenDialog(AppDialog::Settings))}
            />
        </header>
    }
}
