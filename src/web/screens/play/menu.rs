//! Play's menu links to the duel first, then the deal of the day, and then the challenges.

use super::PlayScreen;
use crate::web::screens::challenge::challenge_menu;
use crate::web::screens::duel::{Daily, opponents};
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<PlayScreen>,
}

#[component]
pub fn Menu(Props { screen }: &Props) -> Html {
    let words = use_words();
    html! {
        <main class="page menu">
            {opponents(words, &screen.duels)}
            <Daily duels={screen.duels.clone()} />
            {challenge_menu(words, &screen.challenges)}
            <p class="aside">{say!(words, "menu-stars")}</p>
        </main>
    }
}
