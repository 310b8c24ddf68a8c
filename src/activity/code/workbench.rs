//! The workbench has the person's drafts, their goal, and what is known of the code on show.

use super::{CodeLanguage, Example, Flaw, Programs, RunResults, Stepper, TestDeck, TracedRun};
use crate::activity::Control;
use crate::trick::judge::{Cause, Failure, SuiteGroup};
use crate::trick::{Role, Viewer};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workbench {
    /// The drafts are in the order of [`CodeLanguage::ALL`].
    pub drafts: [Programs; 2],
    pub language: CodeLanguage,
    /// An example is shown instead of the draft, and never replaces it.
    pub example: Option<Example>,
    pub goal: SuiteGroup,
    /// This is set once the person's own code has been judged.
    pub has_attempted: bool,
    /// Without a deck of their own, the person gets the goal's small deck.
    pub own_deck: Option<TestDeck>,
    /// These belong to the programs that were run last, which may no longer be on show.
    results: Option<Rc<RunResults>>,
    /// The count of starts tells one run's sandbox from the next.
    pub starts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkbenchAction {
    Edit(Role, Rc<str>),
    SetLanguage(CodeLanguage),
    Show(Option<Example>),
    /// Setting a goal opens its failure, if there is one.
    SetGoal(SuiteGroup),
    SetDeck(Option<TestDeck>),
    Run,
    RunSmallDeck,
    Judge,
    Stop,
    Record(Result<Vec<TracedRun>, Flaw>),
    Control(Control),
}

impl Workbench {
    pub fn new(drafts: [Programs; 2], language: CodeLanguage, goal: SuiteGroup) -> Self {
        Self {
            drafts,
            language,
            example: None,
            goal,
            has_attempted: false,
            own_deck: None,
            results: None,
            starts: 0,
        }
    }

    pub fn draft(&self) -> &Programs {
        &self.drafts[self.language as usize]
    }

    pub fn has_own_code(&self) -> bool {
        *self.draft() != Example::Starter.programs(self.language)
    }

    pub fn on_show(&self) -> Programs {
        match self.example {
            Some(example) => example.programs(self.language),
            None => self.draft().clone(),
        }
    }

    pub fn deck(&self) -> TestDeck {
        let for_goal = || TestDeck::for_goal(self.goal);
        self.own_deck.clone().unwrap_or_else(for_goal)
    }

    /// In the first two goals, the rings show only if a failure speaks of them.
    pub fn viewer(&self) -> Viewer {
        let stepper = self.results().and_then(|known| known.stepper.as_ref());
        let cause = stepper
            .and_then(Stepper::failure)
            .map(|failure| &failure.cause);
        match (self.goal, cause) {
            (_, Some(Cause::CycleTooLong(_) | Cause::Strayed { .. })) => Viewer::Student,
            (SuiteGroup::Sort | SuiteGroup::Sum, _) => Viewer::Audience,
            _ => Viewer::Student,
        }
    }

    /// Results are withheld unless they belong to the code on show.
    pub fn results(&self) -> Option<&Rc<RunResults>> {
        let results = self.results.as_ref();
        results.filter(|results| results.programs == self.on_show())
    }

    pub fn apply(&mut self, action: WorkbenchAction) {
        match action {
            WorkbenchAction::Edit(role, code) if self.example.is_none() => {
                self.drafts[self.language as usize].set(role, code);
            }
            WorkbenchAction::Edit(..) => {}
            WorkbenchAction::SetLanguage(language) => self.language = language,
            WorkbenchAction::Show(example) => self.example = example,
            WorkbenchAction::SetGoal(goal) => self.set_goal(goal),
            WorkbenchAction::SetDeck(deck) => self.set_deck(deck),
            WorkbenchAction::Run => {
                let deck = self.deck();
                self.start().run(deck);
            }
            WorkbenchAction::RunSmallDeck => {
                self.set_deck(None);
                self.apply(WorkbenchAction::Run);
            }
            WorkbenchAction::Judge => self.start().judge(),
            WorkbenchAction::Stop => self.change_results(RunResults::stop),
            WorkbenchAction::Record(result) => self.record(result),
            WorkbenchAction::Control(control) => self.change_results(|results| {
                if let Some(stepper) = &mut results.stepper {
                    stepper.apply(control);
                }
            }),
        }
        self.stop_if_outdated();
    }

    /// Undoing a change must not start a run again, since code runs only at a click.
    pub fn stop_if_outdated(&mut self) {
        let is_running = self.results.as_deref().is_some_and(RunResults::is_running);
        if is_running && self.results().is_none() {
            self.change_results(RunResults::stop);
        }
    }

    pub fn pause(&mut self) {
        self.change_results(|results| {
            if let Some(stepper) = &mut results.stepper {
                stepper.pause();
            }
        });
    }

    fn change_results(&mut self, change: impl FnOnce(&mut RunResults)) {
        if let Some(results) = &mut self.results {
            change(Rc::make_mut(results));
        }
    }

    fn start(&mut self) -> &mut RunResults {
        self.starts += 1;
        let known = self.results().cloned();
        let results = known.unwrap_or_else(|| Rc::new(RunResults::about(self.on_show())));
        Rc::make_mut(self.results.insert(results))
    }

    fn set_deck(&mut self, deck: Option<TestDeck>) {
        let before = self.deck();
        self.own_deck = deck;
        if self.deck() != before {
            self.change_results(RunResults::forget_game);
        }
    }

    fn set_goal(&mut self, goal: SuiteGroup) {
        self.goal = goal;
        self.own_deck = None;
        self.change_results(RunResults::forget_game);
        if let Some(failure) = self.failure_in(goal) {
            self.own_deck = Some(TestDeck::of_game(failure.game.setup()));
            self.start().repeat(&failure);
        }
    }

    fn failure_in(&self, group: SuiteGroup) -> Option<Failure> {
        let trial = self.results()?.trial.as_ref()?;
        trial.standing(group).failure.cloned()
    }

    fn record(&mut self, result: Result<Vec<TracedRun>, Flaw>) {
        let was_judging = self
            .results()
            .is_some_and(|known| known.judging().is_some());
        self.change_results(|results| results.record(result));
        let has_verdicts = self.results().is_some_and(|known| known.trial.is_some());
        if was_judging && has_verdicts {
            self.has_attempted |= self.example.is_none() && self.has_own_code();
            // Solving the middle goals breaks the first ones, so the search starts at this goal.
            let mut from_own_goal = SuiteGroup::ALL;
            from_own_goal.rotate_left(self.goal as usize);
            let has_failed = |&group: &SuiteGroup| self.failure_in(group).is_some();
            let next_failed = from_own_goal.into_iter().find(has_failed);
            // An example's success is not the person's.
            let otherwise = self.example.map_or(SuiteGroup::Tight, |_| self.goal);
            self.set_goal(next_failed.unwrap_or(otherwise));
        }
    }
}
