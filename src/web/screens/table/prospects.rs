//! The prospects say whether the solver always wins these settings, by the Odds' own figure.

use crate::text::odds::{PERCENTAGES_FROM, chance, chance_explained, percent};
use crate::text::{Message, message};
use crate::trick::{Chance, Rules, Strategy};

/// A solver that loses more decks than this gets a warning.
const MOST_LOSS_WITHOUT_WARNING: f64 = 0.01;
/// An estimate isn't good for more nines than this.
const LEAST_LOSS_TO_ESTIMATE: f64 = 1e-5;

pub struct Prospects {
    pub heading: Message,
    pub label: Message,
    pub why: Message,
    pub is_good: bool,
}

impl Prospects {
    /// Unless the solver plays alone, the prospects are about another game than the one on the
    /// table, and say so.
    pub fn new(rules: Rules, strategy: Strategy, is_solver_alone: bool) -> Self {
        let exact = Chance::of(rules);
        let solver = (strategy.solver)(rules, 0);
        let mut prospects = match solver.estimated_loss() {
            Some(loss) => Self::estimated(loss, exact),
            None if solver.improvement().is_some() => Self::better_than(exact),
            None => Self::exact(rules, exact),
        };
        if !is_solver_alone {
            prospects.heading = message!("badge-label-alone");
            if exact == Chance::Always {
                prospects.label = message!("badge-would-win");
            }
        }
        prospects
    }

    fn exact(rules: Rules, exact: Chance) -> Self {
        let (heading, label) = match exact {
            Chance::Always => (message!("badge-label"), message!("badge-always")),
            Chance::Share(PERCENTAGES_FROM..) => (
                message!("badge-label-chance"),
                message!("badge-chance", chance = chance(exact)),
            ),
            _ => (message!("badge-label-tiny"), chance(exact)),
        };
        Self {
            heading,
            label,
            why: chance_explained(rules, exact),
            is_good: exact == Chance::Always,
        }
    }

    fn estimated(loss: f64, textbook: Chance) -> Self {
        let label = if loss < LEAST_LOSS_TO_ESTIMATE {
            message!(
                "badge-over",
                chance = percent(1.0 - LEAST_LOSS_TO_ESTIMATE, 1)
            )
        } else {
            message!("badge-about", chance = percent(1.0 - loss, 0))
        };
        Self {
            label,
            is_good: loss <= MOST_LOSS_WITHOUT_WARNING,
            ..Self::better_than(textbook)
        }
    }

    fn better_than(textbook: Chance) -> Self {
        Self {
            heading: message!("badge-label-tiny"),
            label: message!("badge-over", chance = chance(textbook)),
            why: message!("badge-better", chance = chance(textbook)),
            is_good: false,
        }
    }
}
