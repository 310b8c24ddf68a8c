//! The teacher's view chooses between the guide, a live room and a rehearsal.

use super::guide::Guide;
use super::live::LiveView;
use super::model::{Action, ClassScreen, Mode};
use super::rehearsal::RehearsalView;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<ClassScreen>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ClassView(Props { screen, on_action }: &Props) -> Html {
    match &screen.mode {
        Mode::Guide => html!(<Guide access={screen.access.clone()} />),
        Mode::Live(live) => html!(<LiveView {screen} live={live.clone()} {on_action} />),
        Mode::Rehearsal(rehearsal) => {
            html!(<RehearsalView {rehearsal} shows_notes={screen.shows_notes} {on_action} />)
        }
    }
}
