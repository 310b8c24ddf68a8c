//! The rings' pane. It is a canvas, since a slow laptop can't restyle a hundred moving elements in one frame.

use super::attention::Gesture;
use super::events::hover;
use super::marks::Marks;
use crate::trick::{Cycle, Rings};
use crate::web::browser::{self, Animation, Canvas, document, use_space, use_window_event};
use crate::web::drawing::RingsDrawing;
use crate::web::geometry::{RingLayout, RingMotion, Space};
use crate::web::playback::Speed;
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rings: Rings,
    pub gathers: bool,
    pub marks: Rc<Marks>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn RingsPane(Props { rings, gathers, marks, on_gesture }: &Props) -> Html {
    let words = use_words();
    let (probe, space) = use_space();
    let pane = use_node_ref();
    let journey = use_journey(rings, space, gathers.then_some(&pane));
    let canvas = use_painting(journey.clone(), space, marks.clone(), words);

    let bead_under = {
        let (pane, journey) = (pane.clone(), journey.clone());
        move |event: &MouseEvent| journey.layout().position_at(browser::point_within(&pane.cast()?, event))
    };
    let onclick = on_gesture.reform({
        let bead_under = bead_under.clone();
        move |event| bead_under(&event).map_or(Gesture::Point(None), Gesture::PickBead)
    });
    // Most renders are for a flip or a hover, which leave the rings as they were.
    let listed = use_memo((rings.clone(), words), |(rings, _)| {
        rings.cycles.iter().map(|cycle| list(words, cycle, rings.limit)).collect::<Html>()
    });
    let layout = journey.motion.end();
    html! {
        <div
            ref={pane} class={classes!("rings", marks.is_pointing().then_some("is-pointed-at"))}
            role="group" aria-label={describe(words, rings)} style={format!("--height:{}px", layout.height as u32)}
            {onclick} onpointerleave={hover(on_gesture, |_| None)} onpointermove={hover(on_gesture, bead_under)}
        >
            {probe}
            <canvas ref={canvas} aria-hidden="true" />
            <ul class="unseen">{Html::clone(&listed)}</ul>
            {focus_area(layout, marks)}
        </div>
    }
}

/// A motion of the rings, against the clock.
struct Journey {
    rings: Rings,
    motion: RingMotion,
    started: f64,
    milliseconds: f64,
}

impl Journey {
    fn progress(&self) -> f64 {
        let elapsed = browser::now() - self.started;
        if elapsed < self.milliseconds { elapsed / self.milliseconds } else { 1.0 }
    }

    fn layout(&self) -> RingLayout {
        self.motion.at(self.progress())
    }
}

/// The way to the layout of `rings`, from wherever the beads are now.
#[hook]
fn use_journey(rings: &Rings, space: Option<Space>, gathering_pane: Option<&NodeRef>) -> Rc<Journey> {
    let speed: Speed = use_context().unwrap_or_default();
    let last = use_mut_ref(|| None::<Rc<Journey>>);
    let journey = use_memo((rings.clone(), space), |_| {
        let to = RingLayout::new(rings, space.unwrap_or(Space::UNKNOWN));
        let row = || browser::centres(gathering_pane.filter(|_| space.is_some())?, ".slot-position");
        let motion = match last.take() {
            _ if browser::prefers_reduced_motion() => RingMotion::resting(to),
            Some(last) if last.rings != *rings => RingMotion::new(last.layout(), to),
            None if let Some(row) = row() => RingMotion::gathering(&row, to),
            // A resize goes straight to the end.
            _ => RingMotion::resting(to),
        };
        let milliseconds = speed.stretch(motion.milliseconds()).into();
        Journey { rings: rings.clone(), motion, started: browser::now(), milliseconds }
    });
    // Nothing has been shown until the pane is measured.
    last.replace(space.map(|_| journey.clone()));
    journey
}

/// Paints the returned canvas in every frame until the journey ends, and again whenever anything changes.
#[hook]
fn use_painting(journey: Rc<Journey>, space: Option<Space>, marks: Rc<Marks>, words: Words) -> NodeRef {
    let (node, redraw) = (use_node_ref(), use_force_update());
    use_window_event(document::RESTYLED, Callback::from(move |_| redraw.force_update()));
    use_effect({
        let node = node.clone();
        move || {
            let animation = space.zip(node.cast()).and_then(|(space, element)| {
                let (corner, size) = journey.motion.bounds(space.width);
                let mut canvas = Canvas::new(&element, corner, size)?;
                let (bead, rem) = (journey.motion.end().bead_diameter(), document::rem());
                Some(Animation::start(move || {
                    let progress = journey.progress();
                    let layout = &journey.motion.at(progress);
                    canvas.paint(&RingsDrawing { layout, bead, marks: &marks, words, rem }.shapes());
                    progress < 1.0
                }))
            });
            || drop(animation)
        }
    });
    node
}

/// Spans the rings of the last move where they will come to rest, for a page that scrolls to follow.
fn focus_area(layout: &RingLayout, marks: &Marks) -> Html {
    let active =
        layout.rings.iter().filter(|ring| ring.beads.iter().any(|(position, _)| marks.active.contains(position)));
    let heights = || active.clone().flat_map(|ring| &ring.beads).map(|(_, point)| point.y as u32);
    let (top, bottom) = (heights().min().unwrap_or(0), heights().max().unwrap_or(layout.height.min(300.0) as u32));
    html!(<div class="rings-focus" style={format!("top:{top}px;height:{}px", bottom - top)} />)
}

fn describe(words: Words, rings: &Rings) -> AttrValue {
    let lengths: Vec<String> = rings.cycles.iter().map(|cycle| cycle.length().to_string()).collect();
    say!(words, "rings-described", lengths = lengths.join(", "), long = rings.too_long().count(), limit = rings.limit)
}

/// A ring for a screen reader, in the order of its arrows.
fn list(words: Words, cycle: &Cycle, limit: usize) -> Html {
    let names: Vec<_> = cycle.positions().iter().map(|at| words.say(words.name(at.namesake())).to_string()).collect();
    let (length, positions) = (cycle.length(), names.join(", "));
    let text = match length > limit {
        true => say!(words, "ring-listed-long", length, positions),
        false => say!(words, "ring-listed", length, positions),
    };
    html!(<li>{text}</li>)
}
