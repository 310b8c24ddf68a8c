use crate::activity::class::{HuntStatus, PREDICTIONS, StudentResults};
use crate::formats::spreadsheet::{self, Separator, as_text, yes_or_no};

/// A new column goes at the end, so that a program which counts the columns goes on working.
const COLUMNS: &str = "name,prediction,guess,guess_flips,follow,follow_flips,again,again_flips,\
    swap_works,answer_1,right_1,answer_2,right_2,answer_3,right_3,score,together,together_flips";
const PREDICTION_NAMES: [&str; PREDICTIONS] = ["next to none", "1 in 100", "1 in 3", "1 in 2"];

pub fn results_csv(results: &[StudentResults]) -> String {
    spreadsheet::csv(Separator::Comma, COLUMNS, results.iter().map(row))
}

/// What didn't happen is an empty field.
fn row(results: &StudentResults) -> Vec<String> {
    let [guess, together, follow, again] = results.hunts.map(|hunt| {
        let (progress, flips) = hunt.unzip();
        [field(progress.map(ending)), field(flips)]
    });
    let prediction = results.prediction.map(|choice| PREDICTION_NAMES[choice]);
    let mut fields = vec![as_text(&results.name), field(prediction)];
    fields.extend([guess, follow, again].concat());
    fields.push(field(results.did_proposal_work.map(yes_or_no)));
    for answer in results.answers {
        let (number, is_right) = answer.unzip();
        fields.extend([field(number), field(is_right.map(yes_or_no))]);
    }
    fields.push(field(results.score()));
    fields.extend(together);
    fields
}

fn field(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn ending(progress: HuntStatus) -> &'static str {
    match progress {
        HuntStatus::Hunting => "unfinished",
        HuntStatus::Found => "found",
        HuntStatus::Missed => "missed",
    }
}
