//! The rows are written as CSV, for a spreadsheet of marks.

use super::printable::{printable, printable_lines};
use super::row::Row;
use crate::cli::console::say;
use crate::formats::spreadsheet::{self, Separator, as_text};
use crate::text::judge;
use crate::trick::judge::SuiteGroup;

pub fn text(rows: &[Row]) -> String {
    let groups = SuiteGroup::ALL.map(|group| as_text(&say(&judge::group(group))));
    let columns = format!(
        "student,files,groups_passed,{},failure,link,error",
        groups.join(",")
    );
    spreadsheet::csv(Separator::Comma, &columns, rows.iter().map(fields))
}

fn fields(row: &Row) -> Vec<String> {
    let one_line = |text: &str| as_text(&printable(text));
    let mut fields = vec![
        one_line(&row.student.name),
        one_line(&row.student.files.join("; ")),
        row.groups_passed().to_string(),
    ];
    let marks = row.result.as_ref().ok();
    fields.extend(match marks {
        Some(marks) => marks.verdicts.clone(),
        None => vec![String::new(); SuiteGroup::ALL.len()],
    });
    let failure = marks.and_then(|marks| marks.simplest_failure.as_ref());
    let error = row.result.as_ref().err();
    let problems = [
        failure.map(|failure| one_line(&failure.description)),
        failure.map(|failure| one_line(&failure.link)),
        error.map(|error| as_text(&printable_lines(error).join("\n"))),
    ];
    fields.extend(problems.map(Option::unwrap_or_default));
    fields
}
