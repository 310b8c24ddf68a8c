//! The details of the chosen cell are its region, its neighbours up close, and example games.

use super::cells::{numbers_around, shade};
use super::disclosure::Disclosure;
use super::legend::region_key;
use super::model::Action;
use crate::activity::table::ROW_SIZES;
use crate::formats::table::replay_link;
use crate::text::odds::{chance, region_sentence, rules_summary};
use crate::trick::odds::{OddsMap, defeating_game, typical_game, winning_game};
use crate::trick::{Game, Rules};
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// A smaller chance would be a row of zeros too long for its cell.
const SMALLEST_SHOWN: f64 = 0.001;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub seed: u64,
    pub on_action: Callback<Action>,
}

#[component]
pub fn CellDetails(props: &Props) -> Html {
    let &Props {
        ref map,
        rules,
        seed,
        ref on_action,
    } = props;
    let words = use_words();
    let exact = map.chance(rules.swaps(), rules.flips());
    let region = map.region(rules.swaps(), rules.flips());
    html! {
        <div class="odds-cell">
            <div role="status">
                <p class="aside">{words.say(rules_summary(rules))}</p>
                <h3>{region_key(words, region)}</h3>
                <p>{words.say(region_sentence(rules, exact, region))}</p>
            </div>
            if ROW_SIZES.contains(&rules.cards()) {
                {example_links(words, rules, seed)}
            } else {
                <p class="aside">{say!(words, "open-too-many", most = *ROW_SIZES.end())}</p>
            }
            <div>
                <Disclosure summary={say!(words, "ceiling")}>
                    <p>{say!(words, "ceiling-why")}</p>
                </Disclosure>
                <Disclosure summary={say!(words, "close-up")}>
                    {close_up(words, map, rules, on_action)}
                </Disclosure>
            </div>
        </div>
    }
}

fn close_up(words: Words, map: &OddsMap, rules: Rules, on_action: &Callback<Action>) -> Html {
    let rows = numbers_around(rules.swaps(), 0..=rules.cards(), 4);
    let columns = numbers_around(rules.flips(), 1..=rules.cards(), 5);
    let cell = |swaps, flips| {
        let exact = map.chance(swaps, flips);
        let is_chosen = swaps == rules.swaps() && flips == rules.flips();
        html! {
            // The keys keep the focus on a cell's button while the close-up moves.
            <td key={flips}>
                <button
                    type="button" class={shade(exact)} aria-pressed={is_chosen.to_string()}
                    onclick={on_action.reform(move |_| Action::SetLimits { swaps, flips })}
                >
                    if exact.share() < SMALLEST_SHOWN {
                        {say!(words, "close-up-tiny")}
                    } else {
                        {words.say(chance(exact))}
                    }
                </button>
            </td>
        }
    };
    html! {
        <table class="close-up" aria-label={say!(words, "close-up")}>
            <thead>
                <tr>
                    <th scope="col">{say!(words, "map-corner")}</th>
                    for flips in columns.clone() {
                        <th scope="col">{flips}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for swaps in rows.rev() {
                    <tr key={swaps}>
                        <th scope="row">{swaps}</th>
                        {for columns.clone().map(|flips| cell(swaps, flips))}
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn example_links(words: Words, rules: Rules, seed: u64) -> Html {
    let link = |label: AttrValue, game: Game| {
        html! {
            <a class="button" href={replay_link(&game).to_string()}>{label}</a>
        }
    };
    html! {
        <div>
            <p class="field-label">{say!(words, "open-on-table")}</p>
            <div class="button-row">
                {link(say!(words, "open-typical"), typical_game(rules, seed))}
                if let Some(game) = winning_game(rules, seed) {
                    {link(say!(words, "open-winning"), game)}
                }
                if let Some(game) = defeating_game(rules, seed) {
                    {link(say!(words, "open-defeating"), game)}
                }
            </div>
        </div>
    }
}
