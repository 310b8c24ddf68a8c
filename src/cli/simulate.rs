//! `card-trick simulate` runs the page's experiment, and gets the same counts from the same seed.

use super::console;
use super::options::{one_of, refused};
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

/// More decks could overflow the counts.
const MOST_DECKS: u64 = 1_000_000_000_000;
/// Slices are small, so that the progress bar also moves under a slow strategy.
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
    #[arg(long, value_name = "K", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_DECKS))]
    decks: u64,
    /// Decides every deck [default: a fresh one]
    #[arg(long, value_name = "X")]
    seed: Option<u64>,
    /// A strategy, or a baseline to compare it with
    #[arg(long, value_name = "NAME", default_value = Strategy::default().name)]
    #[arg(value_parser = one_of(Method::all(), Method::name))]
    strategy: Method,
    /// What the players have agreed, for a strategy that needs it
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    key: i64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Message> {
    let mut experiment = Experiment::new(plan(arguments)?);
    // The bar draws on stderr, and only if that is a terminal.
    let progress = ProgressBar::new(arguments.decks);
    while !experiment.is_finished() {
        experiment.advance(DECKS_PER_UPDATE);
        progress.set_position(experiment.dealt());
    }
    progress.finish_and_clear();

    let tally = experiment
        .history()
        .last()
        .expect("at least one deck was dealt");
    if arguments.json {
        console::print(&report(experiment.plan(), tally).to_string())
    } else {
        let sentences = [
            settings(experiment.plan()),
            all_targets(&experiment, tally),
            one_target(tally),
        ];
        console::print_sentences(&sentences)
    }
}

fn plan(arguments: &Arguments) -> Result<Plan, Message> {
    let usual = Rules::usual(arguments.cards);
    let swaps = arguments.swaps.unwrap_or(usual.swaps());
    let flips = arguments.flips.unwrap_or(usual.flips());
    Ok(Plan {
        rules: Rules::new(arguments.cards, swaps, flips).map_err(refused)?,
        decks: arguments.decks,
        seed: arguments.seed.map_or_else(fresh_seed, Ok)?,
        key: arguments.key,
        methods: vec![arguments.strategy],
    })
}

fn fresh_seed() -> Result<u64, Message> {
    let seed =
        getrandom::u32().map_err(|error| message!("cli-no-seed", cause = error.to_string()))?;
    Ok(seed.into())
}

fn settings(plan: &Plan) -> Message {
    message!(
        "cli-experiment",
        method = odds::method(plan.methods[0], plan.rules),
        cards = plan.rules.cards(),
        swaps = plan.rules.swaps(),
        flips = plan.rules.flips(),
        seed = plan.seed.to_string(),
    )
}

fn all_targets(experiment: &Experiment, tally: Tally) -> Message {
    let plan = experiment.plan();
    let measured = tally.all_targets();
    let chance = odds::exact_beside(plan.methods[0].all_targets(plan.rules), measured);
    let exact = if experiment.is_measured_only() {
        message!("cli-cycles-get", exact = chance)
    } else {
        message!("mark-exact", chance)
    };
    message!(
        "cli-all-targets",
        share = odds::measured_share(measured),
        interval = odds::interval(measured),
        won = count(tally.decks_won),
        decks = count(tally.decks),
        exact,
    )
}

fn one_target(tally: Tally) -> Message {
    message!(
        "cli-one-target",
        share = odds::measured_share(tally.one_target()),
        interval = odds::interval(tally.one_target()),
        won = count(tally.hunts_won),
        hunts = count(tally.hunts),
    )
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
