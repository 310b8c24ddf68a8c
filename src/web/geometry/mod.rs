//! Where things go and how they move, in pixels. There is no DOM here, so it is tested natively.

mod card_motion;
mod math;
mod paths;
mod point;
mod ring_layout;
mod ring_motion;
mod row_layout;
mod scale;

pub use card_motion::CardMotion;
pub use math::log10;
pub use paths::{Outline, rounded_rectangle};
pub use point::{Point, Tenths};
pub use ring_layout::{Ring, RingLayout};
pub use ring_motion::RingMotion;
pub use row_layout::RowLayout;
pub use scale::Scale;

/// The room that something may fill. A page that scrolls sets no height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub width: f64,
    pub height: Option<f64>,
}

impl Space {
    /// Stands in until the browser has measured, which is before it paints.
    pub const UNKNOWN: Self = Self { width: 320.0, height: None };
}
