use crate::activity::Speed;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MotionSettings {
    pub speed: Speed,
    /// With reduced motion, the same facts show as highlights alone.
    pub is_motion_reduced: bool,
    pub has_sound: bool,
}

#[hook]
pub fn use_motion_settings() -> MotionSettings {
    use_context().expect("the app provides the motion settings")
}
