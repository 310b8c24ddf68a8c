use crate::trick::odds::{OPENINGS, PRISONERS};
use crate::web::ui::{Point, say, use_words};
use yew::prelude::*;

const DRAWERS_IN_A_LINE: usize = PRISONERS.isqrt();
/// A drawer's side is in the drawing's own units.
const SIDE: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Shut,
    /// The prisoner whose number is in the drawer has found it.
    Found,
    Missed,
}

#[component]
pub fn Drawers() -> Html {
    let words = use_words();
    let fact = |number: usize, what: AttrValue| html!(<li><b>{number}</b>{" "}{what}</li>);
    html! {
        <div class="premise">
            {wall(&[Drawer::Shut; PRISONERS], Html::default())}
            <ul>
                {fact(PRISONERS, say!(words, "prisoners-prisoners"))}
                {fact(PRISONERS, say!(words, "prisoners-drawers"))}
                {fact(OPENINGS, say!(words, "prisoners-openings"))}
            </ul>
        </div>
    }
}

/// `prisoners` stand in front of the drawers. A screen reader gets the words beside them instead.
pub fn wall(drawers: &[Drawer], prisoners: Html) -> Html {
    let extent = DRAWERS_IN_A_LINE as f64 * SIDE;
    let layer = |class: &'static str, kind: Drawer, from_centre: &str| {
        let indices = (0..drawers.len()).filter(|&index| drawers[index] == kind);
        let path: String = indices
            .map(|index| format!("M{}{from_centre}", centre(index)))
            .collect();
        html!(<path {class} d={path} />)
    };
    let front = "m-3.7-3.7h7.4v7.4h-7.4z";
    html! {
        <svg class="wall" viewBox={format!("0 0 {extent} {extent}")} aria-hidden="true">
            {layer("drawer-shut", Drawer::Shut, front)}
            {layer("drawer-handle", Drawer::Shut, "m-1.4-1.6h2.8")}
            {layer("drawer-found", Drawer::Found, front)}
            {layer("drawer-tick", Drawer::Found, "m-2.2 .1l1.6 1.7l2.8-3.5")}
            {layer("drawer-missed", Drawer::Missed, front)}
            {layer("drawer-cross", Drawer::Missed, "m-1.7-1.7l3.4 3.4m0-3.4l-3.4 3.4")}
            <g>{prisoners}</g>
        </svg>
    }
}

pub fn centre(drawer: usize) -> Point {
    let column = drawer % DRAWERS_IN_A_LINE;
    let line = drawer / DRAWERS_IN_A_LINE;
    Point::new(column as f64 + 0.5, line as f64 + 0.5) * SIDE
}
