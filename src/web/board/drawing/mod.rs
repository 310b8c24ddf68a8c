//! A picture is a list of plain shapes, which a canvas can paint and an SVG file can hold.

mod canvas;
mod card_name;
mod path;
mod rectangle;
mod shape;
mod svg;

pub use canvas::Canvas;
pub use card_name::TextStyle;
pub use path::Path;
pub use rectangle::Rectangle;
pub use shape::{ColourToken, Drawing, Geometry, Shape, Stroke};
pub use svg::svg_group;
