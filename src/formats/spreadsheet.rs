//! A CSV with people's names in it is written for a spreadsheet to open.

/// Without this mark, Excel reads Korean and accented letters in another encoding.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    /// Excel wants this wherever a comma marks the decimals.
    Semicolon,
}

/// The `columns` have commas between them. Any field that a person wrote has to go through
/// [`as_text`] first.
pub fn csv(separator: Separator, columns: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let separator = match separator {
        Separator::Comma => ",",
        Separator::Semicolon => ";",
    };
    let columns = columns.replace(',', separator);
    let rows: String = rows.map(|fields| fields.join(separator) + "\r\n").collect();
    format!("{BYTE_ORDER_MARK}{columns}\r\n{rows}")
}

pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// The text is quoted, and gets an apostrophe first if a spreadsheet would run it as a formula.
pub fn as_text(text: &str) -> String {
    let formula_signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_formula = text.trim_start().starts_with(formula_signs);
    let guard = if is_formula { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
