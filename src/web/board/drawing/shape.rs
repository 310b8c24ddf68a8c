use super::{Path, Rectangle};
use crate::web::ui::Point;

/// A colour goes by its name in `tokens.css`.
pub type ColourToken = &'static str;

/// Icons are drawn on a square grid of this size.
const ICON_GRID: f64 = 24.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Path(Path),
    /// `path` is SVG path data. It and its stroke are measured on the icons' grid.
    Icon {
        path: &'static str,
        corner: Point,
        scale: f64,
    },
    Disc {
        centre: Point,
        radius: f64,
    },
    /// `anchor` is the middle of the text's baseline.
    Text {
        text: String,
        anchor: Point,
        size: f64,
        is_bold: bool,
        /// A text that is wider than this is squeezed.
        most_width: Option<f64>,
    },
}

impl Geometry {
    pub fn icon(path: &'static str, centre: Point, size: f64) -> Self {
        Self::Icon {
            path,
            corner: centre - Point::new(size, size) * 0.5,
            scale: size / ICON_GRID,
        }
    }

    pub fn text(text: String, centre: Point, size: f64, is_bold: bool) -> Self {
        // Digits and capitals stand about 0.72 of the size above the baseline.
        Self::Text {
            text,
            anchor: centre + Point::new(0.0, size * 0.36),
            size,
            is_bold,
            most_width: None,
        }
    }

    pub fn squeezed_into(mut self, width: f64) -> Self {
        if let Self::Text { most_width, .. } = &mut self {
            *most_width = Some(width);
        }
        self
    }

    fn bounds(&self) -> Rectangle {
        match *self {
            Self::Path(ref path) => Rectangle::around(path.points()).expect("a path has a start"),
            Self::Icon { corner, scale, .. } => Rectangle {
                min: corner,
                max: corner + Point::new(ICON_GRID, ICON_GRID) * scale,
            },
            Self::Disc { centre, radius } => Rectangle::at(centre).widened(radius),
            // No letter is wider than the text's size.
            Self::Text {
                ref text,
                anchor,
                size,
                ..
            } => {
                let half_width = size * text.chars().count() as f64 / 2.0;
                Rectangle {
                    min: anchor - Point::new(half_width, size),
                    max: anchor + Point::new(half_width, size / 2.0),
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: ColourToken,
    pub width: f64,
    pub is_dotted: bool,
}

impl Stroke {
    pub fn solid(colour: ColourToken, width: f64) -> Self {
        Self {
            colour,
            width,
            is_dotted: false,
        }
    }

    pub fn dotted(colour: ColourToken, width: f64) -> Self {
        Self {
            colour,
            width,
            is_dotted: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The bounds come first, so that a comparison tells most shapes apart at once.
    pub bounds: Rectangle,
    pub geometry: Geometry,
    pub fill: Option<ColourToken>,
    pub stroke: Option<Stroke>,
    pub opacity: f64,
}

pub struct Drawing {
    pub shapes: Vec<Shape>,
    /// This opacity applies to the shapes that are added next.
    pub opacity: f64,
}

impl Drawing {
    pub fn new() -> Self {
        Self {
            shapes: Vec::new(),
            opacity: 1.0,
        }
    }

    pub fn fill(&mut self, geometry: Geometry, fill: ColourToken) {
        self.add(geometry, Some(fill), None);
    }

    pub fn stroke(&mut self, geometry: Geometry, stroke: Stroke) {
        self.add(geometry, None, Some(stroke));
    }

    pub fn fill_and_stroke(&mut self, geometry: Geometry, fill: ColourToken, stroke: Stroke) {
        self.add(geometry, Some(fill), Some(stroke));
    }

    fn add(&mut self, geometry: Geometry, fill: Option<ColourToken>, stroke: Option<Stroke>) {
        if self.opacity > 0.0 {
            // A smoothed edge reaches one pixel further.
            let bounds = geometry
                .bounds()
                .widened(stroke.map_or(0.0, |stroke| stroke.width) + 1.0);
            self.shapes.push(Shape {
                bounds,
                geometry,
                fill,
                stroke,
                opacity: self.opacity,
            });
        }
    }
}
