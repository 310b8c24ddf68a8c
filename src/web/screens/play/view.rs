//! Play's view chooses between a duel, a practice challenge and the menu.

use super::PlayScreen;
use super::menu::Menu;
use super::model::Action;
use crate::formats::duel::DuelRoute;
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::text::message;
use crate::web::screens::challenge::ChallengeView;
use crate::web::screens::duel::{DuelAction, DuelView};
use crate::web::screens::resumed::Resumed;
use crate::web::ui::{Notice, Tone};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<PlayScreen>,
    pub has_unsaved_work: bool,
    pub on_action: Callback<Action>,
    pub on_share: Callback<()>,
}

#[component]
pub fn PlayView(props: &Props) -> Html {
    let PlayScreen { duels, challenges } = &*props.screen;
    let on_duel = props.on_action.reform(Action::Duel);
    html! {
        <>
            if props.has_unsaved_work {
                <Notice sentences={vec![message!("unsaved-results")]} tone={Tone::Error} />
            }
            if duels.offers_restart() {
                <Resumed
                    on_start_again={on_duel.reform(|()| DuelAction::StartAgain)}
                    on_go_on={on_duel.reform(|()| DuelAction::GoOn)}
                />
            }
            if let Some(session) = duels.on_show() {
                // A new key starts the view afresh, with nothing left over from another deal.
                <DuelView
                    key={PlayRoute::Duel(DuelRoute::unplayed(session.duel().setup().clone())).href()}
                    session={session.clone()} is_first_duel={duels.is_first_duel()}
                    on_act={on_duel.reform(DuelAction::Act)} on_share={&props.on_share}
                />
            } else if challenges.on_show().is_some() {
                <ChallengeView
                    challenges={challenges.clone()} on_action={props.on_action.reform(Action::Challenge)}
                />
            } else {
                <Menu screen={&props.screen} />
            }
        </>
    }
}
