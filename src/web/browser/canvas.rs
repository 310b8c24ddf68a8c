//! Paints shapes on a canvas, at the screen's own resolution and in the theme's colours.

use super::document::token;
use super::window;
use crate::web::drawing::{Figure, Shape, Token};
use crate::web::geometry::Point;
use js_sys::Array;
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

pub struct Canvas {
    context: CanvasRenderingContext2d,
    corner: Point,
    size: Point,
    colours: Vec<(Token, String)>,
    // What the context holds. Setting each anew for every shape would take longer than the painting.
    fill: Token,
    stroke: Token,
    font: (f64, bool),
}

impl Canvas {
    /// Makes `element` cover the rectangle from `corner`, in its parent's pixels.
    pub fn new(element: &HtmlCanvasElement, corner: Point, size: Point) -> Option<Self> {
        let density = window().device_pixel_ratio();
        let (width, height) = ((size.x * density).ceil(), (size.y * density).ceil());
        let size = Point::new(width, height) * (1.0 / density);
        let style = corner.css("corner") + &size.css("size");
        if element.get_attribute("style").as_ref() != Some(&style) || element.width() != width as u32 {
            element.set_attribute("style", &style).ok()?;
            element.set_width(width as u32);
            element.set_height(height as u32);
        }
        let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density, 0.0, 0.0, density, -corner.x * density, -corner.y * density).ok()?;
        context.set_text_align("center");
        Some(Self { context, corner, size, colours: Vec::new(), fill: "", stroke: "", font: (0.0, false) })
    }

    /// Replaces whatever was there.
    pub fn paint(&mut self, shapes: &[Shape]) {
        self.context.clear_rect(self.corner.x, self.corner.y, self.size.x, self.size.y);
        for shape in shapes {
            self.load_brush(shape);
            self.draw(shape);
            if shape.stroke.is_some_and(|stroke| stroke.is_dotted) {
                let _ = self.context.set_line_dash(&Array::new());
            }
        }
    }

    fn load_brush(&mut self, shape: &Shape) {
        self.context.set_global_alpha(shape.opacity);
        if let Some(fill) = shape.fill.filter(|&fill| fill != self.fill) {
            self.context.set_fill_style_str(colour(&mut self.colours, fill));
            self.fill = fill;
        }
        if let Some(stroke) = shape.stroke {
            if std::mem::replace(&mut self.stroke, stroke.colour) != stroke.colour {
                self.context.set_stroke_style_str(colour(&mut self.colours, stroke.colour));
            }
            self.context.set_line_width(stroke.width);
            if stroke.is_dotted {
                let _ = self.context.set_line_dash(&Array::of1(&JsValue::from_f64(stroke.width)));
            }
        }
        if let Figure::Text { size, is_bold, .. } = shape.figure
            && std::mem::replace(&mut self.font, (size, is_bold)) != (size, is_bold)
        {
            // Whole pixels, since each new size is a font for the browser to prepare.
            let (weight, pixels) = (if is_bold { 700 } else { 500 }, size.round() as u32);
            self.context.set_font(&format!("{weight} {pixels}px system-ui, sans-serif"));
        }
    }

    fn draw(&self, Shape { figure, fill, stroke, .. }: &Shape) -> Option<()> {
        let context = &self.context;
        let draw_path = |path: Path2d| {
            fill.inspect(|_| context.fill_with_path_2d(&path));
            stroke.inspect(|_| context.stroke_with_path(&path));
        };
        match *figure {
            Figure::Path(ref data) => draw_path(Path2d::new_with_path_string(data).ok()?),
            Figure::Icon { path, corner, scale } => {
                let path = Path2d::new_with_path_string(path).ok()?;
                context.save();
                let _ = context.transform(scale, 0.0, 0.0, scale, corner.x, corner.y);
                draw_path(path);
                context.restore();
            }
            Figure::Disc { centre, radius } => {
                context.begin_path();
                context.arc(centre.x, centre.y, radius, 0.0, TAU).ok()?;
                fill.inspect(|_| context.fill());
                stroke.inspect(|_| context.stroke());
            }
            Figure::Text { ref text, anchor, .. } => context.fill_text(text, anchor.x, anchor.y).ok()?,
        }
        Some(())
    }
}

/// Asks the style sheet once for each.
fn colour(known: &mut Vec<(Token, String)>, name: Token) -> &str {
    let index = known.iter().position(|&(own, _)| own == name).unwrap_or_else(|| {
        known.push((name, token(name)));
        known.len() - 1
    });
    &known[index].1
}
