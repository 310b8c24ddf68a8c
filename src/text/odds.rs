//! Nothing short of certain is written as 100 %, and nothing possible as 0 %.

use super::{Message, message};
use crate::trick::odds::{Estimate, Method, Region, Tally};
use crate::trick::{Chance, Rules, Strategy};

/// A smaller chance is written as a power of ten.
pub const PERCENTAGES_FROM: f64 = 1e-5;
const HEADLINE_DECIMALS: usize = 2;

pub fn chance(chance: Chance) -> Message {
    chance_to(chance, 1)
}

/// A headline is in large print, and has more decimals.
pub fn headline(chance: Chance) -> Message {
    match chance {
        Chance::Always => message!("headline-always"),
        _ => chance_to(chance, HEADLINE_DECIMALS),
    }
}

/// Winning all of a sample, or none, proves no percentage, so those are said in words.
pub fn measured_headline(tally: Tally) -> Message {
    match tally.decks_won {
        0 => message!("headline-none"),
        won if won == tally.decks => message!("headline-all"),
        _ => percent(tally.all_targets().share, HEADLINE_DECIMALS),
    }
}

/// An exact chance gets the decimals of the measurement that it stands beside.
pub fn exact_beside(exact: Option<Chance>, measured: Estimate) -> Message {
    exact.map_or_else(
        || message!("chance-never"),
        |exact| chance_to(exact, decimals(measured)),
    )
}

fn chance_to(chance: Chance, decimals: usize) -> Message {
    match chance {
        Chance::Always => message!("chance-always"),
        Chance::Vanishing => message!("chance-vanishing"),
        Chance::Share(share) if share < PERCENTAGES_FROM => tiny_percent(share),
        Chance::Share(share) => percent(share, decimals),
    }
}

/// A tiny chance is in percent too, so that a table has one unit.
fn tiny_percent(share: f64) -> Message {
    message!("percent", number = power_of_ten(share * 100.0))
}

/// A power of ten is written as a class would write it.
pub fn power_of_ten(number: f64) -> Message {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |sign: char| {
        sign.to_digit(10)
            .map_or('⁻', |digit| RAISED[digit as usize])
    };
    let written = format!("{number:.1e}");
    let (digits, power) = written.split_once('e').unwrap_or_default();
    let power: String = power.chars().map(raise).collect();
    message!("power-of-ten", digits = decimal(digits), power)
}

/// The summary reads "52 cards · 3 swaps · 13 flips".
pub fn rules_summary(rules: Rules) -> Message {
    message!(
        "toolbar-summary",
        cards = rules.cards(),
        swaps = rules.swaps(),
        flips = rules.flips()
    )
}

pub fn chance_explained(rules: Rules, of_all: Chance) -> Message {
    let cards = rules.cards();
    let swaps = rules.swaps();
    let flips = rules.flips();
    let reach = (swaps + 1) * flips;
    match of_all {
        Chance::Always => message!("figure-always", swaps, flips, reach, cards),
        _ => message!(
            "figure-chance",
            chance = chance(of_all),
            swaps,
            flips,
            reach,
            cards
        ),
    }
}

pub fn region_sentence(rules: Rules, of_all: Chance, region: Region) -> Message {
    let solvers = headline(of_all);
    match region {
        Region::Guaranteed => chance_explained(rules, of_all),
        Region::Open => message!("region-open-why", solvers),
        // With no swaps, or with one flip, the cycle strategy reaches the ceiling.
        Region::Impossible { .. } if rules.swaps() == 0 || rules.flips() == 1 => {
            message!("region-impossible-reached", solvers)
        }
        Region::Impossible { ceiling } => {
            message!(
                "region-impossible-why",
                ceiling = headline(ceiling),
                solvers
            )
        }
    }
}

/// The interval's width decides how many decimals are meaningful.
fn decimals(Estimate { low, high, .. }: Estimate) -> usize {
    (1..4)
        .find(|&decimals| (high - low) * 10_f64.powi(decimals as i32 + 2) >= 10.0)
        .unwrap_or(4)
}

pub fn measured_share(measured: Estimate) -> Message {
    percent(measured.share, decimals(measured))
}

pub fn interval(measured: Estimate) -> Message {
    let low = percent(measured.low, decimals(measured));
    let high = percent(measured.high, decimals(measured));
    message!("interval", low, high)
}

/// Decimals are added if it takes them to keep two digits clear of 0, or one clear of 100.
pub fn percent(share: f64, decimals: usize) -> Message {
    let is_clear = |&decimals: &usize| {
        let unit = 10_f64.powi(-(decimals as i32) - 2);
        share >= 9.5 * unit && 1.0 - share >= 0.95 * unit
    };
    let decimals = if share == 0.0 || share == 1.0 {
        0
    } else {
        (decimals..16).find(is_clear).unwrap_or(16)
    };
    message!(
        "percent",
        number = decimal(&format!("{:.decimals$}", share * 100.0))
    )
}

/// A number that Rust has written gets the language's own decimal sign.
pub fn decimal(written: &str) -> Message {
    match written.split_once('.') {
        Some((whole, fraction)) => message!("decimal", whole, fraction),
        None => message!("count", number = written),
    }
}

/// A count has its thousands set apart.
pub fn count(number: u64) -> Message {
    match number / 1000 {
        0 => message!("count", number = number.to_string()),
        thousands => message!(
            "count-grouped",
            thousands = count(thousands),
            rest = format!("{:03}", number % 1000)
        ),
    }
}

pub fn decks_won(tally: Tally) -> Message {
    message!(
        "experiment-decks-won",
        won = count(tally.decks_won),
        decks = count(tally.decks)
    )
}

pub fn method(method: Method, rules: Rules) -> Message {
    match method {
        Method::Solver(strategy) if strategy != Strategy::default() => (strategy.title)().into(),
        Method::Solver(_) if rules.swaps() > 0 => message!("method-cycle"),
        Method::Solver(_) | Method::NoSwaps => message!("method-no-swaps"),
        Method::Random => message!("method-random"),
        Method::Sort => message!("method-sort", swaps = rules.swaps(), flips = rules.flips()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Catalogue;

    #[test]
    fn nothing_is_rounded_to_certain_or_to_impossible() {
        let english = Catalogue::english();
        let shares = [0.0, 1e-8, 0.000_42, 0.433_12, 0.999, 0.999_999_99, 1.0];
        assert_eq!(
            shares.map(|share| english.say(&percent(share, 1)).replace('\u{A0}', "")),
            [
                "0%",
                "0.0000010%",
                "0.042%",
                "43.3%",
                "99.9%",
                "99.999999%",
                "100%"
            ]
        );
        let chances = [Chance::Always, Chance::Share(1.24e-68), Chance::Vanishing];
        assert_eq!(
            chances.map(|each| english.say(&chance(each))),
            ["always", "1.2\u{A0}×\u{A0}10⁻⁶⁶\u{A0}%", "< 1e-300"]
        );
        assert_eq!(english.say(&count(100_020_003)), "100,020,003");
    }

    #[test]
    fn a_headline_tells_nearly_all_from_all_and_never_says_100() {
        let say = |message| Catalogue::english().say(&message).replace('\u{A0}', "");
        let exact = [0.433_12, 0.999_9, 0.999_996].map(Chance::Share);
        assert_eq!(
            exact.map(headline).map(say),
            ["43.31%", "99.99%", "99.9996%"]
        );
        let of_a_million = |decks_won| {
            let mut tally = Tally::default();
            tally.decks = 1_000_000;
            tally.decks_won = decks_won;
            say(measured_headline(tally))
        };
        assert_eq!(
            [0, 1, 999_999, 1_000_000].map(of_a_million),
            ["None", "0.00010%", "99.9999%", "All"]
        );
    }
}
