//! The chosen cell: its figure, its neighbours up close, and games that show it.

use super::map::shade;
use crate::text::odds::{chance, figure};
use crate::trick::formats::link::Link;
use crate::trick::odds::{Chance, OddsMap, defeating_game, typical_game, winning_game};
use crate::trick::{Game, ROW_SIZES, Rules};
use crate::web::words::{say, use_words};
use std::ops::RangeInclusive;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub seed: u64,
    pub on_select: Callback<(usize, usize)>,
}

#[component]
pub fn Figure(&Props { ref map, rules, seed, ref on_select }: &Props) -> Html {
    let words = use_words();
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());
    let of_all = map.chance(swaps, flips);
    let (rows, columns) = (window(swaps, 0..=cards, 4), window(flips, 1..=cards, 5));
    let neighbour = |cell: (usize, usize)| {
        let of_all = map.chance(cell.0, cell.1);
        html! {
            <td>
                <button
                    type="button" class={shade(of_all)} aria-pressed={(cell == (swaps, flips)).to_string()}
                    onclick={on_select.reform(move |_| cell)}
                >
                    // A long row of zeros wouldn't fit.
                    if of_all.share() < 0.001 {
                        {say!(words, "close-up-tiny")}
                    } else {
                        {words.say(chance(of_all))}
                    }
                </button>
            </td>
        }
    };
    let link = |label: AttrValue, game: Game| html!(<a class="button" href={Link::replay(game).fragment()}>{label}</a>);
    html! {
        <div class="odds-figure">
            <div role="status">
                <h3>{say!(words, "toolbar-summary", cards, swaps, flips)}</h3>
                <p class="odds-headline">
                    {if of_all == Chance::Always { say!(words, "badge-always") } else { words.say(chance(of_all)) }}
                </p>
                <p>{words.say(figure(rules, of_all))}</p>
            </div>
            if of_all != Chance::Always {
                <p class="aside">{say!(words, "figure-meaning", cards)}</p>
            }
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
                            {for columns.clone().map(|flips| html!(<key={flips}>{neighbour((swaps, flips))}</>))}
                        </tr>
                    }
                </tbody>
            </table>
            if ROW_SIZES.contains(&cards) {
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
            } else {
                <p class="aside">{say!(words, "open-too-many", most = *ROW_SIZES.end())}</p>
            }
        </div>
    }
}

/// Up to `size` numbers of `range`, around `middle`.
pub fn window(middle: usize, range: RangeInclusive<usize>, size: usize) -> RangeInclusive<usize> {
    let start =
        (middle + 1).saturating_sub(size.div_ceil(2)).min((range.end() + 1).saturating_sub(size)).max(*range.start());
    start..=(start + size - 1).min(*range.end())
}
