//! An outline is a smooth curve through a ring's beads, wherever motion has put them.

use super::layout::Ring;
use crate::web::board::drawing::{Drawing, Geometry, Path, Stroke};
use crate::web::ui::Point;

/// A link that bowed by more pixels than this could leave the pane.
const WIDEST_BOW: f64 = 24.0;

pub struct RingOutline {
    /// Each curve leaves the bead with its index. A lone bead has two curves.
    curves: Vec<Curve>,
    beads: usize,
}

#[derive(Clone, Copy)]
struct Curve {
    from: Point,
    leaving: Point,
    arriving: Point,
    to: Point,
}

impl RingOutline {
    /// A link whose beads are still in the row hangs from them as a thread does.
    pub fn hanging(ring: &Ring) -> Self {
        let down = Point::new(0.0, 1.0);
        Self::new(ring, down, |link| {
            Point::new(0.0, link.length() * 0.45 + 16.0)
        })
    }

    /// A link whose beads are still in a class's circle crosses that. Its slight bow keeps it
    /// apart from one that comes back.
    pub fn taut(ring: &Ring) -> Self {
        let inwards = (ring.centre - ring.beads[0].centre).unit();
        match ring.beads.len() {
            1 => Self::new(ring, inwards, |link| link.perpendicular() * -0.5),
            _ => Self::new(ring, inwards, |link| {
                link.perpendicular().unit() * (link.length() * 0.14).min(WIDEST_BOW)
            }),
        }
    }

    fn new(ring: &Ring, loop_direction: Point, sag: fn(Point) -> Point) -> Self {
        let mut points: Vec<Point> = ring.beads.iter().map(|bead| bead.centre).collect();
        // A lone bead's loop is drawn through a second, unseen point.
        if let [only] = points[..] {
            points.push(only + loop_direction * (2.0 * ring.radius));
        }
        let count = points.len();
        let heading = |index: usize| {
            let before = points[(index + count - 1) % count];
            let after = points[(index + 1) % count];
            if count == 2 {
                (points[index] - after).perpendicular().unit()
            } else {
                (after - before).unit()
            }
        };
        let curve = |index: usize| {
            let next = (index + 1) % count;
            let arc = Curve::arc(points[index], heading(index), points[next], heading(next));
            let settled = |index: usize| ring.beads.get(index).map_or(1.0, |bead| bead.settled);
            arc.slackened(
                1.0 - settled(index).min(settled(next)),
                sag(arc.to - arc.from),
            )
        };
        Self {
            curves: (0..count).map(curve).collect(),
            beads: ring.beads.len(),
        }
    }

    pub fn whole(&self) -> Path {
        path_along(&self.curves).closed()
    }

    /// Each arrow is stroked alone, since one long path that crosses itself is slow to paint.
    pub fn add_arrow(&self, drawing: &mut Drawing, bead: usize, stroke: Stroke, head_size: f64) {
        drawing.stroke(Geometry::Path(self.link(bead)), stroke);
        let head = self.arrowhead(bead, head_size);
        drawing.fill(Geometry::Path(head), stroke.colour);
    }

    /// A link is the part of the outline that leaves the bead with this index.
    fn link(&self, bead: usize) -> Path {
        if self.beads == 1 {
            path_along(&self.curves)
        } else {
            path_along(&self.curves[bead..=bead])
        }
    }

    fn arrowhead(&self, bead: usize, size: f64) -> Path {
        let Curve {
            from,
            leaving,
            arriving,
            to,
        } = self.curves[bead];
        let middle = (from + to + (leaving + arriving) * 3.0) * 0.125;
        let heading = (to + arriving - leaving - from).unit();
        Path::arrowhead(middle + heading * (size * 0.55), heading, size)
    }
}

impl Curve {
    /// The handles bring the cubic curve as close as it gets to a circular arc.
    fn arc(from: Point, start_heading: Point, to: Point, end_heading: Point) -> Self {
        let half_turn_cosine = ((1.0 + start_heading.dot(end_heading)) / 2.0)
            .max(0.0)
            .sqrt();
        let handle = (to - from).length() / (1.5 * (1.0 + half_turn_cosine));
        Self {
            from,
            leaving: from + start_heading * handle,
            arriving: to - end_heading * handle,
            to,
        }
    }

    /// With full slack, the curve leaves its arc and only sags between its ends.
    fn slackened(self, slack: f64, sag: Point) -> Self {
        let inset = (self.to - self.from) * 0.2;
        Self {
            leaving: self.leaving.towards(self.from + inset + sag, slack),
            arriving: self.arriving.towards(self.to - inset + sag, slack),
            ..self
        }
    }
}

fn path_along(curves: &[Curve]) -> Path {
    let start = Path::starting_at(curves[0].from);
    curves.iter().fold(start, |path, curve| {
        path.cubic_to(curve.leaving, curve.arriving, curve.to)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Position;
    use crate::web::board::rings::layout::Bead;

    #[test]
    fn a_lone_bead_gets_a_clockwise_circle_with_one_arrowhead() {
        let outline = RingOutline::hanging(&Ring {
            beads: vec![Bead {
                position: Position::new(0),
                centre: Point::new(50.0, 20.0),
                settled: 1.0,
                loose_head: None,
            }],
            centre: Point::new(50.0, 50.0),
            radius: 30.0,
            is_too_long: false,
            label_opacity: 1.0,
        });
        assert_eq!(
            outline.whole().to_string(),
            "M50.0,20.0C90.0,20.0 90.0,80.0 50.0,80.0C10.0,80.0 10.0,20.0 50.0,20.0Z"
        );
        assert_eq!(
            outline.arrowhead(0, 10.0).to_string(),
            "M80.0,55.5L74.5,45.5L85.5,45.5Z"
        );
    }
}
