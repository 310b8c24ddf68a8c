//! Decides by their headings which column holds the cards, and which their positions.

use super::pairs::in_order;
use super::spelling::{face, is_among};
use super::token::{Token, is_counting};
use super::values::is_deck;
use super::{Fault, InputError, Item};

pub struct Table<'a> {
    pub headings: Vec<Token<'a>>,
    pub rows: Vec<Vec<Token<'a>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Positions,
    Suits,
    Cards,
    /// An index numbers the lines, and gives the positions if no other column does.
    Index,
}

const POSITION_WORDS: &str = "position pos place slot spot location order 위치 자리 순서";
/// The first that fits wins, so "card position" is a position and "card no." a card.
const HEADINGS: [(Role, &str); 4] = [
    (Role::Positions, POSITION_WORDS),
    (Role::Suits, "suit 무늬"),
    (Role::Cards, "card value val face rank deck 카드 값"),
    (Role::Index, "index idx i no nr # 번호"),
];

impl Role {
    pub fn of(heading: &str) -> Option<Self> {
        let words = || heading.split(|sign: char| !sign.is_alphanumeric() && sign != '#');
        let is_in = |names, word: &str| {
            let singular = word.strip_suffix(['s', 'S']).filter(|rest| rest.len() > 2);
            is_among(word, names) || singular.is_some_and(|word| is_among(word, names))
        };
        let fits = |(_, names): &(_, _)| words().any(|word| is_in(names, word));
        HEADINGS.into_iter().find(fits).map(|(role, _)| role)
    }

    pub fn is_positional(role: Option<Self>) -> bool {
        matches!(role, Some(Self::Positions | Self::Index))
    }
}

impl<'a> Table<'a> {
    /// Returns the cards from left to right, their heading, and that of their positions.
    pub fn row(&self) -> Result<(Vec<Token<'a>>, &'a str, Option<&'a str>), InputError> {
        let headed = |role| {
            (0..self.headings.len())
                .filter(move |&at| Role::of(self.headings[at].text) == Some(role))
        };
        let positions = headed(Role::Positions).chain(headed(Role::Index)).next();
        let is_other = |&at: &usize| Some(at) != positions && !self.headings[at].text.is_empty();
        let mut candidates: Vec<usize> = headed(Role::Cards).collect();
        if candidates.is_empty() {
            candidates.extend((0..self.headings.len()).filter(is_other));
        }
        let (cards, mut row) = match (&candidates[..], positions) {
            ([], Some(at)) => return Err(self.headings[at].error(Fault::OnlyPositions)),
            (&[cards], _) => (cards, self.column(cards)?),
            _ => return Err(self.headings[candidates[0]].error(Fault::UnclearColumns)),
        };
        if let Some(suits) = headed(Role::Suits).next() {
            for (cell, suit) in row.iter_mut().zip(self.column(suits)?) {
                cell.item = face(cell.text, suit.text).map(Item::Name).or(cell.item);
            }
        }
        // Cards in order may be a sheet that is sorted by card, with its positions in another column.
        let is_shuffled = |cells: Vec<Token>| is_deck(&cells) && !is_counting(&cells);
        let mut columns = (0..self.headings.len()).filter_map(|at| self.column(at).ok());
        if let Some(positions) = positions {
            row = in_order(&self.column(positions)?, &row)?;
        } else if is_counting(&row) && columns.any(is_shuffled) {
            return Err(self.headings[cards].error(Fault::UnclearColumns));
        }
        let heading = |at: usize| self.headings[at].text;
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
