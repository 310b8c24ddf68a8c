//! Closures stand in for the sandbox in these tests.

use super::WorkbenchAction::*;
use super::*;
use crate::activity::Control;
use crate::trick::judge::{Ending, PlayerRun, SuiteGroup};
use crate::trick::{Move, Referee, Role};

fn workbench(goal: SuiteGroup) -> Workbench {
    let drafts = CodeLanguage::ALL.map(|language| Example::Starter.programs(language));
    Workbench::new(drafts, CodeLanguage::Python, goal)
}

/// Move k is on line k, and prints k before it.
fn traced(moves: Vec<Move>, ending: Ending) -> TracedRun {
    let printed = |count: usize| (1..=count).map(|k| k.to_string()).collect::<String>();
    let trace = (1..=moves.len()).map(|k| TracedMove {
        line: Some(k),
        output: printed(k),
    });
    TracedRun {
        trace: trace.collect(),
        run: PlayerRun {
            output: printed(moves.len()) + ".",
            moves,
            ending,
        },
    }
}

/// This player cuts pieces of T + `extra` cards, and follows the arrows.
fn cutting(extra: usize) -> impl Fn(Role, &Referee) -> TracedRun {
    move |role, referee| {
        let flips = referee.rules().flips();
        let cycles = referee.deck().cycles_within(flips);
        let mut moves = Vec::new();
        if role == Role::First {
            for cycle in cycles.all() {
                let positions = cycle.positions();
                let cuts = positions.iter().step_by(flips + extra).skip(1);
                moves.extend(cuts.map(|&cut| Move::swap(positions[0], cut)));
            }
        } else {
            let mut at = referee.target().home();
            for _ in 0..flips.min(cycles.length_through(at)) {
                moves.push(Move::flip(at));
                at = referee.deck()[at].home();
            }
        }
        traced(moves, Ending::Finished)
    }
}

fn work(workbench: &mut Workbench, play: impl Fn(Role, &Referee) -> TracedRun) {
    while let Some(job) = workbench.results().and_then(|known| known.sandbox_task()) {
        let runs = job.referees.iter().map(|referee| play(job.role, referee));
        workbench.apply(Record(Ok(runs.collect())));
    }
}

fn stepper(workbench: &Workbench) -> &Stepper {
    workbench.results().unwrap().stepper.as_ref().unwrap()
}

#[test]
fn each_step_has_its_line_and_what_was_printed_until_then() {
    let mut workbench = workbench(SuiteGroup::Tight);
    workbench.apply(WorkbenchAction::Run);
    work(&mut workbench, cutting(0));
    let mut at = |step| {
        workbench.apply(WorkbenchAction::Control(Control::Seek(step)));
        (stepper(&workbench).lit_line(), stepper(&workbench).output())
    };
    assert_eq!(at(2), (Some((Role::First, 2)), "12".into()));
    assert_eq!(at(0), (None, "".into()));
    assert_eq!(at(3), (None, "12.".into()));
    assert_eq!(at(6), (Some((Role::Second, 2)), "12.12".into()));
    assert_eq!(at(8), (None, "12.123.".into()));
}

#[test]
fn every_goals_small_deck_can_be_won_and_the_tight_ones_show_a_cut_that_is_off_by_one() {
    for goal in SuiteGroup::ALL {
        let failure_with = |extra| {
            let mut workbench = workbench(goal);
            workbench.apply(WorkbenchAction::Run);
            work(&mut workbench, cutting(extra));
            let stepper = stepper(&workbench);
            stepper.failure().map(|_| stepper.lit_line())
        };
        assert_eq!(failure_with(0), None, "{goal:?}");
        assert!(
            matches!(failure_with(1), Some(Some((Role::First, _)))),
            "{goal:?}"
        );
    }
}

#[test]
fn a_first_player_that_crashes_stops_the_game_on_its_line() {
    let mut workbench = workbench(SuiteGroup::Sort);
    workbench.apply(WorkbenchAction::Run);
    let crash = Ending::Crashed {
        detail: "IndexError".into(),
        line: Some(7),
    };
    work(&mut workbench, |_, _| {
        traced(vec![Move::Swap(0, 1)], crash.clone())
    });
    let stepper = stepper(&workbench);
    assert_eq!(stepper.playback().game().last_step(), 1);
    assert_eq!(stepper.faulty_line(), Some((Role::First, 7)));
}

#[test]
fn the_goals_failure_opens_and_is_hidden_under_any_other_code() {
    let mut workbench = workbench(SuiteGroup::Tight);
    workbench.apply(Edit(Role::First, "mine".into()));
    workbench.apply(Judge);
    work(&mut workbench, cutting(1));
    assert_eq!(
        (workbench.goal, workbench.has_attempted),
        (SuiteGroup::Tight, true)
    );
    assert_eq!(workbench.deck().rules().cards(), 52);
    assert!(stepper(&workbench).is_traced());

    for (away, back) in [
        (
            Edit(Role::First, "other".into()),
            Edit(Role::First, "mine".into()),
        ),
        (Show(Some(Example::Solution)), Show(None)),
        (
            SetLanguage(CodeLanguage::JavaScript),
            SetLanguage(CodeLanguage::Python),
        ),
    ] {
        workbench.apply(away);
        assert_eq!(workbench.results(), None);
        workbench.apply(back);
        assert!(stepper(&workbench).failure().is_some());
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_shown_as_it_was_judged() {
    let mut workbench = workbench(SuiteGroup::Sort);
    workbench.apply(Judge);
    work(&mut workbench, cutting(1));
    workbench.apply(SetGoal(SuiteGroup::Sort));
    work(&mut workbench, cutting(0));
    let stepper = stepper(&workbench);
    assert!(stepper.failure().is_some() && !stepper.is_traced());
    assert!(!workbench.has_attempted, "the starter is no attempt");
}

#[test]
fn an_edit_stops_the_judge_for_good_and_cannot_reach_an_example() {
    let mut workbench = workbench(SuiteGroup::Sort);
    let starter = workbench.draft().of(Role::First).clone();
    workbench.apply(Judge);
    workbench.apply(Edit(Role::First, "".into()));
    workbench.apply(Edit(Role::First, starter));
    assert!(!workbench.results().unwrap().is_running());

    workbench.apply(Show(Some(Example::Solution)));
    workbench.apply(Edit(Role::First, "late input".into()));
    assert!(!workbench.has_own_code());
}

#[test]
fn a_killed_worker_costs_one_group_and_the_rest_go_on() {
    let mut judging = Judging::start();
    for _ in SuiteGroup::ALL {
        assert!(!judging.is_finished());
        judging.record(vec![PlayerRun::new(Vec::new(), Ending::OutOfTime)]);
    }
    assert!(judging.is_finished());
    assert_eq!(judging.trial.groups_passed(), 0);
}
