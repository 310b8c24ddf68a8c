//! The shell draws the header, the notices, the screen on show and any dialog over it.

use super::address::use_lasting_appearance;
use super::dialogs::dialog;
use super::header::{Header, StudentHeader};
use super::keys::use_keys;
use super::languages::{self, use_catalogue};
use super::presenting::PresentingControls;
use super::providers::Providers;
use super::screen::Screen;
use super::screen_view::ScreenView;
use super::state::{Action, App, AppDialog};
use crate::text::{Message, message};
use crate::web::ui::{Button, Notice, Tone, Words, say};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: Rc<App>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Shell(Props { app, dispatch }: &Props) -> Html {
    let appearance = app.settings.appearance;
    use_lasting_appearance(appearance);
    use_keys(app.takes_keys(), dispatch.clone());

    let preferences = app.settings.in_effect();
    let language = *use_memo(preferences, |&preferences| languages::wanted(preferences));
    let loading = use_catalogue(language);
    let words = Words(loading.catalogue);
    let language_notice = html! {
        if loading.has_failed {
            <Notice
                sentences={vec![message!("language-not-loaded", language = language.name)]}
                tone={Tone::Error} on_dismiss={loading.on_dismiss}
            >
                <Button label={say!(words, "try-again")} on_press={loading.on_retry} />
            </Notice>
        }
    };
    html! {
        <Providers
            catalogue={loading.catalogue} {preferences} card_style={app.card_style()}
            pack={app.pack()} is_presenting={appearance.is_presenting} title={app.screen.title()}
        >
            if appearance.is_presenting {
                <PresentingControls takes_keys={app.takes_keys()} {dispatch} />
            } else if app.screen == Screen::Class && app.class.is_projecting() {
                <header class="visually-hidden"><h1>{say!(words, "product")}</h1></header>
            } else if app.is_student_at_work() {
                <StudentHeader {dispatch} />
            } else {
                <Header screen={app.screen} {dispatch} />
            }
            if let Some(link_error) = &app.link_error {
                <Notice
                    sentences={vec![Message::from(link_error), message!("link-not-opened")]}
                    tone={Tone::Error} on_dismiss={dispatch.reform(|()| Action::DismissLinkError)}
                />
            }
            if app.dialog != Some(AppDialog::Settings) {
                {language_notice.clone()}
            }
            <ScreenView {app} {dispatch} />
            {dialog(app, language, language_notice, dispatch)}
        </Providers>
    }
}
