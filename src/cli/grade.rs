//! `card-trick grade` plays one input with the solver.

use super::console;
use super::options::{LINK_BASE, one_of, refused};
use crate::activity::table::ROW_SIZES;
use crate::formats::grader;
use crate::formats::input::Reading;
use crate::formats::link::Route;
use crate::formats::table::TableRoute;
use crate::text::{Message, message};
use crate::trick::{Game, Outcome, Players, Rules, Setup, Strategy};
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
    /// The card to find, written as the deck writes it. A bare deck needs it; it overrides grader
    /// input
    #[arg(long, value_name = "CARD")]
    target: Option<String>,
    /// The solver
    #[arg(long, value_name = "NAME", default_value = Strategy::default().name)]
    #[arg(value_parser = one_of(Strategy::ALL.to_vec(), |strategy| strategy.name))]
    strategy: Strategy,
    /// What the players have agreed, for a strategy that needs it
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

/// The result is `true` if the game was won.
pub fn run(arguments: &Arguments) -> Result<bool, Message> {
    let reading = console::read_deck(&arguments.file)?;
    let players = Players {
        strategy: arguments.strategy,
        key: arguments.key,
        ..Players::default()
    };
    let game = Game::new(setup(arguments, reading)?.with_players(players), &[]);
    let link = link(&game, &arguments.base_url);

    let mut lines = grader::transcript(&game);
    if arguments.link {
        lines.push(link.clone()?);
    }
    if arguments.json {
        console::print(&report(&game, link.ok()).to_string())?;
    } else {
        console::print(&lines.join("\n"))?;
    }
    Ok(game.outcome() == Some(Outcome::Won))
}

fn setup(arguments: &Arguments, reading: Reading) -> Result<Setup, Message> {
    let (task_rules, task_target) = reading.task.unzip();
    let swaps = arguments.swaps.or(task_rules.map(Rules::swaps));
    let flips = arguments.flips.or(task_rules.map(Rules::flips));
    let target = match &arguments.target {
        Some(word) => Some(
            reading
                .card(word)
                .ok_or_else(|| message!("cli-no-such-target", word))?,
        ),
        None => task_target,
    };
    let (Some(swaps), Some(flips), Some(target)) = (swaps, flips, target) else {
        let missing = [
            swaps.is_none().then_some("--swaps"),
            flips.is_none().then_some("--flips"),
            target.is_none().then_some("--target"),
        ];
        let missing: Vec<&str> = missing.into_iter().flatten().collect();
        return Err(message!("cli-bare-deck", missing = missing.join(", ")));
    };
    let rules = Rules::new(reading.deck.size(), swaps, flips).map_err(refused)?;
    Setup::new(rules, reading.deck, target).map_err(refused)
}

fn link(game: &Game, base_url: &str) -> Result<String, Message> {
    let cards = game.setup().rules().cards();
    if !ROW_SIZES.contains(&cards) {
        return Err(message!(
            "cli-too-many-for-link",
            cards,
            most = *ROW_SIZES.end()
        ));
    }
    Ok(TableRoute::to_game(game).link().address(base_url))
}

fn report(game: &Game, link: Option<String>) -> Value {
    let swaps: Vec<[usize; 2]> = game.swaps().map(|(a, b)| [a.index(), b.index()]).collect();
    let flips: Vec<usize> = game
        .flips()
        .iter()
        .map(|(position, _)| position.index())
        .collect();
    let won = game.outcome() == Some(Outcome::Won);
    json!({ "swaps": swaps, "flips": flips, "won": won, "link": link })
}
