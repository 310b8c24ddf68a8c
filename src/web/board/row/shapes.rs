//! A saved picture has the row as shapes. On the page the row is made of buttons instead.

use super::RowLayout;
use super::arrow::RowArrow;
use crate::trick::{Card, Frame};
use crate::web::board::CardNames;
use crate::web::board::drawing::{Drawing, Geometry, Path, Shape, Stroke, TextStyle};
use crate::web::board::marks::Marks;
use crate::web::ui::Point;

pub fn row_shapes(
    frame: &Frame,
    layout: &RowLayout,
    marks: &Marks,
    names: CardNames,
) -> Vec<Shape> {
    let mut drawing = Drawing::new();
    let position_style = TextStyle {
        size: layout.label_height() * 0.75,
        is_bold: false,
        ink: "chalk-soft",
        red: "chalk-red",
    };
    for position in frame.positions() {
        let centre = layout.centre(position);
        let corner = centre - layout.card * 0.5;
        let card = frame.card_at(position);
        let mark = marks.at(position);

        let fill = if card.is_some() {
            "card-face"
        } else {
            "card-back"
        };
        let edge = match card {
            _ if mark.is_active => Stroke::solid("accent", 6.0),
            Some(_) => Stroke::solid("card-ink", 2.0),
            None => Stroke::solid("card-face", 2.0),
        };
        let outline = Path::rounded_rectangle(corner, layout.card, layout.card.x * 0.11);
        drawing.fill_and_stroke(Geometry::Path(outline), fill, edge);
        if let Some(card) = card {
            drawing.name(names, card, centre, value_style(layout, names, card));
        }
        if mark.is_marked {
            let above = corner - Point::new(0.0, 12.0);
            let strip = Path::rounded_rectangle(above, Point::new(layout.card.x, 5.0), 0.0);
            drawing.fill(Geometry::Path(strip), "chalk");
        }
        drawing.name(
            names,
            position.home_card(),
            layout.label(position),
            position_style,
        );
    }
    for (index, &(from, to)) in marks.arrows.iter().enumerate() {
        let arrow = RowArrow::new(layout, from, to, index);
        let line = Stroke::solid("accent", arrow.width);
        drawing.stroke(Geometry::Path(arrow.shaft()), line);
        drawing.fill(Geometry::Path(arrow.head()), "accent");
    }
    drawing.shapes
}

fn value_style(layout: &RowLayout, names: CardNames, card: Card) -> TextStyle {
    let ink = if names.is_red(card) {
        "card-red"
    } else {
        "card-ink"
    };
    TextStyle {
        size: layout.card.x * 0.54,
        is_bold: true,
        ink,
        red: ink,
    }
}
