//! The grid places the map's cells. Both axes are stretched at the low end, where chances change.

use super::cells::Cell;
use super::chart::{Plot, rectangle};
use super::scale::{Scale, Span};
use crate::web::ui::Point;

#[derive(Clone, Copy)]
pub struct Grid {
    pub x: Scale,
    pub y: Scale,
}

impl Grid {
    pub fn new(cards: usize, plot: Plot) -> Self {
        // A small deck needs little stretching.
        let offset = if cards <= 12 { 40.0 } else { 8.0 };
        Self {
            x: Scale::logarithmic(Span::of_bands(1..=cards), plot.rightwards(), offset),
            y: Scale::logarithmic(Span::of_bands(0..=cards), plot.upwards(), offset / 2.0),
        }
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        Some((self.y.band_at(point.y)?, self.x.band_at(point.x)?))
    }

    /// A cell's corner is its bottom left one.
    pub fn corner(self, (swaps, flips): Cell) -> Point {
        Point::new(self.x.at(flips as f64 - 0.5), self.y.at(swaps as f64 - 0.5))
    }

    pub fn outline(self, (swaps, flips): Cell) -> String {
        rectangle(
            self.corner((swaps, flips)),
            self.corner((swaps + 1, flips + 1)),
        )
    }
}
