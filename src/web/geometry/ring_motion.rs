//! Moves the beads from any layout to any other.
//!
//! When the two differ by one swap, the two arrows that it crosses are first drawn together.
//! That pinches a ring in two, or makes two rings touch before they join.

use super::math::{cos, sin};
use super::{Point, Ring, RingLayout};
use crate::trick::Position;
use std::f64::consts::TAU;

/// The share of the time that the pinch takes.
const PINCH: f64 = 0.45;
/// Room for a bead whose middle is on the edge.
const MARGIN: f64 = 32.0;

pub struct RingMotion {
    from: RingLayout,
    /// `from` at its most pinched, if it pinches at all.
    pinched: Option<RingLayout>,
    to: RingLayout,
    milliseconds: u32,
}

impl RingMotion {
    pub fn new(from: RingLayout, mut to: RingLayout) -> Self {
        let pinched = pinch(&from, &to);
        let starts = pinched.as_ref().unwrap_or(&from).points_by_position();
        to.rings.iter_mut().for_each(|ring| turn_to_shorten_travel(ring, &starts));
        let milliseconds = match pinched {
            Some(_) => 1800,
            None if from == to => 0,
            None => 600,
        };
        Self { from, pinched, to, milliseconds }
    }

    pub fn resting(layout: RingLayout) -> Self {
        Self { from: layout.clone(), pinched: None, to: layout, milliseconds: 0 }
    }

    /// Draws the beads out of the row, where each starts at its point in `row`.
    pub fn gathering(row: &[Point], to: RingLayout) -> Self {
        let mut from = to.clone();
        for ring in &mut from.rings {
            ring.clarity = 0.0;
            ring.beads.iter_mut().for_each(|(position, point)| *point = row[position.index()]);
        }
        Self { from, pinched: None, to, milliseconds: 3000 }
    }

    /// At the usual speed.
    pub fn milliseconds(&self) -> u32 {
        self.milliseconds
    }

    pub fn end(&self) -> &RingLayout {
        &self.to
    }

    /// The corner and the size of a rectangle that holds the pane, and the beads wherever they stray from it.
    pub fn bounds(&self, width: f64) -> (Point, Point) {
        let (mut least, mut most) = (Point::default(), Point::new(width, self.to.height));
        for layout in [&self.from, &self.to].into_iter().chain(&self.pinched) {
            for (_, Point { x, y }) in layout.beads() {
                least = Point::new(least.x.min(x), least.y.min(y));
                most = Point::new(most.x.max(x), most.y.max(y));
            }
        }
        let corner = Point::new(least.x.floor() - MARGIN, least.y.floor() - MARGIN);
        (corner, most + Point::new(MARGIN, MARGIN) - corner)
    }

    /// The layout when `progress` (0 to 1) of the time has gone.
    pub fn at(&self, progress: f64) -> RingLayout {
        let (mut layout, clarity) = match &self.pinched {
            _ if progress >= 1.0 => return self.to.clone(),
            Some(pinched) if progress < PINCH => (blend(&self.from, pinched, progress / PINCH), 1.0 - progress / PINCH),
            Some(pinched) => (blend(pinched, &self.to, (progress - PINCH) / (1.0 - PINCH)), 4.0 * progress - 3.0),
            None => (blend(&self.from, &self.to, progress), 4.0 * progress - 3.0),
        };
        for ring in &mut layout.rings {
            let is_kept =
                self.from.matching(ring).filter(|before| before.clarity > 0.0).and(self.to.matching(ring)).is_some();
            ring.clarity = if is_kept { 1.0 } else { clarity.max(0.0) };
        }
        layout
    }
}

fn start_of(starts: &[Option<Point>], position: Position) -> Option<Point> {
    starts.get(position.index()).copied().flatten()
}

/// The rings of `to`, with their beads on the way there.
fn blend(from: &RingLayout, to: &RingLayout, share: f64) -> RingLayout {
    let (starts, eased) = (from.points_by_position(), share * share * (3.0 - 2.0 * share));
    let mut layout = to.clone();
    layout.pitch = from.pitch + (to.pitch - from.pitch) * eased;
    for ring in &mut layout.rings {
        ring.centre = from.matching(ring).map_or(ring.centre, |before| before.centre.towards(ring.centre, eased));
        for (position, point) in &mut ring.beads {
            *point = start_of(&starts, *position).unwrap_or(*point).towards(*point, eased);
        }
    }
    layout
}

fn turn_to_shorten_travel(ring: &mut Ring, starts: &[Option<Point>]) {
    let mut points: Vec<Point> = ring.beads.iter().map(|&(_, point)| point).collect();
    let travel = |turn: usize| -> u64 {
        let ends = points.iter().cycle().skip(turn);
        let trips = ring.beads.iter().zip(ends).filter_map(|(bead, &end)| Some(end - start_of(starts, bead.0)?));
        trips.map(|trip| trip.dot(trip) as u64).sum()
    };
    let turn = (0..points.len()).min_by_key(|&turn| travel(turn)).unwrap_or(0);
    points.rotate_left(turn);
    ring.beads.iter_mut().zip(points).for_each(|(bead, point)| bead.1 = point);
}

/// Each arrow, as its tail and its head.
fn arrows(ring: &Ring) -> impl Iterator<Item = (&(Position, Point), &(Position, Point))> {
    ring.beads.iter().zip(ring.beads.iter().cycle().skip(1))
}

/// An arrow that a swap redirects.
#[derive(Clone, Copy)]
struct Cut {
    ring: usize,
    /// The bead that it leaves, by its place in the ring.
    bead: usize,
    middle: Point,
}

fn pinch(from: &RingLayout, to: &RingLayout) -> Option<RingLayout> {
    let kept: Vec<_> = to.rings.iter().flat_map(arrows).map(|(tail, head)| (tail.0, head.0)).collect();
    let mut cuts = Vec::new();
    for (ring, beads) in from.rings.iter().enumerate() {
        let changed = arrows(beads).enumerate().filter(|(_, (tail, head))| !kept.contains(&(tail.0, head.0)));
        cuts.extend(changed.map(|(bead, (tail, head))| Cut { ring, bead, middle: tail.1.towards(head.1, 0.5) }));
    }
    let [one, other] = cuts[..] else { return None };

    let mut pinched = from.clone();
    if one.ring == other.ring {
        pinch_off(&mut pinched.rings[one.ring], one, other, from.pitch);
    } else {
        for cut in [one, other] {
            let ring = &mut pinched.rings[cut.ring];
            pull(ring, cut, one.middle.towards(other.middle, 0.5), ring.beads.len() as f64, from.pitch);
        }
    }
    Some(pinched)
}

/// Curls the shorter side into a loop inside the ring's outline, and draws the other side in to its neck.
fn pinch_off(ring: &mut Ring, one: Cut, other: Cut, pitch: f64) {
    let (count, between) = (ring.beads.len(), other.bead - one.bead);
    let (first, length) =
        if 2 * between <= count { (one.bead + 1, between) } else { (other.bead + 1, count - between) };
    let point_at = |step: usize| ring.beads[(first + step) % count].1;
    let tip = point_at((length - 1) / 2).towards(point_at(length / 2), 0.5);
    let inwards = (one.middle.towards(other.middle, 0.5) - tip).unit();
    let slots = length as f64 + 0.6;
    let radius = slots * pitch * 0.85 / TAU;
    let centre = tip + inwards * radius;
    for cut in [one, other] {
        pull(ring, cut, centre + inwards * radius, ((count - length) as f64 / 2.5).max(1.0), pitch);
    }
    for step in 0..length {
        let angle = TAU * (step as f64 + 0.8) / slots;
        ring.beads[(first + step) % count].1 = centre + (inwards * cos(angle) + inwards.turned() * sin(angle)) * radius;
    }
}

/// Draws a cut to just short of `meeting`. Beads within `reach` of it follow, the nearest most.
fn pull(ring: &mut Ring, cut: Cut, meeting: Point, reach: f64, pitch: f64) {
    let gap = meeting - cut.middle;
    let (count, pull) = (ring.beads.len(), gap.unit() * (gap.length() - pitch * 0.45).max(0.0));
    for (index, (_, point)) in ring.beads.iter_mut().enumerate() {
        let steps_away = ((cut.bead + count - index) % count).min((index + count - cut.bead - 1) % count);
        let nearness = (1.0 - steps_away as f64 / reach).max(0.0);
        *point = *point + pull * (nearness * nearness);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Deck, Rings};
    use crate::web::geometry::Space;

    fn layout(deck: &Deck) -> RingLayout {
        RingLayout::new(&Rings::plain(deck, 13), Space { width: 900.0, height: Some(300.0) })
    }

    fn gap(layout: &RingLayout, a: usize, b: usize) -> f64 {
        let points = layout.points_by_position();
        (points[a].unwrap() - points[b].unwrap()).length()
    }

    #[test]
    fn a_swap_pinches_the_ring_before_it_parts() {
        let whole = Deck::new((1..20).chain([0])).unwrap();
        let mut cut = whole.clone();
        cut.swap(Position::new(3), Position::new(13));
        let motion = RingMotion::new(layout(&whole), layout(&cut));
        let [start, pinched, parted, end] = [0.0, PINCH - 1e-6, PINCH, 1.0].map(|progress| motion.at(progress));

        assert_eq!([&start, &pinched, &parted, &end].map(|layout| layout.rings.len()), [1, 1, 2, 2]);
        assert!(gap(&pinched, 3, 14) < gap(&start, 3, 14) / 4.0);
        assert!((gap(&pinched, 0, 9) - gap(&parted, 0, 9)).abs() < 0.1);
    }

    #[test]
    fn any_two_layouts_can_be_compared_and_motion_then_rests() {
        for seed in 0..60 {
            let [from, to] =
                [seed, seed * 7 + 1].map(|seed| layout(&Deck::shuffled(2 + seed % 9, seed as u64).unwrap()));
            let motion = RingMotion::new(from, to.clone());
            assert!(motion.at(0.3).beads().all(|(_, point)| point.length().is_finite()));
            assert_eq!(RingMotion::new(motion.at(1.0), to).milliseconds(), 0);
        }
    }
}
