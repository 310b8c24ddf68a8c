//! Play's view chooses between a duel, a practice challenge and the menu.

use super::PlayScreen;
use super::duel::{DuelAction, DuelView};
use super::menu::Menu;
use super::model::Action;
use super::practice::PracticeView;
use super::resumed::Resumed;
use crate::formats::link::{DuelRoute, PlayRoute, Route};
use crate::text::message;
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
    let PlayScreen { duels, practice } = &*props.screen;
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
                    key={PlayRoute::Duel(DuelRoute::unplayed(session.duel().terms().clone())).href()}
                    session={session.clone()} is_first_duel={duels.is_first_duel()}
                    on_act={on_duel.reform(DuelAction::Act)} on_share={&props.on_share}
                />
            } else if practice.on_show().is_some() {
                <PracticeView
                    practice={practice.clone()} on_action={props.on_action.reform(Action::Practice)}
                />
            } else {
                <Menu screen={&props.screen} />
            }
        </>
    }
}
