//! The felt: one frame as a row, as rings and as counters.

use super::marks::Marks;
use super::rings::RingsPane;
use super::row::Row;
use super::scoreboard::Scoreboard;
use super::trail::Trail;
use crate::trick::{Frame, Position};
use std::rc::Rc;
use yew::prelude::*;

/// What the person can do with the cards.
#[derive(Clone, Default, PartialEq)]
pub enum Hand {
    #[default]
    Watch,
    /// Pick a face-down card.
    Flip(Callback<Position>),
    /// Pick two cards, or drag one onto another.
    Swap(Callback<(Position, Position)>),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    /// Whether there is a pane for the rings. When the frame hides them, it shows the flips so far.
    pub rings: bool,
    #[prop_or_default]
    pub hand: Hand,
    /// Laid over the felt.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(Props { frame, rings, hand, children }: &Props) -> Html {
    let pointed = use_state_eq(|| None);
    let picked = use_state_eq(|| None);
    // A new frame is news: a pointer that is merely resting on a card shouldn't dim it.
    use_effect_with(frame.clone(), {
        let (pointed, picked) = (pointed.setter(), picked.setter());
        move |_| [pointed, picked].iter().for_each(|mark| mark.set(None))
    });

    let on_point = use_callback(pointed.setter(), |position, pointed| pointed.set(position));
    let deps = (hand.clone(), frame.clone(), picked.clone(), pointed.setter());
    let on_pick = use_callback(deps, |position, (hand, frame, picked, pointed)| match (hand, **picked) {
        (Hand::Watch, _) => pointed.set(Some(position)),
        (Hand::Flip(flip), _) if frame.card_at(position).is_none() => flip.emit(position),
        (Hand::Flip(_), _) => {}
        (Hand::Swap(_), None) => picked.set(Some(position)),
        (Hand::Swap(_), Some(first)) if first == position => picked.set(None),
        (Hand::Swap(swap), Some(first)) => swap.emit((first, position)),
    });
    let onkeydown = {
        let picked = picked.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                picked.set(None);
            }
        }
    };

    let marks = Rc::new(Marks::new(frame, picked.or(*pointed), *picked));
    let (hand_class, on_drop) = match hand {
        Hand::Watch => (None, None),
        Hand::Flip(_) => (Some("can-flip"), None),
        Hand::Swap(swap) => (Some("can-swap"), Some(swap.clone())),
    };
    html! {
        <div class={classes!("board", rings.then_some("has-rings"), hand_class)} {onkeydown}>
            <Scoreboard {frame} />
            <Row {frame} marks={&marks} on_point={&on_point} on_pick={&on_pick} {on_drop} />
            if let Some(rings) = frame.rings.clone() {
                <RingsPane {rings} seen={frame.seen.clone()} {marks} {on_point} {on_pick} />
            } else if *rings {
                <Trail {frame} />
            }
            {children.clone()}
        </div>
    }
}
