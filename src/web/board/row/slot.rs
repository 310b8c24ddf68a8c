//! A slot is one position of the row: its card, and its name printed on the table.

use super::animation::CardAnimation;
use super::drag::DragRole;
use super::motion::CardMotion;
use crate::text::{Message, message};
use crate::trick::{Card, Position};
use crate::web::board::card::playing_card;
use crate::web::board::marks::{CardStatus, Highlight, Mark};
use crate::web::board::{CardNames, use_card_names};
use crate::web::ui::{Point, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub card: Option<Card>,
    pub mark: Mark,
    pub animation: CardAnimation,
    pub drag: DragRole,
    /// This offset leads to the slot's bead, while the rings take the row's place.
    pub to_bead: Option<Point>,
    pub is_tab_stop: bool,
    pub can_swap: bool,
}

#[component]
pub fn Slot(props: &Props) -> Html {
    let names = use_card_names();
    let words = names.words;
    let &Props {
        position,
        card,
        mark,
        animation,
        ..
    } = props;
    let motion_class = match animation.motion {
        CardMotion::Deal => "slot-card is-dealt",
        CardMotion::SwapFrom(_) => "slot-card is-swapping",
        CardMotion::SlideFrom(_) => "slot-card is-sliding",
        _ if animation.place_in_batch.is_some() => "slot-card is-turning",
        _ => "slot-card",
    };
    html! {
        <button
            type="button" class={props.classes()}
            style={props.to_bead.map(|way| way.css("bead"))}
            data-position={position.to_string()} data-value={card.map(|card| card.to_string())}
            data-mark-name={mark.starts_strip.then(|| say!(words, "header"))}
            data-order={mark.order.map(|order| order.to_string())}
            data-take={mark.take.map(|take| take.to_string())}
            aria-pressed={props.can_swap.then(|| mark.is_picked.to_string())}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
        >
            // The button takes its name from this picture. A label of its own would have to repeat
            // the two bare numbers that it shows.
            <span
                key={animation.restarts} class={motion_class} style={props.offsets()}
                role="img" aria-label={words.say(props.label(names))}
            >
                {playing_card(names, props.first_side())}
                if animation.place_in_batch.is_some() {
                    {playing_card(names, card)}
                }
            </span>
            <span key="name" class="slot-position" aria-hidden="true" translate="no">
                {names.written(position.home_card())}
            </span>
        </button>
    }
}

impl Props {
    /// A turning card starts with the side that was on show. The other is added as it turns.
    fn first_side(&self) -> Option<Card> {
        match self.animation.motion {
            CardMotion::TurnUp => None,
            CardMotion::TurnDown(face) => face,
            _ => self.card,
        }
    }

    fn label(&self, names: CardNames) -> Message {
        let place = names.spoken(self.position.home_card());
        let card = self.card.map(|card| names.spoken(card));
        let slot = match (card, self.mark.order) {
            (Some(card), Some(order)) => message!("slot-traced", place, card, order),
            (Some(card), None) => message!("slot-face-up", place, card),
            (None, _) => message!("slot-face-down", place),
        };
        match (self.mark.status, self.mark.take) {
            (CardStatus::Taken, _) => message!("slot-taken", slot),
            (CardStatus::OutOfPlay, _) => message!("slot-out-of-play", slot),
            (_, Some(taken)) => message!("slot-takes", slot, taken),
            _ if self.mark.is_marked => message!("slot-in-header", slot),
            _ => slot,
        }
    }

    /// These variables move the card. Cards at rest have none, and so share a style.
    fn offsets(&self) -> Option<String> {
        let start = self.animation.start;
        let mut style = match self.animation.motion {
            CardMotion::SwapFrom(_) => {
                // Each card of a pair bows to its own left, so the two pass each other.
                let Point { x, y } = start.perpendicular().unit();
                format!("--bow-x:{x:.2};--bow-y:{y:.2};{}", start.css("from"))
            }
            CardMotion::SlideFrom(_) => start.css("from"),
            CardMotion::Deal => format!("--place:{};{}", self.position, start.css("from")),
            _ => String::new(),
        };
        if let Some(place) = self.animation.place_in_batch {
            style += &format!("--place:{place};");
        }
        if let DragRole::Carried(offset) = self.drag {
            style += &offset.css("drag");
        }
        (!style.is_empty()).then_some(style)
    }

    fn classes(&self) -> Classes {
        let mark = self.mark;
        classes!(
            "slot",
            mark.is_active.then_some("is-active"),
            mark.is_picked.then_some("is-picked"),
            mark.is_next.then_some("is-next"),
            mark.is_marked.then_some("is-marked"),
            mark.was_found
                .map(|was_found| if was_found { "is-found" } else { "is-missed" }),
            (mark.highlight == Highlight::Dim).then_some("is-dim"),
            (mark.status == CardStatus::Taken).then_some("is-taken"),
            (mark.status == CardStatus::OutOfPlay).then_some("is-out-of-play"),
            self.to_bead.is_some().then_some("has-bead"),
            matches!(self.drag, DragRole::Carried(_)).then_some("is-dragged"),
            (self.drag == DragRole::Under).then_some("is-under"),
        )
    }
}
