//! The odds as CSV, for the page's downloads and the command line. Every field is a number or a word of ours.

use crate::trick::odds::{Chance, Estimate, Experiment, OddsMap, SignalCurve};
use std::fmt::{self, Write};

/// Every S and T, or every T for one S.
pub fn chances(map: &OddsMap, only_swaps: Option<usize>) -> String {
    let cards = map.cards();
    let pairs = only_swaps
        .map_or(0..=cards, |swaps| swaps..=swaps)
        .flat_map(|swaps| (1..=cards).map(move |flips| (swaps, flips)));
    let row = |(swaps, flips)| {
        let chance = map.chance(swaps, flips);
        format!("{cards},{swaps},{flips},{chance},{}", chance == Chance::Always)
    };
    table("cards,swaps,flips,all_targets,guaranteed", pairs.map(row))
}

pub fn longest_cycles(map: &OddsMap) -> String {
    let row = |length| format!("{},{length},{}", map.cards(), map.longest_cycle(length));
    table("cards,longest_cycle,chance", (1..=map.cards()).map(row))
}

/// The first method as the decks grew, then where each other method stands.
pub fn experiment(experiment: &Experiment) -> String {
    let plan = experiment.plan();
    let (cards, swaps, flips, seed) = (plan.rules.cards(), plan.rules.swaps(), plan.rules.flips(), plan.seed);
    let tallies = experiment.history().map(|tally| (plan.methods[0], tally)).chain(experiment.results().skip(1));
    let spread = |Estimate { share, low, high }| format!("{share},{low},{high}");
    let rows = tallies.map(|(method, tally)| {
        let (all, one) = (spread(tally.all_targets()), spread(tally.one_target()));
        let counts = format!("{},{},{}", tally.decks, tally.decks_won, tally.hunts_won);
        format!("{cards},{swaps},{flips},{seed},{},{counts},{all},{one}", method.name())
    });
    let header = "cards,swaps,flips,seed,strategy,decks,decks_won,hunts_won,\
                  all_targets,all_targets_low,all_targets_high,one_target,one_target_low,one_target_high";
    table(header, rows)
}

/// Each T, with the signal strategy's count beside the exact chance wherever that was measured.
pub fn curves(map: &OddsMap, swaps: usize, signal: &SignalCurve) -> String {
    let exact = chances(map, Some(swaps));
    let row = |(flips, line): (usize, &str)| match signal.measured().find(|(rules, _)| rules.flips() == flips) {
        _ if flips == 0 => format!("{line},signal_decks,signal_decks_won\n"),
        Some((_, tally)) => format!("{line},{},{}\n", tally.decks, tally.decks_won),
        None => format!("{line},,\n"),
    };
    exact.lines().enumerate().map(row).collect()
}

fn table(header: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(format!("{header}\n"), |mut text, row| {
        writeln!(text, "{row}").expect("a string takes any text");
        text
    })
}

/// Every digit, as a share from 0 to 1.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Vanishing => write!(f, "< {:e}", Self::SMALLEST),
            Self::Share(share) if share < 1e-6 => write!(f, "{share:e}"),
            _ => write!(f, "{}", self.share()),
        }
    }
}
