//! A swipe across a ring cuts it at the two arrows that the swipe crosses.

use super::RingLayout;
use super::animation::Animation;
use super::layout::Ring;
use crate::trick::Position;
use crate::web::board::selection::Gesture;
use crate::web::browser::elements::pointer_within;
use crate::web::ui::Point;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// A press that moves less than this is a click on a bead.
const SLACK_PIXELS: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub struct SwipeLine {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy)]
enum SwipeState {
    Up,
    Down(Point),
    Swiping(Point),
    /// The click that follows is not for a bead.
    Swiped,
}

/// The pane passes its pointer events to the swipe.
#[derive(Clone)]
pub struct Swipe {
    pane: NodeRef,
    animation: Rc<Animation>,
    state: Rc<Cell<SwipeState>>,
    line: UseStateHandle<Option<SwipeLine>>,
    /// This is `None` while nothing may be cut.
    on_gesture: Option<Callback<Gesture>>,
}

#[hook]
pub fn use_swipe(
    pane: &NodeRef,
    animation: &Rc<Animation>,
    on_gesture: Option<Callback<Gesture>>,
) -> Swipe {
    Swipe {
        pane: pane.clone(),
        animation: animation.clone(),
        state: use_memo((), |()| Cell::new(SwipeState::Up)),
        line: use_state_eq(|| None),
        on_gesture,
    }
}

impl Swipe {
    pub fn line(&self) -> Option<SwipeLine> {
        *self.line
    }

    pub fn has_just_ended(&self) -> bool {
        matches!(self.state.get(), SwipeState::Swiped)
    }

    pub fn handler(&self, handle: fn(&Self, &PointerEvent)) -> Callback<PointerEvent> {
        let swipe = self.clone();
        Callback::from(move |event| handle(&swipe, &event))
    }

    pub fn start(&self, event: &PointerEvent) {
        // A second finger means a zoom.
        self.cancel(event);
        let may_cut = self.on_gesture.is_some() && event.is_primary() && event.button() == 0;
        if may_cut && let Some(point) = self.point(event) {
            self.state.set(SwipeState::Down(point));
        }
    }

    /// The result is `true` if the move is part of a swipe.
    pub fn extend(&self, event: &PointerEvent) -> bool {
        if event.buttons() != 1 {
            return false;
        }
        let Some(line) = self.line_at(event) else {
            return false;
        };
        if let Some(pane) = self.pane.cast::<Element>() {
            let _ = pane.set_pointer_capture(event.pointer_id());
        }
        self.state.set(SwipeState::Swiping(line.from));
        self.line.set(Some(line));
        self.report(Gesture::Aim(line.cut(&self.animation.layout())));
        true
    }

    pub fn finish(&self, event: &PointerEvent) {
        let was_swiping = matches!(self.state.get(), SwipeState::Swiping(_));
        let line = self.line_at(event);
        self.cancel(event);
        if was_swiping && let Some(line) = line {
            self.state.set(SwipeState::Swiped);
            if let Some((from, to)) = line.cut(&self.animation.layout()) {
                self.report(Gesture::Drag { from, to });
            }
        }
    }

    pub fn cancel(&self, _: &PointerEvent) {
        self.state.set(SwipeState::Up);
        self.line.set(None);
        self.report(Gesture::Aim(None));
    }

    fn line_at(&self, event: &PointerEvent) -> Option<SwipeLine> {
        let to = self.point(event)?;
        match self.state.get() {
            SwipeState::Down(from) if (to - from).length() > SLACK_PIXELS => {
                Some(SwipeLine { from, to })
            }
            SwipeState::Swiping(from) => Some(SwipeLine { from, to }),
            _ => None,
        }
    }

    fn point(&self, event: &PointerEvent) -> Option<Point> {
        Some(pointer_within(&self.pane.cast()?, event).into())
    }

    fn report(&self, gesture: Gesture) {
        if let Some(on_gesture) = &self.on_gesture {
            on_gesture.emit(gesture);
        }
    }
}

impl SwipeLine {
    /// The swap cuts the nearest ring that the line goes right through.
    fn cut(self, layout: &RingLayout) -> Option<(Position, Position)> {
        let distance = |ring: &Ring| (ring.centre - self.from).length();
        let cuts = layout
            .rings
            .iter()
            .filter_map(|ring| Some((distance(ring), self.cut_of(ring)?)));
        let (_, nearest) = cuts.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Some(nearest)
    }

    fn cut_of(self, ring: &Ring) -> Option<(Position, Position)> {
        let mut tails = ring
            .arrows()
            .filter(|(tail, head)| self.crosses(tail.centre, head.centre))
            .map(|(tail, _)| tail.position);
        tails.next().zip(tails.next())
    }

    fn crosses(self, start: Point, end: Point) -> bool {
        let is_right_of = |from: Point, to: Point, point: Point| {
            (to - from).perpendicular().dot(point - from) > 0.0
        };
        is_right_of(self.from, self.to, start) != is_right_of(self.from, self.to, end)
            && is_right_of(start, end, self.from) != is_right_of(start, end, self.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Deck;
    use crate::web::ui::Space;

    #[test]
    fn a_swipe_cuts_where_it_crosses_and_only_once_it_is_through() {
        let deck = Deck::new((1..12).chain([0])).unwrap();
        let space = Space {
            width: 400.0,
            height: Some(400.0),
        };
        let layout = RingLayout::new(&deck.cycles_within(4), space);
        let beads = &layout.rings[0].beads;
        let arrow_after = |index: usize| beads[index].centre.towards(beads[index + 1].centre, 0.5);
        let line_to = |share| SwipeLine {
            from: arrow_after(2).towards(arrow_after(7), -0.2),
            to: arrow_after(2).towards(arrow_after(7), share),
        };
        assert_eq!(line_to(0.9).cut(&layout), None);
        assert_eq!(
            line_to(1.1).cut(&layout),
            Some((beads[2].position, beads[7].position))
        );
    }
}
