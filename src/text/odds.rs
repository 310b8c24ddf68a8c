//! Chances in words. Nothing short of certain reads as 100 %, and nothing possible as 0 %.

use super::{Message, message};
use crate::trick::Rules;
use crate::trick::odds::{Chance, Estimate, Method};

/// A smaller chance is written as a power of ten.
pub const PERCENTAGES_FROM: f64 = 1e-5;

/// A chance by itself, as in a table.
pub fn chance(chance: Chance) -> Message {
    chance_to(chance, 1)
}

/// An exact chance, or none, with the decimals of the measurement that it stands beside.
pub fn exact_beside(exact: Option<Chance>, measured: Estimate) -> Message {
    exact.map_or_else(|| message!("chance-never"), |exact| chance_to(exact, decimals(measured)))
}

fn chance_to(chance: Chance, decimals: usize) -> Message {
    match chance {
        Chance::Always => message!("chance-always"),
        Chance::Vanishing => message!("chance-vanishing"),
        Chance::Share(share) if share < PERCENTAGES_FROM => tiny_percent(share),
        Chance::Share(share) => percent(share, decimals),
    }
}

/// As a class would write it, and still a percentage, so that a table has one unit.
fn tiny_percent(share: f64) -> Message {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |sign: char| sign.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    let written = format!("{:.1e}", share * 100.0);
    let (digits, power) = written.split_once('e').unwrap_or_default();
    message!("percent", number = message!("power-of-ten", digits, power = power.chars().map(raise).collect::<String>()))
}

/// The sentence for one cell of the map.
pub fn figure(rules: Rules, of_all: Chance) -> Message {
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());
    let reach = (swaps + 1) * flips;
    match of_all {
        Chance::Always => message!("figure-always", swaps, flips, reach, cards),
        _ => message!("figure-chance", chance = chance(of_all), swaps, flips, reach, cards),
    }
}

/// As many as the interval's width makes meaningful.
fn decimals(Estimate { low, high, .. }: Estimate) -> usize {
    (1..4).find(|&decimals| (high - low) * 10_f64.powi(decimals as i32 + 2) >= 10.0).unwrap_or(4)
}

/// A measured share, and its interval.
pub fn estimate(measured: Estimate) -> (Message, Message) {
    let (Estimate { share, low, high }, decimals) = (measured, decimals(measured));
    (percent(share, decimals), message!("interval", low = percent(low, decimals), high = percent(high, decimals)))
}

/// With more decimals than asked for where it takes them to keep two digits clear of 0 or one clear of 100.
pub fn percent(share: f64, decimals: usize) -> Message {
    let is_clear = |&decimals: &usize| {
        let unit = 10_f64.powi(-(decimals as i32) - 2);
        share >= 9.5 * unit && 1.0 - share >= 0.95 * unit
    };
    let decimals = if share == 0.0 || share == 1.0 { 0 } else { (decimals..16).find(is_clear).unwrap_or(16) };
    message!("percent", number = format!("{:.decimals$}", share * 100.0))
}

/// A count with its thousands set apart.
pub fn count(number: u64) -> Message {
    match number / 1000 {
        0 => message!("count", number = number.to_string()),
        thousands => message!("count-grouped", thousands = count(thousands), rest = format!("{:03}", number % 1000)),
    }
}

pub fn method(method: Method, rules: Rules) -> Message {
    match method {
        Method::Cycle if rules.swaps() > 0 => message!("method-cycle"),
        Method::Cycle | Method::NoSwaps => message!("method-no-swaps"),
        Method::Signal => message!("solver-signal"),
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
            ["0%", "0.0000010%", "0.042%", "43.3%", "99.9%", "99.999999%", "100%"]
        );
        let chances = [Chance::Always, Chance::Share(1.24e-68), Chance::Vanishing];
        assert_eq!(
            chances.map(|each| english.say(&chance(each))),
            ["always", "1.2\u{A0}×\u{A0}10⁻⁶⁶\u{A0}%", "< 1e-300"]
        );
        assert_eq!(english.say(&count(100_020_003)), "100,020,003");
    }
}
