//! The Odds, drawn.

use super::curves::Curves;
use super::experiment::ExperimentPanel;
use super::figure::Figure;
use super::map::Map;
use super::model::Activity;
use super::{Odds, OddsAction};
use crate::trick::DECK_SIZES;
use crate::trick::odds::OddsMap;
use crate::web::components::count_field;
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub odds: Odds,
    pub on_action: Callback<OddsAction>,
}

#[component]
pub fn OddsScreen(Props { odds, on_action }: &Props) -> Html {
    let words = use_words();
    let rules = odds.plan.rules;
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());
    let map = use_memo(cards, |&cards| OddsMap::new(cards));
    let on_select = use_callback(on_action.clone(), |(swaps, flips), on_action| {
        on_action.emit(OddsAction::SetLimits { swaps, flips });
    });
    let on_nudge = use_callback(on_action.clone(), |(swaps, flips), on_action| {
        on_action.emit(OddsAction::Nudge { swaps, flips });
    });
    let on_cards = on_action.reform(OddsAction::SetCards);
    let on_swaps = on_select.reform(move |swaps| (swaps, flips));
    let on_flips = on_select.reform(move |flips| (swaps, flips));
    html! {
        <main class="page odds">
            <div class="page-heading">
                <h2>{say!(words, "odds-title")}</h2>
                <div class="toolbar-group">
                    {count_field(say!(words, "setting-cards"), cards, DECK_SIZES, on_cards)}
                    {count_field(say!(words, "setting-swaps"), swaps, 0..=cards, on_swaps)}
                    {count_field(say!(words, "setting-flips"), flips, 1..=cards, on_flips)}
                </div>
            </div>
            <section class="panel odds-map">
                <Map map={&map} {rules} on_select={&on_select} {on_nudge} />
                <Figure map={&map} {rules} seed={odds.plan.seed} {on_select} />
            </section>
            <Curves {map} {rules} seed={odds.plan.seed} is_busy={odds.activity == Activity::Running} />
            <ExperimentPanel odds={odds.clone()} {on_action} />
        </main>
    }
}
