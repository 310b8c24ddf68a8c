use super::Item;
use crate::trick::Position;
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    TooLarge,
    /// The text has NULs, as a spreadsheet's own file and unmarked UTF-16 do.
    NotText,
    /// The text has a terminal's escape codes, which hide among the cards.
    ColourCodes,
    Empty,
    Size(usize),
    At(Box<Entry>, Fault),
}

/// An entry is a part of the text that stands where a card, a position or a heading should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The span counts bytes from the start of the text.
    pub span: Range<usize>,
    /// Lines are counted from 1, as editors do.
    pub line: usize,
    pub quoted: String,
    pub item: Option<Item>,
}

/// A fault spells cards as the person writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotACard(Option<Place>),
    NumberAmongNames(Place),
    NameAmongNumbers(Place),
    /// The fields are the entry's place, the deck's numbers and one that is missing.
    OutOfRange(Place, RangeInclusive<usize>, String),
    /// The fields are the card's two places and, unless any card may be, one that is missing.
    Repeated([Place; 2], Option<String>),
    /// A console has shortened a long list with dots.
    Ellipsis,
    OnlyTitle,
    CardOrTitle,
    CardOrCount,
    WrongCount {
        stated: i64,
        found: usize,
    },
    /// The entry is a position that is repeated, or not in this range.
    BadPosition(RangeInclusive<usize>),
    OnlyPositions,
    UnclearColumns,
    /// The cell under this heading is empty, in the entry's row.
    EmptyCell(String),
    NoHeading,
    StrayLink,
    OutsideBrackets,
    /// The entry is the first after a bracket that is never closed.
    UnclosedBracket,
    /// The cycles leave this number out, and so may leave out higher ones too.
    CyclesLack(i64),
    CyclesShare,
    /// Grader input has this many entries after S and T, and may lack this card.
    TaskLength(usize, Option<usize>),
    TaskField(Field, RangeInclusive<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Counted(Position),
    /// The input numbers its positions, so an error uses the same numbers.
    Written(i64),
}

/// A field is a number of grader input that is not part of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Swaps,
    Flips,
    Target,
}
