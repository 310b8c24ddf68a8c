//! The projector of a room that the server has.

use super::lobby::Invitation;
use super::model::{Action, ClassScreen, Live};
use super::projector::Projector;
use crate::formats::link::{ClassRoute, Route};
use crate::web::browser::files::set_class_server;
use crate::web::screens::class::connection::use_connection;
use crate::web::screens::class::trouble::{trouble, waiting};
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<ClassScreen>,
    pub live: Live,
    pub on_action: Callback<Action>,
}

#[component]
pub fn LiveView(
    Props {
        screen,
        live,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    use_connection(screen.hello(), &live.line, on_action.reform(Action::Line));
    let invitation = live.join_info.as_ref().map(|join_info| Invitation {
        address: screen.address_for_phones(join_info).to_owned(),
        join_info: join_info.clone(),
    });
    // Links that are shared from the other tabs lead there too.
    use_effect_with(
        invitation.as_ref().map(|own| own.address.clone()),
        |address| {
            address.as_deref().map(set_class_server);
        },
    );

    let way_out = html! {
        <a class="button button-primary" href={ClassRoute::Guide.href()}>{say!(words, "class-run")}</a>
    };
    html! {
        <main class="screen class">
            if screen.hello().is_none() {
                <div class="class-message"><p role="alert">{say!(words, "denied-key")}</p>{way_out}</div>
            } else if let Some(view) = screen.projector_view() {
                <Projector {view} {invitation} shows_notes={screen.shows_notes} {on_action} />
                {trouble(&live.line)}
            } else {
                {waiting(words, &live.line, way_out)}
            }
        </main>
    }
}
