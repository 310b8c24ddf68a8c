//! A frame loop runs before each paint, without a render for each.

use gloo_render::{AnimationFrame, request_animation_frame};
use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::{Rc, Weak};

type NextFrame = Cell<Option<AnimationFrame>>;

/// The loop ends when this is dropped.
pub struct FrameLoop {
    _next_frame: Rc<NextFrame>,
}

impl FrameLoop {
    pub fn start(on_frame: impl FnMut() -> ControlFlow<()> + 'static) -> Self {
        let next_frame = Rc::default();
        request(Rc::downgrade(&next_frame), on_frame);
        Self {
            _next_frame: next_frame,
        }
    }
}

fn request(next_frame: Weak<NextFrame>, mut on_frame: impl FnMut() -> ControlFlow<()> + 'static) {
    if let Some(slot) = next_frame.upgrade() {
        slot.set(Some(request_animation_frame(move |_| {
            if on_frame().is_continue() {
                request(next_frame, on_frame);
            }
        })));
    }
}
