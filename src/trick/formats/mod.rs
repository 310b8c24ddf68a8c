//! Games as text: what people type, what the grader prints, and links.

pub mod csv;
#[cfg(not(target_arch = "wasm32"))]
pub mod grader;
pub mod input;
pub mod link;

/// The start of something that a person wrote, short and plain enough to quote in a message.
fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let printable = |sign: char| if sign.is_control() { ' ' } else { sign };
    let start: String = text.chars().take(MOST).map(printable).collect();
    if text.chars().nth(MOST).is_some() { start + "…" } else { start }
}

/// Writes `items` with `separator` between them.
fn joined<T: ToString>(items: &[T], separator: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(separator)
}
