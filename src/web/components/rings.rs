//! The deck as rings: a bead for each position, and an arrow to where its card points.

use super::Icon;
use super::attention::Gesture;
use super::card::name;
use super::events::hover;
use super::marks::Marks;
use crate::trick::{Card, Cycle, Position, Rings};
use crate::web::browser::{self, use_space};
use crate::web::geometry::{Outline, Ring, RingLayout, RingMotion, Space};
use crate::web::playback::Speed;
use crate::web::words::{Words, say, use_words};
use gloo_render::request_animation_frame;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rings: Rings,
    pub seen: Vec<(Position, Card)>,
    pub gathers: bool,
    pub marks: Rc<Marks>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn RingsPane(Props { rings, seen, gathers, marks, on_gesture }: &Props) -> Html {
    let words = use_words();
    let (probe, space) = use_space();
    let node = use_node_ref();
    let (layout, plan) = use_moving_layout(rings, space, gathers.then_some(&node));
    let was_flipped = |position| seen.iter().any(|&(flipped, _)| flipped == position);

    let links = |ring: &Ring| {
        let outline = Outline::new(ring);
        // A hunt has walked these arrows, or a swap has just made them trade heads.
        let is_walked = |bead: usize| was_flipped(ring.beads[bead].0) || marks.swapped.contains(&ring.beads[bead].0);
        let head = (layout.pitch * 0.17).max(4.5);
        html! {
            <g class={classes!(ring.too_long.then_some("is-too-long"), marks.lighting(ring.beads[0].0))}>
                <path class="ring-shape" d={outline.shape()} />
                <path class="ring-heads" d={outline.arrowheads(head, |bead| !is_walked(bead))} />
                <path class="ring-walked" d={outline.links(is_walked)} />
                <path class="ring-walked-heads" d={outline.arrowheads(head * 1.2, is_walked)} />
            </g>
        }
    };
    // In motion only the beads' places change, and those are set directly: redrawing each would take too long.
    let beads = use_memo(
        (plan.0.end().points_by_position(), seen.clone(), marks.clone(), on_gesture.clone(), words),
        |(points, ..)| {
            let bead = |position: Position| {
                html! {
                    <span
                        key={position.index()}
                        class={classes!("bead", was_flipped(position).then_some("is-flipped"), marks.classes(position))}
                        onclick={on_gesture.reform(move |_| Gesture::PickBead(position))}
                        onpointermove={hover(on_gesture, Some(position))} onpointerleave={hover(on_gesture, None)}
                    >
                        {name(words, position.namesake())}
                    </span>
                }
            };
            Position::all(points.len())
                .filter(|position| points[position.index()].is_some())
                .map(bead)
                .collect::<Html>()
        },
    );
    let necklace = use_node_ref();
    use_effect_with((necklace.clone(), layout.points_by_position()), |(necklace, points)| {
        browser::transform_children(necklace, &mut points.iter().flatten().map(|point| point.translation()));
    });
    // The beads take their new size at once. Letting it grow would lay out every number again in every frame.
    let bead = plan.0.end().bead_diameter();
    let text_form = use_memo((rings.clone(), words), |(rings, _)| text_form(words, rings));
    let named = words.face(Card::new(0)).map(|_| "has-names");
    let style = format!("--height:{:.0}px;--bead:{bead:.1}px", layout.height);
    html! {
        <div ref={node} class={classes!("rings", named)} role="group" aria-label={describe(words, rings)} {style}>
            {probe}
            {(*text_form).clone()}
            <svg aria-hidden="true">{for layout.rings.iter().map(links)}</svg>
            <div aria-hidden="true">
                {for layout.rings.iter().map(|ring| length_label(words, ring, bead, marks))}
            </div>
            {focus_area(plan.0.end(), marks)}
            <Beads node={necklace} {beads} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BeadsProps {
    node: NodeRef,
    beads: Rc<Html>,
}

/// A component of its own, so that Yew skips it for as long as `beads` is the same.
#[component]
fn Beads(BeadsProps { node, beads }: &BeadsProps) -> Html {
    html!(<div ref={node} aria-hidden="true">{Html::clone(beads)}</div>)
}

/// Spans the rings of the last move where they will come to rest, for a page that scrolls to follow.
fn focus_area(layout: &RingLayout, marks: &Marks) -> Html {
    let active =
        layout.rings.iter().filter(|ring| ring.beads.iter().any(|(position, _)| marks.active.contains(position)));
    let heights: Vec<f64> = active.flat_map(|ring| &ring.beads).map(|(_, point)| point.y).collect();
    let top = heights.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let bottom = heights.iter().copied().reduce(f64::max).unwrap_or(layout.height.min(300.0));
    html!(<div class="rings-focus" style={format!("top:{top:.0}px;height:{:.0}px", bottom - top)} />)
}

fn length_label(words: Words, ring: &Ring, bead: f64, marks: &Marks) -> Html {
    let (length, has_room) = (ring.beads.len(), ring.radius - bead / 2.0 >= 21.0);
    let class = classes!(
        "ring-length",
        ring.too_long.then_some("is-too-long"),
        (length == 1).then_some("is-loop"),
        marks.lighting(ring.beads[0].0),
    );
    html! {
        <span {class} style={format!("{}--radius:{:.0}px;--clarity:{:.2}", ring.centre.css("at"), ring.radius, ring.clarity)}>
            if has_room {
                <b>{length}</b>
                <small>{if ring.too_long { say!(words, "ring-too-long") } else { say!(words, "ring-cards") }}</small>
            } else {
                <b>{ring.too_long.then(|| Icon::Warning.view())}{length}</b>
            }
        </span>
    }
}

fn describe(words: Words, rings: &Rings) -> AttrValue {
    let lengths: Vec<String> = rings.cycles.iter().map(|cycle| cycle.length().to_string()).collect();
    say!(words, "rings-described", lengths = lengths.join(", "), long = rings.too_long().count(), limit = rings.limit)
}

/// The rings for a screen reader, each in the order of its arrows.
fn text_form(words: Words, rings: &Rings) -> Html {
    let ring = |cycle: &Cycle| {
        let names: Vec<_> =
            cycle.positions().iter().map(|at| words.say(words.name(at.namesake())).to_string()).collect();
        let (length, positions) = (cycle.length(), names.join(", "));
        let is_too_long = length > rings.limit;
        html!(<li>{if is_too_long { say!(words, "ring-listed-long", length, positions) } else { say!(words, "ring-listed", length, positions) }}</li>)
    };
    html!(<ul class="unseen">{for rings.cycles.iter().map(ring)}</ul>)
}

/// The layout to draw now, on its way to that of `rings`, and that motion with its starting time.
#[hook]
fn use_moving_layout(
    rings: &Rings,
    space: Option<Space>,
    gathering_pane: Option<&NodeRef>,
) -> (RingLayout, Rc<(RingMotion, f64)>) {
    let speed: Speed = use_context().unwrap_or_default();
    let shown = use_mut_ref(|| None::<(RingLayout, Rings)>);
    let was_measured = use_mut_ref(|| false);
    let plan = use_memo((rings.clone(), space), |_| {
        let to = RingLayout::new(rings, space.unwrap_or(Space::UNKNOWN));
        // The pane has just been measured, and so can be found.
        let is_first_sight = space.is_some() && !was_measured.replace(true) && !browser::prefers_reduced_motion();
        if let Some(row) =
            gathering_pane.filter(|_| is_first_sight).and_then(|pane| browser::centres(pane, ".slot-position"))
        {
            return (RingMotion::gathering(&row, to), browser::now());
        }
        // Only a change of rings moves. A resize, or reduced motion, goes straight to the end.
        let from = shown.take().filter(|(_, before)| before != rings && !browser::prefers_reduced_motion());
        (RingMotion::new(from.map_or_else(|| to.clone(), |(layout, _)| layout), to), browser::now())
    });
    let (motion, started) = &*plan;
    let (elapsed, duration) = (browser::now() - started, f64::from(speed.stretch(motion.milliseconds())));
    let progress = if elapsed < duration { elapsed / duration } else { 1.0 };
    let layout = motion.at(progress);
    shown.replace(Some((layout.clone(), rings.clone())));

    let redraw = use_force_update();
    use_effect(move || {
        let next_frame = (progress < 1.0).then(|| request_animation_frame(move |_| redraw.force_update()));
        || drop(next_frame)
    });
    (layout, plan)
}
