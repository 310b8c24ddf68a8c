//! A scale takes a chart's numbers to its pixels.

use std::ops::RangeInclusive;

/// This allows for rounding, where a tick should fall exactly on an end.
const TOLERANCE: f64 = 1e-9;

/// A span of pixels may run either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub fn new(start: f64, end: f64) -> Self {
        Self { start, end }
    }

    /// Each whole number gets a band, from a half below it to a half above.
    pub fn of_bands(numbers: RangeInclusive<usize>) -> Self {
        Self::new(*numbers.start() as f64 - 0.5, *numbers.end() as f64 + 0.5)
    }

    fn length(self) -> f64 {
        self.end - self.start
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    values: Span,
    pixels: Span,
    /// With an offset, the scale plots ln(value + offset). A larger offset stretches less.
    offset: Option<f64>,
}

impl Scale {
    pub fn linear(values: Span, pixels: Span) -> Self {
        Self {
            values,
            pixels,
            offset: None,
        }
    }

    pub fn logarithmic(values: Span, pixels: Span, offset: f64) -> Self {
        Self {
            values,
            pixels,
            offset: Some(offset),
        }
    }

    /// A value beyond either end is drawn at that end.
    pub fn at(&self, value: f64) -> f64 {
        let warp = |value: f64| self.offset.map_or(value, |offset| (value + offset).ln());
        let start = warp(self.values.start);
        let share = (warp(value) - start) / (warp(self.values.end) - start);
        self.pixels.start + share.clamp(0.0, 1.0) * self.pixels.length()
    }

    /// Each whole number has a band of pixels.
    pub fn band_at(&self, pixel: f64) -> Option<usize> {
        self.whole_numbers().find(|&value| {
            let one_edge = self.at(value as f64 - 0.5);
            let other_edge = self.at(value as f64 + 0.5);
            (one_edge.min(other_edge)..=one_edge.max(other_edge)).contains(&pixel)
        })
    }

    fn whole_numbers(&self) -> RangeInclusive<usize> {
        self.values.start.ceil() as usize..=self.values.end as usize
    }

    /// The step is the smallest round one that keeps ticks at least `gap` pixels apart.
    pub fn round_step(&self, gap: f64) -> f64 {
        let least = self.values.length() * gap / self.pixels.length().abs();
        let decade = 10_f64.powi(least.log10().floor() as i32);
        let steps = [1.0, 2.0, 5.0].map(|factor| factor * decade);
        steps
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(10.0 * decade)
    }

    pub fn multiples_of(&self, step: f64) -> Vec<f64> {
        let first = (self.values.start / step - TOLERANCE).ceil() as i64;
        let last = (self.values.end / step + TOLERANCE).floor() as i64;
        (first..=last).map(|count| count as f64 * step).collect()
    }

    /// The ticks are whole numbers in even steps, at least `gap` pixels apart.
    pub fn even_ticks(&self, gap: f64) -> Vec<f64> {
        self.multiples_of(self.round_step(gap).max(1.0))
    }

    /// A stretched scale gets the roundest whole numbers that are at least `gap` pixels apart.
    pub fn round_ticks(&self, gap: f64) -> Vec<f64> {
        let mut ticks = vec![*self.whole_numbers().start() as f64];
        for step in [1000, 500, 100, 50, 10, 5, 1] {
            let multiples = (0..10)
                .map(|count| count * step)
                .filter(|value| self.whole_numbers().contains(value));
            for value in multiples.map(|value| value as f64) {
                if ticks
                    .iter()
                    .all(|&tick| (self.at(tick) - self.at(value)).abs() >= gap)
                {
                    ticks.push(value);
                }
            }
        }
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_finds_its_band_on_an_upward_stretched_axis() {
        let scale = Scale::logarithmic(Span::of_bands(0..=52), Span::new(400.0, 10.0), 9.0);
        assert!((0..=52).all(|value| scale.band_at(scale.at(value as f64)) == Some(value)));
        assert_eq!((scale.band_at(401.0), scale.band_at(9.0)), (None, None));
        assert!(scale.at(0.0) - scale.at(1.0) > 3.0 * (scale.at(30.0) - scale.at(31.0)));
    }

    #[test]
    fn ticks_are_round_and_apart() {
        let even =
            |last| Scale::linear(Span::of_bands(1..=last), Span::new(0.0, 500.0)).even_ticks(60.0);
        assert_eq!(even(52), [10.0, 20.0, 30.0, 40.0, 50.0]);
        assert_eq!(even(2), [1.0, 2.0]);
        let stretched = Scale::logarithmic(Span::of_bands(1..=20), Span::new(0.0, 100.0), 0.0);
        assert_eq!(stretched.round_ticks(16.0), [1.0, 10.0, 20.0, 5.0, 2.0]);
    }
}
