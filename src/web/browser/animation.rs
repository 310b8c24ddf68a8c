//! Drawing that goes on from frame to frame, without a render for each.

use gloo_render::{AnimationFrame, request_animation_frame};
use std::cell::Cell;
use std::rc::{Rc, Weak};

type NextFrame = Cell<Option<AnimationFrame>>;

/// Dropping this ends the animation.
pub struct Animation {
    _next_frame: Rc<NextFrame>,
}

impl Animation {
    /// Calls `draw` before each paint, until it returns false.
    pub fn start(draw: impl FnMut() -> bool + 'static) -> Self {
        let next_frame = Rc::default();
        request(Rc::downgrade(&next_frame), draw);
        Self { _next_frame: next_frame }
    }
}

fn request(next_frame: Weak<NextFrame>, mut draw: impl FnMut() -> bool + 'static) {
    if let Some(slot) = next_frame.upgrade() {
        slot.set(Some(request_animation_frame(move |_| {
            if draw() {
                request(next_frame, draw);
            }
        })));
    }
}
