//! The deck as rings: a bead for each position, and an arrow to where its card points.

use super::name::Lettering;
use super::{Figure, Shape, Sheet, Stroke, Token};
use crate::trick::Position;
use crate::web::components::{Icon, Light, Mark, Marks};
use crate::web::geometry::{Outline, Point, Ring, RingLayout};
use crate::web::words::{Words, say};

/// The opacity of the other rings, while one is pointed at.
const DIMMED: f64 = 0.45;
/// The least space inside a ring's beads that holds “cards”, or “too long”, as well as a number.
const ROOM_FOR_A_WORD: f64 = 21.0;
const ROOM_FOR_A_WARNING: f64 = 28.0;
/// On smaller beads the names would run into each other.
const ROOM_FOR_A_NAME: f64 = 11.0;

pub struct RingsDrawing<'a> {
    pub layout: &'a RingLayout,
    /// The beads' diameter. In motion it is the last layout's: letters of a new size are slow to draw.
    pub bead: f64,
    pub marks: &'a Marks,
    pub words: Words,
    /// The page's text size, in pixels.
    pub rem: f64,
}

impl RingsDrawing<'_> {
    pub fn shapes(&self) -> Vec<Shape> {
        let mut sheet = Sheet::new();
        for ring in &self.layout.rings {
            sheet.opacity = opacity(self.marks.at(ring.beads[0].0));
            self.arrows(&mut sheet, ring);
            sheet.opacity *= ring.clarity;
            self.length(&mut sheet, ring);
        }
        // The beads of the last move pass over the others.
        let beads = self.layout.beads().map(|(position, centre)| (position, centre, self.marks.at(position)));
        let (over, under): (Vec<_>, Vec<_>) = beads.partition(|(.., mark)| mark.stands_out());
        for (position, centre, mark) in under.into_iter().chain(over) {
            self.bead(&mut sheet, position, centre, mark);
        }
        sheet.shapes
    }

    fn arrows(&self, sheet: &mut Sheet, ring: &Ring) {
        let (outline, head) = (Outline::new(ring), (self.layout.pitch * 0.17).max(4.5));
        let (line, wash) = if ring.too_long { ("too-long", "too-long-wash") } else { ("chalk-soft", "ring-wash") };
        let is_walked = |bead: usize| self.marks.at(ring.beads[bead].0).has_bold_arrow;
        sheet.add(Figure::Path(outline.shape()), Some(wash), Stroke::solid(line, 1.25));
        sheet.fill(Figure::Path(outline.arrowheads(head, |bead| !is_walked(bead))), line);
        sheet.add(Figure::Path(outline.links(is_walked)), None, Stroke::solid("accent", 2.5));
        sheet.fill(Figure::Path(outline.arrowheads(head * 1.2, is_walked)), "accent");
    }

    fn length(&self, sheet: &mut Sheet, ring: &Ring) {
        let (length, size) = (ring.beads.len(), (ring.radius * 0.46).min(2.5 * self.rem).max(11.0));
        let below = |pixels: f64| ring.centre + Point::new(0.0, pixels);
        let mut number =
            |pixels, ink: Token| sheet.fill(Figure::text(length.to_string(), below(pixels), size, true), ink);
        let ink = if ring.too_long { "too-long" } else { "chalk" };
        if length == 1 {
            number(ring.radius * 0.25, "chalk-soft");
        } else if ring.radius - self.bead / 2.0 >= if ring.too_long { ROOM_FOR_A_WARNING } else { ROOM_FOR_A_WORD } {
            let small = (size / 2.0).min(self.rem).max(0.75 * self.rem);
            let words = self.words;
            let word = if ring.too_long { say!(words, "ring-too-long") } else { say!(words, "ring-cards") };
            number(-small / 2.0 - 1.0, ink);
            sheet.fill(Figure::text(word.to_string(), below(size / 2.0 + 1.0), small, false), ink);
        } else if ring.too_long {
            number(size / 2.0, ink);
            sheet.add(Figure::icon(Icon::Warning.path(), below(-size / 2.0), size), None, Stroke::solid(ink, 2.0));
        } else {
            number(0.0, ink);
        }
    }

    fn bead(&self, sheet: &mut Sheet, position: Position, centre: Point, mark: Mark) {
        let radius = self.bead / 2.0;
        let (fill, edge) = match mark.was_found {
            Some(false) => ("too-long", Stroke::solid("too-long", 4.0)),
            _ if mark.stands_out() => ("accent", Stroke::solid("accent", 4.0)),
            _ if mark.is_next => ("bead", Some(Stroke { colour: "accent", width: 2.0, is_dotted: true })),
            _ if mark.was_flipped => ("bead", Stroke::solid("accent", 2.0)),
            _ if mark.light == Light::Lit => ("bead", Stroke::solid("chalk", 1.0)),
            _ => ("bead", Stroke::solid("chalk-faint", 1.0)),
        };
        let (ink, red) = match (mark.stands_out(), mark.was_flipped) {
            (true, _) => ("on-accent", "on-accent"),
            (false, true) => ("accent", "chalk-red"),
            (false, false) => ("chalk", "chalk-red"),
        };
        // The disc stays solid when it is dimmed, or the ring's line would cross its name.
        sheet.opacity = 1.0;
        sheet.add(Figure::Disc { centre, radius: radius - 0.5 }, Some(fill), edge);
        sheet.opacity = opacity(mark);
        let lettering = Lettering { size: self.bead * 0.4 + 3.5, is_bold: ink != "chalk", ink, red };
        if self.bead >= ROOM_FOR_A_NAME {
            sheet.name(self.words, position.namesake(), centre, lettering);
        }
    }
}

fn opacity(mark: Mark) -> f64 {
    if mark.light == Light::Dim { DIMMED } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Catalogue;
    use crate::trick::formats::link::Moment;
    use crate::trick::{Frame, Viewer};
    use crate::web::components::Attention;
    use crate::web::geometry::Space;

    /// Each text and its opacity, for rings of 3 and 2 with two flips.
    fn texts(pointed: Option<u16>, height: f64) -> Vec<(String, f64)> {
        let frame = Frame::new(&Moment::linked("deck=1,2,0,4,3&flips=2&target=0").game, 0, Viewer::Student);
        let marks = Marks::new(&frame, Attention { pointed: pointed.map(Position::new), ..Attention::default() }, &[]);
        let layout = RingLayout::new(frame.rings.as_ref().unwrap(), Space { width: 900.0, height: Some(height) });
        let words = Words::new(Catalogue::english(), false);
        let drawing = RingsDrawing { layout: &layout, bead: layout.bead_diameter(), marks: &marks, words, rem: 16.0 };
        let text = |shape: Shape| match shape.figure {
            Figure::Text { text, .. } => Some((text, shape.opacity)),
            Figure::Icon { .. } => Some(("warning".into(), shape.opacity)),
            _ => None,
        };
        drawing.shapes().into_iter().filter_map(text).collect()
    }

    #[test]
    fn a_ring_that_is_too_long_says_so_without_colour_at_any_size() {
        let words = |height| texts(None, height).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ");
        assert_eq!(words(300.0), "3 too long 2 cards 0 1 2 3 4");
        assert_eq!(words(70.0), "3 warning 2 0 1 2 3 4");
    }

    #[test]
    fn pointing_at_one_ring_dims_the_other() {
        let bright = texts(Some(4), 300.0).into_iter().filter(|&(_, opacity)| opacity == 1.0).map(|(text, _)| text);
        assert_eq!(bright.collect::<Vec<_>>(), ["2", "cards", "3", "4"]);
    }
}
