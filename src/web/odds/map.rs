//! Every S and T as a heat map. Both axes are stretched at their low ends, where the chances change.

use super::axes::{Axis, Plot, label, line, rectangle, shape};
use super::figure::window;
use super::numbers::{Numbers, Sheet, on_demand};
use crate::text::odds::chance;
use crate::trick::Rules;
use crate::trick::formats::csv;
use crate::trick::odds::{Chance, OddsMap};
use crate::web::browser::{is_shortcut, point_within, use_space};
use crate::web::components::emit_some;
use crate::web::geometry::{Point, Scale};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// The least percentage of each shade. They go from light to dark, so they need no colour vision.
const SHADES: [(usize, &str); 6] =
    [(0, "shade-0"), (1, "shade-1"), (10, "shade-2"), (30, "shade-3"), (60, "shade-4"), (90, "shade-5")];
/// The most rows and columns in the table. The CSV has them all.
const MOST_LISTED: usize = 60;

/// The swaps and the flips.
type Cell = (usize, usize);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<OddsMap>,
    pub rules: Rules,
    pub on_select: Callback<Cell>,
    /// By a step, and not to a cell: several keys may arrive before the next drawing.
    pub on_nudge: Callback<(isize, isize)>,
}

#[component]
pub fn Map(&Props { ref map, rules, ref on_select, ref on_nudge }: &Props) -> Html {
    let words = use_words();
    let (probe, space) = use_space();
    let node = use_node_ref();
    let width = space.map_or(320.0, |space| space.width);
    let plot = Plot::new(width, (width * 0.6).clamp(340.0, 430.0)).with_labels_of(map.cards().to_string().len());
    let grid = Grid::new(map.cards(), plot);
    let cells = use_memo((map.clone(), plot, words), |_| cells(words, map, grid));
    let (cards, swaps, flips) = (map.cards(), rules.swaps(), rules.flips());

    let pointed = use_state_eq(|| None::<Cell>);
    let on_point = use_callback(pointed.setter(), |cell, pointed| pointed.set(cell));
    let cell_under = {
        let node = node.clone();
        move |event: MouseEvent| {
            let Point { x, y } = point_within(&node.cast()?, &event);
            grid.y.band_at(y).zip(grid.x.band_at(x))
        }
    };
    let step = |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            _ if is_shortcut(&event) => return None,
            "ArrowUp" => (1, 0),
            "ArrowDown" => (-1, 0),
            "ArrowRight" => (0, 1),
            "ArrowLeft" => (0, -1),
            _ => return None,
        };
        event.prevent_default();
        Some(step)
    };
    let hovered = pointed.filter(|&(swaps, flips)| swaps.max(flips) <= cards);
    let marks = html! {
        <>
            <g>{(*cells).clone()}</g>
            {shape("map-pointed", hovered.map(|cell| grid.outline(cell)).unwrap_or_default())}
            {shape("map-selected-halo", grid.outline((swaps, flips)))}
            {shape("map-selected", grid.outline((swaps, flips)))}
        </>
    };
    let x = Axis::of_counts(say!(words, "axis-flips"), &grid.x, &grid.x.round_ticks(30.0));
    let y = Axis::of_counts(say!(words, "axis-swaps"), &grid.y, &grid.y.round_ticks(17.0));
    html! {
        <figure>
            <figcaption><h3>{say!(words, "map-title", cards)}</h3><p>{say!(words, "map-why")}</p></figcaption>
            <div
                ref={node} class="chart map" tabindex="0" role="application" aria-label={say!(words, "map-how")}
                onclick={emit_some(on_select, cell_under.clone())} onkeydown={emit_some(on_nudge, step)}
                onmousemove={on_point.reform(cell_under)} onmouseleave={on_point.reform(|_| None)}
            >
                {probe}
                {plot.draw(say!(words, "map-title", cards), x, y, marks)}
                if let Some((swaps, flips)) = hovered {
                    <p class="map-tip">
                        {say!(words, "map-tip", swaps, flips, chance = chance(map.chance(swaps, flips)))}
                    </p>
                }
            </div>
            <ul class="legend">
                for (least, class) in SHADES {
                    <li>
                        <span {class} />
                        {if least == 0 { say!(words, "legend-lowest") } else { say!(words, "legend-from", least) }}
                    </li>
                }
                <li><span class="shade-always" />{say!(words, "chance-always")}</li>
            </ul>
            <Numbers
                name="odds-map" sheet={sheet(words, map, rules)} csv={on_demand(map, |map| csv::chances(map, None))}
            />
        </figure>
    }
}

pub fn shade(chance: Chance) -> &'static str {
    let reached = SHADES.iter().rfind(|&&(least, _)| chance.share() * 100.0 >= least as f64);
    reached.filter(|_| chance != Chance::Always).map_or("shade-always", |&(_, class)| class)
}

#[derive(Clone, Copy)]
struct Grid {
    x: Scale,
    y: Scale,
}

impl Grid {
    fn new(cards: usize, plot: Plot) -> Self {
        let (end, offset) = (cards as f64 + 0.5, if cards <= 12 { 40.0 } else { 8.0 });
        Self {
            x: Scale::logarithmic((0.5, end), plot.across(), offset),
            y: Scale::logarithmic((-0.5, end), plot.upwards(), offset / 2.0),
        }
    }

    /// The bottom left of a cell.
    fn corner(self, (swaps, flips): Cell) -> Point {
        Point::new(self.x.at(flips as f64 - 0.5), self.y.at(swaps as f64 - 0.5))
    }

    fn outline(self, (swaps, flips): Cell) -> String {
        rectangle(self.corner((swaps, flips)), self.corner((swaps + 1, flips + 1)))
    }
}

/// A path for each shade, not an element for each cell: there are up to a million.
fn cells(words: Words, map: &OddsMap, grid: Grid) -> Html {
    let cards = map.cards();
    let uncertain = || (1..=cards).flat_map(|flips| (0..map.swaps_to_be_sure(flips)).map(move |swaps| (swaps, flips)));
    let of_shade = |(_, class): (usize, &'static str)| {
        let own = uncertain().filter(|&(swaps, flips)| shade(map.chance(swaps, flips)) == class);
        shape(class, own.map(|cell| grid.outline(cell)).collect())
    };
    let stairs = (1..=cards).flat_map(|flips| [flips, flips + 1].map(|edge| (map.swaps_to_be_sure(flips), edge)));
    let always = line(stairs.chain([(cards + 1, cards + 1), (cards + 1, 1)]).map(|cell| grid.corner(cell))) + "Z";
    let middle = grid.corner((0, 1)).towards(grid.corner((cards + 1, cards + 1)), 0.72);
    html! {
        <>
            <g class={classes!((cards <= 100).then_some("map-cells"))}>{for SHADES.map(of_shade)}</g>
            {shape("shade-always", always)}
            {label("map-always is-centred", middle, say!(words, "badge-always"))}
            {label("map-rule is-centred", middle + Point::new(0.0, 24.0), say!(words, "map-rule", cards))}
        </>
    }
}

/// The cells around the chosen one, the same way up as on the map.
fn sheet(words: Words, map: &Rc<OddsMap>, rules: Rules) -> Callback<(), Sheet> {
    on_demand(map, move |map| {
        let (cards, most) = (map.cards(), MOST_LISTED);
        let (rows, columns) = (window(rules.swaps(), 0..=cards, most), window(rules.flips(), 1..=cards, most));
        let heading =
            [say!(words, "map-corner")].into_iter().chain(columns.clone().map(|flips| flips.to_string().into()));
        let row = |swaps: usize| {
            let chances = columns.clone().map(|flips| words.say(chance(map.chance(swaps, flips))));
            [swaps.to_string().into()].into_iter().chain(chances).collect()
        };
        Sheet {
            caption: (most <= cards).then(|| say!(words, "map-listed")),
            chosen: Some((rows.end() - rules.swaps(), 1 + rules.flips() - columns.start())),
            heading: heading.collect(),
            rows: rows.rev().map(row).collect(),
        }
    })
}
