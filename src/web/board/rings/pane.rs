//! The rings are on a canvas, since a slow laptop can't restyle a hundred moving elements in one
//! frame. A screen reader gets the cycles as text.

use super::animation::{Animation, use_animation};
use super::swipe::{Swipe, SwipeLine, use_swipe};
use super::{BeadCentres, Entrance, RingShapes};
use crate::trick::{Cycle, Cycles};
use crate::web::board::drawing::Canvas;
use crate::web::board::marks::Marks;
use crate::web::board::selection::{Gesture, hover};
use crate::web::board::use_card_names;
use crate::web::browser::elements::pointer_within;
use crate::web::browser::{FrameLoop, document, use_pixel_density};
use crate::web::ui::{Space, Words, emit_some, say, use_space, use_styling, use_words};
use std::cell::{OnceCell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cycles: Rc<Cycles>,
    pub entrance: Entrance,
    pub marks: Rc<Marks>,
    pub can_swap: bool,
    pub on_gesture: Callback<Gesture>,
    /// This is told where the beads come to rest.
    pub on_beads: Option<Callback<Rc<BeadCentres>>>,
}

#[component]
pub fn RingsPane(props: &Props) -> Html {
    let Props {
        cycles,
        entrance,
        marks,
        on_gesture,
        ..
    } = props;
    let words = use_words();
    let pane = use_node_ref();
    let (probe, space) = use_space();
    let animation = use_animation(cycles, &pane, space, *entrance, props.can_swap);
    let canvas = use_painting(&animation, marks, space);
    let description = use_memo((cycles.clone(), words), |_| describe(words, cycles));
    let swipe = use_swipe(
        &pane,
        &animation,
        props.can_swap.then(|| on_gesture.clone()),
    );
    use_effect_with(
        (animation.clone(), props.on_beads.clone()),
        |(animation, on_beads)| {
            if let Some(on_beads) = on_beads {
                on_beads.emit(Rc::new(BeadCentres::of(animation.motion.end())));
            }
        },
    );

    let bead_under = {
        let pane = pane.clone();
        let animation = animation.clone();
        move |event: &MouseEvent| {
            animation
                .layout()
                .position_at(pointer_within(&pane.cast()?, event).into())
        }
    };
    let onpointermove = {
        let swipe = swipe.clone();
        let on_hover = hover(on_gesture, bead_under.clone());
        move |event| {
            if !swipe.extend(&event) {
                on_hover.emit(event);
            }
        }
    };
    let onclick = emit_some(on_gesture, {
        let swipe = swipe.clone();
        move |event| {
            let gesture = bead_under(&event).map_or(Gesture::Point(None), Gesture::PickBead);
            (!swipe.has_just_ended()).then_some(gesture)
        }
    });
    let layout = animation.motion.end();
    html! {
        <div
            ref={pane} class={classes!("rings", marks.has_lit_cycle().then_some("is-pointed-at"))}
            role="group" aria-label={(!marks.is_tangled()).then(|| AttrValue::clone(&description))}
            style={format!("--height:{}px", layout.height as u32)}
            {onclick} {onpointermove} onpointerleave={hover(on_gesture, |_| None)}
            onpointerdown={swipe.handler(Swipe::start)} onpointerup={swipe.handler(Swipe::finish)}
            onpointercancel={swipe.handler(Swipe::cancel)}
        >
            {probe}
            if let Some(SwipeLine { from, to }) = swipe.line() {
                <svg class="swipe-line" aria-hidden="true"><path d={format!("M{from}L{to}")} /></svg>
            }
            <canvas ref={canvas} aria-hidden="true" />
            if !marks.is_tangled() {
                <CycleList {cycles} />
            }
        </div>
    }
}

struct PaintState {
    canvas: RefCell<Canvas>,
    rem: f64,
}

/// The returned canvas is painted in every frame of the animation, and when the marks change.
#[hook]
fn use_painting(animation: &Rc<Animation>, marks: &Rc<Marks>, space: Option<Space>) -> NodeRef {
    let node = use_node_ref();
    let names = use_card_names();
    let styling = use_styling();
    let density = use_pixel_density();
    // The canvas is set up in the first frame, by when the new styles apply.
    let state = use_memo((space, styling), |_| OnceCell::new());
    let dependencies = (
        animation.clone(),
        marks.clone(),
        node.clone(),
        names,
        space,
        styling,
        density,
    );
    use_effect_with(dependencies, move |(animation, marks, node, ..)| {
        let animation = animation.clone();
        let marks = marks.clone();
        let node = node.clone();
        let set_up = move || {
            let canvas = RefCell::new(Canvas::new(node.cast()?)?);
            Some(PaintState {
                canvas,
                rem: document::rem(),
            })
        };
        let painting = space.map(|space| {
            FrameLoop::start(move || {
                let Some(PaintState { canvas, rem }) = state.get_or_init(&set_up) else {
                    return ControlFlow::Break(());
                };
                let progress = animation.progress();
                let rings = RingShapes {
                    layout: &animation.motion.at(progress),
                    bead_diameter: animation.motion.end().bead_diameter(),
                    marks: &marks,
                    names,
                    rem: *rem,
                };
                let mut canvas = canvas.borrow_mut();
                canvas.cover(animation.motion.bounds(space.width), density);
                canvas.show(rings.shapes());
                if progress < 1.0 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        });
        || drop(painting)
    });
    node
}

fn describe(words: Words, cycles: &Cycles) -> AttrValue {
    let lengths: Vec<String> = cycles.lengths().iter().map(usize::to_string).collect();
    let long = cycles.too_long().count();
    say!(
        words,
        "rings-described",
        lengths = lengths.join(", "),
        long,
        limit = cycles.reach()
    )
}

#[derive(PartialEq, Properties)]
struct CycleListProps {
    cycles: Rc<Cycles>,
}

/// A screen reader gets each cycle in the order of its arrows.
#[component]
fn CycleList(CycleListProps { cycles }: &CycleListProps) -> Html {
    let words = use_words();
    let names = use_card_names();
    let describe = |cycle: &Cycle| {
        let spoken = cycle
            .positions()
            .iter()
            .map(|at| words.0.say(&names.spoken(at.home_card())));
        let positions = spoken.collect::<Vec<_>>().join(", ");
        let length = cycle.length();
        if length > cycles.reach() {
            say!(words, "ring-listed-long", length, positions)
        } else {
            say!(words, "ring-listed", length, positions)
        }
    };
    html! {
        <ul class="visually-hidden">
            for cycle in cycles.all() {
                <li>{describe(cycle)}</li>
            }
        </ul>
    }
}
