//! Many hunters go round the rings at once, each as a disc that moves from bead to bead.

use super::marks::Marks;
use super::rings::{BeadCentres, Entrance, RingsPane};
use crate::trick::{Frame, Position};
use crate::web::ui::{Icon, Point};
use std::rc::Rc;
use yew::prelude::*;

/// This angle, in radians, spreads any number of hunters evenly round one bead.
const GOLDEN_ANGLE: f64 = 2.399_963;

#[derive(Clone, PartialEq)]
pub struct Hunter {
    pub home: Position,
    pub at: Position,
    /// The label has a letter or two.
    pub label: String,
    /// This is `None` while the hunt goes on.
    pub has_found: Option<bool>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub hunters: Vec<Hunter>,
    /// The rings have no numbers until the hunt is over. Then each bead tells how its hunter did.
    pub is_over: bool,
}

#[component]
pub fn HuntAnimation(
    Props {
        frame,
        hunters,
        is_over,
    }: &Props,
) -> Html {
    let beads = use_state_eq(|| None::<Rc<BeadCentres>>);
    let on_beads = use_callback(beads.setter(), |centres, beads| beads.set(Some(centres)));
    let on_gesture = use_callback((), |_, ()| {});
    let marks = if *is_over {
        let results = hunters
            .iter()
            .filter_map(|own| Some((own.home, own.has_found?)));
        Marks::with_results(frame, results)
    } else {
        Marks::anonymous(frame)
    };
    // Hunters are elements, which the browser moves without painting the rings again.
    let hunter = |(index, own): (usize, &Hunter)| {
        let (sine, cosine) = (index as f64 * GOLDEN_ANGLE).sin_cos();
        let aside = Point::new(sine, cosine) * (0.16 * beads.as_ref()?.diameter());
        let Point { x, y } = beads.as_ref()?.at(own.at)? + aside;
        let class = own
            .has_found
            .map(|has_found| if has_found { "has-found" } else { "has-missed" });
        Some(html! {
            <span class={classes!("hunter", class)} style={format!("translate:{x:.0}px {y:.0}px")}>
                if let Some(has_found) = own.has_found {
                    {(if has_found { Icon::Check } else { Icon::Close }).view()}
                } else {
                    {&own.label}
                }
            </span>
        })
    };
    let diameter = beads.as_ref().map_or(0.0, |beads| beads.diameter());
    html! {
        <div class="board hunt-animation">
            if let Some(cycles) = frame.cycles() {
                <RingsPane
                    {cycles} entrance={Entrance::AtOnce} marks={Rc::new(marks)} can_swap=false
                    {on_gesture} on_beads={Some(on_beads)}
                />
            }
            if !is_over {
                <div class="hunters" style={format!("--size:{diameter:.0}px")} aria-hidden="true" translate="no">
                    {for hunters.iter().enumerate().filter_map(hunter)}
                </div>
            }
        </div>
    }
}
