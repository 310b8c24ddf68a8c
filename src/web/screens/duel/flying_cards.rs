//! The cards that a cut has taken fly to their owner's pile.

use crate::activity::duel::Turn;
use crate::formats::duel::side_name;
use crate::trick::{Frame, Position};
use crate::web::board::PlayingCard;
use crate::web::browser::elements::centres;
use crate::web::ui::Point;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub frame: Rc<Frame>,
}

#[derive(PartialEq)]
struct Course {
    /// Every position has a place. On a phone that is wherever its bead is.
    starts: Vec<Point>,
    pile: Point,
}

#[component]
pub fn FlyingCards(Props { turn, frame }: &Props) -> Html {
    let node = use_node_ref();
    let course = use_state_eq(|| None);
    use_effect_with((node.clone(), turn.side), {
        let course = course.setter();
        move |(node, side)| course.set(measure(node, side_name(*side)))
    });
    let card = |(place, &position): (usize, &Position)| {
        let Course { starts, pile } = course.as_ref()?;
        let start = starts.get(position.index())?;
        let style = format!("--place:{place};{}{}", start.css("from"), pile.css("to"));
        Some(html!(<span {style}><PlayingCard card={frame.card_at(position)} /></span>))
    };
    html! {
        <div ref={node} class="flight" aria-hidden="true">
            {for turn.taken.iter().enumerate().filter_map(card)}
        </div>
    }
}

fn measure(node: &NodeRef, owner: &str) -> Option<Course> {
    let starts = centres(node, ".slot-card")?;
    let piles = centres(node, &format!("[data-pile='{owner}']"))?;
    Some(Course {
        starts: starts.into_iter().map(Point::from).collect(),
        pile: Point::from(*piles.first()?),
    })
}
