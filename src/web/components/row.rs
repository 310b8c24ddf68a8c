//! The row. Each position keeps one element, and motion is an offset from it.

use super::attention::Gesture;
use super::drag::use_drag;
use super::marks::Marks;
use super::slot::Slot;
use crate::trick::{Frame, Position};
use crate::web::browser::{self, use_space};
use crate::web::geometry::{CardMotion, Point, RowLayout, Space};
use crate::web::playback::Speed;
use crate::web::words::{say, use_words};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// How long the turn-over takes to sweep along the row, at the usual speed.
const TURN_OVER_MILLISECONDS: u32 = 900;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub marks: Rc<Marks>,
    pub on_gesture: Callback<Gesture>,
    /// Cards can be dragged if there is somewhere to report it.
    pub on_drop: Option<Callback<(Position, Position)>>,
}

#[component]
pub fn Row(Props { frame, marks, on_gesture, on_drop }: &Props) -> Html {
    let words = use_words();
    let node = use_node_ref();
    let (probe, space) = use_space();
    let cards = frame.cards.len();
    let layout = *use_memo((cards, space), |_| RowLayout::new(cards, space.unwrap_or(Space::UNKNOWN)));
    let (serial, motions) = use_motions(frame);
    let drag = use_drag(&node, layout, on_drop.clone());

    // The row is one stop for the Tab key, and the arrow keys move within it.
    let tab_stop = use_state_eq(|| Position::new(0));
    let on_focus = use_callback(tab_stop.setter(), |position, tab_stop| tab_stop.set(position));
    let tab_stop = (*tab_stop).min(Position::new(cards as u16 - 1));
    let on_key =
        use_callback((node.clone(), layout), |(position, event): (Position, KeyboardEvent), (node, layout)| {
            if let Some(next) = layout.neighbour(position, &event.key()).filter(|_| !browser::is_shortcut(&event)) {
                event.prevent_default();
                browser::focus(node, &format!("[data-position='{next}']"));
            }
        });

    let slot = |(position, &motion): (Position, &CardMotion)| {
        let from = match motion {
            CardMotion::SwapFrom(from) | CardMotion::SlideFrom(from) => layout.centre(from) - layout.centre(position),
            _ => Point::default(),
        };
        html! {
            <Slot
                key={position.index()} {position} card={frame.card_at(position)} {motion} {from}
                serial={(motion != CardMotion::Still).then_some(serial)}
                mark={marks.at(position)} dragged_by={drag.offset(position)} is_under_drag={drag.is_over(position)}
                is_tab_stop={position == tab_stop} can_be_picked={on_drop.is_some()}
                {on_gesture} on_focus={&on_focus} on_key={&on_key}
            />
        }
    };
    html! {
        <div class="row-pane">
            {probe}
            <div
                ref={node} role="group" aria-label={say!(words, "row", cards)}
                class={classes!("row", (layout.lines() <= 3).then_some("is-short"))}
                style={format!("{}--cards:{cards}", layout.css())}
            >
                <>{for Position::all(cards).zip(&motions).map(slot)}</>
                <>{for marks.path.iter().chain(&marks.arrow).map(|&(from, to)| pointer(&layout, from, to))}</>
            </div>
        </div>
    }
}

/// The arrow from a card's value to the position that it names.
fn pointer(layout: &RowLayout, from: Position, to: Position) -> Html {
    let (shaft, head) = layout.arrow(from, to);
    html! {
        <svg key={format!("{from}-{to}")} class="row-arrow" aria-hidden="true">
            <path class="row-arrow-edge" d={shaft.clone()} />
            <path class="row-arrow-shaft" d={shaft} />
            <path class="row-arrow-head" d={head} />
        </svg>
    }
}

/// Each card's motion since the frame before, and a number that is new whenever there is any.
#[hook]
fn use_motions(frame: &Rc<Frame>) -> (u32, Vec<CardMotion>) {
    let speed: Speed = use_context().unwrap_or_default();
    let previous = use_mut_ref(|| (0, frame.clone()));
    let plan = use_memo(frame.clone(), |frame| {
        let (serial, before) = previous.replace_with(|(serial, _)| (*serial + 1, frame.clone()));
        (serial + 1, CardMotion::plan(&before, frame))
    });
    let (serial, motions) = (plan.0, &plan.1);

    // Faces that have turned away leave the document, where a hunter could look them up.
    let finished = use_state_eq(|| 0);
    let has_faces = motions.iter().any(|motion| matches!(motion, CardMotion::TurnDown(Some(_))));
    use_effect_with(serial, {
        let finished = finished.setter();
        move |_| {
            let finish = move || finished.set(serial);
            let timer = has_faces.then(|| Timeout::new(speed.stretch(TURN_OVER_MILLISECONDS), finish));
            || drop(timer)
        }
    });
    let is_over = *finished == serial || browser::prefers_reduced_motion();
    (serial, if is_over { vec![CardMotion::Still; motions.len()] } else { motions.clone() })
}
