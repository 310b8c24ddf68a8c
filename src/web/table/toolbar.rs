//! The game's settings. On a phone they fold away behind a summary.

use super::TableAction;
use super::badge::Badge;
use crate::trick::{Players, ROW_SIZES, Role, Rules, Seat};
use crate::web::components::{Button, Choice, Icon, Switch, count_field};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub players: Players,
    pub rings: bool,
    pub target_chosen: bool,
    /// Trying every target would tell a hunter where the cards are.
    pub is_secret: bool,
    pub on_action: Callback<TableAction>,
    pub on_open: Callback<Option<Open>>,
}

/// A dialog of the Table's.
#[derive(Clone, Copy, PartialEq)]
pub enum Open {
    Target,
    Deck,
    EveryTarget,
}

#[component]
pub fn Toolbar(&Props { rules, players, rings, target_chosen, is_secret, ref on_action, ref on_open }: &Props) -> Html {
    let words = use_words();
    let is_open = use_state(|| false);
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());

    let number = |label, value, range, action: fn(usize) -> TableAction| {
        count_field(label, value, range, on_action.reform(action))
    };
    let seat = |label, role| {
        const SEATS: [Seat; 3] = [Seat::Solver, Seat::You, Seat::Program];
        let value = SEATS.iter().position(|&seat| seat == players.seat(role)).unwrap_or(0);
        let mut options = vec![say!(words, "seat-solver"), say!(words, "seat-you")];
        options.extend((players.seat(role) == Seat::Program).then(|| say!(words, "seat-program")));
        let on_change = on_action.reform(move |index: usize| TableAction::Seat(role, SEATS[index]));
        html!(<Choice {label} {options} {value} {on_change} />)
    };
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    // The target's value stays off the toolbar: nobody may know it before the turn-over.
    let target = if target_chosen { say!(words, "target-chosen") } else { say!(words, "target-random") };
    html! {
        <section class="toolbar" aria-label={say!(words, "toolbar")}>
            <button type="button" class="button toolbar-summary" aria-expanded={is_open.to_string()} onclick={toggle}>
                <span>{say!(words, "toolbar-summary", cards, swaps, flips)}</span>
                {Icon::Down.view()}
            </button>
            <div class="toolbar-groups">
                <div class="toolbar-group">
                    {number(say!(words, "setting-cards"), cards, ROW_SIZES, TableAction::SetCards)}
                    {number(say!(words, "setting-swaps"), swaps, 0..=cards, TableAction::SetSwaps)}
                    {number(say!(words, "setting-flips"), flips, 1..=cards, TableAction::SetFlips)}
                    <Badge {rules} strategy={players.strategy} />
                </div>
                <div class="toolbar-group">
                    <Button
                        label={say!(words, "shuffle")} icon={Icon::Shuffle}
                        on_press={on_action.reform(|()| TableAction::Shuffle)}
                    />
                    <Button label={say!(words, "deck")} on_press={on_open.reform(|()| Some(Open::Deck))} />
                    <button type="button" class="field" onclick={on_open.reform(|_| Some(Open::Target))}>
                        <span class="field-label">{say!(words, "setting-target")}</span>
                        <span class="button">{target}{Icon::Down.view()}</span>
                    </button>
                    <Button
                        label={say!(words, "every-title")} disabled={is_secret}
                        on_press={on_open.reform(|()| Some(Open::EveryTarget))}
                    />
                </div>
                <div class="toolbar-group">
                    {seat(say!(words, "setting-first"), Role::First)}
                    {seat(say!(words, "setting-second"), Role::Second)}
                </div>
            </div>
            <Switch
                label={say!(words, "setting-rings")} on={rings}
                on_change={on_action.reform(TableAction::ShowRings)}
            />
        </section>
    }
}
