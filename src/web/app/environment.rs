//! The reducer is handed the dice and the date, which keeps it a pure function.

use crate::web::browser::dates::today;
use crate::web::browser::fresh_seed;
use time::Date;

#[derive(Clone, Copy)]
pub struct Environment {
    /// The seed decides whatever an action leaves to chance.
    pub fresh_seed: u64,
    pub today: Date,
}

impl Environment {
    pub fn now() -> Self {
        Self {
            fresh_seed: fresh_seed(),
            today: today(),
        }
    }
}
