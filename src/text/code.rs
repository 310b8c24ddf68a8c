use super::{Message, message};
use crate::activity::code::{CodeLanguage, Flaw, FlawKind};
use crate::trick::Role;
use crate::trick::judge::{Cause, Ending, Failure, JudgeVerdict, SuiteGroup};

pub struct GoalText {
    pub task: Message,
    pub hint: Message,
}

pub fn goal(group: SuiteGroup) -> GoalText {
    let (task, hint) = match group {
        SuiteGroup::Sort => (message!("goal-sort"), message!("goal-sort-hint")),
        SuiteGroup::Sum => (message!("goal-sum"), message!("goal-sum-hint")),
        SuiteGroup::Roomy => (message!("goal-roomy"), message!("goal-roomy-hint")),
        SuiteGroup::OneSwap => (message!("goal-one-swap"), message!("goal-one-swap-hint")),
        SuiteGroup::Tight => (message!("goal-tight"), message!("goal-tight-hint")),
    };
    GoalText { task, hint }
}

pub fn flaw(Flaw { role, kind }: &Flaw, language: CodeLanguage) -> Vec<Message> {
    let (whose, player) = match role {
        Role::First => (message!("flaw-first"), "swapCards"),
        Role::Second => (message!("flaw-second"), "guessCard"),
    };
    let why = match *kind {
        FlawKind::Error {
            ref detail,
            line: Some(line),
        } => message!("cause-crash-on-line", detail, line),
        FlawKind::Error { ref detail, .. } => message!("cause-crash", detail),
        FlawKind::NoPlayer => message!("flaw-no-player", player),
        FlawKind::Generator => message!("flaw-generator", player),
        FlawKind::SandboxLost => message!("flaw-sandbox-lost"),
    };
    let hint = match kind {
        FlawKind::Error { detail, .. } => micropython_hint(detail, language),
        _ => None,
    };
    [whose, why].into_iter().chain(hint).collect()
}

/// The advice is for a beginner, and goes beyond what the judge says.
pub fn advice(failure: &Failure, language: CodeLanguage) -> Option<Message> {
    match (&failure.cause, failure.verdict) {
        (Cause::Ending(Ending::Crashed { detail, .. }), _) => micropython_hint(detail, language),
        (_, JudgeVerdict::TimeLimit) => Some(message!("code-endless")),
        (_, JudgeVerdict::NotFound) if failure.game.flips().is_empty() => {
            Some(message!("code-no-flips"))
        }
        _ => None,
    }
}

/// These errors often come from code that CPython would run.
fn micropython_hint(detail: &str, language: CodeLanguage) -> Option<Message> {
    const SIGNS: [&str; 5] = [
        "ImportError",
        "NotImplementedError",
        "AttributeError: module",
        "*x must be",
        "doesn't take keyword arguments",
    ];
    let is_unsupported =
        language == CodeLanguage::Python && SIGNS.iter().any(|sign| detail.contains(sign));
    is_unsupported.then(|| message!("code-micropython-gap"))
}
