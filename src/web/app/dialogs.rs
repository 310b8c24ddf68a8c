//! Gives the header's dialog that is open what it needs of the app.

use super::classroom::Classroom;
use super::help::Help;
use super::settings::Settings;
use super::share_dialog::ShareDialog;
use super::state::{Action, App, AppDialog};
use crate::formats::Language;
use yew::prelude::*;

pub fn dialog(
    app: &App,
    language: Language,
    language_notice: Html,
    dispatch: &Callback<Action>,
) -> Html {
    let on_close = dispatch.reform(|()| Action::CloseDialog);
    let preferences = app.preferences();
    match app.dialog {
        Some(AppDialog::Classroom) => html! {
            <Classroom
                picture={app.screen().picture()} shows_pseudocode={preferences.shows_pseudocode}
                film={app.screen().film()} link={app.link_with_settings()} {dispatch} {on_close}
            />
        },
        Some(AppDialog::Share) => {
            let shares = app.shares();
            let app = app.clone();
            let check_link = move |address: String| app.check_link(&address);
            html!(<ShareDialog {shares} {check_link} {on_close} />)
        }
        Some(AppDialog::Settings) => {
            html! {
                <Settings
                    {preferences} {language} {language_notice} {dispatch} {on_close}
                    is_unsaved={app.has_unsaved_preferences()}
                />
            }
        }
        Some(AppDialog::Help) => html!(<Help {on_close} />),
        None => Html::default(),
    }
}
