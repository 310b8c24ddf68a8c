//! The page borrows these from the browser, and so needn't download Rust's own.

#[cfg(target_arch = "wasm32")]
pub use js_sys::Math::{cos, log as ln, log10, sin};
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(not(target_arch = "wasm32"))]
mod native {
    pub fn cos(angle: f64) -> f64 {
        angle.cos()
    }

    pub fn sin(angle: f64) -> f64 {
        angle.sin()
    }

    pub fn ln(value: f64) -> f64 {
        value.ln()
    }

    pub fn log10(value: f64) -> f64 {
        value.log10()
    }
}
