//! A large deck's rings are drawn with nothing on them but their lengths.

use crate::trick::Frame;
use crate::web::ui::{say, use_words};
use std::f64::consts::TAU;
use std::rc::Rc;
use yew::prelude::*;

/// This is added to each length, so that the smallest ring still has room for its number.
const EXTRA_AREA: f64 = 3.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn RingSizes(Props { frame }: &Props) -> Html {
    let words = use_words();
    let mut lengths = frame
        .cycles()
        .map(|cycles| cycles.lengths())
        .unwrap_or_default();
    lengths.sort_unstable_by(|one, other| other.cmp(one));
    // Areas go by length, and are shares of the whole, so that any deck's rings need the same room.
    let area = |length: usize| length as f64 + EXTRA_AREA;
    let whole: f64 = lengths.iter().copied().map(area).sum();
    let ring = |length: usize| {
        let is_too_long = length > frame.reach();
        html! {
            <li
                class={classes!(is_too_long.then_some("is-too-long"))}
                style={format!("--size:{:.3}", (area(length) / whole).sqrt())}
            >
                {beads(length, area(length).sqrt())}
                <b>{length}</b>
                if is_too_long {
                    {" "}<span>{say!(words, "prisoners-too-long")}</span>
                }
            </li>
        }
    };
    html! {
        <ul class="ring-sizes" aria-label={say!(words, "prisoners-rings")}>
            {for lengths.iter().copied().map(ring)}
        </ul>
    }
}

/// Every ring is drawn in the same units, so that all beads are one size.
fn beads(count: usize, outer_radius: f64) -> Html {
    const BEAD_RADIUS: f64 = 0.26;
    let radius = outer_radius - BEAD_RADIUS;
    let bead = |index: usize| {
        let (sine, cosine) = (TAU * index as f64 / count as f64).sin_cos();
        format!("M{:.2} {:.2}h0", radius * sine, -radius * cosine)
    };
    let corner = -outer_radius;
    let side = 2.0 * outer_radius;
    html! {
        <svg viewBox={format!("{corner:.2} {corner:.2} {side:.2} {side:.2}")} aria-hidden="true">
            <circle r={format!("{radius:.2}")} />
            <path d={(0..count).map(bead).collect::<String>()} stroke-width={(2.0 * BEAD_RADIUS).to_string()} />
        </svg>
    }
}
