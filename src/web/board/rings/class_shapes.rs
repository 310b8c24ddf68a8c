//! A class's rings have names in place of beads, and the class's proposals as cuts across them.

use super::RingLayout;
use super::layout::{Bead, Ring};
use super::outline::RingOutline;
use crate::trick::Position;
use crate::web::board::drawing::{Drawing, Geometry, Path, Stroke};
use crate::web::board::{ClassGuides, NameTag};
use crate::web::ui::Point;

/// A tag has these shares of the distance from one bead to the next.
const WIDEST_TAG: f64 = 0.92;
const NARROWEST_TAG: f64 = 0.64;
const TAG_HEIGHT: f64 = 0.46;
const TEXT_SIZE: f64 = 0.25;
/// Beads that are further apart than this get no larger tags, so that their arrows show.
const WIDEST_TAG_PITCH: f64 = 125.0;
const SMALLEST_TEXT: f64 = 13.0;
/// The space beside a name is this share of the text's size.
const TAG_PADDING: f64 = 0.4;
/// A name is squeezed into its tag, but by no more than lets this many letters fill the text's size.
const LETTERS_TO_A_SIZE: f64 = 2.4;

/// The largest classes get links of one pixel, which are much quicker to paint than wider ones.
pub fn link_width(pitch: f64) -> f64 {
    (pitch / 40.0).max(1.0)
}

/// Only the links that someone has flipped are drawn, and none tells which ring it is on.
pub fn add_flipped_links(drawing: &mut Drawing, ring: &Ring, guides: &ClassGuides, pitch: f64) {
    let outline = RingOutline::taut(ring);
    let stroke = Stroke::solid("chalk-soft", link_width(pitch));
    for (index, bead) in ring.beads.iter().enumerate() {
        if guides.tags[bead.position.index()].was_flipped {
            outline.add_arrow(drawing, index, stroke, (pitch * 0.17).max(7.0));
        }
    }
}

pub fn widest_tag(pitch: f64) -> f64 {
    pitch.min(WIDEST_TAG_PITCH) * WIDEST_TAG
}

pub fn add_tag(drawing: &mut Drawing, bead: &Bead, tag: &NameTag, pitch: f64) {
    let pitch = pitch.min(WIDEST_TAG_PITCH);
    let text_size = (pitch * TEXT_SIZE).max(SMALLEST_TEXT).round();
    // A short name leaves room for the arrowheads beside it. No letter is wider than the text's size.
    let width = text_size * (tag.name.chars().count() as f64 + TAG_PADDING);
    let size = Point::new(
        width.clamp(pitch * NARROWEST_TAG, widest_tag(pitch)),
        (pitch * TAG_HEIGHT).max(text_size * 1.4),
    );
    let shape = Geometry::Path(Path::rounded_rectangle(
        bead.centre - size * 0.5,
        size,
        size.y * 0.4,
    ));
    let (fill, ink) = match tag.has_found {
        None => ("card-face", "card-ink"),
        Some(true) => ("accent", "on-accent"),
        Some(false) => ("too-long", "felt-deep"),
    };
    drawing.fill(shape, fill);
    let room = size.x - text_size * TAG_PADDING;
    let name = tag
        .name
        .chars()
        .take((room / text_size * LETTERS_TO_A_SIZE).ceil() as usize);
    let name = Geometry::text(name.collect(), bead.centre, text_size, true);
    drawing.fill(name.squeezed_into(room), ink);
    if tag.has_found == Some(false) {
        // The cross says what the colour does.
        let centre = bead.centre - Point::new(0.0, size.y * 0.5 + text_size * 0.4);
        let [one, other] = [1.0, -1.0].map(|slope| Point::new(1.0, slope) * (text_size * 0.24));
        let cross = Path::starting_at(centre - one)
            .line_to(centre + one)
            .line_to(centre)
            .line_to(centre - other)
            .line_to(centre + other);
        drawing.stroke(
            Geometry::Path(cross),
            Stroke::solid("too-long", text_size / 7.0),
        );
    }
}

/// A cut runs between the two arrows that its swap redirects, and is thicker for more supporters.
pub fn add_proposals(drawing: &mut Drawing, layout: &RingLayout, guides: &ClassGuides) {
    let middle_of_arrow = |from: Position| {
        let mut arrows = layout.rings.iter().flat_map(Ring::arrows);
        let (tail, head) = arrows.find(|(tail, _)| tail.position == from)?;
        Some(tail.centre.towards(head.centre, 0.5))
    };
    let most = guides
        .proposals
        .iter()
        .map(|&(_, supporters)| supporters)
        .max();
    // The most popular come first, and are drawn last.
    for &((a, b), supporters) in guides.proposals.iter().rev() {
        let Some((from, to)) = middle_of_arrow(a).zip(middle_of_arrow(b)) else {
            continue;
        };
        let share = supporters as f64 / most.unwrap_or(1).max(5) as f64;
        let overshoot = (to - from).unit() * (layout.pitch * 0.35);
        let cut = Path::starting_at(from - overshoot).line_to(to + overshoot);
        drawing.opacity = 0.55 + 0.4 * share;
        drawing.stroke(
            Geometry::Path(cut),
            Stroke::solid("accent", 1.0 + 13.0 * share),
        );
    }
    drawing.opacity = 1.0;
}
