//! The odds are written as CSV with no quoting, since every field is a number or a word of ours.

use crate::trick::odds::{Estimate, Experiment, MeasuredCurve, OddsMap, Plan};
use crate::trick::{Chance, Strategy};

const CHANCE_COLUMNS: &str = "cards,swaps,flips,all_targets,guaranteed";
const EXPERIMENT_COLUMNS: &str = "cards,swaps,flips,seed,strategy,decks,decks_won,hunts_won,\
    all_targets,all_targets_low,all_targets_high,one_target,one_target_low,one_target_high";

pub fn map(map: &OddsMap) -> String {
    table(
        CHANCE_COLUMNS,
        map.cells()
            .map(|(swaps, flips)| chance_fields(map, swaps, flips)),
    )
}

/// The rows are every T for one S, with any measured counts beside the exact chance.
pub fn curves(map: &OddsMap, swaps: usize, measured: &MeasuredCurve) -> String {
    let name = Strategy::MEASURED.name;
    let row = |flips| {
        let exact = chance_fields(map, swaps, flips);
        match measured.tally_at(flips) {
            Some(tally) => format!("{exact},{},{}", tally.decks, tally.decks_won),
            None => format!("{exact},,"),
        }
    };
    table(
        &format!("{CHANCE_COLUMNS},{name}_decks,{name}_decks_won"),
        (1..=map.cards()).map(row),
    )
}

pub fn longest_cycles(map: &OddsMap) -> String {
    let row = |length| {
        format!(
            "{},{length},{}",
            map.cards(),
            share(map.longest_cycle(length))
        )
    };
    table("cards,longest_cycle,chance", (1..=map.cards()).map(row))
}

/// The first method's history comes first, and then where each other method stands.
pub fn experiment(experiment: &Experiment) -> String {
    let Plan {
        rules,
        seed,
        methods,
        ..
    } = experiment.plan();
    let settings = format!(
        "{},{},{},{seed}",
        rules.cards(),
        rules.swaps(),
        rules.flips()
    );
    let history = experiment.history().map(|tally| (methods[0], tally));
    let rows = history
        .chain(experiment.results().skip(1))
        // There is no share of no decks.
        .filter(|(_, tally)| tally.decks > 0)
        .map(|(method, tally)| {
            let counts = format!("{},{},{}", tally.decks, tally.decks_won, tally.hunts_won);
            let all_targets = estimate_fields(tally.all_targets());
            let one_target = estimate_fields(tally.one_target());
            format!(
                "{settings},{},{counts},{all_targets},{one_target}",
                method.name()
            )
        });
    table(EXPERIMENT_COLUMNS, rows)
}

/// A chance is written with every digit, as a share from 0 to 1.
pub fn share(chance: Chance) -> String {
    match chance {
        Chance::Vanishing => format!("< {:e}", Chance::SMALLEST),
        Chance::Share(share) if share < 1e-6 => format!("{share:e}"),
        _ => chance.share().to_string(),
    }
}

fn chance_fields(map: &OddsMap, swaps: usize, flips: usize) -> String {
    let chance = map.chance(swaps, flips);
    format!(
        "{},{swaps},{flips},{},{}",
        map.cards(),
        share(chance),
        chance == Chance::Always
    )
}

fn estimate_fields(Estimate { share, low, high }: Estimate) -> String {
    format!("{share},{low},{high}")
}

fn table(columns: &str, rows: impl Iterator<Item = String>) -> String {
    std::iter::once(columns.to_owned())
        .chain(rows)
        .map(|row| row + "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Rules;
    use crate::trick::odds::Method;

    #[test]
    fn an_experiment_has_no_rows_until_it_has_a_deck_and_never_a_nan() {
        for (cards, swaps, flips) in [(2, 0, 1), (2, 2, 2), (52, 1, 17), (1000, 0, 1)] {
            let mut run = Experiment::new(Plan {
                rules: Rules::nearest(cards, swaps, flips),
                decks: 10,
                seed: 1,
                key: 0,
                methods: Method::compared(true),
            });
            assert_eq!(experiment(&run), format!("{EXPERIMENT_COLUMNS}\n"));
            while !run.is_finished() {
                run.advance(1);
                let csv = experiment(&run);
                assert!(csv.contains(",sort,") && !csv.contains("NaN"), "{csv}");
            }
        }
    }
}
