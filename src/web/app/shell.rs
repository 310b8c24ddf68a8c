//! The root component, and how it is started.

use super::address::{self, use_address, use_lasting_look};
use super::dialogs::dialog;
use super::header::{Header, Tab};
use super::keys::use_keys;
use super::languages::{self, use_catalogue};
use super::presenting::PresentingControls;
use super::providers::Providers;
use super::state::{Action, App, AppDialog};
use super::storage::{self, use_other_tabs};
use crate::formats::link::Link;
use crate::formats::stored::Preferences;
use crate::text::{Message, message};
use crate::web::browser::dates::today;
use crate::web::browser::elements::scroll_to_top;
use crate::web::browser::fresh_seed;
use crate::web::screens::Surroundings;
use crate::web::ui::{Button, Notice, Tone, Words, say};
use futures_util::future::select;
use std::pin::pin;
use std::time::Duration;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

/// After this the page starts in English, and changes when the language comes.
const LONGEST_WAIT_FOR_A_LANGUAGE: Duration = Duration::from_secs(2);

fn app_for_this_visit() -> App {
    let (fragment, arrival) = address::current();
    App::new(&fragment, arrival, storage::open(), today, fresh_seed())
}

/// As the app will have them. Making an app only to ask would count as a visit.
fn preferences_for_this_visit() -> Preferences {
    let (fragment, _) = address::current();
    let look = Link::parse(&fragment).and_then(|link| link.look());
    let own = storage::open().shared.record().preferences();
    own.overridden_by(look.unwrap_or_default())
}

/// Draws the page in the document's body, once it can speak the reader's language.
pub fn start() {
    spawn_local(async {
        let language = languages::wanted(preferences_for_this_visit());
        select(
            pin!(languages::fetch(language)),
            pin!(sleep(LONGEST_WAIT_FOR_A_LANGUAGE)),
        )
        .await;
        yew::Renderer::<Shell>::new().render();
    });
}

#[component]
fn Shell() -> Html {
    let app = use_reducer(app_for_this_visit);
    let dispatch = use_callback(app.dispatcher(), |action, app| {
        app.dispatch((action, fresh_seed()))
    });
    let on_screen = use_callback(dispatch.clone(), |action, to| {
        to.emit(Action::OnScreen(action))
    });
    let on_dialog = use_callback(dispatch.clone(), |dialog, to| {
        to.emit(Action::OpenDialog(dialog))
    });
    let on_share = use_callback(on_dialog.clone(), |(), to| to.emit(AppDialog::Share));
    let on_link = dispatch.reform(|(fragment, arrival)| {
        // A link leads somewhere new, which is seen from its top.
        scroll_to_top();
        Action::OpenLink(fragment, arrival)
    });
    use_address(
        app.link_error.is_none().then(|| app.link()),
        app.visit,
        on_link,
    );
    use_lasting_look(app.look);
    use_keys(
        app.takes_keys(),
        dispatch.reform(Action::PressKey),
        on_dialog.reform(|()| AppDialog::Help),
    );
    use_other_tabs(dispatch.reform(|()| Action::FollowOtherTabs));

    let preferences = app.preferences();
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
    let screen = app.screen();
    let surroundings = Surroundings {
        preferences,
        has_unsaved_work: app.has_unsaved_work(),
        on_action: on_screen,
        on_share,
    };
    let tabs: Vec<Tab> = app
        .screens()
        .iter()
        .filter_map(|screen| Tab::of(screen.as_ref()))
        .collect();
    html! {
        <Providers
            catalogue={loading.catalogue} {preferences} card_style={screen.card_style()}
            pack={screen.pack()} is_presenting={app.look.is_presenting} title={screen.title()}
        >
            if app.look.is_presenting {
                <PresentingControls takes_keys={app.takes_keys()} dispatch={&dispatch} />
            } else {
                <Header {tabs} page={screen.page()} {on_dialog} />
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
            {screen.clone().view(surroundings)}
            {dialog(&app, language, language_notice, &dispatch)}
        </Providers>
    }
}
