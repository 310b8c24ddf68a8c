//! The SVG has plain attributes only, since slide programs ignore style sheets.

use super::{ColourToken, Geometry, Shape};
use crate::web::ui::Point;

pub fn svg_group(
    corner: Point,
    shapes: &[Shape],
    colour: &dyn Fn(ColourToken) -> String,
) -> String {
    let elements: String = shapes
        .iter()
        .map(|shape| element(shape, colour) + "\n")
        .collect();
    format!("<g transform='translate({corner})'>\n{elements}</g>\n")
}

/// A still frame has nothing dimmed or fading, so the shape's own opacity is left out.
fn element(shape: &Shape, colour: &dyn Fn(ColourToken) -> String) -> String {
    let mut paints = paint("fill", &shape.fill.map_or_else(|| "none".into(), colour));
    if let Some(stroke) = shape.stroke {
        let ink = paint("stroke", &colour(stroke.colour));
        let dots = if stroke.is_dotted {
            " stroke-dasharray='0.1 4'"
        } else {
            ""
        };
        paints += &format!(" {ink} stroke-width='{:.1}'{dots}", stroke.width);
    }
    match &shape.geometry {
        Geometry::Path(path) => format!("<path d='{path}' {paints}/>"),
        Geometry::Icon {
            path,
            corner,
            scale,
        } => {
            format!("<path transform='translate({corner}) scale({scale:.3})' d='{path}' {paints}/>")
        }
        Geometry::Disc {
            centre: Point { x, y },
            radius,
        } => {
            format!("<circle cx='{x:.1}' cy='{y:.1}' r='{radius:.1}' {paints}/>")
        }
        Geometry::Text {
            text,
            anchor: Point { x, y },
            size,
            is_bold,
            ..
        } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if *is_bold { 700 } else { 400 };
            let font = format!("font-size='{size:.1}' font-weight='{weight}'");
            format!("<text x='{x:.1}' y='{y:.1}' {font} {paints}>{text}</text>")
        }
    }
}

/// SVG 1.1 has no `#rrggbbaa`, so the last pair becomes an attribute of its own.
fn paint(attribute: &str, colour: &str) -> String {
    if let Some((opaque, alpha)) = colour.split_at_checked("#rrggbb".len())
        && opaque.starts_with('#')
        && let Ok(alpha) = u8::from_str_radix(alpha, 16)
    {
        format!(
            "{attribute}='{opaque}' {attribute}-opacity='{:.2}'",
            f64::from(alpha) / 255.0
        )
    } else {
        format!("{attribute}='{colour}'")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translucent_colour_is_written_as_slide_programs_read_it() {
        assert_eq!(
            paint("fill", "#ff8a7080"),
            "fill='#ff8a70' fill-opacity='0.50'"
        );
        assert_eq!(
            ["#ff8a70", "#fff"].map(|colour| paint("fill", colour)),
            ["fill='#ff8a70'", "fill='#fff'"]
        );
    }
}
