//! Only lines that have tokens are kept, without their prompts and comments.

use super::console;
use super::lexer::{Lexer, is_separator};
use super::spelling::{is_among, is_part_of_name};
use super::token::{Line, Token};
use super::words::is_prose;
use super::{Fault, InputError, Item};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// A sheet's total is skipped as a comment is.
const COMMENT_STARTS: &str = "# total sum 합계";

pub fn lines(text: &str) -> Result<Vec<Line<'_>>, InputError> {
    let mut lexer = Lexer::default();
    let mut lines: Vec<Line> = Vec::new();
    let mut have_cards_begun = false;
    let mut last_answer = 0;
    let mut follows_prompt = false;
    let unsplit = text.split("\r\n").flat_map(|part| part.split(LINE_ENDS));
    for (number, written) in (1..).zip(unsplit) {
        let typed = console::after_prompt(written, follows_prompt);
        follows_prompt = typed.is_some();
        let written = typed.unwrap_or(written);
        let value = console::value(written);
        let suffix = &written[value.len()..];
        let language = value.trim().strip_prefix("```");
        if value.chars().all(is_ruling)
            || language.is_some_and(|word| word.chars().all(char::is_lowercase))
        {
            lexer.skip(suffix);
            continue;
        }
        let whole = Token {
            line: number,
            ..Token::whole(text).part(value)
        };
        let (uncommented, comment) = split_comment(value, have_cards_begun);
        let mut line = lexer.line(whole, uncommented);
        lexer.skip(suffix);
        line.note = line.note.or(comment);
        line.is_command = typed.is_some() && console::is_code(&line);
        let cards = line.tokens.iter().filter(|token| token.is_card()).count();
        have_cards_begun |= 2 * cards > line.tokens.len() && !line.is_command;
        if typed.is_none() && cards > 0 {
            last_answer = number;
        }
        match lines.last_mut() {
            Some(last) if line.tokens.is_empty() => last.note = last.note.or(line.note),
            _ => lines.push(line),
        }
    }
    check_brackets_are_closed(&lexer, &lines)?;
    // Code with no answer below it may hold the deck itself, unless it is a call such as `exit()`.
    lines.retain_mut(|line| {
        let is_unanswered = line.is_command && line.whole.line > last_answer;
        line.is_command &= !is_unanswered;
        let is_idle = is_unanswered && !line.has_cards() && line.whole.text.contains('(');
        !is_idle && !line.tokens.is_empty()
    });
    Ok(lines)
}

/// A bracket with nothing after it can't change how the cards are read, so it is let pass.
fn check_brackets_are_closed(lexer: &Lexer, lines: &[Line]) -> Result<(), InputError> {
    let Some(start) = lexer.unclosed_bracket() else {
        return Ok(());
    };
    let mut tokens = lines.iter().flat_map(|line| &line.tokens);
    match tokens.find(|token| token.start > start) {
        Some(first) => Err(first.error(Fault::UnclosedBracket)),
        None => Ok(()),
    }
}

/// Empty rows and the rules of a table are made of these signs.
fn is_ruling(sign: char) -> bool {
    sign.is_whitespace() || "\",;|-=:_+*~".contains(sign) || ('─'..='╿').contains(&sign)
}

/// A comment is prose that follows a card. Above the cards, it is left to be a title or a heading.
fn split_comment(text: &str, have_cards_begun: bool) -> (&str, Option<&str>) {
    let words = |text| str::split(text, |sign| is_separator(sign) || sign == ':');
    let is_start = |word: &&str| is_among(word, COMMENT_STARTS) || word.starts_with("//");
    let Some(start) = words(text).find(is_start) else {
        return (text, None);
    };
    let (before, comment) = text.split_at(Token::whole(text).part(start).start);
    let is_card = |word| Item::parse(word).is_some() || is_part_of_name(word);
    if (have_cards_begun || words(before).any(is_card)) && words(comment).any(is_prose) {
        (before, Some(comment))
    } else {
        (text, None)
    }
}
