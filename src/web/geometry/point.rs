//! A point or an offset, with y downwards as on the screen.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter, clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// As the CSS custom properties `--{name}-x` and `--{name}-y`.
    pub fn css(self, name: &str) -> String {
        format!("--{name}-x:{}px;--{name}-y:{}px;", Tenths(self.x), Tenths(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// As an SVG path writes it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tenths(self.x).fmt(f)?;
        f.write_str(",")?;
        Tenths(self.y).fmt(f)
    }
}

/// A number to one decimal. A moving ring writes a thousand a frame, which `{:.1}` is too slow for.
pub struct Tenths(pub f64);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u32;
        let fraction = 2 * (tenths % 10) as usize;
        if self.0 < 0.0 {
            f.write_str("-")?;
        }
        (tenths / 10).fmt(f)?;
        f.write_str(&".0.1.2.3.4.5.6.7.8.9"[fraction..fraction + 2])
    }
}
