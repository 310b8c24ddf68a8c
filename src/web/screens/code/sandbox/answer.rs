//! The frame answers in this form. `static/scripts/sandbox/types.d.ts` describes the fields.

use crate::activity::code::{FlawKind, TracedMove, TracedRun};
use crate::trick::Move;
use crate::trick::judge::{Ending, PlayerRun};
use js_sys::{Float64Array, Uint32Array};
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Answer {
    Runs(Runs),
    Flaw(ReportedFlaw),
    Alive,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Runs {
    #[serde(with = "preserve")]
    positions: Float64Array,
    #[serde(with = "preserve")]
    move_counts: Uint32Array,
    remarks: Vec<Remark>,
}

#[derive(Deserialize)]
struct Remark {
    run: usize,
    trace: Vec<ReportedMove>,
    output: String,
    ending: ReportedEnding,
}

#[derive(Deserialize)]
struct ReportedMove {
    line: Option<usize>,
    output: String,
}

#[derive(Deserialize)]
struct CodeError {
    detail: String,
    line: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum ReportedEnding {
    Finished,
    Late,
    OutOfMemory,
    Crashed(CodeError),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum ReportedFlaw {
    Error(CodeError),
    NoPlayer,
    Generator,
}

/// The answer to a ping reads as `None`.
pub fn read_answer(answer: JsValue) -> Option<Result<Vec<TracedRun>, FlawKind>> {
    match serde_wasm_bindgen::from_value(answer) {
        Ok(Answer::Alive) => None,
        Ok(Answer::Runs(runs)) => Some(Ok(runs.unflatten())),
        Ok(Answer::Flaw(flaw)) => Some(Err(flaw.into())),
        // Only code that has tampered with the worker's built-ins gets here.
        Err(error) => Some(Err(FlawKind::Error {
            detail: error.to_string(),
            line: None,
        })),
    }
}

impl Runs {
    fn unflatten(self) -> Vec<TracedRun> {
        let positions = self.positions.to_vec();
        let (pairs, _) = positions.as_chunks();
        let mut moves = pairs.iter().map(|&[first, second]| {
            if second.is_nan() {
                Move::Flip(first as i64)
            } else {
                Move::Swap(first as i64, second as i64)
            }
        });
        let next_run = |count: u32| {
            let own_moves = moves.by_ref().take(count as usize).collect();
            PlayerRun::new(own_moves, Ending::Finished).into()
        };
        let counts = self.move_counts.to_vec();
        let mut runs: Vec<TracedRun> = counts.into_iter().map(next_run).collect();
        for remark in self.remarks {
            let TracedRun { run, trace } = &mut runs[remark.run];
            let as_traced = |ReportedMove { line, output }| TracedMove { line, output };
            trace.extend(remark.trace.into_iter().map(as_traced));
            run.output = remark.output;
            run.ending = remark.ending.into();
        }
        runs
    }
}

impl From<ReportedEnding> for Ending {
    fn from(ending: ReportedEnding) -> Self {
        match ending {
            ReportedEnding::Finished => Self::Finished,
            ReportedEnding::Late => Self::OutOfTime,
            ReportedEnding::OutOfMemory => Self::OutOfMemory,
            ReportedEnding::Crashed(CodeError { detail, line }) => Self::Crashed { detail, line },
        }
    }
}

impl From<ReportedFlaw> for FlawKind {
    fn from(flaw: ReportedFlaw) -> Self {
        match flaw {
            ReportedFlaw::Error(CodeError { detail, line }) => Self::Error { detail, line },
            ReportedFlaw::NoPlayer => Self::NoPlayer,
            ReportedFlaw::Generator => Self::Generator,
        }
    }
}
