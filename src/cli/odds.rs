//! `card-trick odds` prints the cycle strategy's exact chances, and the ceiling for every strategy.

use super::console;
use super::options::refused;
use crate::formats::csv;
use crate::text::{Message, message, odds};
use crate::trick::odds::{OddsMap, Region};
use crate::trick::{Chance, FULL_PACK, Rules};
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  card-trick odds --cards 100 --swaps 0 --flips 50
  card-trick odds --cards 52 --map > map.csv";

/// Prints the exact chance that the cycle strategy can find every target of a shuffled deck,
/// and a ceiling on that chance for every strategy.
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

pub fn run(arguments: &Arguments) -> Result<(), Message> {
    let &Arguments {
        cards,
        swaps,
        flips,
        json,
        ..
    } = arguments;
    let rules = Rules::new(cards, swaps.unwrap_or(0), flips.unwrap_or(1)).map_err(refused)?;
    if swaps.is_some() {
        print_one(rules, json)
    } else {
        print_map(&OddsMap::new(cards), json)
    }
}

fn print_one(rules: Rules, as_json: bool) -> Result<(), Message> {
    let chance = Chance::of(rules);
    let region = Region::of(rules);
    if as_json {
        return console::print(&report(rules, chance, region).to_string());
    }
    let exact = message!("cli-exact", chance = csv::share(chance));
    let mut sentences = vec![odds::chance_explained(rules, chance), exact];
    match region {
        Region::Guaranteed => {}
        Region::Open => sentences.push(message!("cli-ceiling-open")),
        Region::Impossible { ceiling } => {
            sentences.push(message!("cli-ceiling", ceiling = csv::share(ceiling)))
        }
    }
    console::print_sentences(&sentences)
}

fn print_map(map: &OddsMap, as_json: bool) -> Result<(), Message> {
    if !as_json {
        return console::print(csv::map(map).trim_end());
    }
    let object = |(swaps, flips)| {
        report(
            Rules::nearest(map.cards(), swaps, flips),
            map.chance(swaps, flips),
            map.region(swaps, flips),
        )
        .to_string()
    };
    let objects: Vec<String> = map.cells().map(object).collect();
    console::print(&format!("[{}]", objects.join(",\n")))
}

fn report(rules: Rules, chance: Chance, region: Region) -> Value {
    json!({
        "cards": rules.cards(),
        "swaps": rules.swaps(),
        "flips": rules.flips(),
        "all_targets": chance.share(),
        "ceiling": region.ceiling(),
        "guaranteed": chance == Chance::Always,
        "underflow": chance == Chance::Vanishing,
    })
}
