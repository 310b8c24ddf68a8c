//! `card-trick odds`: exact chances for the cycle strategy.

use super::Console;
use crate::text::{Message, message, odds};
use crate::trick::formats::csv;
use crate::trick::odds::{Chance, OddsMap};
use crate::trick::{FULL_PACK, Rules};
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  card-trick odds --cards 100 --swaps 0 --flips 50
  card-trick odds --cards 52 --map > map.csv";

/// Prints the exact chance that the cycle strategy can find every target of a shuffled deck.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The cards in the deck, from 2 to 1000
    #[arg(long, value_name = "N", default_value_t = FULL_PACK)]
    cards: usize,
    /// The most swaps
    #[arg(long, value_name = "S", requires = "flips")]
    swaps: Option<usize>,
    /// The most flips
    #[arg(long, value_name = "T", requires = "swaps")]
    flips: Option<usize>,
    /// Print every S and T as CSV. This is also what happens without --swaps and --flips
    #[arg(long, conflicts_with_all = ["swaps", "flips"])]
    map: bool,
    /// Print a JSON object, or for the map an array of them
    #[arg(long)]
    json: bool,
}

pub fn run(&Arguments { cards, swaps, flips, json, .. }: &Arguments, console: &Console) -> Result<(), Message> {
    let rules = Rules::new(cards, swaps.unwrap_or(0), flips.unwrap_or(1)).map_err(|error| Message::from(&error))?;
    match (swaps, json) {
        (Some(_), true) => console.print(&report(rules, Chance::of(rules)).to_string()),
        (Some(_), false) => {
            let chance = Chance::of(rules);
            console.tell(&[odds::figure(rules, chance), message!("cli-exact", chance = chance.to_string())])
        }
        (None, true) => {
            let map = OddsMap::new(cards);
            let pairs = (0..=cards).flat_map(|swaps| (1..=cards).map(move |flips| (swaps, flips)));
            let cell =
                |(swaps, flips)| report(Rules::nearest(cards, swaps, flips), map.chance(swaps, flips)).to_string();
            console.print(&format!("[{}]", pairs.map(cell).collect::<Vec<_>>().join(",\n")))
        }
        (None, false) => console.print(csv::chances(&OddsMap::new(cards), None).trim_end()),
    }
}

fn report(rules: Rules, chance: Chance) -> Value {
    json!({
        "cards": rules.cards(),
        "swaps": rules.swaps(),
        "flips": rules.flips(),
        "all_targets": chance.share(),
        "guaranteed": chance == Chance::Always,
        "underflow": chance == Chance::Vanishing,
    })
}
