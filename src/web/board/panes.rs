//! A phone has no room for a long row and its rings together, so it shows one of them: the rings
//! while the solver cuts them, and otherwise the row, until the person asks for the other.

use super::use_autoplay;
use crate::trick::{Frame, Phase, Role};
use crate::web::browser::use_media;
use crate::web::ui::{Button, Icon, say, use_styling, use_words};
use std::rc::Rc;
use yew::prelude::*;

const SMALL_SCREEN: &str = "(max-width: 44rem) and (max-height: 60rem), (max-height: 30rem)";
/// Up to this many cards fit above their rings on any screen.
const FEW_CARDS: usize = 16;
/// During autoplay the deal shows the row for this long, and then the uncut rings.
const MILLISECONDS_ON_THE_ROW: u32 = 3500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Row,
    Rings,
}

/// These decide, with the frame, which pane a small screen shows.
#[derive(Clone, Copy)]
pub struct PaneHints {
    /// This pane shows unless the frame calls for the other.
    pub preferred: Pane,
    pub is_watching: bool,
    pub is_playing: bool,
    /// The players alternate so quickly that a choice of pane should outlast their turns.
    pub keeps_choice: bool,
}

/// The pane is `None` if both fit. The callback asks for a pane.
#[hook]
pub fn use_single_pane(frame: &Rc<Frame>, hints: PaneHints) -> (Option<Pane>, Callback<Pane>) {
    // Presenting scales the whole page to its frame.
    let is_presenting = use_styling().is_presenting;
    let is_small_screen = use_media(SMALL_SCREEN) && !is_presenting;
    let must_choose =
        is_small_screen && frame.cycles().is_some() && frame.rules().cards() > FEW_CARDS;

    // A choice lasts until the turn changes hands.
    let turn = (hints.is_watching && !hints.keeps_choice, must_choose);
    let asked_for = use_state_eq(|| None);
    use_effect_with((turn, asked_for.setter()), |(_, asked_for)| {
        asked_for.set(None)
    });
    let on_ask = use_callback(asked_for.setter(), |pane, asked_for| {
        asked_for.set(Some(pane))
    });

    let has_seen_row = use_state_eq(|| false);
    let on_seen = use_callback(has_seen_row.setter(), |(), has_seen_row| {
        has_seen_row.set(true)
    });
    let is_playing_deal = must_choose && hints.is_playing && frame.phase() == Phase::Deal;
    use_autoplay(
        frame,
        is_playing_deal.then_some(MILLISECONDS_ON_THE_ROW),
        on_seen,
    );

    let pane = asked_for.unwrap_or_else(|| default_pane(frame, hints, *has_seen_row));
    (must_choose.then_some(pane), on_ask)
}

fn default_pane(frame: &Frame, hints: PaneHints, has_seen_row: bool) -> Pane {
    let is_own_verdict = frame.outcome().is_some() && !frame.solver_played(Role::Second);
    // Marked cards have no beads.
    let needs_marked_cards = !hints.is_watching && !frame.marked().is_empty();
    match frame.phase() {
        _ if is_own_verdict || needs_marked_cards => Pane::Row,
        Phase::Deal if hints.is_playing && has_seen_row => Pane::Rings,
        Phase::Swaps | Phase::TurnOver if hints.is_watching => Pane::Rings,
        _ => hints.preferred,
    }
}

#[derive(PartialEq, Properties)]
pub struct PaneButtonProps {
    pub shown: Pane,
    pub on_ask: Callback<Pane>,
}

#[component]
pub fn PaneButton(PaneButtonProps { shown, on_ask }: &PaneButtonProps) -> Html {
    let words = use_words();
    let (other, label, icon) = match shown {
        Pane::Row => (Pane::Rings, say!(words, "jump-to-rings"), Icon::Ring),
        Pane::Rings => (Pane::Row, say!(words, "jump-to-row"), Icon::Cards),
    };
    html! {
        <div class="pane-button">
            <Button {label} {icon} on_press={on_ask.reform(move |()| other)} />
        </div>
    }
}
