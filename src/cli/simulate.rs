//! `card-trick simulate`: the page's experiment, with the same counts for the same seed.

use super::{Console, one_of};
use crate::text::odds::{self, count};
use crate::text::{Message, message};
use crate::trick::odds::{Estimate, Experiment, Method, Plan, Tally};
use crate::trick::{FULL_PACK, Rules, Strategy};
use indicatif::ProgressBar;
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  card-trick simulate --swaps 1 --flips 17 --decks 1000000 --seed 7
  card-trick simulate --swaps 1 --flips 20 --strategy signal --key 5
  card-trick simulate --cards 100 --swaps 0 --flips 50 --strategy random --json";

/// More than this could overflow the counts.
const MOST_DECKS: u64 = 1_000_000_000_000;
/// Few enough for the progress bar to move under the signal strategy too.
const DECKS_PER_UPDATE: u64 = 2000;

/// Deals shuffled decks, hunts every target in each, and prints the shares found.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The cards in the deck, from 2 to 1000
    #[arg(long, value_name = "N", default_value_t = FULL_PACK)]
    cards: usize,
    /// The most swaps [default: 3, or N if that is less]
    #[arg(long, value_name = "S")]
    swaps: Option<usize>,
    /// The most flips [default: 13, or N if that is less]
    #[arg(long, value_name = "T")]
    flips: Option<usize>,
    /// How many decks to deal
    #[arg(long, value_name = "K", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=MOST_DECKS))]
    decks: u64,
    /// Decides every deck [default: a fresh one]
    #[arg(long, value_name = "X")]
    seed: Option<u64>,
    /// A strategy, or a baseline to compare it with
    #[arg(long, value_name = "NAME", default_value = "cycle", value_parser = one_of(Method::NAMES))]
    strategy: Method,
    /// What the signal strategy's players have agreed
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    key: i64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<(), Message> {
    let &Arguments { cards, swaps, flips, decks, strategy, key, .. } = arguments;
    let usual = Rules::usual(cards);
    let rules = Rules::new(cards, swaps.unwrap_or(usual.swaps()), flips.unwrap_or(usual.flips()));
    let rules = rules.map_err(|error| Message::from(&error))?;
    let fresh_seed =
        || getrandom::u32().map(u64::from).map_err(|error| message!("cli-no-seed", cause = error.to_string()));
    let seed = arguments.seed.map_or_else(fresh_seed, Ok)?;

    let mut experiment = Experiment::new(Plan { rules, decks, seed, key, methods: vec![strategy] });
    // It draws on stderr, and only if that is a terminal.
    let progress = ProgressBar::new(decks);
    while !experiment.is_finished() {
        experiment.advance(DECKS_PER_UPDATE);
        progress.set_position(experiment.dealt());
    }
    progress.finish_and_clear();

    let (plan, tally) = (experiment.plan(), experiment.history().last().expect("at least one deck was dealt"));
    if arguments.json { console.print(&report(plan, tally).to_string()) } else { console.tell(&sentences(plan, tally)) }
}

fn sentences(&Plan { rules, seed, ref methods, .. }: &Plan, tally: Tally) -> Vec<Message> {
    let (all, one) = (odds::estimate(tally.all_targets()), odds::estimate(tally.one_target()));
    let (cards, swaps, flips, method) = (rules.cards(), rules.swaps(), rules.flips(), odds::method(methods[0], rules));
    let exact = odds::exact_beside(methods[0].all_targets(rules), tally.all_targets());
    let is_measured_only = methods[0] == Method::Signal && Strategy::Signal.beats_cycles(rules);
    let exact =
        if is_measured_only { message!("cli-cycles-get", exact) } else { message!("mark-exact", chance = exact) };
    vec![
        message!("cli-experiment", method, cards, swaps, flips, seed = seed.to_string()),
        message!(
            "cli-all-targets",
            share = all.0,
            interval = all.1,
            won = count(tally.decks_won),
            decks = count(tally.decks),
            exact
        ),
        message!(
            "cli-one-target",
            share = one.0,
            interval = one.1,
            won = count(tally.hunts_won),
            hunts = count(tally.hunts)
        ),
    ]
}

fn report(plan: &Plan, tally: Tally) -> Value {
    let interval = |Estimate { low, high, .. }| [low, high];
    json!({
        "cards": plan.rules.cards(),
        "swaps": plan.rules.swaps(),
        "flips": plan.rules.flips(),
        "strategy": plan.methods[0].name(),
        "key": plan.key,
        "seed": plan.seed,
        "decks": tally.decks,
        "decks_won": tally.decks_won,
        "hunts_won": tally.hunts_won,
        "all_targets": tally.all_targets().share,
        "all_targets_interval": interval(tally.all_targets()),
        "one_target": tally.one_target().share,
        "one_target_interval": interval(tally.one_target()),
    })
}
