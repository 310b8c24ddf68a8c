//! A picture is a frame laid out for slides, which can be saved as an SVG file.

use super::drawing::{ColourToken, Shape, svg_group};
use super::marks::Marks;
use super::rings::{RingLayout, RingShapes};
use super::row::{RowLayout, row_shapes};
use super::selection::Selection;
use super::{CardNames, Guides};
use crate::trick::Frame;
use crate::web::ui::{Point, Space};
use std::rc::Rc;

pub const WIDTH: f64 = 1600.0;
const MARGIN: f64 = 32.0;
const ROW_HEIGHT: f64 = 380.0;
const RINGS_HEIGHT: f64 = 456.0;
const REM: f64 = 20.0;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub frame: Rc<Frame>,
    pub guides: Guides,
}

pub struct Layers {
    /// Each list of shapes comes with the corner that it is measured from.
    pub shapes: Vec<(Point, Vec<Shape>)>,
    pub height: f64,
}

impl Picture {
    pub fn of(frame: Frame) -> Self {
        Self {
            frame: Rc::new(frame),
            guides: Guides::default(),
        }
    }

    pub(super) fn layers(&self, names: CardNames) -> Layers {
        let frame = &self.frame;
        let marks = &Marks::new(frame, Selection::default(), &self.guides);
        let space = |height| Space {
            width: WIDTH - 2.0 * MARGIN,
            height: Some(height),
        };

        let row = RowLayout::new(frame.rules().cards(), space(ROW_HEIGHT));
        let corner = Point::new((WIDTH - row.size().x) / 2.0, MARGIN);
        let mut shapes = vec![(corner, row_shapes(frame, &row, marks, names))];
        let mut bottom = MARGIN + row.size().y;
        if let Some(cycles) = frame.cycles() {
            let layout = &RingLayout::new(cycles, space(RINGS_HEIGHT));
            let rings = RingShapes {
                layout,
                bead_diameter: layout.bead_diameter(),
                marks,
                names,
                rem: REM,
            };
            shapes.push((Point::new(MARGIN, bottom), rings.shapes()));
            bottom += RINGS_HEIGHT;
        }

        let height = (bottom + MARGIN).ceil();
        Layers { shapes, height }
    }

    pub fn to_svg(&self, names: CardNames, colour: &dyn Fn(ColourToken) -> String) -> String {
        let Layers { shapes, height } = self.layers(names);
        let group = |(corner, shapes): &(Point, Vec<Shape>)| svg_group(*corner, shapes, colour);
        let groups: String = shapes.iter().map(group).collect();
        let felt = colour("felt");
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' \
             viewBox='0 0 {WIDTH} {height}' font-family='Arial,sans-serif' text-anchor='middle' \
             stroke-linejoin='round' stroke-linecap='round'>\n\
             <rect width='{WIDTH}' height='{height}' rx='24' fill='{felt}'/>\n{groups}</svg>\n"
        )
    }
}
