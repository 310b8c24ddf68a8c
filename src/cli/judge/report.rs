//! The judge's findings, for people and as JSON.

use super::Arguments;
use crate::cli::Console;
use crate::text::{Message, judge, message};
use crate::trick::formats::link::Link;
use crate::trick::formats::{grader, input};
use crate::trick::judge::{Cause, Failure, Standing, Trial, Verdict};
use crate::trick::{Game, Role};
use serde_json::{Value, json};

pub fn suite(
    trial: &Trial,
    simplest: Option<&Failure>,
    arguments: &Arguments,
    console: &Console,
) -> Result<(), Message> {
    let standings = trial.standings();
    let details = |failure: Option<&Failure>| failure.map(|failure| game_json(Err(failure), arguments, console));
    if arguments.json {
        let group = |&Standing { group, decks, passed, failure }: &Standing| {
            // The simplest may have been played again, to learn more.
            let failure = failure.map(|own| simplest.filter(|simplest| simplest.game == own.game).unwrap_or(own));
            group_json(console.say(&judge::group(group)), (passed, decks), failure, details(failure))
        };
        let groups: Vec<Value> = standings.iter().map(group).collect();
        return console.print(
            &json!({ "passed": simplest.is_none(), "groups": groups, "failure": details(simplest) }).to_string(),
        );
    }
    let row = |cells: [Message; 3]| {
        let [group, decks, verdict] = cells.map(|cell| console.say(&cell));
        format!("{group:<16}{decks:>14}   {verdict}")
    };
    let mut lines = vec![row([message!("judged-group"), message!("cli-decks-passed"), message!("judged-verdict")])];
    for &Standing { group, decks, passed, failure } in &standings {
        lines.push(row([judge::group(group), message!("cli-decks-of", passed, decks), judge::verdict(failure)]));
    }
    let passed = standings.iter().filter(|standing| standing.failure.is_none()).count();
    lines.extend([String::new(), console.say(&message!("judged-summary", passed, groups = standings.len()))]);
    if let Some(failure) = simplest {
        lines.push(console.say(&message!("cli-groups-stop")));
        lines.extend([String::new(), console.say(&message!("cli-simplest")), input::write(failure.game.setup())]);
        lines.extend(game_lines(Err(failure), arguments, console));
    }
    console.print(&lines.join("\n"))
}

pub fn case(result: Result<&Game, &Failure>, arguments: &Arguments, console: &Console) -> Result<(), Message> {
    if !arguments.json {
        return console.print(&game_lines(result, arguments, console).join("\n"));
    }
    let game = game_json(result, arguments, console);
    let details = result.is_err().then(|| game.clone());
    let group = group_json("case".into(), (result.is_ok().into(), 1), result.err(), details.clone());
    console.print(&json!({ "passed": result.is_ok(), "groups": [group], "failure": details, "game": game }).to_string())
}

fn was_cut_short(failure: &Failure) -> bool {
    matches!(failure.cause, Cause::Ending(_))
}

/// A run that was cut short has no last line of the grader's.
fn transcript(result: Result<&Game, &Failure>) -> Vec<String> {
    let mut lines = grader::transcript(result.unwrap_or_else(|failure| &failure.game));
    lines.pop_if(|_| result.is_err_and(was_cut_short));
    lines
}

fn link(result: Result<&Game, &Failure>, arguments: &Arguments) -> String {
    Link::replay(result.unwrap_or_else(|failure| &failure.game).clone()).address(&arguments.base_url)
}

fn reason(failure: &Failure, console: &Console) -> String {
    judge::explanation(failure).iter().map(|sentence| console.say(sentence)).collect::<Vec<_>>().join(" ")
}

fn game_lines(result: Result<&Game, &Failure>, arguments: &Arguments, console: &Console) -> Vec<String> {
    let mut lines = transcript(result);
    lines.extend(
        result
            .err()
            .filter(|failure| was_cut_short(failure))
            .map(|failure| format!("{}.", console.say(&judge::verdict(Some(failure))))),
    );
    lines.extend((!lines.is_empty()).then(String::new));
    if let Err(failure) = result {
        lines.push(reason(failure, console));
        lines.extend(
            (matches!(failure.verdict, Verdict::Crash | Verdict::MemoryLimit) && !arguments.sanitize)
                .then(|| console.say(&message!("cli-try-sanitize"))),
        );
    }
    lines.extend([console.say(&message!("cli-replay")), link(result, arguments)]);
    lines
}

fn group_json(
    name: String,
    (decks_passed, decks): (usize, usize),
    failure: Option<&Failure>,
    details: Option<Value>,
) -> Value {
    json!({
        "name": name,
        "passed": failure.is_none(),
        "verdict": verdict_name(failure),
        "decks": decks,
        "decks_passed": decks_passed,
        "failure": details,
    })
}

fn game_json(result: Result<&Game, &Failure>, arguments: &Arguments, console: &Console) -> Value {
    let fault = result.err().and_then(|failure| failure.fault);
    json!({
        "verdict": verdict_name(result.err()),
        "fault": fault.map(|role| if role == Role::First { "first" } else { "second" }),
        "reason": result.err().map(|failure| reason(failure, console)),
        "input": input::write(result.unwrap_or_else(|failure| &failure.game).setup()),
        "transcript": transcript(result),
        "link": link(result, arguments),
    })
}

fn verdict_name(failure: Option<&Failure>) -> &'static str {
    match failure.map(|failure| failure.verdict) {
        None => "accepted",
        Some(Verdict::NotFound) => "not_found",
        Some(Verdict::TooManySwaps) => "too_many_swaps",
        Some(Verdict::TooManyFlips) => "too_many_flips",
        Some(Verdict::OutOfRange) => "out_of_range",
        Some(Verdict::Crash) => "crash",
        Some(Verdict::TimeLimit) => "time_limit",
        Some(Verdict::MemoryLimit) => "memory_limit",
    }
}
