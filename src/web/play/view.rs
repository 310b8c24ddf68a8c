//! Chooses between the menu, a round and the results.

use super::menu::Menu;
use super::results::Results;
use super::round::RoundScreen;
use super::{Play, PlayAction};
use crate::trick::formats::link::Link;
use crate::web::browser::scroll_to_top;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub on_action: Callback<PlayAction>,
}

#[component]
pub fn PlayScreen(Props { play, on_action }: &Props) -> Html {
    let stage = play.on_show().map(|session| (session.attempt.progress().0, session.attempt.is_closed()));
    use_effect_with(stage, |_| scroll_to_top());
    let Some(session) = play.on_show() else {
        return html!(<Menu records={play.records.clone()} unfinished={play.unfinished().cloned()} />);
    };
    let attempt = &session.attempt;
    // A new key starts a component afresh, with nothing left over from another deal.
    let key = format!("{} {} {}", Link::fragment_for(attempt.level()), attempt.seed(), attempt.progress().0);
    match attempt.score().filter(|_| attempt.is_closed()) {
        Some(score) => html!(<Results {key} {attempt} {score} />),
        None => html!(<RoundScreen {key} session={session.clone()} {on_action} />),
    }
}
