//! Pictures as lists of plain shapes, which a canvas can paint and an SVG file can hold.

mod name;
mod rings;
mod row;
mod svg;

pub use rings::RingsDrawing;
pub use svg::picture;

use super::geometry::Point;

/// A colour, by its name in `tokens.css`.
pub type Token = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// SVG path data.
    Path(String),
    /// Path data on the icons' grid of 24. Its stroke is measured on that grid too.
    Icon {
        path: &'static str,
        corner: Point,
        scale: f64,
    },
    Disc {
        centre: Point,
        radius: f64,
    },
    /// `anchor` is the middle of its baseline.
    Text {
        text: String,
        anchor: Point,
        size: f64,
        is_bold: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Token,
    pub width: f64,
    pub is_dotted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub fill: Option<Token>,
    pub stroke: Option<Stroke>,
    pub opacity: f64,
}

impl Figure {
    fn icon(path: &'static str, centre: Point, size: f64) -> Self {
        Self::Icon { path, corner: centre - Point::new(size, size) * 0.5, scale: size / 24.0 }
    }

    fn text(text: String, centre: Point, size: f64, is_bold: bool) -> Self {
        // Digits and capitals stand about 0.72 of the size above the baseline.
        Self::Text { text, anchor: centre + Point::new(0.0, size * 0.36), size, is_bold }
    }
}

impl Stroke {
    fn solid(colour: Token, width: f64) -> Option<Self> {
        Some(Self { colour, width, is_dotted: false })
    }
}

/// Shapes in the order of their painting.
struct Sheet {
    shapes: Vec<Shape>,
    /// Of whatever is added next.
    opacity: f64,
}

impl Sheet {
    fn new() -> Self {
        Self { shapes: Vec::new(), opacity: 1.0 }
    }

    fn add(&mut self, figure: Figure, fill: Option<Token>, stroke: Option<Stroke>) {
        if self.opacity > 0.0 && !matches!(&figure, Figure::Path(data) if data.is_empty()) {
            self.shapes.push(Shape { figure, fill, stroke, opacity: self.opacity });
        }
    }

    fn fill(&mut self, figure: Figure, colour: Token) {
        self.add(figure, Some(colour), None);
    }
}
