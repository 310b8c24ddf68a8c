//! Any number of tiles fit their space, in the largest type that allows.

use yew::prelude::*;

/// A few tiles are as large as this many would be, and no larger.
const FEWEST_PLACES: usize = 8;

/// Each tile is an `<li>`. The `shape` is the number of columns for each row.
pub fn tiles(tiles: Vec<Html>, shape: f64, class: &'static str) -> Html {
    let places = tiles.len().max(FEWEST_PLACES);
    let columns = (places as f64 * shape).sqrt().round() as usize;
    let style = format!("--columns:{columns};--rows:{}", places.div_ceil(columns));
    html!(<div class="tiles-space"><ul class={classes!("tiles", class)} {style}>{tiles}</ul></div>)
}
