//! The name of a card or a position: a number, or a rank and a suit.

use super::{Figure, Sheet, Token};
use crate::trick::Card;
use crate::web::components::suit_path;
use crate::web::geometry::Point;
use crate::web::words::Words;

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f64,
    pub is_bold: bool,
    pub ink: Token,
    /// For hearts and diamonds.
    pub red: Token,
}

impl Sheet {
    pub(super) fn name(&mut self, words: Words, card: Card, centre: Point, lettering: Lettering) {
        let Lettering { size, is_bold, ink, red } = lettering;
        let Some(face) = words.face(card) else {
            return self.fill(Figure::text(words.number(card).to_string(), centre, size, is_bold), ink);
        };
        let size = size * 0.8;
        let (rank_width, suit_width) = (size * if face.rank().len() > 1 { 1.1 } else { 0.7 }, size * 0.9);
        self.fill(Figure::text(face.rank().into(), centre - Point::new(suit_width / 2.0, 0.0), size, is_bold), ink);
        let suit = Figure::icon(suit_path(face.suit()), centre + Point::new(rank_width / 2.0, 0.0), suit_width);
        self.fill(suit, if face.suit().is_red() { red } else { ink });
    }
}
