//! Lays the cycles out as rings of beads, in order, as large as will fit.
//!
//! A ring too big to be a circle is stretched into a running track. Rings are packed along the
//! long side of the space: rightwards on a screen, downwards on a page that scrolls.

use super::math::{cos, sin};
use super::{Point, Space};
use crate::trick::{Cycle, Position, Rings};
use std::f64::consts::{PI, TAU};

/// Distances from one bead to the next. A projector's screen allows a wider one.
const WIDEST_PITCH: u32 = 76;
const TIGHTEST_PITCH: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct RingLayout {
    pub rings: Vec<Ring>,
    /// The distance from one bead to the next.
    pub pitch: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    /// In the order of their arrows, clockwise.
    pub beads: Vec<(Position, Point)>,
    pub centre: Point,
    pub radius: f64,
    pub too_long: bool,
    /// How clearly its length shows, from 0 to 1. That fades while the ring is being cut or joined.
    pub clarity: f64,
}

/// Two half circles, joined by straights that a circle doesn't need.
#[derive(Clone, Copy)]
struct Track {
    radius: f64,
    straight: f64,
}

/// A track and its middle, with x along the packing direction and y across it.
type Placed = (Track, Point);

impl RingLayout {
    pub fn new(rings: &Rings, space: Space) -> Self {
        let cycles = &rings.cycles;
        let across = space.height.unwrap_or(space.width);
        let fits = |&pitch: &f64| match space.height {
            Some(_) => pack(cycles, pitch, across).1 <= space.width,
            None => pitch <= 30.0 || pitch <= 54.0 && pack(cycles, pitch, across).1 <= space.width * 0.8,
        };
        let mut pitches = (TIGHTEST_PITCH..=WIDEST_PITCH.max(space.width as u32 / 14)).rev().map(f64::from);
        let pitch = pitches.find(|pitch| pitch * 2.6 <= across && fits(pitch)).unwrap_or(TIGHTEST_PITCH.into());
        let (placed, along) = pack(cycles, pitch, across);

        // A quarter turn, unlike a mirror, keeps the arrows clockwise.
        let on_screen = |point: Point| match space.height {
            Some(_) => point + Point::new((space.width - along) / 2.0, 0.0),
            None => point.turned() + Point::new(across, 0.0),
        };
        let ring = |(cycle, (track, middle)): (&Cycle, Placed)| {
            let middle = if space.height.is_some() { middle } else { Point::new(middle.x, across - middle.y) };
            let centre = on_screen(middle);
            let place = |index: usize| match cycle.length() {
                1 => centre - Point::new(0.0, track.radius),
                length => on_screen(middle + track.point(index as f64 / length as f64)),
            };
            let beads = cycle.positions().iter().enumerate().map(|(index, &position)| (position, place(index)));
            Ring {
                beads: beads.collect(),
                centre,
                radius: track.radius,
                too_long: cycle.length() > rings.limit,
                clarity: 1.0,
            }
        };
        Self { rings: cycles.iter().zip(placed).map(ring).collect(), pitch, height: space.height.unwrap_or(along) }
    }

    /// Leaves room between two beads for an arrowhead.
    pub fn bead_diameter(&self) -> f64 {
        (self.pitch * 0.58 + 4.5).min(self.pitch * 0.78)
    }

    /// This layout's version of a ring from another, if that cycle is here too.
    pub fn matching(&self, ring: &Ring) -> Option<&Ring> {
        self.rings.iter().find(|own| own.beads.iter().map(|bead| bead.0).eq(ring.beads.iter().map(|bead| bead.0)))
    }

    pub fn points_by_position(&self) -> Vec<Option<Point>> {
        let mut points = vec![None; self.beads().map(|(position, _)| position.index() + 1).max().unwrap_or(0)];
        self.beads().for_each(|(position, point)| points[position.index()] = Some(point));
        points
    }

    /// The nearest bead that `point` is on, or all but on.
    pub fn position_at(&self, point: Point) -> Option<Position> {
        let distances = self.beads().map(|(position, centre)| ((centre - point).length() as u32, position));
        distances.min().filter(|&(distance, _)| f64::from(distance) <= self.pitch * 0.55).map(|(_, position)| position)
    }

    pub fn beads(&self) -> impl Iterator<Item = (Position, Point)> {
        self.rings.iter().flat_map(|ring| ring.beads.iter().copied())
    }
}

/// Stacks the rings in columns `across` high. Also returns the length of all the columns.
fn pack(cycles: &[Cycle], pitch: f64, across: f64) -> (Vec<Placed>, f64) {
    let mut tracks = cycles.iter().map(|cycle| Track::new(cycle.length(), pitch, across)).peekable();
    let (mut placed, mut along) = (Vec::new(), 0.0);
    while let Some(first) = tracks.next() {
        let (mut column, mut used) = (vec![first], first.girth(pitch));
        while let Some(track) = tracks.next_if(|track| used + track.girth(pitch) <= across) {
            used += track.girth(pitch);
            column.push(track);
        }
        let width = column.iter().map(|track| track.girth(pitch) + track.straight).fold(0.0, f64::max);
        let gap = ((across - used) / (column.len() + 1) as f64).min(pitch / 2.0);
        let mut top = (across - used - gap * (column.len() - 1) as f64) / 2.0;
        for track in column {
            placed.push((track, Point::new(along + width / 2.0, top + track.girth(pitch) / 2.0)));
            top += track.girth(pitch) + gap;
        }
        along += width;
    }
    (placed, along)
}

impl Track {
    fn new(beads: usize, pitch: f64, across: f64) -> Self {
        let perimeter = beads as f64 * pitch;
        // Even the smallest ring has room for its length in the middle.
        let smallest = if beads == 1 { (0.56 * pitch).min(0.3 * pitch + 10.0) } else { 0.74 * pitch };
        let radius = (perimeter / TAU).min((across - pitch * 1.1) / 2.0).max(smallest);
        Self { radius, straight: ((perimeter - TAU * radius) / 2.0).max(0.0) }
    }

    /// The width of the track, with its beads and a margin.
    fn girth(self, pitch: f64) -> f64 {
        let is_loop = self.radius < 0.6 * pitch;
        2.0 * self.radius + if is_loop { 0.6 * pitch } else { 1.1 * pitch }
    }

    /// The point `share` of the way round, clockwise from the start of the top straight.
    fn point(self, share: f64) -> Point {
        let side = if share < 0.5 { 1.0 } else { -1.0 };
        let distance = (share * 2.0).fract() * (self.straight + PI * self.radius);
        let angle = (distance - self.straight).max(0.0) / self.radius;
        let x = distance.min(self.straight) - self.straight / 2.0 + self.radius * sin(angle);
        Point::new(x, -self.radius * cos(angle)) * side
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Deck;

    #[test]
    fn beads_stay_inside_apart_and_readable_from_one_ring_to_a_hundred() {
        let equal_rings = |length: i64| (0..100).map(move |at| at - at % length + (at + 1) % length);
        let stacked = [1, 2, 4, 5, 10, 20, 25, 50, 100].map(|length| Deck::new(equal_rings(length)).unwrap());
        let shuffled = (0..200).map(|seed| Deck::shuffled(2 + seed % 99, seed as u64).unwrap());
        for deck in stacked.into_iter().chain(shuffled) {
            let rings = Rings::plain(&deck, 13);
            for space in [Space { width: 1000.0, height: Some(270.0) }, Space { width: 336.0, height: None }] {
                let layout = RingLayout::new(&rings.clone().arranged_as(&rings), space);
                let points: Vec<Point> = layout.beads().map(|(_, point)| point).collect();
                let (diameter, radius) = (layout.bead_diameter(), layout.bead_diameter() / 2.0);
                assert!(points.len() == deck.size() && diameter >= 15.0, "{diameter} {deck:?}");
                assert!(layout.beads().all(|(position, point)| layout.position_at(point) == Some(position)));
                assert_eq!(layout.position_at(Point::new(-50.0, -50.0)), None);
                for (index, point) in points.iter().enumerate() {
                    assert!((radius..=space.width - radius).contains(&point.x), "{deck:?}");
                    assert!((radius / 4.0..=layout.height - radius).contains(&point.y), "{deck:?}");
                    assert!(points[..index].iter().all(|&other| (other - *point).length() >= diameter), "{deck:?}");
                }
            }
        }
    }
}
