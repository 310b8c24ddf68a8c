//! From a chart's numbers to its pixels.

use super::math::{ln, log10};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    values: (f64, f64),
    pixels: (f64, f64),
    /// Plots the logarithm of the value plus this. The larger it is, the milder the stretch.
    stretch: Option<f64>,
}

impl Scale {
    pub fn linear(values: (f64, f64), pixels: (f64, f64)) -> Self {
        Self { values, pixels, stretch: None }
    }

    pub fn logarithmic(values: (f64, f64), pixels: (f64, f64), offset: f64) -> Self {
        Self { values, pixels, stretch: Some(offset) }
    }

    /// A value beyond either end is drawn at that end.
    pub fn at(&self, value: f64) -> f64 {
        let warp = |value: f64| self.stretch.map_or(value, |offset| ln(value + offset));
        let share = (warp(value) - warp(self.values.0)) / (warp(self.values.1) - warp(self.values.0));
        self.pixels.0 + share.clamp(0.0, 1.0) * (self.pixels.1 - self.pixels.0)
    }

    /// The whole number whose band, from a half below it to a half above, holds `pixel`.
    pub fn band_at(&self, pixel: f64) -> Option<usize> {
        self.whole_numbers()
            .find(|&value| (self.at(value as f64 - 0.5) - pixel) * (self.at(value as f64 + 0.5) - pixel) <= 0.0)
    }

    pub fn whole_numbers(&self) -> impl Iterator<Item = usize> + use<> {
        self.values.0.ceil() as usize..=self.values.1 as usize
    }

    /// Round values at least `gap` pixels apart, and the step between them.
    pub fn even_ticks(&self, gap: f64, least_step: f64) -> (Vec<f64>, f64) {
        let span = self.values.1 - self.values.0;
        let wanted = (span * gap / (self.pixels.1 - self.pixels.0).abs()).max(least_step);
        let decade = 10_f64.powi(log10(wanted).floor() as i32);
        let step = [1.0, 2.0, 5.0]
            .map(|factor| factor * decade)
            .into_iter()
            .find(|&step| step >= wanted)
            .unwrap_or(10.0 * decade);
        let steps = (self.values.0 / step - 1e-9).ceil() as i64..=(self.values.1 / step + 1e-9).floor() as i64;
        (steps.map(|count| count as f64 * step).collect(), step)
    }

    /// Whole numbers at least `gap` pixels apart, the roundest first, for a stretched scale.
    pub fn round_ticks(&self, gap: f64) -> Vec<f64> {
        let mut ticks: Vec<f64> = self.whole_numbers().take(1).map(|value| value as f64).collect();
        for step in [1000, 500, 100, 50, 10, 5, 1] {
            for value in
                self.whole_numbers().filter(|value| value % step == 0 && value / step < 10).map(|value| value as f64)
            {
                if ticks.iter().all(|&tick| (self.at(tick) - self.at(value)).abs() >= gap) {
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
        let scale = Scale::logarithmic((-0.5, 52.5), (400.0, 10.0), 9.0);
        assert!((0..=52).all(|value| scale.band_at(scale.at(value as f64)) == Some(value)));
        assert_eq!((scale.band_at(401.0), scale.band_at(9.0)), (None, None));
        assert!(scale.at(0.0) - scale.at(1.0) > 3.0 * (scale.at(30.0) - scale.at(31.0)));
    }

    #[test]
    fn ticks_are_round_and_apart() {
        assert_eq!(Scale::linear((0.5, 52.5), (0.0, 500.0)).even_ticks(60.0, 1.0).0, [10.0, 20.0, 30.0, 40.0, 50.0]);
        assert_eq!(Scale::linear((0.5, 2.5), (0.0, 500.0)).even_ticks(60.0, 1.0).0, [1.0, 2.0]);
        assert_eq!(Scale::logarithmic((0.5, 20.5), (0.0, 100.0), 0.0).round_ticks(16.0), [1.0, 10.0, 20.0, 5.0, 2.0]);
    }
}
