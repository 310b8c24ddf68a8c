//! A frame as an SVG file. It has plain shapes and attributes only, since slide programs ignore style sheets.

use super::{Figure, RingsDrawing, Shape, Token, row};
use crate::trick::Frame;
use crate::web::components::{Attention, Marks};
use crate::web::geometry::{Point, RingLayout, RowLayout, Space, Tenths};
use crate::web::words::Words;

const WIDTH: f64 = 1600.0;
const MARGIN: f64 = 32.0;
const ROW_HEIGHT: f64 = 380.0;
const RINGS_HEIGHT: f64 = 456.0;
const REM: f64 = 20.0;

/// `colour` gives what a token stands for.
pub fn picture(frame: &Frame, words: Words, colour: &dyn Fn(Token) -> String) -> String {
    let marks = &Marks::new(frame, Attention::default(), &[]);
    let space = |height| Space { width: WIDTH - 2.0 * MARGIN, height: Some(height) };
    let group = |corner: Point, shapes: Vec<Shape>| {
        let elements: String = shapes.iter().map(|shape| element(shape, colour)).collect();
        format!("<g transform='translate({corner})'>\n{elements}</g>\n")
    };
    let layout = RowLayout::new(frame.cards.len(), space(ROW_HEIGHT));
    let corner = Point::new((WIDTH - layout.size().x) / 2.0, MARGIN);
    let (mut groups, mut bottom) = (group(corner, row::shapes(frame, &layout, marks, words)), MARGIN + layout.size().y);
    if let Some(rings) = &frame.rings {
        let layout = &RingLayout::new(rings, space(RINGS_HEIGHT));
        let drawing = RingsDrawing { layout, bead: layout.bead_diameter(), marks, words, rem: REM };
        groups += &group(Point::new(MARGIN, bottom), drawing.shapes());
        bottom += RINGS_HEIGHT;
    }
    let (width, height, felt) = (WIDTH as u32, (bottom + MARGIN).ceil() as u32, colour("felt"));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='Arial,sans-serif' text-anchor='middle' stroke-linejoin='round' stroke-linecap='round'>\n\
         <rect width='{width}' height='{height}' rx='24' fill='{felt}'/>\n{groups}</svg>\n"
    )
}

/// A still frame has nothing dimmed or fading, so the shape's own opacity is left out.
fn element(Shape { figure, fill, stroke, .. }: &Shape, colour: &dyn Fn(Token) -> String) -> String {
    let mut paints = paint("fill", &fill.map_or_else(|| "none".into(), colour));
    if let Some(stroke) = stroke {
        let dots = if stroke.is_dotted { " stroke-dasharray='0.1 4'" } else { "" };
        paints +=
            &format!(" {} stroke-width='{}'{dots}", paint("stroke", &colour(stroke.colour)), Tenths(stroke.width));
    }
    match *figure {
        Figure::Path(ref data) => format!("<path d='{data}' {paints}/>\n"),
        Figure::Icon { path, corner, scale } => {
            format!("<path transform='translate({corner}) scale({scale:.3})' d='{path}' {paints}/>\n")
        }
        Figure::Disc { centre, radius } => {
            format!("<circle cx='{}' cy='{}' r='{}' {paints}/>\n", Tenths(centre.x), Tenths(centre.y), Tenths(radius))
        }
        Figure::Text { ref text, anchor, size, is_bold } => {
            let (x, y, size) = (Tenths(anchor.x), Tenths(anchor.y), Tenths(size));
            let (text, weight) = (text.replace('&', "&amp;").replace('<', "&lt;"), if is_bold { 700 } else { 400 });
            format!("<text x='{x}' y='{y}' font-size='{size}' font-weight='{weight}' {paints}>{text}</text>\n")
        }
    }
}

/// SVG 1.1 has no `#rrggbbaa`, so the last pair becomes an attribute of its own.
fn paint(attribute: &str, colour: &str) -> String {
    let alpha = colour.strip_prefix('#').and_then(|digits| u8::from_str_radix(digits.get(6..)?, 16).ok());
    match alpha {
        Some(alpha) => format!("{attribute}='{}' {attribute}-opacity='{:.2}'", &colour[..7], f64::from(alpha) / 255.0),
        None => format!("{attribute}='{colour}'"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translucent_colour_is_written_as_slide_programs_read_it() {
        assert_eq!(paint("fill", "#ff8a7080"), "fill='#ff8a70' fill-opacity='0.50'");
        assert_eq!(["#ff8a70", "#fff"].map(|colour| paint("fill", colour)), ["fill='#ff8a70'", "fill='#fff'"]);
    }
}
