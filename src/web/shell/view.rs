//! The root component.

use super::address::use_address;
use super::header::{Header, Panel};
use super::help::Help;
use super::keys::use_keys;
use super::model::{Action, App};
use super::saved::Saved;
use super::settings::Settings;
use crate::text::Catalogue;
use crate::web::browser::{address, fresh_seed, storage};
use crate::web::components::{Button, Icon};
use crate::web::playback::Speed;
use crate::web::table::TableScreen;
use crate::web::words::{Words, say};
use yew::prelude::*;

#[component]
pub fn Shell() -> Html {
    let app = use_reducer(|| App::new(&address::fragment(), &Saved::parse(&storage::read()), fresh_seed()));
    let dispatch = use_callback(app.dispatcher(), |action, app| app.dispatch((action, fresh_seed())));
    let on_table = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Table(action)));
    let on_speed = dispatch.reform(Action::SetSpeed);
    let panel = use_state_eq(|| None);
    let on_panel = use_callback(panel.setter(), |open, panel| panel.set(open));
    let on_close = on_panel.reform(|()| None);

    use_address(app.damage.is_none().then(|| app.link()), app.links_opened, dispatch.reform(Action::Open));
    use_keys(dispatch.reform(Action::Control), on_panel.reform(|()| Some(Panel::Help)));
    use_storage(app.saved());

    let catalogue = use_memo((), |()| Catalogue::english());
    let words = Words::new(catalogue, app.preferences.faces, app.table.setup().rules().cards());
    let speed = app.preferences.speed;
    html! {
        <ContextProvider<Words> context={words.clone()}>
        <ContextProvider<Speed> context={speed}>
            <div class="shell" style={format!("--beat:{}ms", speed.stretch(1000))}>
                <Header on_open={on_panel.reform(Some)} />
                if let Some(damage) = &app.damage {
                    <div class="notice">
                        {Icon::Warning.view()}
                        <p role="alert">{words.say(&damage.into())}{" "}{say!(words, "link-not-opened")}</p>
                        <Button
                            label={say!(words, "dismiss")} icon={Icon::Close} icon_only=true
                            on_press={dispatch.reform(|()| Action::DismissDamage)}
                        />
                    </div>
                }
                <TableScreen table={app.table.clone()} on_action={on_table} {on_speed} />
                {match *panel {
                    Some(Panel::Help) => html!(<Help explain_rings={app.table.rings} {on_close} />),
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
