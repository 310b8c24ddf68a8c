use super::{ColourToken, Drawing, Geometry};
use crate::trick::Card;
use crate::web::board::CardNames;
use crate::web::board::suit::suit_path;
use crate::web::ui::Point;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f64,
    pub is_bold: bool,
    pub ink: ColourToken,
    pub red: ColourToken,
}

impl Drawing {
    pub fn name(&mut self, names: CardNames, card: Card, centre: Point, text_style: TextStyle) {
        let TextStyle {
            size,
            is_bold,
            ink,
            red,
        } = text_style;
        let Some(face) = names.face(card) else {
            return self.fill(
                Geometry::text(names.number(card).to_string(), centre, size, is_bold),
                ink,
            );
        };
        let size = size * 0.8;
        let rank = names.rank(face).to_string();
        let rank_width = size * if rank.len() > 1 { 1.1 } else { 0.7 };
        let suit_width = size * 0.9;
        let rank_centre = centre - Point::new(suit_width / 2.0, 0.0);
        let suit_centre = centre + Point::new(rank_width / 2.0, 0.0);
        self.fill(Geometry::text(rank, rank_centre, size, is_bold), ink);
        let suit = Geometry::icon(suit_path(face.suit()), suit_centre, suit_width);
        self.fill(suit, if face.suit().is_red() { red } else { ink });
    }
}
