//! What the person is doing with the cards, which no frame knows.

use super::events::use_steady;
use crate::trick::{Card, Frame, Position};
use std::cell::Cell;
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
    /// Pick a face-up card, or the bead with its number.
    Name(Callback<Card>),
    /// Pick a card to number the cards of its cycle.
    Pen,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attention {
    pub pointed: Option<Position>,
    /// The first card of a swap.
    pub picked: Option<Position>,
    /// Where the pen started to trace a cycle.
    pub traced: Option<Position>,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Point(Option<Position>),
    PickCard(Position),
    PickBead(Position),
    Cancel,
}

/// The attention paid to this frame, and where to send gestures. A new frame starts with none.
#[hook]
pub fn use_attention(frame: &Rc<Frame>, hand: &Hand) -> (Attention, Callback<Gesture>) {
    // A cell, not state: one key press can blur, focus and click before anything is drawn.
    let cell = use_memo(frame.clone(), |_| Cell::new(Attention::default()));
    let redraw = use_force_update();
    let on_gesture = use_steady({
        let (cell, frame, hand) = (cell.clone(), frame.clone(), hand.clone());
        Callback::from(move |gesture| {
            let after = cell.get().after(gesture, &frame, &hand);
            if cell.replace(after) != after {
                redraw.force_update();
            }
        })
    });
    (cell.get(), on_gesture)
}

impl Attention {
    /// Also reports any move that the gesture completes.
    fn after(self, gesture: Gesture, frame: &Frame, hand: &Hand) -> Self {
        let (position, card) = match gesture {
            Gesture::Point(pointed) => return Self { pointed, ..self },
            Gesture::Cancel => return Self::default(),
            Gesture::PickCard(position) => (position, frame.card_at(position)),
            Gesture::PickBead(position) => (position, Some(position.namesake())),
        };
        match (hand, self.picked, card) {
            (Hand::Watch, ..) => return Self { pointed: Some(position), ..self },
            (Hand::Pen, ..) => return Self { traced: Some(position), ..Self::default() },
            (Hand::Swap(swap), Some(first), _) if first != position => swap.emit((first, position)),
            (Hand::Swap(_), first, _) => return Self { picked: first.xor(Some(position)), ..self },
            (Hand::Name(name), _, Some(card)) => name.emit(card),
            (Hand::Flip(flip), _, None) => flip.emit(position),
            (Hand::Name(_) | Hand::Flip(_), ..) => {}
        }
        Self::default()
    }
}
