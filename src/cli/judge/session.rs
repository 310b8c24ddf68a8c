//! A session builds a solution, judges it, and shows the report.

use super::build::{Build, Library};
use super::compiler::Compiler;
use super::language::SolutionLanguage;
use super::player::{HostSettings, LoadResult, PlayerPresence, PlayerRunner};
use super::process::{defer_signals, deliver_signal, system_error};
use super::report::ReportOptions;
use super::{java, move_stubs, pool, python, report, sanitizer};
use crate::cli::console;
use crate::cli::judge_arguments::Arguments;
use crate::cli::options::refused;
use crate::text::{Message, message};
use crate::trick::judge::{Ending, Failure, JudgeVerdict, PlayerRun, SuiteRun, replay};
use crate::trick::{Card, Game, Referee, Role, Setup};
use std::fs;
use std::path::Path;
use std::time::Duration;

const NOWHERE: &str = "/dev/null";
/// This equals the hosts' `MOST_OUTPUT`.
const MOST_OUTPUT: usize = 1 << 16;
const SANITIZER_SLOWDOWN: f64 = 5.0;

/// The result is `true` if the solution passed.
pub fn run(arguments: &Arguments) -> Result<bool, Message> {
    let case = arguments.case.as_deref().map(read_case).transpose()?;
    defer_signals().map_err(system_error)?;
    let passed = build_and_judge(arguments, case);
    deliver_signal();
    passed
}

fn read_case(path: &Path) -> Result<Setup, Message> {
    let reading = console::read_deck(path)?;
    let (rules, target) = reading.task.ok_or_else(|| message!("cli-case-is-bare"))?;
    Setup::new(rules, reading.deck, target).map_err(refused)
}

/// The temporary folder is removed before this returns.
fn build_and_judge(arguments: &Arguments, case: Option<Setup>) -> Result<bool, Message> {
    let temporary = tempfile::Builder::new()
        .prefix("card-trick-")
        .tempdir()
        .map_err(system_error)?;
    let folder = &std::path::absolute(temporary.path()).map_err(system_error)?;
    let (language, sources) = SolutionLanguage::of_solution(&arguments.files)?;
    let sanitize = arguments.sanitize && language.has_sanitizers();
    if arguments.sanitize && !sanitize {
        console::note(&message!("cli-no-sanitizers"));
    }
    let build = match language {
        SolutionLanguage::Native => Compiler { folder, sanitize }.build(&sources)?,
        SolutionLanguage::Python => python::build(folder, &sources)?,
        SolutionLanguage::Java => java::build(folder, &sources)?,
    };
    let session = JudgeSession::new(arguments, sanitize, folder, &build)?;
    match case {
        Some(setup) => session.judge_case(&setup),
        None => session.judge_suite(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ShownOutput {
    Stderr,
    All,
}

type GameOrFailure = Result<Game, Box<Failure>>;

struct JudgeSession<'a> {
    arguments: &'a Arguments,
    is_sanitized: bool,
    /// Both players' settings discard their output.
    first: HostSettings<'a>,
    second: HostSettings<'a>,
}

impl<'a> JudgeSession<'a> {
    /// If both files have both players, the first file plays first.
    fn new(
        arguments: &'a Arguments,
        is_sanitized: bool,
        folder: &'a Path,
        build: &'a Build,
    ) -> Result<Self, Message> {
        let slowdown = if is_sanitized {
            SANITIZER_SLOWDOWN
        } else {
            1.0
        };
        let time_limit = Duration::from_secs_f64(arguments.time_limit * slowdown);
        let nowhere = Path::new(NOWHERE);
        let log = folder.join("loader.log");
        let mut first = None;
        let mut second = None;
        for library in &build.libraries {
            let settings = HostSettings {
                build,
                library: &library.path,
                folder,
                time_limit,
                stdout: nowhere,
                stderr: nowhere,
            };
            let logged = HostSettings {
                stderr: &log,
                ..settings
            };
            let (as_first, as_second) = match PlayerRunner::new(logged).load()? {
                LoadResult::Players { first, second } => (first, second),
                // Every call will fail in the same way, and the failure is judged then.
                LoadResult::Failed(_) => (PlayerPresence::Present, PlayerPresence::Present),
                LoadResult::Unloadable => return Err(load_error(build.language, library, &log)),
            };
            if as_first != PlayerPresence::Absent && first.is_none() {
                first = Some((settings, library, as_first));
            }
            if as_second != PlayerPresence::Absent {
                second = Some((settings, library, as_second));
            }
        }
        let missing = |role| message!("cli-no-function", function = build.language.signature(role));
        let first = first.ok_or_else(|| missing(Role::First))?;
        let second = second.ok_or_else(|| missing(Role::Second))?;
        // A file is checked only for its own player's move, and may use the other name freely.
        let without_stub = |(settings, library, presence): (_, &Library, _), role| {
            if presence == PlayerPresence::PresentWithMoveStub || library.move_stubs.contains(&role)
            {
                Err(move_stubs::refusal(build.language, &library.source, role))
            } else {
                Ok(settings)
            }
        };
        Ok(Self {
            arguments,
            is_sanitized,
            first: without_stub(first, Role::First)?,
            second: without_stub(second, Role::Second)?,
        })
    }

    fn report_options(&self) -> ReportOptions<'a> {
        ReportOptions {
            json: self.arguments.json,
            base_url: &self.arguments.base_url,
            could_sanitize: self.first.build.language.has_sanitizers() && !self.is_sanitized,
        }
    }

    fn judge_suite(&self) -> Result<bool, Message> {
        let suite_run = pool::play_suite(self.first, self.second)?;
        let sanitized = self.sanitized_crash(&suite_run)?;
        let simplest = sanitized.as_deref().or(suite_run.simplest_failure());
        report::suite(&suite_run, simplest, &self.report_options())?;
        Ok(simplest.is_none())
    }

    /// A crash is replayed to get the sanitizer's report, which says more than any simpler failure.
    /// If the replay goes differently, the first verdicts stand.
    fn sanitized_crash(&self, suite_run: &SuiteRun) -> Result<Option<Box<Failure>>, Message> {
        let is_crash = |failure: &Failure| failure.verdict == JudgeVerdict::Crash;
        match suite_run.failures().find(|failure| is_crash(failure)) {
            Some(crash) if self.is_sanitized => {
                let again = self.play_with_output(crash.game.setup(), ShownOutput::Stderr)?;
                Ok(again.err().filter(|failure| is_crash(failure)))
            }
            _ => Ok(None),
        }
    }

    fn judge_case(&self, setup: &Setup) -> Result<bool, Message> {
        match self.play_with_output(setup, ShownOutput::All)? {
            Ok(game) => report::case(&game, None, &self.report_options()).map(|()| true),
            Err(failure) => {
                report::case(&failure.game, Some(&failure), &self.report_options()).map(|()| false)
            }
        }
    }

    fn play_with_output(
        &self,
        setup: &Setup,
        shown: ShownOutput,
    ) -> Result<GameOrFailure, Message> {
        let swaps = self.call_with_output(setup.referee(), None, shown)?;
        if !swaps.is_accepted_by(setup.referee()) {
            return Ok(Err(Failure::new(setup.clone(), &swaps, None).into()));
        }
        let hunt = self.call_with_output(swaps.handed_over(setup), Some(setup.target()), shown)?;
        if !hunt.is_accepted_by(swaps.handed_over(setup)) {
            return Ok(Err(Failure::new(setup.clone(), &swaps, Some(&hunt)).into()));
        }
        Ok(Ok(replay(setup.clone(), &swaps, Some(&hunt))))
    }

    /// A call with a target is the second player's.
    fn call_with_output(
        &self,
        referee: Referee,
        target: Option<Card>,
        shown: ShownOutput,
    ) -> Result<PlayerRun, Message> {
        let seat = usize::from(target.is_some());
        let settings = [self.first, self.second][seat];
        let log = settings.folder.join(format!("player-{seat}.log"));
        let stdout = if shown == ShownOutput::All {
            &log
        } else {
            settings.stdout
        };
        let mut run = PlayerRunner::new(HostSettings {
            stdout,
            stderr: &log,
            ..settings
        })
        .play(referee, target)?;

        let printed = fs::read(&log).map_err(system_error)?;
        if !printed.is_empty() {
            console::note(&message!("cli-printed", seat));
            console::pass_on(&printed);
        }
        if printed.len() >= MOST_OUTPUT {
            console::note(&message!("cli-output-cut"));
        }
        if let Ending::Crashed { detail, .. } = &mut run.ending
            && let Some(finding) =
                sanitizer::finding(&String::from_utf8_lossy(&printed), &self.arguments.files)
        {
            *detail = finding;
        }
        Ok(run)
    }
}

fn load_error(language: SolutionLanguage, library: &Library, log: &Path) -> Message {
    let stderr = fs::read_to_string(log).unwrap_or_default();
    let file = library.source.display().to_string();
    if language == SolutionLanguage::Python {
        console::pass_on(stderr.as_bytes());
        return message!("cli-compile-error", file);
    }
    let cause = stderr.replace(&format!("{}: ", library.path.display()), "");
    message!("cli-link-error", file, cause = cause.trim())
}
