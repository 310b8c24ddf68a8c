//! The row, for a file. On the page it is made of buttons instead.

use super::name::Lettering;
use super::{Figure, Shape, Sheet, Stroke};
use crate::trick::{Frame, Position};
use crate::web::components::Marks;
use crate::web::geometry::{Point, RowLayout, rounded_rectangle};
use crate::web::words::Words;

pub fn shapes(frame: &Frame, layout: &RowLayout, marks: &Marks, words: Words) -> Vec<Shape> {
    let mut sheet = Sheet::new();
    for position in Position::all(frame.cards.len()) {
        let (centre, card, mark) = (layout.centre(position), frame.card_at(position), marks.at(position));
        let corner = centre - layout.card * 0.5;
        let (fill, edge) = if card.is_some() { ("card-face", "card-ink") } else { ("card-back", "card-face") };
        let edge = if mark.is_active { Stroke::solid("accent", 6.0) } else { Stroke::solid(edge, 2.0) };
        sheet.add(Figure::Path(rounded_rectangle(corner, layout.card, layout.card.x * 0.11)), Some(fill), edge);
        if let Some(card) = card {
            let ink = if words.face(card).is_some_and(|face| face.suit().is_red()) { "card-red" } else { "card-ink" };
            sheet.name(words, card, centre, Lettering { size: layout.card.x * 0.54, is_bold: true, ink, red: ink });
        }
        if mark.is_header {
            let strip = rounded_rectangle(corner - Point::new(0.0, 12.0), Point::new(layout.card.x, 5.0), 0.0);
            sheet.fill(Figure::Path(strip), "chalk");
        }
        let size = layout.label_height() * 0.75;
        let lettering = Lettering { size, is_bold: false, ink: "chalk-soft", red: "chalk-red" };
        sheet.name(words, position.namesake(), layout.label(position), lettering);
    }
    if let Some((from, to)) = marks.arrow {
        let (shaft, head) = layout.arrow(from, to);
        sheet.add(Figure::Path(shaft), None, Stroke::solid("accent", 4.0));
        sheet.add(Figure::Path(head), Some("accent"), Stroke::solid("accent", 2.0));
    }
    sheet.shapes
}
