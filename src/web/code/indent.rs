//! What Enter, Tab, Shift+Tab and a closing brace do to code. Places count UTF-16 units, as a text area does.

use std::ops::Range;

const STEP: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Enter,
    Indent,
    Outdent,
    CloseBrace,
}

/// The part of `text` to replace, and what with.
pub fn edit(text: &[u16], Range { start, end }: Range<usize>, key: Key) -> (Range<usize>, String) {
    let is_break = |unit: &u16| *unit == u16::from(b'\n');
    let line_start = text[..start].iter().rposition(is_break).map_or(0, |index| index + 1);
    if key == Key::Enter {
        let before = String::from_utf16_lossy(&text[line_start..start]);
        let margin = &before[..before.len() - before.trim_start().len()];
        return (start..end, ["\n", margin, if before.ends_with(['{', '[', '(']) { STEP } else { "" }].concat());
    }
    if key == Key::CloseBrace {
        let steps_out =
            start - line_start >= STEP.len() && text[line_start..start].iter().all(|&unit| unit == u16::from(b' '));
        return (start - if steps_out { STEP.len() } else { 0 }..end, "}".into());
    }
    if key == Key::Indent && start == end {
        return (start..end, STEP.into());
    }
    // A selection that ends at the start of a line doesn't take that line.
    let last = if end > start { end - 1 } else { end };
    let line_end = text[last..].iter().position(is_break).map_or(text.len(), |index| last + index);
    let shift = |line: &str| match key {
        Key::Indent => [STEP, line].concat(),
        _ => line.strip_prefix(STEP).or(line.strip_prefix([' ', '\t'])).unwrap_or(line).to_owned(),
    };
    let lines: Vec<String> = String::from_utf16_lossy(&text[line_start..line_end]).split('\n').map(shift).collect();
    (line_start..line_end, lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The selection is between the bars.
    fn pressed(marked: &str, key: Key) -> String {
        let parts: Vec<Vec<u16>> = marked.split('|').map(|part| part.encode_utf16().collect()).collect();
        let mut text = parts.concat();
        let (range, replacement) = edit(&text, parts[0].len()..parts[0].len() + parts[1].len(), key);
        text.splice(range, replacement.encode_utf16());
        String::from_utf16(&text).unwrap()
    }

    #[test]
    fn enter_keeps_the_margin_and_steps_in_after_a_bracket() {
        assert_eq!(pressed("// 🃏\n  a();||", Key::Enter), "// 🃏\n  a();\n  ");
        assert_eq!(pressed("  if (a) {|b|}", Key::Enter), "  if (a) {\n    }");
        assert_eq!(["    ||", "  {a||"].map(|line| pressed(line, Key::CloseBrace)), ["  }", "  {a}"]);
    }

    #[test]
    fn tab_shifts_the_selected_lines() {
        assert_eq!(pressed("a||b", Key::Indent), "a  b");
        assert_eq!(pressed("a|a\nb\n|c", Key::Indent), "  aa\n  b\nc");
        assert_eq!(pressed("   a|\n b\nc|", Key::Outdent), " a\nb\nc");
        assert_eq!(pressed("||", Key::Outdent), "");
    }
}
