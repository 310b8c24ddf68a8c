//! The Code screen's state: the person's draft, which example is on show, and the trial.

use crate::trick::judge::{Run, Trial};
use crate::trick::{Card, FULL_PACK};
use crate::web::saved::Saved;
use std::rc::Rc;
use yew::AttrValue;

/// The first player's code, and the second's.
pub type Programs = [AttrValue; 2];

const FOLLOWING: &str = include_str!("../../../examples/javascript/solution-second.js");
/// The starter, a solution that halves, and a whole one.
const EXAMPLES: [[&str; 2]; 3] = [
    [
        include_str!("../../../examples/javascript/starter-first.js"),
        include_str!("../../../examples/javascript/starter-second.js"),
    ],
    [include_str!("../../../examples/javascript/halving-first.js"), FOLLOWING],
    [include_str!("../../../examples/javascript/solution-first.js"), FOLLOWING],
];
const STORED_AS: [&str; 2] = ["code.first", "code.second"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// An example is shown instead of this, and never replaces it.
    draft: Programs,
    pub example: Option<usize>,
    pub judging: Option<Rc<Judging>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judging {
    pub programs: Programs,
    pub trial: Trial,
    /// `None` once it has finished.
    pub job: Option<Job>,
    pub was_stopped: bool,
    /// What each player printed in the first game.
    pub first_output: String,
}

/// One worker's share: the first player, or one target, on some of the decks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub target: Option<Card>,
    pub cases: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeAction {
    Edit(usize, AttrValue),
    Show(Option<usize>),
    Judge,
    Stop,
    /// The runs of the job's first cases. A worker that had to be killed leaves the rest.
    Record(Vec<Run>),
}

impl Code {
    pub fn read(saved: &Saved) -> Self {
        let draft = [0, 1].map(|seat| saved.get(STORED_AS[seat]).unwrap_or(EXAMPLES[0][seat]).to_owned().into());
        Self { draft, example: None, judging: None }
    }

    pub fn write(&self, saved: &mut Saved) {
        for (seat, text) in self.draft.iter().enumerate() {
            saved.set(STORED_AS[seat], Some(text.as_str()).filter(|&text| text != EXAMPLES[0][seat]));
        }
    }

    pub fn on_show(&self) -> Programs {
        self.example.map_or_else(|| self.draft.clone(), |example| EXAMPLES[example].map(AttrValue::Static))
    }

    pub fn is_running(&self) -> bool {
        self.judging.as_ref().is_some_and(|judging| judging.job.is_some())
    }

    pub fn apply(&mut self, action: CodeAction) {
        let running = self.judging.as_mut().filter(|judging| judging.job.is_some());
        match (action, running) {
            (CodeAction::Edit(seat, text), _) if self.example.is_none() => self.draft[seat] = text,
            (CodeAction::Show(example), _) => self.example = example,
            (CodeAction::Judge, None) => {
                let trial = Trial::new();
                let job = Some(Job { target: None, cases: (0..trial.cases()).collect() });
                let judging =
                    Judging { programs: self.on_show(), trial, job, was_stopped: false, first_output: String::new() };
                self.judging = Some(Rc::new(judging));
            }
            (CodeAction::Stop, Some(judging)) => {
                let judging = Rc::make_mut(judging);
                (judging.job, judging.was_stopped) = (None, true);
            }
            (CodeAction::Record(runs), Some(judging)) => Rc::make_mut(judging).record(runs),
            _ => {}
        }
    }
}

impl Judging {
    fn record(&mut self, runs: Vec<Run>) {
        let Some(Job { mut target, mut cases }) = self.job.take() else { return };
        for (case, run) in cases.drain(..runs.len().min(cases.len())).zip(runs) {
            if case == 0 && target.is_none_or(|card| card.value() == 0) {
                self.first_output += &run.output;
            }
            self.trial.record(case, target, run);
        }
        cases.retain(|&case| self.trial.is_open(case));
        if cases.is_empty() {
            target = Card::checked(target.map_or(0, |card| card.value() as i64 + 1), FULL_PACK);
            cases.extend((0..self.trial.cases()).filter(|&case| target.is_some() && self.trial.is_open(case)));
        }
        self.job = (!cases.is_empty()).then_some(Job { target, cases });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::judge::Ending;

    /// Released formats must open for ever. Add cases; never change one.
    #[test]
    fn a_stored_draft_outlasts_the_examples() {
        let stored = Saved::parse("code.first=a+%26+b%0A&code.second=");
        let mut code = Code::read(&stored);
        for action in [CodeAction::Show(Some(2)), CodeAction::Edit(0, "late input".into()), CodeAction::Show(None)] {
            code.apply(action);
        }
        let mut saved = Saved::default();
        code.write(&mut saved);
        assert_eq!((code.on_show(), saved), (["a & b\n".into(), "".into()], stored));
    }

    #[test]
    fn a_killed_worker_costs_one_group_and_the_rest_go_on() {
        let mut code = Code::read(&Saved::default());
        code.apply(CodeAction::Judge);
        for _ in 0..5 {
            assert!(code.is_running());
            code.apply(CodeAction::Record(vec![Run {
                moves: vec![],
                ending: Ending::OutOfTime,
                output: String::new(),
            }]));
        }
        assert!(!code.is_running());
        assert!(code.judging.unwrap().trial.standings().iter().all(|standing| standing.failure.is_some()));
    }
}
