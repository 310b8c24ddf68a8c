//! Cards may be spelt out, as in "Nine of Hearts" and "하트 9".

use crate::trick::{Face, Suit};

const RANKS: &str = "ace=A two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 \
                     jack=J queen=Q king=K 에이스=A 잭=J 퀸=Q 킹=K";
const SUITS: [(&str, Suit); 4] = [
    ("club clubs 클럽 클로버", Suit::Clubs),
    ("diamond diamonds 다이아몬드 다이아", Suit::Diamonds),
    ("heart hearts 하트", Suit::Hearts),
    ("spade spades 스페이드", Suit::Spades),
];

/// `list` has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|one| one.eq_ignore_ascii_case(word))
}

/// Web pages, word processors and East Asian keyboards put their own signs in place of plain ones.
pub fn plain_sign(sign: char) -> Option<char> {
    match sign {
        '−' | '–' | '—' => Some('-'),
        '！'..='～' => char::from_u32(u32::from(sign) - u32::from('！') + u32::from('!')),
        // Emoji selectors, direction marks, soft hyphens and end-of-file marks are invisible.
        '\u{FE0E}' | '\u{FE0F}' | '\u{200E}' | '\u{200F}' | '\u{AD}' | '\u{1A}' => None,
        '\u{202A}'..='\u{202E}' => None,
        _ => Some(sign),
    }
}

pub fn plain(word: &str) -> String {
    word.chars().filter_map(plain_sign).collect()
}

fn rank(word: &str) -> Option<&str> {
    let mut spellings = RANKS.split(' ').filter_map(|pair| pair.split_once('='));
    let spelt = spellings.find(|(name, _)| name.eq_ignore_ascii_case(word));
    spelt.map_or(Face::is_rank(word).then_some(word), |(_, rank)| Some(rank))
}

fn suit(word: &str) -> Option<Suit> {
    let spelt = SUITS.iter().find(|(names, _)| is_among(word, names));
    spelt.map_or_else(
        || Suit::from_char(word.parse().ok()?),
        |&(_, suit)| Some(suit),
    )
}

pub fn face(rank_word: &str, suit_word: &str) -> Option<Face> {
    let suit = suit(plain(suit_word).trim_end_matches('.'))?;
    Face::from_parts(rank(plain(rank_word).as_str())?, suit)
}

/// Korean needs no space between the suit and the rank.
pub fn korean_face(word: &str) -> Option<Face> {
    let names = SUITS.iter().flat_map(|(names, _)| names.split(' '));
    let mut korean = names.filter(|name| !name.is_ascii());
    korean.find_map(|suit| face(word.strip_prefix(suit)?, suit))
}

/// A part of a name is a suit, or a rank other than a number.
pub fn is_part_of_name(word: &str) -> bool {
    word.parse::<u8>().is_err() && (rank(word).is_some() || suit(word).is_some())
}
