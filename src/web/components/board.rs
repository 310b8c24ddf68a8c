//! The felt: one frame as a row, as rings and as counters.

use super::attention::{Gesture, Hand, use_attention};
use super::events::emit_some;
use super::marks::Marks;
use super::rings::RingsPane;
use super::row::Row;
use super::scoreboard::Scoreboard;
use super::trail::Trail;
use super::{Button, Icon, use_autoplay};
use crate::trick::{Frame, Phase, Position, Viewer};
use crate::web::browser::{self, Animation};
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

/// How long a deal that plays by itself shows the row, before the page scrolls on to the uncut rings.
const MILLISECONDS_ON_THE_ROW: u32 = 3500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    /// Whether there is a pane for the rings. When the frame hides them, it shows the flips so far.
    pub rings: bool,
    #[prop_or_default]
    pub hand: Hand,
    /// A picture of a game among other things, which is as tall as it needs at any width.
    #[prop_or_default]
    pub still: bool,
    #[prop_or(true)]
    pub counters: bool,
    /// Whether rings that appear come out of the row.
    #[prop_or_default]
    pub gathers: bool,
    /// Whether every flip so far keeps its arrow.
    #[prop_or_default]
    pub shows_path: bool,
    /// Where the page scrolls, puts the rings above the row, and doesn't follow the moves.
    #[prop_or_default]
    pub rings_first: bool,
    /// Whether the game plays by itself.
    #[prop_or_default]
    pub playing: bool,
    /// Positions that a hint points out.
    #[prop_or_default]
    pub suggested: Vec<Position>,
    /// Laid over the felt.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let &Props {
        ref frame,
        rings,
        ref hand,
        still,
        counters,
        gathers,
        shows_path,
        rings_first,
        ref suggested,
        ref children,
        ..
    } = props;
    let words = use_words();
    let node = use_node_ref();
    let (attention, on_gesture) = use_attention(frame, hand);
    let on_escape = |event: KeyboardEvent| (event.key() == "Escape").then_some(Gesture::Cancel);

    let marks = Marks::new(frame, attention, suggested);
    let marks = Rc::new(if shows_path { marks.with_path(frame) } else { marks });
    let rings_first = rings_first && frame.rings.is_some();
    let (follows_rings, on_follow) = use_following(&node, props, &marks, rings_first);
    let (hand_class, on_drop) = match hand {
        Hand::Watch => (None, None),
        Hand::Flip(_) => (Some("can-flip"), None),
        Hand::Swap(swap) => (Some("can-swap"), Some(swap.clone())),
        Hand::Name(_) | Hand::Pen => (Some("can-pick"), None),
    };
    let class = classes!(
        "board",
        rings.then_some("has-rings"),
        still.then_some("is-still"),
        rings_first.then_some("rings-first"),
        (!counters).then_some("has-no-counters"),
        hand_class
    );
    html! {
        <div ref={node} {class} onkeydown={emit_some(&on_gesture, on_escape)}>
            if counters {
                <Scoreboard {frame} />
            }
            if frame.rings.is_some() && !rings_first {
                <div class={classes!("board-jump", follows_rings.then_some("is-upwards"))}>
                    <Button
                        label={if follows_rings { say!(words, "jump-to-row") } else { say!(words, "jump-to-rings") }}
                        icon={Icon::Down} on_press={on_follow}
                    />
                </div>
            }
            <Row {frame} marks={&marks} on_gesture={&on_gesture} {on_drop} />
            if let Some(rings) = frame.rings.clone() {
                <RingsPane {rings} {gathers} {marks} {on_gesture} />
            } else if rings && frame.viewer == Viewer::Hunter {
                <Trail {frame} />
            }
            if attention.picked.is_some() {
                <p class="board-tip">{say!(words, "pick-partner")}</p>
            } else if let Some(start) = attention.traced {
                <p class="board-tip" role="status">{say!(words, "traced-length", length = frame.trace(start).len())}</p>
            }
            {children.clone()}
        </div>
    }
}

/// Where the page scrolls, keeps the last move in view: the solver's cuts in the rings, and anything else in
/// the row, until the person asks for one or the other. Returns whether it is the rings, and a way to ask.
#[hook]
fn use_following(board: &NodeRef, props: &Props, marks: &Marks, is_off: bool) -> (bool, Callback<()>) {
    let Props { frame, hand, playing, .. } = props;
    let (asked, has_seen_deal) = (use_state_eq(|| None), use_state_eq(|| false));
    let move_on = has_seen_deal.setter();
    let is_playing_deal = *playing && frame.phase() == Phase::Deal;
    use_autoplay(frame, is_playing_deal, MILLISECONDS_ON_THE_ROW, Callback::from(move |_| move_on.set(true)));
    let is_about_rings = matches!(frame.phase(), Phase::Swaps | Phase::TurnOver | Phase::Verdict);
    let is_watching = *hand == Hand::Watch && (is_about_rings || is_playing_deal && *has_seen_deal);
    let follows_rings = frame.rings.is_some() && asked.unwrap_or(is_watching);
    let wanted = match (follows_rings, marks.active.is_empty()) {
        (true, _) => ".rings-focus",
        (false, false) => ".slot.is-active",
        (false, true) if frame.step == 0 || asked.is_some() => ".slot",
        (false, true) => "",
    };
    use_effect_with((wanted, frame.step, marks.active.clone()), {
        let board = board.clone();
        move |&(wanted, ..)| {
            // Until the panes have their sizes, nothing is where it will be.
            let scroll = move || {
                let is_ready = browser::is_measured(&board);
                if is_ready {
                    browser::keep_in_view(&board, wanted);
                }
                !is_ready
            };
            let waiting = (!is_off && !wanted.is_empty()).then(|| Animation::start(scroll));
            || drop(waiting)
        }
    });
    (follows_rings, Callback::from(move |()| asked.set(Some(!follows_rings))))
}
