//! This view shows the projector of a room that the server has.

use super::lobby::Invitation;
use super::model::{Action, ClassScreen, Live};
use super::projector::Projector;
use crate::formats::class::ClassRoute;
use crate::formats::link::Route;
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
    let invitation = screen
        .address_for_phones()
        .zip(live.join_info.clone())
        .map(|(address, join_info)| Invitation { address, join_info });
    let way_out = html! {
        <a class="button button-primary" href={ClassRoute::Guide.href()}>{say!(words, "class-run")}</a>
    };
    html! {
        <main class="screen class">
            if screen.key(live).is_none() {
                <div class="class-message"><p role="alert">{say!(words, "denied-key")}</p>{way_out}</div>
            } else if let Some(view) = screen.projector_view() {
                <Projector {view} {invitation} shows_notes={screen.shows_notes} {on_action} />
                {trouble(&live.exchange)}
            } else {
                {waiting(words, &live.exchange, way_out)}
            }
        </main>
    }
}
