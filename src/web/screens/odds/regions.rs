//! The map has three regions: solid where a win is guaranteed, hatched where it is impossible, and
//! plain where that is open. The last two are shaded by the solver's chance.

use super::cells::{CERTAIN_SHADE, SHADES, shade};
use super::chart::{label, line, shape};
use super::grid::Grid;
use crate::trick::odds::OddsMap;
use crate::web::ui::{Point, Words, say};
use yew::prelude::*;

/// The labels of the guaranteed region reach this many pixels to each side.
const HALF_OF_A_LABEL: f64 = 76.0;
/// A narrower part of a row, in pixels, leaves its name to the legend.
const ROOM_FOR_A_LABEL: f64 = 150.0;
/// The other two labels are this share of the way up.
const LABELLED_HEIGHT: f64 = 0.2;

pub fn regions(words: Words, map: &OddsMap, grid: Grid) -> Html {
    let cards = map.cards();
    let guaranteed = beyond_stairs(map, grid, OddsMap::swaps_to_be_sure, cards + 1);
    let impossible = beyond_stairs(map, grid, OddsMap::swaps_to_be_possible, 0);
    html! {
        <>
            <pattern
                id="hatching" width="7" height="7" patternUnits="userSpaceOnUse"
                patternTransform="rotate(45)"
            >
                {shape("map-hatch", "M3.5 0V7".into())}
            </pattern>
            {shades(map, grid)}
            <path class="map-impossible" fill="url(#hatching)" d={impossible} />
            {shape(CERTAIN_SHADE, guaranteed)}
            {guaranteed_label(words, cards, grid)}
            {other_labels(words, map, grid)}
        </>
    }
}

/// Each shade is one path, since there are up to a million cells.
fn shades(map: &OddsMap, grid: Grid) -> Html {
    let uncertain_in_column =
        |flips| (0..map.swaps_to_be_sure(flips)).map(move |swaps| (swaps, flips));
    let path_of_shade = |(_, class): (usize, &'static str)| {
        let uncertain = (1..=map.cards()).flat_map(uncertain_in_column);
        let cells = uncertain.filter(|&(swaps, flips)| shade(map.chance(swaps, flips)) == class);
        shape(class, cells.map(|cell| grid.outline(cell)).collect())
    };
    html!(<g class="map-shades">{for SHADES.map(path_of_shade)}</g>)
}

/// The path data covers all that lies between a staircase and the map's top or bottom `edge`.
fn beyond_stairs(
    map: &OddsMap,
    grid: Grid,
    swaps_at: fn(&OddsMap, usize) -> usize,
    edge: usize,
) -> String {
    let stair = |flips| {
        let swaps = swaps_at(map, flips);
        [(swaps, flips), (swaps, flips + 1)]
    };
    let ends_of_edge = [(edge, map.cards() + 1), (edge, 1)];
    let corners = (1..=map.cards()).flat_map(stair).chain(ends_of_edge);
    line(corners.map(|cell| grid.corner(cell))) + "Z"
}

fn guaranteed_label(words: Words, cards: usize, grid: Grid) -> Html {
    let top_right = grid.corner((cards + 1, cards + 1));
    let mut middle = grid.corner((0, 1)).towards(top_right, 0.72);
    middle.x = middle.x.min(top_right.x - HALF_OF_A_LABEL);
    let below_middle = middle + Point::new(0.0, 24.0);
    html! {
        <>
            {label("map-always is-centred", middle, say!(words, "region-guaranteed"))}
            {label("map-rule is-centred", below_middle, say!(words, "map-rule", cards))}
        </>
    }
}

fn other_labels(words: Words, map: &OddsMap, grid: Grid) -> Html {
    let cards = map.cards();
    let top_left = grid.corner((cards + 1, 1));
    let height = grid.corner((0, 1)).towards(top_left, LABELLED_HEIGHT).y;
    let row = grid.y.band_at(height).unwrap_or_default();
    let first_flips = |swaps_at: fn(&OddsMap, usize) -> usize| {
        (1..cards)
            .find(|&flips| swaps_at(map, flips) <= row)
            .unwrap_or(cards)
    };
    let first_open = first_flips(OddsMap::swaps_to_be_possible);
    let first_guaranteed = first_flips(OddsMap::swaps_to_be_sure);
    let label_between = |start, end, name| {
        let bottom_left = grid.corner((row, start));
        let top_right = grid.corner((row + 1, end));
        let middle = bottom_left.towards(top_right, 0.5);
        (top_right.x - bottom_left.x >= ROOM_FOR_A_LABEL)
            .then(|| label("chart-note is-centred", middle, name))
    };
    html! {
        <g>
            {label_between(1, first_open, say!(words, "region-impossible"))}
            {label_between(first_open, first_guaranteed, say!(words, "region-open"))}
        </g>
    }
}
