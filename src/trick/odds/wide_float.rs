//! A wide float is a positive number with the digits of an `f64` and a far wider range, since 1000!
//! is about 10²⁵⁶⁸.
//!
//! Unlike logarithms, they give the same bits on every platform.

use std::ops::{Add, Mul};

/// The base is 2²⁵⁶, because scaling by a power of two loses nothing.
const BASE: f64 = (1_u128 << 64) as f64 * (1_u128 << 96) as f64 * (1_u128 << 96) as f64;

/// The value is `digits` × `BASE` ^ `power`, where `digits` is from 1 up to `BASE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WideFloat {
    digits: f64,
    power: i32,
}

impl WideFloat {
    pub fn new(number: f64) -> Self {
        Self::scaled(number, 0)
    }

    fn scaled(mut digits: f64, mut power: i32) -> Self {
        assert!(digits > 0.0 && digits.is_finite());
        while digits >= BASE {
            digits /= BASE;
            power += 1;
        }
        while digits < 1.0 {
            digits *= BASE;
            power -= 1;
        }
        Self { digits, power }
    }

    /// A value beyond the range of an `f64` becomes zero or infinite.
    pub fn to_f64(self) -> f64 {
        let step = if self.power < 0 { 1.0 / BASE } else { BASE };
        (0..self.power.abs()).fold(self.digits, |number, _| number * step)
    }
}

impl Add for WideFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.power - other.power {
            ..0 => other + self,
            0 => Self::scaled(self.digits + other.digits, self.power),
            1 => Self::scaled(self.digits + other.digits / BASE, self.power),
            // The other term is too small to change any digit.
            2.. => self,
        }
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.digits * other.digits, self.power + other.power)
    }
}
