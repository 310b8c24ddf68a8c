//! `card-trick grade`: plays one input with the solver.

use super::{Console, LINK_BASE, one_of};
use crate::text::{Message, message};
use crate::trick::formats::grader;
use crate::trick::formats::input::Reading;
use crate::trick::formats::link::{Link, Moment, Route};
use crate::trick::{Game, Outcome, Players, ROW_SIZES, Rules, Setup, Strategy};
use serde_json::{Value, json};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  card-trick grade examples/sample.txt
  echo 3 0 1 2 | card-trick grade --swaps 1 --flips 2 --target 1 --link";

/// Plays grader input or a bare deck with the solver, and prints the grader's lines.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Grader input (S and T, the 52 values, the target) or a bare deck; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The most swaps. A bare deck needs it; it overrides grader input
    #[arg(long, value_name = "S")]
    swaps: Option<usize>,
    /// The most flips. A bare deck needs it; it overrides grader input
    #[arg(long, value_name = "T")]
    flips: Option<usize>,
    /// The card to find, written as the deck writes it. A bare deck needs it; it overrides grader input
    #[arg(long, value_name = "CARD")]
    target: Option<String>,
    /// The solver
    #[arg(long, value_name = "NAME", default_value = "cycle", value_parser = one_of(Strategy::NAMES))]
    strategy: Strategy,
    /// What the signal strategy's players have agreed
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    key: i64,
    /// End with a link that replays the game on the page
    #[arg(long)]
    link: bool,
    /// The address of the page that links open
    #[arg(long, value_name = "URL", default_value = LINK_BASE)]
    base_url: String,
    /// Print one JSON object instead of the lines
    #[arg(long)]
    json: bool,
}

/// Returns whether the game was won.
pub fn run(arguments: &Arguments, console: &Console) -> Result<bool, Message> {
    let reading = console.read_deck(&arguments.file)?;
    let players = Players { strategy: arguments.strategy, key: arguments.key, ..Players::default() };
    let moment = Moment::start(Game::new(setup(arguments, reading)?.with_players(players), &[]));
    let (game, cards) = (&moment.game, moment.game.setup().rules().cards());
    let link = Link::from(Route::Table(Some(moment.clone())));
    let link = ROW_SIZES.contains(&cards).then(|| link.address(&arguments.base_url));
    if arguments.link && link.is_none() {
        return Err(message!("cli-too-many-for-link", cards, most = *ROW_SIZES.end()));
    }

    if arguments.json {
        console.print(&report(game, link).to_string())?;
    } else {
        let mut lines = grader::transcript(game);
        lines.extend(link.filter(|_| arguments.link));
        console.print(&lines.join("\n"))?;
    }
    Ok(game.outcome() == Some(Outcome::Won))
}

fn setup(arguments: &Arguments, reading: Reading) -> Result<Setup, Message> {
    let (task_rules, task_target) = reading.task.unzip();
    let swaps = arguments.swaps.or(task_rules.map(Rules::swaps));
    let flips = arguments.flips.or(task_rules.map(Rules::flips));
    let target = match &arguments.target {
        Some(word) => Some(reading.card(word).ok_or_else(|| message!("cli-no-such-target", word))?),
        None => task_target,
    };
    let (Some(swaps), Some(flips), Some(target)) = (swaps, flips, target) else {
        let given = [("--swaps", swaps.is_some()), ("--flips", flips.is_some()), ("--target", target.is_some())];
        let missing: Vec<&str> = given.iter().filter(|(_, given)| !given).map(|&(flag, _)| flag).collect();
        return Err(message!("cli-bare-deck", missing = missing.join(", ")));
    };
    let rules = Rules::new(reading.deck.size(), swaps, flips).map_err(|error| Message::from(&error))?;
    Setup::new(rules, reading.deck, target).map_err(|error| Message::from(&error))
}

fn report(game: &Game, link: Option<String>) -> Value {
    let swaps: Vec<[usize; 2]> = game.swaps_through(game.last_step()).map(|(a, b)| [a.index(), b.index()]).collect();
    let flips: Vec<usize> = game.referee().seen().iter().map(|(position, _)| position.index()).collect();
    json!({ "swaps": swaps, "flips": flips, "won": game.outcome() == Some(Outcome::Won), "link": link })
}
