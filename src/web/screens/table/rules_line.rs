//! One line states the rules and the players, and opens the settings.

use super::model::Action;
use super::settings::{GameSettings, SettingsPanel};
use crate::text::odds::rules_summary;
use crate::text::{Message, message};
use crate::trick::{Players, Seat};
use crate::web::browser::elements::focus;
use crate::web::ui::{Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: GameSettings,
    pub is_open: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn RulesLine(props: &Props) -> Html {
    let &Props {
        settings,
        is_open,
        ref on_action,
    } = props;
    let words = use_words();
    let node = use_node_ref();
    let on_close = {
        let node = node.clone();
        on_action.reform(move |()| {
            focus(&node, "button");
            Action::ShowSettings(false)
        })
    };
    let onkeydown = {
        let on_close = on_close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                on_close.emit(());
            }
        }
    };
    let onclick = on_action.reform(move |_| Action::ShowSettings(!is_open));
    html! {
        <section ref={node} class="game-settings" aria-label={say!(words, "game-settings")} {onkeydown}>
            <div class="rules-line">
                <button type="button" aria-expanded={is_open.to_string()} onclick={&onclick}>
                    <span>{words.say(rules_summary(settings.rules))}</span>
                    {Icon::Down.view()}
                </button>
                <button type="button" aria-expanded={is_open.to_string()} {onclick}>
                    <span>{words.say(seats_summary(settings.players))}</span>
                </button>
            </div>
            if is_open {
                <SettingsPanel {settings} {on_action} {on_close} />
            }
        </section>
    }
}

fn seats_summary(players: Players) -> Message {
    if (players.first, players.second) == (Seat::Solver, Seat::Solver) {
        return message!("solver-plays-both");
    }
    let first = match players.first {
        Seat::Solver => message!("solver-swaps"),
        Seat::You => message!("you-swap"),
        Seat::Program => message!("program-swaps"),
    };
    let second = match players.second {
        Seat::Solver => message!("solver-flips"),
        Seat::You => message!("you-flip"),
        Seat::Program => message!("program-flips"),
    };
    message!("seats-summary", first, second)
}
