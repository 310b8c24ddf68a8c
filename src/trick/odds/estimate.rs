//! Counts become shares here, with 95 % intervals that stay accurate near 0 and 1.

/// 95 % of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// A tally counts one method's results so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub decks: u64,
    /// A deck is won if every target in it was found.
    pub decks_won: u64,
    pub hunts: u64,
    pub hunts_won: u64,
    /// Each deck adds the square of its hunts won.
    squares: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub(super) fn count(&mut self, found: usize, cards: usize) {
        self.decks += 1;
        self.decks_won += u64::from(found == cards);
        self.hunts += cards as u64;
        self.hunts_won += found as u64;
        self.squares += (found * found) as u64;
    }

    /// The share is that of the decks in which every target is found.
    pub fn all_targets(self) -> Estimate {
        Estimate::new(self.decks_won as f64 / self.decks as f64, self.decks as f64)
    }

    /// The share is that of all hunts that find their target.
    ///
    /// Hunts in one deck succeed together, so they are worth fewer independent trials than their
    /// number. How many fewer is measured from how much the decks differ.
    pub fn one_target(self) -> Estimate {
        let decks = self.decks as f64;
        let hunts = self.hunts as f64;
        let share = self.hunts_won as f64 / hunts;
        let variance = self.squares as f64 * decks / (hunts * hunts) - share * share;
        // The variance is greatest when each deck is all or nothing.
        let most_variance = share * (1.0 - share);
        let correlation = if most_variance > 0.0 {
            (variance / most_variance).clamp(0.0, 1.0)
        } else {
            1.0
        };
        // Four all-or-nothing decks are assumed, in case the sample has missed them.
        let independent_trials = decks * (decks + 4.0) / (decks * correlation + 4.0);
        Estimate::new(share, independent_trials)
    }
}

impl Estimate {
    /// The interval is Wilson's score interval with a continuity correction. Without the
    /// correction, it covers as little as 84 % near the ends.
    pub(super) fn new(share: f64, trials: f64) -> Self {
        let bound = |side: f64| {
            let corrected = share + side * 0.5 / trials;
            let spread =
                Z * (corrected * (1.0 - corrected) / trials + (Z / (2.0 * trials)).powi(2)).sqrt();
            let bound =
                (corrected + Z * Z / (2.0 * trials) + side * spread) / (1.0 + Z * Z / trials);
            if (0.0..=1.0).contains(&corrected) {
                bound
            } else {
                corrected.clamp(0.0, 1.0)
            }
        };
        Self {
            share,
            low: bound(-1.0),
            high: bound(1.0),
        }
    }
}
