use super::cells::{Cell, numbers_around};
use super::chart::{Axis, Plot, shape, use_chart_width};
use super::grid::Grid;
use super::legend::legend;
use super::model::Action;
use super::numbers::{NumberTable, Numbers, on_demand};
use super::regions::regions;
use crate::formats::csv;
use crate::text::odds::chance;
use crate::trick::Rules;
use crate::trick::odds::OddsMap;
use crate::web::browser::elements::{is_shortcut, pointer_within};
use crate::web::ui::{Words, emit_some, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The table has at most this many rows and columns. The CSV has them all.
const MOST_LISTED: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Map(
    &Props {
        ref map,
        rules,
        ref on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let node = use_node_ref();
    let (probe, width) = use_chart_width();
    let cards = map.cards();
    let plot =
        Plot::new(width, (width * 0.6).clamp(340.0, 430.0)).with_labels_of(cards.to_string().len());
    let grid = Grid::new(cards, plot);
    let shaded = use_memo((map.clone(), plot, words), |_| regions(words, map, grid));

    let pointed = use_state_eq(|| None::<Cell>);
    let on_point = use_callback(pointed.setter(), |cell, pointed| pointed.set(cell));
    // The deck may have shrunk under the pointer.
    let pointed = pointed.filter(|&(swaps, flips)| swaps.max(flips) <= cards);
    let cell_under = {
        let node = node.clone();
        move |event: MouseEvent| grid.cell_at(pointer_within(&node.cast()?, &event).into())
    };
    let onmousemove = on_point.reform(cell_under.clone());
    let onclick = emit_some(on_action, move |event| {
        cell_under(event).map(|(swaps, flips)| Action::SetLimits { swaps, flips })
    });

    let chosen = grid.outline((rules.swaps(), rules.flips()));
    let marks = html! {
        <>
            <g>{(*shaded).clone()}</g>
            {shape("map-pointed", pointed.map(|cell| grid.outline(cell)).unwrap_or_default())}
            {shape("map-selected-halo", chosen.clone())}
            {shape("map-selected", chosen)}
        </>
    };
    let title = say!(words, "map-title", cards);
    let x_axis = Axis::of_counts(
        say!(words, "axis-flips"),
        &grid.x,
        &grid.x.round_ticks(if cards < 1000 { 30.0 } else { 40.0 }),
    );
    let y_axis = Axis::of_counts(
        say!(words, "axis-swaps"),
        &grid.y,
        &grid.y.round_ticks(17.0),
    );
    let tip = |(swaps, flips): Cell| {
        say!(
            words,
            "map-tip",
            swaps,
            flips,
            chance = chance(map.chance(swaps, flips))
        )
    };
    html! {
        <figure>
            <figcaption><h3>{&title}</h3><p>{say!(words, "map-why")}</p></figcaption>
            <div
                ref={node} class="chart map" tabindex="0" role="application"
                aria-label={say!(words, "map-how")} onkeydown={emit_some(on_action, nudge)}
                {onclick} {onmousemove} onmouseleave={on_point.reform(|_| None)}
            >
                {probe}
                {plot.draw(title, x_axis, y_axis, marks)}
                if let Some(cell) = pointed {
                    <p class="map-tip">{tip(cell)}</p>
                }
            </div>
            {legend(words)}
            <Numbers
                name="odds-map" make_table={on_demand(map, move |map| table(words, map, rules))}
                make_csv={on_demand(map, |map| csv::map(map))}
            />
        </figure>
    }
}

fn nudge(event: KeyboardEvent) -> Option<Action> {
    let (swaps, flips) = match event.key().as_str() {
        _ if is_shortcut(&event) => return None,
        "ArrowUp" => (1, 0),
        "ArrowDown" => (-1, 0),
        "ArrowRight" => (0, 1),
        "ArrowLeft" => (0, -1),
        _ => return None,
    };
    event.prevent_default();
    Some(Action::Nudge { swaps, flips })
}

/// The table lists the cells around the chosen one, the same way up as the map.
fn table(words: Words, map: &OddsMap, rules: Rules) -> NumberTable {
    let cards = map.cards();
    let rows = numbers_around(rules.swaps(), 0..=cards, MOST_LISTED);
    let columns = numbers_around(rules.flips(), 1..=cards, MOST_LISTED);
    let mut heading = vec![say!(words, "map-corner")];
    heading.extend(columns.clone().map(|flips| flips.to_string().into()));
    let row = |swaps: usize| {
        let mut row = vec![swaps.to_string().into()];
        row.extend(
            columns
                .clone()
                .map(|flips| words.say(chance(map.chance(swaps, flips)))),
        );
        row
    };
    NumberTable {
        caption: (MOST_LISTED <= cards).then(|| say!(words, "map-listed")),
        chosen: Some((
            rows.end() - rules.swaps(),
            1 + rules.flips() - columns.start(),
        )),
        heading,
        rows: rows.rev().map(row).collect(),
    }
}
