//! The menu has the duel first, then the deal of the day, and then practice.

use super::daily::Daily;
use super::opponents::opponents;
use super::practice::practice;
use crate::web::screens::play::PlayScreen;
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
            {practice(words, &screen.practice)}
            <p class="aside">{say!(words, "menu-stars")}</p>
        </main>
    }
}
