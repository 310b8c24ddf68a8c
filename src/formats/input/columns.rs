//! The headings decide which column holds the cards, and which their positions.

use super::pairs::in_order;
use super::spelling::{face, is_among};
use super::token::{Token, is_counting};
use super::values::is_deck;
use super::{Fault, InputError, Item};

pub struct HeadedTable<'a> {
    pub headings: Vec<Token<'a>>,
    pub rows: Vec<Vec<Token<'a>>>,
    pub first_footnote: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnRole {
    Positions,
    Suits,
    Cards,
    /// An index numbers the lines, and gives the positions if no other column does.
    Index,
}

const POSITION_WORDS: &str = "position pos place slot spot location order 위치 자리 순서";
/// The first role that fits wins, so "card position" is a position and "card no." a card.
const HEADINGS: [(ColumnRole, &str); 4] = [
    (ColumnRole::Positions, POSITION_WORDS),
    (ColumnRole::Suits, "suit 무늬"),
    (ColumnRole::Cards, "card value val face rank deck 카드 값"),
    (ColumnRole::Index, "index idx i no nr # 번호"),
];

impl ColumnRole {
    pub fn of(heading: &str) -> Option<Self> {
        let words = || heading.split(|sign: char| !sign.is_alphanumeric() && sign != '#');
        let is_in = |names: &str, word: &str| {
            let singular = word.strip_suffix(['s', 'S']).filter(|rest| rest.len() > 2);
            is_among(word, names) || singular.is_some_and(|word| is_among(word, names))
        };
        let fits = |&(_, names): &(Self, &str)| words().any(|word| is_in(names, word));
        HEADINGS.into_iter().find(fits).map(|(role, _)| role)
    }

    pub fn is_positional(role: Option<Self>) -> bool {
        matches!(role, Some(Self::Positions | Self::Index))
    }
}

impl<'a> HeadedTable<'a> {
    /// The cards come from left to right, followed by their heading and that of their positions.
    pub fn row(&self) -> Result<(Vec<Token<'a>>, &'a str, Option<&'a str>), InputError> {
        let all = || 0..self.headings.len();
        let heading = |at: usize| self.headings[at].text;
        let headed = |role| all().filter(move |&at| ColumnRole::of(heading(at)) == Some(role));
        let positions = headed(ColumnRole::Positions)
            .chain(headed(ColumnRole::Index))
            .next();
        let is_name = |row: &[Token], at: usize| row.get(at).is_some_and(Token::is_name);
        let has_names = |&at: &usize| self.rows.iter().take(2).any(|row| is_name(row, at));
        let is_other = |&at: &usize| Some(at) != positions && !heading(at).is_empty();
        // The cards are the column of names, or else the one that is headed so, or else the only other.
        let candidates: [Vec<usize>; 3] = [
            all().filter(has_names).collect(),
            headed(ColumnRole::Cards).collect(),
            all().filter(is_other).collect(),
        ];
        let found = candidates.iter().find(|found| !found.is_empty());
        let cards = match found.map(Vec::as_slice) {
            Some(&[cards]) => cards,
            Some(several) => return Err(self.headings[several[1]].error(Fault::UnclearColumns)),
            None => return Err(self.headings[positions.unwrap_or(0)].error(Fault::OnlyPositions)),
        };
        let mut row = self.column(cards)?;
        if let Some(suits) = headed(ColumnRole::Suits).next() {
            for (cell, suit) in row.iter_mut().zip(self.column(suits)?) {
                cell.item = face(cell.text, suit.text).map(Item::Name).or(cell.item);
            }
        }
        // Another shuffled column may be the positions, unless it is the index of shuffled cards.
        let may_be_positions = |at: usize| {
            let is_shuffled = |cells: Vec<Token>| is_deck(&cells) && !is_counting(&cells);
            at != cards
                && (is_counting(&row) || !heading(at).is_empty())
                && self.column(at).is_ok_and(is_shuffled)
        };
        if let Some(positions) = positions {
            row = in_order(&self.column(positions)?, &row)?;
        } else if all().any(may_be_positions) {
            return Err(row[0].error(Fault::UnclearColumns));
        }
        Ok((row, heading(cards), positions.map(heading)))
    }

    fn column(&self, at: usize) -> Result<Vec<Token<'a>>, InputError> {
        let is_filled = |cell: &&Token| !cell.text.is_empty();
        let cell = |row: &Vec<Token<'a>>| {
            if let Some(extra) = row.iter().skip(self.headings.len()).find(is_filled) {
                return Err(extra.error(Fault::NoHeading));
            }
            row.get(at).filter(is_filled).copied().ok_or_else(|| {
                let neighbour = row.iter().find(is_filled).unwrap_or(&row[0]);
                neighbour.error(Fault::EmptyCell(self.headings[at].entry().quoted))
            })
        };
        self.rows.iter().map(cell).collect()
    }
}
