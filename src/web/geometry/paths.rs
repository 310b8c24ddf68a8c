//! SVG path data for a card, and for the arrows: round a ring, and across the row.

use super::{Point, Ring};

/// A smooth curve through a ring's beads, wherever motion has put them. Link `i` leaves bead `i`.
pub struct Outline {
    curves: Vec<Curve>,
    beads: usize,
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
struct Curve([Point; 4]);

impl Outline {
    pub fn new(ring: &Ring) -> Self {
        let mut points: Vec<Point> = ring.beads.iter().map(|&(_, point)| point).collect();
        // A lone bead's loop is drawn through a second, unseen point.
        if let [only] = points[..] {
            points.push(only + Point::new(0.0, 2.0 * ring.radius));
        }
        let count = points.len();
        let heading = |index: usize| {
            let (before, after) = (points[(index + count - 1) % count], points[(index + 1) % count]);
            if count == 2 { (points[index] - after).turned().unit() } else { (after - before).unit() }
        };
        let link = |index: usize| {
            let next = (index + 1) % count;
            let (from, to, leaving, arriving) = (points[index], points[next], heading(index), heading(next));
            // The handle length that makes a circular arc of a cubic.
            let half_turn_cosine = ((1.0 + leaving.dot(arriving)) / 2.0).max(0.0).sqrt();
            let handle = (to - from).length() / (1.5 * (1.0 + half_turn_cosine));
            Curve([from, from + leaving * handle, to - arriving * handle, to])
        };
        Self { curves: (0..count).map(link).collect(), beads: ring.beads.len() }
    }

    /// The whole ring, as one closed shape.
    pub fn shape(&self) -> String {
        let curves: String = self.curves.iter().map(Curve::onward).collect();
        format!("M{}{curves}Z", self.curves[0].0[0])
    }

    /// The links that leave the chosen beads.
    pub fn links(&self, is_chosen: impl Fn(usize) -> bool) -> String {
        let chosen = self.curves.iter().enumerate().filter(|(index, _)| is_chosen(index % self.beads));
        chosen.map(|(_, curve)| format!("M{}{}", curve.0[0], curve.onward())).collect()
    }

    pub fn arrowheads(&self, size: f64, is_chosen: impl Fn(usize) -> bool) -> String {
        let head = |curve: &Curve| {
            let [from, leaving, arriving, to] = curve.0;
            let middle = (from + to + (leaving + arriving) * 3.0) * 0.125;
            let heading = (to + arriving - leaving - from).unit();
            arrowhead(middle + heading * (size * 0.55), heading, size)
        };
        (0..self.beads).filter(|&bead| is_chosen(bead)).map(|bead| head(&self.curves[bead])).collect()
    }
}

impl Curve {
    fn onward(&self) -> String {
        format!("C{} {} {}", self.0[1], self.0[2], self.0[3])
    }
}

/// A bowed arrow that stops `clearance` short of `to`: its shaft, and its head. A `depth` of 1 is a shallow bow.
pub fn arrow(from: Point, to: Point, clearance: f64, depth: f64) -> (String, String) {
    const HEAD: f64 = 11.0;
    let span = to - from;
    let sideways = span.turned().unit();
    let downwards = if sideways.y < 0.0 { sideways * -1.0 } else { sideways };
    let bend = from.towards(to, 0.5) + downwards * (depth * (span.length() * 0.18).clamp(22.0, 60.0));
    let heading = (to - bend).unit();
    let tip = to - heading * clearance;
    (format!("M{from}Q{bend} {}", tip - heading * (HEAD * 0.8)), arrowhead(tip, heading, HEAD))
}

pub fn rounded_rectangle(corner: Point, size: Point, radius: f64) -> String {
    let corners = [corner, corner + Point::new(size.x, 0.0), corner + size, corner + Point::new(0.0, size.y)];
    let bend = |index: usize| {
        let beside = |other: usize| corners[index] + (corners[other % 4] - corners[index]).unit() * radius;
        format!("{}{}Q{} {}", if index == 0 { 'M' } else { 'L' }, beside(index + 3), corners[index], beside(index + 1))
    };
    (0..4).map(bend).collect::<String>() + "Z"
}

fn arrowhead(tip: Point, heading: Point, size: f64) -> String {
    let (base, wing) = (tip - heading * size, heading.turned() * (size * 0.55));
    format!("M{tip}L{} {}Z", base + wing, base - wing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Position;

    #[test]
    fn a_lone_bead_gets_a_clockwise_circle_with_one_arrowhead() {
        let beads = vec![(Position::new(0), Point::new(50.0, 20.0))];
        let outline =
            Outline::new(&Ring { beads, centre: Point::new(50.0, 50.0), radius: 30.0, too_long: false, clarity: 1.0 });
        assert_eq!(outline.shape(), "M50.0,20.0C90.0,20.0 90.0,80.0 50.0,80.0C10.0,80.0 10.0,20.0 50.0,20.0Z");
        assert_eq!(outline.arrowheads(10.0, |_| true), "M80.0,55.5L74.5,45.5 85.5,45.5Z");
    }
}
