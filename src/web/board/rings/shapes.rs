use super::RingLayout;
use super::class_shapes::{add_flipped_links, add_proposals, add_tag, link_width, widest_tag};
use super::layout::{Bead, Ring};
use super::outline::RingOutline;
use crate::web::board::CardNames;
use crate::web::board::cut::Cut;
use crate::web::board::drawing::{Drawing, Geometry, Path, Shape, Stroke, TextStyle};
use crate::web::board::marks::{Highlight, Mark, Marks};
use crate::web::ui::{Icon, Point, say};

/// The other rings have this opacity while one is pointed at.
const DIMMED: f64 = 0.45;
/// A ring needs this much space inside to hold “cards”, or “too long”, as well as a number.
const ROOM_FOR_A_WORD: f64 = 21.0;
const ROOM_FOR_A_WARNING: f64 = 28.0;
/// On smaller beads the names would run into each other.
const ROOM_FOR_A_NAME: f64 = 11.0;
const DIAMETER_IN_THE_ROW: f64 = 24.0;
/// A class reads the labels from the back of a room.
const ENLARGEMENT_FOR_A_CLASS: f64 = 1.8;

pub struct RingShapes<'a> {
    pub layout: &'a RingLayout,
    /// The diameter stays the same during motion, since letters of a new size are slow to draw.
    pub bead_diameter: f64,
    pub marks: &'a Marks,
    pub names: CardNames,
    pub rem: f64,
}

impl RingShapes<'_> {
    pub fn shapes(&self) -> Vec<Shape> {
        let mut drawing = Drawing::new();
        let class = self.marks.class.as_deref();
        for ring in &self.layout.rings {
            drawing.opacity = opacity(self.mark(&ring.beads[0]));
            match class.filter(|class| class.is_tangled) {
                Some(class) => add_flipped_links(&mut drawing, ring, class, self.layout.pitch),
                None => self.add_arrows(&mut drawing, ring),
            }
            drawing.opacity *= ring.label_opacity;
            // The class's cuts run through the middle of the long ring.
            if !ring.is_too_long || class.is_none_or(|class| class.proposals.is_empty()) {
                self.add_label(&mut drawing, ring);
            }
        }
        if let Some(class) = class {
            add_proposals(&mut drawing, self.layout, class);
        }
        // The beads of the last move pass over the others.
        let (over, under): (Vec<&Bead>, Vec<&Bead>) = self
            .layout
            .beads()
            .partition(|bead| self.mark(bead).stands_out());
        for bead in under.into_iter().chain(over) {
            match class.and_then(|class| class.tags.get(bead.position.index())) {
                Some(tag) => add_tag(&mut drawing, bead, tag, self.layout.pitch),
                None => self.add_bead(&mut drawing, bead),
            }
        }
        drawing.opacity = 1.0;
        for bead in self.layout.beads() {
            self.add_loose_arrow(&mut drawing, bead);
        }
        drawing.shapes
    }

    /// An arrow that is changing ends has its head at its tip, so that the eye can follow that.
    fn add_loose_arrow(&self, drawing: &mut Drawing, bead: &Bead) {
        let Some(head) = bead.loose_head else {
            return;
        };
        let radius = self.bead_diameter / 2.0;
        let heading = (head - bead.centre).unit();
        let size = (self.layout.pitch * 0.28).max(8.0);
        let tail = bead.centre + heading * radius;
        let length = ((head - tail).length() - radius).max(size);
        let shaft = Path::starting_at(tail).line_to(tail + heading * (length - size / 2.0));
        drawing.stroke(Geometry::Path(shaft), Stroke::solid("accent", size / 3.5));
        let arrowhead = Path::arrowhead(tail + heading * length, heading, size);
        drawing.fill(Geometry::Path(arrowhead), "accent");
    }

    fn mark(&self, bead: &Bead) -> Mark {
        self.marks.at(bead.position)
    }

    fn warns_of(&self, ring: &Ring) -> bool {
        ring.is_too_long && !self.marks.is_duel()
    }

    fn cut_of(&self, ring: &Ring) -> Option<&Cut> {
        let is_in_ring = |cut: &&Cut| ring.beads.iter().any(|bead| bead.position == cut.after[0]);
        self.marks.cut.as_ref().filter(is_in_ring)
    }

    fn is_in_piece(&self, bead: &Bead) -> bool {
        let cut = self.marks.cut.as_ref();
        cut.is_some_and(|cut| cut.piece.contains(&bead.position))
    }

    fn add_arrows(&self, drawing: &mut Drawing, ring: &Ring) {
        let (outline, line_width) = match self.marks.class {
            Some(_) => (RingOutline::taut(ring), link_width(self.layout.pitch)),
            None => (
                RingOutline::hanging(ring),
                (self.bead_diameter / 26.0).max(1.25),
            ),
        };
        let head_size = (self.layout.pitch * 0.17).max(4.5);
        let is_open = ring.beads.iter().all(|bead| bead.settled == 1.0);
        let (line, wash) = if self.warns_of(ring) && is_open {
            ("too-long", "too-long-wash")
        } else {
            ("chalk-soft", "ring-wash")
        };
        // A ring that hasn't opened yet, or is being cut, has no inside.
        if is_open && ring.beads.iter().all(|bead| bead.loose_head.is_none()) {
            drawing.fill(Geometry::Path(outline.whole()), wash);
        }
        let cut = self.cut_of(ring);
        for (index, bead) in ring.beads.iter().enumerate() {
            if bead.loose_head.is_some() {
                continue;
            }
            let is_to_be_cut = cut.is_some_and(|cut| cut.after.contains(&bead.position));
            let (stroke, head_size) = if self.mark(bead).has_bold_arrow || is_to_be_cut {
                (Stroke::solid("accent", 2.0 * line_width), head_size * 1.2)
            } else {
                (Stroke::solid(line, line_width), head_size)
            };
            outline.add_arrow(drawing, index, stroke, head_size);
        }
    }

    fn add_label(&self, drawing: &mut Drawing, ring: &Ring) {
        let words = self.names.words;
        let enlargement = self
            .marks
            .class
            .as_ref()
            .map_or(1.0, |_| ENLARGEMENT_FOR_A_CLASS);
        let rem = self.rem * enlargement;
        let size = (ring.radius * 0.46).min(2.5 * rem).max(11.0);
        let below_centre = |pixels: f64| ring.centre + Point::new(0.0, pixels);
        let number_at = |pixels| {
            Geometry::text(
                ring.beads.len().to_string(),
                below_centre(pixels),
                size,
                true,
            )
        };
        let (ink, room_needed) = if self.warns_of(ring) {
            ("too-long", ROOM_FOR_A_WARNING)
        } else {
            ("chalk", ROOM_FOR_A_WORD)
        };
        let has_tags = self
            .marks
            .class
            .as_ref()
            .is_some_and(|class| !class.tags.is_empty());
        let bead_width = if has_tags {
            widest_tag(self.layout.pitch)
        } else {
            self.bead_diameter
        };
        let room = ring.radius - bead_width / 2.0;

        if let Some((one, other)) = self.cut_of(ring).map(Cut::lengths) {
            let lengths = Geometry::text(format!("{one} + {other}"), ring.centre, size * 0.9, true);
            drawing.fill(lengths, "accent");
        } else if ring.beads.len() == 1 {
            drawing.fill(number_at(ring.radius * 0.25), "chalk-soft");
        } else if room >= room_needed * enlargement {
            let word = if self.warns_of(ring) {
                say!(words, "ring-too-long")
            } else {
                say!(words, "ring-cards")
            };
            let word_size = (size / 2.0).clamp(0.75 * self.rem, rem);
            drawing.fill(number_at(-word_size / 2.0 - 1.0), ink);
            drawing.fill(
                Geometry::text(
                    word.to_string(),
                    below_centre(size / 2.0 + 1.0),
                    word_size,
                    false,
                ),
                ink,
            );
        } else if self.warns_of(ring) {
            let warning = Geometry::icon(Icon::Warning.path(), below_centre(-size / 2.0), size);
            drawing.fill(number_at(size / 2.0), ink);
            drawing.stroke(warning, Stroke::solid(ink, 2.0));
        } else {
            drawing.fill(number_at(0.0), ink);
        }
    }

    fn add_bead(&self, drawing: &mut Drawing, bead: &Bead) {
        let mut mark = self.mark(bead);
        let is_in_piece = self.is_in_piece(bead);
        if let Some(cut) = &self.marks.cut {
            // A suggested cut lights its two beads, and the person's own cut lights its piece.
            let is_suggested = cut.after.iter().all(|&end| self.marks.at(end).is_next);
            mark.is_active = if is_suggested {
                mark.is_next
            } else {
                is_in_piece
            };
            mark.is_picked = false;
        }
        // The narration asks for this bead by name, so the name has to show.
        if mark.is_next {
            mark.take = None;
        }
        let (fill, edge) = match mark.was_found {
            Some(false) => ("too-long", Stroke::solid("too-long", 4.0)),
            _ if mark.stands_out() => ("accent", Stroke::solid("accent", 4.0)),
            _ if mark.is_next && self.marks.is_duel() => ("bead", Stroke::solid("accent", 5.0)),
            _ if mark.is_next => ("bead", Stroke::dotted("accent", 2.0)),
            _ if mark.was_flipped || mark.take.is_some() || is_in_piece => {
                ("bead", Stroke::solid("accent", 2.0))
            }
            _ if mark.highlight == Highlight::Lit => ("bead", Stroke::solid("chalk", 1.0)),
            _ => ("bead", Stroke::solid("chalk-faint", 1.0)),
        };
        // The disc stays solid when it is dimmed, or the ring's line would cross its name.
        drawing.opacity = 1.0;
        let disc = Geometry::Disc {
            centre: bead.centre,
            radius: self.diameter_of(bead) / 2.0 - 0.5,
        };
        drawing.fill_and_stroke(disc, fill, edge);
        if let Some(take) = mark.take {
            let TextStyle { size, .. } = self.text_style(mark, bead);
            let ink = if mark.stands_out() {
                "on-accent"
            } else {
                "accent"
            };
            drawing.fill(
                Geometry::text(format!("+{take}"), bead.centre, size, true),
                ink,
            );
        } else if self.bead_diameter >= ROOM_FOR_A_NAME {
            drawing.opacity = opacity(mark);
            drawing.name(
                self.names,
                bead.position.home_card(),
                bead.centre,
                self.text_style(mark, bead),
            );
        }
    }

    /// A bead that is still in the row is no larger than the position that it lies on.
    fn diameter_of(&self, bead: &Bead) -> f64 {
        let in_row = self.bead_diameter.min(DIAMETER_IN_THE_ROW);
        in_row + (self.bead_diameter - in_row) * bead.settled
    }

    fn text_style(&self, mark: Mark, bead: &Bead) -> TextStyle {
        let (ink, red) = if mark.stands_out() {
            ("on-accent", "on-accent")
        } else if mark.was_flipped {
            ("accent", "chalk-red")
        } else {
            ("chalk", "chalk-red")
        };
        TextStyle {
            size: self.diameter_of(bead) * 0.4 + 3.5,
            is_bold: mark.stands_out() || mark.was_flipped,
            ink,
            red,
        }
    }
}

fn opacity(mark: Mark) -> f64 {
    if mark.highlight == Highlight::Dim {
        DIMMED
    } else {
        1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activity::Playback;
    use crate::text::Catalogue;
    use crate::trick::{Position, Viewer};
    use crate::web::board::Guides;
    use crate::web::board::selection::Selection;
    use crate::web::ui::{Space, Words};

    fn texts(pointed: Option<u16>, height: f64) -> Vec<(String, f64)> {
        let frame = Playback::linked("deck=1,2,0,4,3&flips=2&target=0").frame(Viewer::Student);
        let selection = Selection {
            pointed: pointed.map(Position::new),
            ..Selection::default()
        };
        let layout = &RingLayout::new(
            frame.cycles().unwrap(),
            Space {
                width: 900.0,
                height: Some(height),
            },
        );
        let rings = RingShapes {
            layout,
            bead_diameter: layout.bead_diameter(),
            marks: &Marks::new(&frame, selection, &Guides::default()),
            names: CardNames {
                words: Words(Catalogue::english()),
                pack: None,
            },
            rem: 16.0,
        };
        let text = |shape: Shape| match shape.geometry {
            Geometry::Text { text, .. } => Some((text, shape.opacity)),
            Geometry::Icon { .. } => Some(("warning".into(), shape.opacity)),
            _ => None,
        };
        rings.shapes().into_iter().filter_map(text).collect()
    }

    #[test]
    fn a_ring_that_is_too_long_says_so_without_colour_at_any_size() {
        let words = |height| {
            texts(None, height)
                .into_iter()
                .map(|(text, _)| text)
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(words(300.0), "3 too long 2 cards 0 1 2 3 4");
        assert_eq!(words(70.0), "3 warning 2 0 1 2 3 4");
    }

    #[test]
    fn pointing_at_one_ring_dims_the_other() {
        let bright = texts(Some(4), 300.0)
            .into_iter()
            .filter(|&(_, opacity)| opacity == 1.0);
        assert_eq!(
            bright.map(|(text, _)| text).collect::<Vec<_>>(),
            ["2", "cards", "3", "4"]
        );
    }
}
