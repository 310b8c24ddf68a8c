//! One use of the judge, from the files to the report.

use super::compiler::{Build, Compiler};
use super::player::{Contents, Launch, Player};
use super::process::{defer_signals, deliver_signal, system_error};
use super::{Arguments, report};
use crate::cli::Console;
use crate::text::{Message, message};
use crate::trick::judge::{Ending, Failure, Run, Trial, Verdict};
use crate::trick::{Card, FULL_PACK, Game, Move, Setup};
use indicatif::ProgressBar;
use std::fs;
use std::path::Path;
use std::time::Duration;

const NOWHERE: &str = "/dev/null";
/// The host's `MOST_OUTPUT`.
const MOST_OUTPUT: usize = 1 << 16;

/// Returns whether the solution passed.
pub fn run(arguments: &Arguments, console: &Console) -> Result<bool, Message> {
    let case = arguments.case.as_deref().map(|path| read_case(path, console)).transpose()?;
    defer_signals().map_err(system_error)?;
    let passed = tempfile::Builder::new().prefix("card-trick-").tempdir().map_err(system_error).and_then(|folder| {
        let folder = &std::path::absolute(folder.path()).map_err(system_error)?;
        let build = Compiler { folder, sanitize: arguments.sanitize, console }.build(&arguments.files)?;
        let session = Session::new(arguments, console, folder, &build)?;
        case.map_or_else(|| session.judge_suite(), |setup| session.judge_case(setup))
    });
    deliver_signal();
    passed
}

fn read_case(path: &Path, console: &Console) -> Result<Setup, Message> {
    let reading = console.read_deck(path)?;
    let (rules, target) = reading.task.ok_or_else(|| message!("cli-case-is-bare"))?;
    Setup::new(rules, reading.deck, target).map_err(|error| Message::from(&error))
}

struct Session<'a> {
    arguments: &'a Arguments,
    console: &'a Console,
    /// The first player's and the second's, with their output thrown away.
    launches: [Launch<'a>; 2],
}

impl<'a> Session<'a> {
    /// Finds the players. If both files have both, the first file plays first.
    fn new(
        arguments: &'a Arguments,
        console: &'a Console,
        folder: &'a Path,
        build: &'a Build,
    ) -> Result<Self, Message> {
        let slowdown = if arguments.sanitize { 5.0 } else { 1.0 };
        let time_limit = Duration::from_secs_f64(arguments.time_limit * slowdown);
        let (mut first, mut second, log) = (None, None, folder.join("loader.log"));
        for (file, library) in &build.libraries {
            let launch = Launch { host: &build.host, library, folder, time_limit, outputs: [Path::new(NOWHERE); 2] };
            let [has_first, has_second] = match Player::new(Launch { outputs: [launch.outputs[0], &log], ..launch })
                .load()?
            {
                Contents::Players(players) => players,
                // Every run will end the same way, and be judged for it.
                Contents::Failed(_) => [true; 2],
                Contents::Unloadable => {
                    let said =
                        fs::read_to_string(&log).unwrap_or_default().replace(&format!("{}: ", library.display()), "");
                    return Err(message!("cli-link-error", file = file.display().to_string(), cause = said.trim()));
                }
            };
            first = first.or(has_first.then_some(launch));
            second = has_second.then_some(launch).or(second);
        }
        let missing = |function| message!("cli-no-function", function);
        let first = first.ok_or_else(|| missing("void swapCards(int cards[], int S, int T)"))?;
        let second = second.ok_or_else(|| missing("void guessCard(int S, int T, int target)"))?;
        Ok(Self { arguments, console, launches: [first, second] })
    }

    fn judge_suite(&self) -> Result<bool, Message> {
        let (mut trial, mut players) = (Trial::new(), self.launches.map(Player::new));
        // It draws on stderr, and only if that is a terminal.
        let progress = ProgressBar::new(trial.cases() as u64).with_finish(indicatif::ProgressFinish::AndClear);
        for case in progress.wrap_iter(0..trial.cases()) {
            for target in [None].into_iter().chain(Card::all(FULL_PACK).map(Some)) {
                if trial.is_open(case) {
                    let run = players[usize::from(target.is_some())].play(trial.referee(case, target), target)?;
                    trial.record(case, target, run);
                }
            }
        }
        drop((progress, players));
        // Played again, a crash gets the sanitizer's words, which say more than any simpler failure.
        // If it goes differently, the first verdicts stand.
        let crash =
            trial.simplest_among(|failure| failure.verdict == Verdict::Crash).filter(|_| self.arguments.sanitize);
        let again = crash.map(|crash| self.play_aloud(crash.game.setup(), false)).transpose()?.and_then(Result::err);
        let simplest = again.as_deref().filter(|again| again.verdict == Verdict::Crash).or(trial.simplest_failure());
        report::suite(&trial, simplest, self.arguments, self.console)?;
        Ok(trial.simplest_failure().is_none())
    }

    fn judge_case(&self, setup: Setup) -> Result<bool, Message> {
        let result = self.play_aloud(&setup, true)?;
        report::case(result.as_ref().map_err(|failure| &**failure), self.arguments, self.console)?;
        Ok(result.is_ok())
    }

    /// Plays one game, and passes on what the solution wrote to stderr, and to stdout if that is wanted.
    fn play_aloud(&self, setup: &Setup, with_stdout: bool) -> Result<Result<Game, Box<Failure>>, Message> {
        let play = |seat: usize, referee, target| -> Result<Run, Message> {
            let log = self.launches[seat].folder.join(format!("player-{seat}.log"));
            let outputs = [if with_stdout { log.as_path() } else { Path::new(NOWHERE) }, &log];
            let mut run = Player::new(Launch { outputs, ..self.launches[seat] }).play(referee, target)?;
            let printed = fs::read(&log).map_err(system_error)?;
            if !printed.is_empty() {
                self.console.note(&message!("cli-printed", seat));
                self.console.pass_on(&printed);
            }
            if let Ending::Crashed { detail, .. } = &mut run.ending {
                let text = String::from_utf8_lossy(&printed);
                let finding =
                    text.lines().find(|line| line.contains(": runtime error: ") || line.starts_with("SUMMARY: "));
                *detail = finding.map_or(detail.clone(), |line| line.trim_start_matches("SUMMARY: ").to_owned());
            }
            if printed.len() >= MOST_OUTPUT {
                self.console.note(&message!("cli-output-cut"));
            }
            Ok(run)
        };
        let swaps = play(0, setup.referee(), None)?;
        if !swaps.is_accepted_by(setup.referee()) {
            return Ok(Err(Failure::new(setup.clone(), &swaps, None).into()));
        }
        let hunt = play(1, swaps.handed_over(setup), Some(setup.target()))?;
        Ok(if hunt.is_accepted_by(swaps.handed_over(setup)) {
            Ok(Game::new(
                setup.clone().with_players(setup.players().programs_in_both_seats()),
                &[swaps.moves, vec![Move::Done], hunt.moves].concat(),
            ))
        } else {
            Err(Failure::new(setup.clone(), &swaps, Some(&hunt)).into())
        })
    }
}
