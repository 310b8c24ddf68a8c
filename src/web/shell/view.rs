//! The root component.

use super::address::{use_address, use_lasting_look};
use super::classroom::Classroom;
use super::header::{Header, Panel};
use super::help::Help;
use super::keys::use_keys;
use super::model::{Action, App};
use super::page::Page;
use super::preferences::Preference;
use super::presenting::Remote;
use super::settings::Settings;
use super::share_dialog::ShareDialog;
use crate::text::{Catalogue, message};
use crate::web::browser::{address, document, fresh_seed, scroll_to_top, storage, use_media};
use crate::web::code::CodeScreen;
use crate::web::components::Notice;
use crate::web::handouts::PrintScreen;
use crate::web::learn::LearnScreen;
use crate::web::odds::OddsScreen;
use crate::web::play::PlayScreen;
use crate::web::playback::Speed;
use crate::web::saved::Saved;
use crate::web::table::TableScreen;
use crate::web::words::{Words, say};
use yew::prelude::*;

#[component]
pub fn Shell() -> Html {
    let app = use_reducer(|| App::new(&address::fragment(), &Saved::parse(&storage::read()), fresh_seed()));
    let dispatch = use_callback(app.dispatcher(), |action, app| app.dispatch((action, fresh_seed())));
    let on_table = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Table(action)));
    let on_odds = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Odds(action)));
    let on_speed = dispatch.reform(|speed| Action::Prefer(Preference::Speed(speed)));
    let panel = use_state_eq(|| None);
    // Playback waits, so that a shared link is the moment that was on show.
    let on_panel = use_callback((panel.setter(), dispatch.clone()), |open: Option<Panel>, (panel, dispatch)| {
        panel.set(open);
        open.into_iter().for_each(|_| dispatch.emit(Action::Pause));
    });
    let on_close = on_panel.reform(|()| None);
    // A link leads somewhere new, which is seen from its top unless it scrolls further itself, with nothing over it.
    use_effect_with((app.links_opened, panel.setter()), |(_, panel)| panel.set(None));
    let on_open = dispatch.reform(|fragment| {
        scroll_to_top();
        Action::Open(fragment)
    });

    use_address(app.damage.is_none().then(|| app.link()), app.links_opened, on_open);
    use_lasting_look(app.look);
    use_keys(app.has_playback(), dispatch.reform(Action::Control), on_panel.reform(|()| Some(Panel::Help)));
    use_storage(app.saved());

    let (preferences, presenting) = (app.preferences_in_effect(), app.look.presenting);
    let language = preferences.language_among(&use_memo((), |()| document::languages()));
    // Programs count from 0, whatever the table does.
    let catalogue = Catalogue::of(language).counting_from((preferences.from_one && app.page != Page::Code).into());
    let words = Words::new(catalogue, preferences.faces && app.allows_faces());
    use_root(language, preferences.theme, presenting, say!(words, "title", page = app.page.name()));
    let speed = preferences.speed;
    html! {
        <ContextProvider<Words> context={words}>
        <ContextProvider<Speed> context={speed}>
            <div class="shell" style={format!("--beat:{}ms", speed.stretch(1000))}>
                if presenting {
                    <Remote has_playback={app.has_playback()} dispatch={&dispatch} />
                } else {
                    <Header page={app.page} on_open={&on_panel} />
                }
                if let Some(damage) = &app.damage {
                    <Notice
                        sentences={vec![damage.into(), message!("link-not-opened")]} is_error=true
                        on_dismiss={dispatch.reform(|()| Action::DismissDamage)}
                    />
                }
                {match app.page {
                    Page::Table => html! {
                        <TableScreen
                            table={app.table.clone()} links_opened={app.links_opened}
                            shows_pseudocode={preferences.pseudocode} on_action={on_table} {on_speed}
                        />
                    },
                    Page::Learn => html! {
                        <LearnScreen learn={app.learn.clone()} on_action={dispatch.reform(Action::Learn)} />
                    },
                    Page::Code => html! {
                        <CodeScreen code={app.code.clone()} on_action={dispatch.reform(Action::Code)} />
                    },
                    Page::Print(printout) => html! {
                        <PrintScreen {printout} on_change={dispatch.reform(Action::Print)} />
                    },
                    Page::Odds => html!(<OddsScreen odds={app.odds.clone()} on_action={on_odds} />),
                    Page::Play => html! {
                        <PlayScreen play={app.play.clone()} on_action={dispatch.reform(Action::Play)} />
                    },
                }}
                {match *panel {
                    Some(Panel::Classroom) => html!(<Classroom app={(*app).clone()} {dispatch} {on_close} />),
                    Some(Panel::Share) => html!(<ShareDialog app={(*app).clone()} {on_close} />),
                    Some(Panel::Help) => html! {
                        <Help explain_rings={app.table.rings && app.page == Page::Table} {on_close} />
                    },
                    Some(Panel::Settings) => html!(<Settings {preferences} {language} {dispatch} {on_close} />),
                    None => Html::default(),
                }}
            </div>
        </ContextProvider<Speed>>
        </ContextProvider<Words>>
    }
}

/// Tells the browser and the style sheets what the page is like.
#[hook]
fn use_root(language: &'static str, theme: Option<&'static str>, presenting: bool, title: AttrValue) {
    let system = if use_media("(prefers-color-scheme: dark)") { "dark" } else { "light" };
    let look = (language, theme.unwrap_or(system), presenting, use_media("(forced-colors: active)"));
    use_effect_with(look, |&(language, theme, presenting, _)| {
        document::set_root_attribute("lang", language);
        document::set_root_attribute("data-theme", theme);
        document::set_root_attribute("class", if presenting { "is-presenting" } else { "" });
        document::announce_restyle();
    });
    use_effect_with(title, |title| document::document().set_title(title));
}

/// Stores whatever has changed since it was last stored.
#[hook]
fn use_storage(saved: Saved) {
    let stored = use_mut_ref(|| saved.clone());
    use_effect_with(saved, move |saved| {
        let mut stored = stored.borrow_mut();
        if *saved != *stored && storage::write(&saved.merged_into(&storage::read(), &stored)) {
            *stored = saved.clone();
        }
    });
}
