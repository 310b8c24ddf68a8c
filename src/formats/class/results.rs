use crate::activity::class::{HuntStatus, PREDICTIONS, StudentResults};

const COLUMNS: &str = "name,prediction,guess,guess_flips,follow,follow_flips,again,again_flips,\
    swap_works,answer_1,right_1,answer_2,right_2,answer_3,right_3,score";
const PREDICTION_NAMES: [&str; PREDICTIONS] = ["next to none", "1 in 100", "1 in 3", "1 in 2"];
/// Without this mark, Excel reads Korean and accented letters in another encoding.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

pub fn results_csv(results: &[StudentResults]) -> String {
    let rows: String = results
        .iter()
        .map(|own| row(own).join(",") + "\r\n")
        .collect();
    format!("{BYTE_ORDER_MARK}{COLUMNS}\r\n{rows}")
}

/// A field stays empty if the student skipped that task.
fn row(results: &StudentResults) -> Vec<String> {
    fn field(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" };

    let prediction = results.prediction.map(|choice| PREDICTION_NAMES[choice]);
    let mut fields = vec![as_text(&results.name), field(prediction)];
    for hunt in results.hunts {
        let (progress, flips) = hunt.unzip();
        fields.extend([field(progress.map(ending)), field(flips)]);
    }
    fields.push(field(results.did_proposal_work.map(yes_or_no)));
    for answer in results.answers {
        let (number, is_right) = answer.unzip();
        fields.extend([field(number), field(is_right.map(yes_or_no))]);
    }
    let right = results
        .answers
        .iter()
        .flatten()
        .filter(|(_, is_right)| *is_right);
    fields.push(right.count().to_string());
    fields
}

fn ending(progress: HuntStatus) -> &'static str {
    match progress {
        HuntStatus::Hunting => "unfinished",
        HuntStatus::Found => "found",
        HuntStatus::Missed => "missed",
    }
}

/// A name is quoted, and gets an apostrophe first if a spreadsheet would run it as a formula.
fn as_text(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        "'"
    } else {
        ""
    };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
