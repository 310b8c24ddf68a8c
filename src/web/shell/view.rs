//! The root component.

use super::address::use_address;
use super::header::{Header, Panel};
use super::help::Help;
use super::keys::use_keys;
use super::model::{Action, App, Page};
use super::settings::Settings;
use super::share::ShareDialog;
use crate::text::{Catalogue, message};
use crate::web::browser::{address, fresh_seed, storage, window};
use crate::web::components::Notice;
use crate::web::odds::OddsScreen;
use crate::web::play::PlayScreen;
use crate::web::playback::Speed;
use crate::web::saved::Saved;
use crate::web::table::TableScreen;
use crate::web::words::Words;
use yew::prelude::*;

#[component]
pub fn Shell() -> Html {
    let app = use_reducer(|| App::new(&address::fragment(), &Saved::parse(&storage::read()), fresh_seed()));
    let dispatch = use_callback(app.dispatcher(), |action, app| app.dispatch((action, fresh_seed())));
    let on_table = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Table(action)));
    let on_odds = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Odds(action)));
    let on_speed = dispatch.reform(Action::SetSpeed);
    let panel = use_state_eq(|| None);
    // Playback waits, so that a shared link is the moment that was on show.
    let on_panel = use_callback((panel.setter(), dispatch.clone()), |open: Option<Panel>, (panel, dispatch)| {
        panel.set(open);
        open.into_iter().for_each(|_| dispatch.emit(Action::Pause));
    });
    let on_close = on_panel.reform(|()| None);
    // A link leads somewhere new, which should be seen from its top, with nothing over it.
    use_effect_with(app.links_opened, {
        let on_close = on_close.clone();
        move |_| {
            on_close.emit(());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    use_address(app.damage.is_none().then(|| app.link()), app.links_opened, dispatch.reform(Action::Open));
    use_keys(app.has_playback(), dispatch.reform(Action::Control), on_panel.reform(|()| Some(Panel::Help)));
    use_storage(app.saved());

    let words = Words::new(Catalogue::english(), app.preferences.faces, app.cards());
    let speed = app.preferences.speed;
    html! {
        <ContextProvider<Words> context={words}>
        <ContextProvider<Speed> context={speed}>
            <div class="shell" style={format!("--beat:{}ms", speed.stretch(1000))}>
                <Header page={app.page} on_open={on_panel.reform(Some)} />
                if let Some(damage) = &app.damage {
                    <Notice
                        sentences={vec![damage.into(), message!("link-not-opened")]} is_error=true
                        on_dismiss={dispatch.reform(|()| Action::DismissDamage)}
                    />
                }
                {match app.page {
                    Page::Table => html!(<TableScreen table={app.table.clone()} on_action={on_table} {on_speed} />),
                    Page::Odds => html!(<OddsScreen odds={app.odds.clone()} on_action={on_odds} />),
                    Page::Play => html!(<PlayScreen play={app.play.clone()} on_action={dispatch.reform(Action::Play)} />),
                }}
                {match *panel {
                    Some(Panel::Share) => html!(<ShareDialog app={(*app).clone()} {on_close} />),
                    Some(Panel::Help) => html!(<Help explain_rings={app.table.rings && app.page == Page::Table} {on_close} />),
                    Some(Panel::Settings) => html!(<Settings preferences={app.preferences} {dispatch} {on_close} />),
                    None => Html::default(),
                }}
            </div>
        </ContextProvider<Speed>>
        </ContextProvider<Words>>
    }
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
