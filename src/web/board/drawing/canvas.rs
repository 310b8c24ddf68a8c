//! A canvas paints shapes at the screen's own resolution and in the theme's colours.

use super::path::Segment;
use super::{ColourToken, Geometry, Path, Rectangle, Shape};
use crate::web::browser::document;
use crate::web::ui::Point;
use js_sys::Array;
use std::collections::BTreeMap;
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

const PLAIN_WEIGHT: u32 = 500;
const BOLD_WEIGHT: u32 = 700;

/// A canvas remembers its shapes, and repaints only where they change.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The area is in the parent's CSS pixels, each of which is `density` pixels of the screen.
    area: Option<Rectangle>,
    density: f64,
    shown: Vec<Shape>,
    colours: BTreeMap<ColourToken, String>,
}

/// The context's last settings are remembered, since setting them for every shape is slow.
#[derive(Default)]
struct ContextState {
    fill: Option<ColourToken>,
    stroke: Option<ColourToken>,
    /// A font is a size and a weight. Sizes are whole pixels, since each new one takes time.
    font: Option<(u32, u32)>,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Option<Self> {
        let context = element.get_context("2d").ok()??.unchecked_into();
        Some(Self {
            element,
            context,
            area: None,
            density: 1.0,
            shown: Vec::new(),
            colours: BTreeMap::new(),
        })
    }

    pub fn off_screen() -> Option<Self> {
        Self::new(
            document::document()
                .create_element("canvas")
                .ok()?
                .unchecked_into(),
        )
    }

    /// A canvas that has to be moved and resized is left blank.
    pub fn cover(&mut self, area: Rectangle, density: f64) {
        let area = area.snapped(1.0 / density);
        // A graphics card that restarts blanks the canvas, and resets its context.
        let was_reset = self.context.text_align() != "center";
        if self.area == Some(area) && self.density == density && !was_reset {
            return;
        }
        let pixels = area.size() * density;
        let offset = area.min * -density;
        let style = area.min.css("corner") + &area.size().css("size");
        let _ = self.element.set_attribute("style", &style);
        self.element.set_width(pixels.x.round() as u32);
        self.element.set_height(pixels.y.round() as u32);
        let _ = self
            .context
            .set_transform(density, 0.0, 0.0, density, offset.x, offset.y);
        self.context.set_text_align("center");
        self.area = Some(area);
        self.density = density;
        self.shown.clear();
    }

    pub fn show(&mut self, shapes: Vec<Shape>) {
        if let Some(changed) = changed_area(&self.shown, &shapes) {
            // An edge inside a pixel would leave a seam.
            self.repaint(changed.snapped(1.0 / self.density), &shapes);
        }
        self.shown = shapes;
    }

    /// The shapes go over what is there, with `corner` as the origin.
    /// [`Canvas::show`] won't know of them.
    pub fn add(&mut self, corner: Point, shapes: &[Shape]) {
        self.context.save();
        let _ = self.context.translate(corner.x, corner.y);
        self.paint_all(shapes.iter());
        self.context.restore();
    }

    pub fn size_in_pixels(&self) -> (u16, u16) {
        (self.element.width() as u16, self.element.height() as u16)
    }

    /// The pixels are RGBA, row by row.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        let (width, height) = self.size_in_pixels();
        let image = self
            .context
            .get_image_data(0.0, 0.0, width.into(), height.into());
        Some(image.ok()?.data().0)
    }

    pub fn text_width(&self, text: &str, size: f64) -> f64 {
        self.context
            .set_font(&font(size.round() as u32, PLAIN_WEIGHT));
        self.context
            .measure_text(text)
            .map_or(0.0, |metrics| metrics.width())
    }

    fn repaint(&mut self, area: Rectangle, shapes: &[Shape]) {
        let size = area.size();
        self.context.save();
        self.context.begin_path();
        self.context.rect(area.min.x, area.min.y, size.x, size.y);
        self.context.clip();
        self.context
            .clear_rect(area.min.x, area.min.y, size.x, size.y);
        self.paint_all(shapes.iter().filter(|shape| shape.bounds.overlaps(area)));
        self.context.restore();
    }

    fn paint_all<'a>(&mut self, shapes: impl Iterator<Item = &'a Shape>) {
        let mut state = ContextState::default();
        for shape in shapes {
            self.set_style(&mut state, shape);
            // A shape that the browser refuses is left out.
            let _ = self.paint(shape);
        }
    }

    fn set_style(&mut self, state: &mut ContextState, shape: &Shape) {
        let mut colour = |token: ColourToken| {
            self.colours
                .entry(token)
                .or_insert_with(|| document::token(token))
                .clone()
        };
        self.context.set_global_alpha(shape.opacity);
        if let Some(fill) = shape.fill
            && state.fill.replace(fill) != Some(fill)
        {
            self.context.set_fill_style_str(&colour(fill));
        }
        if let Some(stroke) = shape.stroke {
            if state.stroke.replace(stroke.colour) != Some(stroke.colour) {
                self.context.set_stroke_style_str(&colour(stroke.colour));
            }
            self.context.set_line_width(stroke.width);
        }
        if let Geometry::Text { size, is_bold, .. } = shape.geometry {
            let pixels = size.round() as u32;
            let weight = if is_bold { BOLD_WEIGHT } else { PLAIN_WEIGHT };
            if state.font.replace((pixels, weight)) != Some((pixels, weight)) {
                self.context.set_font(&font(pixels, weight));
            }
        }
    }

    fn paint(&self, shape: &Shape) -> Result<(), JsValue> {
        let context = &self.context;
        match shape.geometry {
            Geometry::Path(ref path) => {
                self.trace(path);
                self.fill_and_stroke(shape)
            }
            Geometry::Disc { centre, radius } => {
                context.begin_path();
                context.arc(centre.x, centre.y, radius, 0.0, TAU)?;
                self.fill_and_stroke(shape)
            }
            Geometry::Icon {
                path,
                corner,
                scale,
            } => {
                let path = Path2d::new_with_path_string(path)?;
                context.save();
                let moved = context.transform(scale, 0.0, 0.0, scale, corner.x, corner.y);
                if shape.fill.is_some() {
                    context.fill_with_path_2d(&path);
                }
                if shape.stroke.is_some() {
                    context.stroke_with_path(&path);
                }
                context.restore();
                moved
            }
            Geometry::Text {
                ref text,
                anchor,
                most_width,
                ..
            } => match most_width {
                Some(width) => context.fill_text_with_max_width(text, anchor.x, anchor.y, width),
                None => context.fill_text(text, anchor.x, anchor.y),
            },
        }
    }

    fn trace(&self, path: &Path) {
        let context = &self.context;
        context.begin_path();
        for &segment in path.segments() {
            match segment {
                Segment::Move(start) => context.move_to(start.x, start.y),
                Segment::Line(end) => context.line_to(end.x, end.y),
                Segment::Quadratic([handle, end]) => {
                    context.quadratic_curve_to(handle.x, handle.y, end.x, end.y);
                }
                Segment::Cubic([from, to, end]) => {
                    context.bezier_curve_to(from.x, from.y, to.x, to.y, end.x, end.y);
                }
                Segment::Close => context.close_path(),
            }
        }
    }

    /// The paint goes on the path that was traced last.
    fn fill_and_stroke(&self, shape: &Shape) -> Result<(), JsValue> {
        if shape.fill.is_some() {
            self.context.fill();
        }
        match shape.stroke {
            Some(stroke) if stroke.is_dotted => {
                self.context
                    .set_line_dash(&Array::of1(&stroke.width.into()))?;
                self.context.stroke();
                self.context.set_line_dash(&Array::new())?;
            }
            Some(_) => self.context.stroke(),
            None => {}
        }
        Ok(())
    }
}

fn font(pixels: u32, weight: u32) -> String {
    format!("{weight} {pixels}px system-ui, sans-serif")
}

/// The area bounds every shape that has come, gone or changed.
///
/// A change of order alone is missed, but a bead that passes over others also changes colour.
fn changed_area(before: &[Shape], after: &[Shape]) -> Option<Rectangle> {
    let mut area: Option<Rectangle> = None;
    for (shapes, others) in [(before, after), (after, before)] {
        // Most shapes keep their order, so each search starts where the last one ended.
        let mut start = 0;
        for shape in shapes {
            let union = area.map_or(shape.bounds, |area| area.union(shape.bounds));
            if area == Some(union) {
                continue;
            }
            let mut places = (start..others.len()).chain(0..start);
            match places.find(|&place| others[place] == *shape) {
                Some(place) => start = place + 1,
                None => area = Some(union),
            }
        }
    }
    area
}
