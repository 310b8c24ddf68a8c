const MOST_QUOTED: usize = 40;

/// An excerpt is the start of what a person wrote, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let printable = |sign: char| if sign.is_control() { ' ' } else { sign };
    let start: String = text.chars().take(MOST_QUOTED).map(printable).collect();
    if text.chars().nth(MOST_QUOTED).is_some() {
        start + "…"
    } else {
        start
    }
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let written: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    written.join(separator)
}
