use super::Item;
use super::spelling::{face, is_among, plain, plain_sign};
use super::token::{Brackets, Gap, Line, Token};
use super::words::is_prose;
use crate::trick::{DECK_SIZES, Face};

const LINKS: [&str; 9] = ["->", "=>", "<-", ":", "：", "=", "→", "↦", "⇒"];
const COMMAS: &str = ",;|│┃、";
/// Quotes and bullets are blank. So is U+FFFD, which a Latin-1 non-breaking space decodes to.
const BLANKS: &str = "`\"'“”‘’*•◦▪‣·●▶►▼&\u{FEFF}\u{200B}\u{FFFD}";
const FILLERS: &str = "- + / and then";

/// A lexer remembers the brackets that are open, and the punctuation since the last token.
#[derive(Default)]
pub struct Lexer {
    open: Vec<Brackets>,
    gap: Gap,
}

impl Lexer {
    /// `text` must be a slice of the line `whole`.
    pub fn line<'a>(&mut self, whole: Token<'a>, text: &'a str) -> Line<'a> {
        let mut line = Line {
            whole,
            ..Line::default()
        };
        let mut rest = text;
        while let Some(sign) = rest.chars().next() {
            let length = if let Some(link) = leading_link(rest) {
                self.gap = Gap::Link;
                link.len()
            } else if let Some(remark) = leading_remark(rest, &line) {
                line.note.get_or_insert(remark);
                remark.len() + "()".len()
            } else if is_separator(sign) {
                self.punctuate(sign, whole.part(rest).start);
                sign.len_utf8()
            } else {
                let word = leading_word(rest);
                line.tokens.extend(self.token(whole.part(word)));
                word.len()
            };
            rest = &rest[length..];
        }
        line.tokens = with_names_joined(whole, &line.tokens);
        line
    }

    /// Text that is skipped, such as `dtype=int32)`, may still close a bracket.
    pub fn skip(&mut self, text: &str) {
        let count = |sign| text.matches(sign).count();
        let closed = count(')').saturating_sub(count('('));
        self.open.truncate(self.open.len().saturating_sub(closed));
    }

    /// The result is the start of the first bracket that is still open.
    pub fn unclosed_bracket(&self) -> Option<usize> {
        Some(self.open.first()?.start)
    }

    fn punctuate(&mut self, sign: char, start: usize) {
        match plain_sign(sign).unwrap_or(sign) {
            sign @ ('(' | '[' | '{') => {
                let are_round = sign == '(';
                self.open.push(Brackets { start, are_round });
            }
            ')' | ']' | '}' if !self.open.is_empty() => drop(self.open.pop()),
            sign if !is_blank(sign) && self.gap != Gap::Link => self.gap = Gap::Comma,
            _ => {}
        }
    }

    fn token<'a>(&mut self, word: Token<'a>) -> Option<Token<'a>> {
        let text = plain(word.text);
        let types = ["np.int", "np.uint", "np.float", "np.str"];
        let is_type = types.iter().any(|name| text.starts_with(name));
        (!text.is_empty() && !is_type && !is_among(&text, FILLERS)).then(|| Token {
            item: Item::parse(&text),
            brackets: self.open.last().copied(),
            gap_before: std::mem::take(&mut self.gap),
            ..word
        })
    }
}

pub fn lone_item(text: &str) -> Option<Item> {
    let whole = Token::whole(text);
    match Lexer::default().line(whole, text).tokens[..] {
        [only] => only.item,
        _ => None,
    }
}

pub fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || BLANKS.contains(sign)
}

pub fn is_separator(sign: char) -> bool {
    let sign = plain_sign(sign).unwrap_or(sign);
    is_blank(sign) || COMMAS.contains(sign) || "()[]{}".contains(sign)
}

fn leading_link(text: &str) -> Option<&'static str> {
    LINKS.into_iter().find(|link| text.starts_with(link))
}

/// A card's own sign, such as 🂹, needs no space round it.
fn leading_word(text: &str) -> &str {
    let is_card_sign = |sign| Face::from_sign(sign).is_some();
    let is_one_sign = text.starts_with(is_card_sign);
    let end = text.char_indices().skip(1).find(|&(at, sign)| {
        is_one_sign
            || is_card_sign(sign)
            || is_separator(sign)
            || leading_link(&text[at..]).is_some()
    });
    end.map_or(text, |(at, _)| &text[..at])
}

/// A remark is prose in round brackets straight after a token, as in `9H (top)`.
fn leading_remark<'a>(text: &'a str, line: &Line<'a>) -> Option<&'a str> {
    let opened = text.strip_prefix('(')?;
    let (inside, after) = opened.split_at(opened.find(['(', ')'])?);
    let before = line.tokens.last()?;
    let between = before.end() - line.whole.start..line.whole.part(text).start - line.whole.start;
    let words = || inside.split(is_separator);
    let is_remark = after.starts_with(')')
        && !after.starts_with(")(")
        && line.whole.text[between].chars().rev().all(is_blank)
        && before.number() <= Some(*DECK_SIZES.end() as i64)
        && words().any(is_prose)
        && words().all(|word| Item::parse(word).is_none());
    is_remark.then_some(inside)
}

fn with_names_joined<'a>(whole: Token<'a>, mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut joined = Vec::new();
    while let [first, ..] = rest {
        let name = leading_name(rest);
        let (words, after) = rest.split_at(name.map_or(1, |(_, length)| length));
        let item = name.map_or(first.item, |(face, _)| Some(Item::Name(face)));
        joined.push(Token {
            item,
            ..whole.spanning(words)
        });
        rest = after;
    }
    joined
}

/// A name may be written in several words, so their number comes with the face.
fn leading_name(tokens: &[Token]) -> Option<(Face, usize)> {
    let is_run = |length| {
        tokens[1..length]
            .iter()
            .all(|word| word.gap_before == Gap::Space)
    };
    // An English suit needs its "of", since "4 hearts" may count the cards.
    let is_sign_or_korean = |suit: &Token| suit.text.len() == 1 || !suit.text.is_ascii();
    match tokens {
        [rank, of, suit, ..] if is_among(of.text, "of") && is_run(3) => {
            Some((face(rank.text, suit.text)?, 3))
        }
        // In "T = 3 S = 1", the S is a label.
        [_, suit, next, ..] if is_among(suit.text, "s") && next.is_linked() => None,
        [first, second, ..] if is_run(2) => {
            let rank_first = face(first.text, second.text).filter(|_| is_sign_or_korean(second));
            let suit_first = face(second.text, first.text).filter(|_| !first.text.is_ascii());
            Some((rank_first.or(suit_first)?, 2))
        }
        _ => None,
    }
}
