//! A picture is a list of plain shapes, which a canvas can paint and an SVG file can hold.

mod canvas;
mod name;
mod path;
mod rectangle;
mod shape;
mod svg;

pub use canvas::Canvas;
pub use name::Lettering;
pub use path::Path;
pub use rectangle::Rectangle;
pub use shape::{Drawing, Form, Shape, Stroke, Token};
pub use svg::svg_group;
