use super::packing::{Packing, Track};
use crate::trick::{Cycle, Cycles, Position};
use crate::web::ui::{Point, Space};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct RingLayout {
    pub rings: Vec<Ring>,
    /// The pitch is the distance from one bead to the next.
    pub pitch: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    /// The beads are in the order of their arrows, clockwise.
    pub beads: Vec<Bead>,
    pub centre: Point,
    pub radius: f64,
    pub is_too_long: bool,
    /// The label fades while the ring is being cut or joined.
    pub label_opacity: f64,
}

impl Ring {
    /// Each arrow is its tail and then its head.
    pub fn arrows(&self) -> impl Iterator<Item = (&Bead, &Bead)> {
        self.beads.iter().zip(self.beads.iter().cycle().skip(1))
    }

    pub fn index_of(&self, position: Position) -> Option<usize> {
        self.positions().position(|own| own == position)
    }

    /// Each bead goes to the place of the one that is this many arrows on.
    pub fn turn(&mut self, places: usize) {
        let centres: Vec<Point> = self.beads.iter().map(|bead| bead.centre).collect();
        for (bead, &centre) in self
            .beads
            .iter_mut()
            .zip(centres.iter().cycle().skip(places))
        {
            bead.centre = centre;
        }
    }

    pub fn shift(&mut self, offset: Point) {
        self.centre = self.centre + offset;
        for bead in &mut self.beads {
            bead.centre = bead.centre + offset;
        }
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        self.beads.iter().map(|bead| bead.position)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bead {
    pub position: Position,
    pub centre: Point,
    /// This is 0 while the bead is still in the row, and 1 once it is on its ring.
    pub settled: f64,
    /// While the bead's arrow is changing ends, it points here.
    pub loose_head: Option<Point>,
}

impl RingLayout {
    pub fn new(cycles: &Cycles, space: Space) -> Self {
        let packing = Packing::new(cycles.all(), space);
        let ring = |(cycle, (track, centre)): (&Cycle, (Track, Point))| {
            let bead = |(index, &position): (usize, &Position)| {
                let offset = match cycle.length() {
                    1 => Point::new(0.0, -track.radius),
                    length => track.point(index as f64 / length as f64),
                };
                Bead {
                    position,
                    centre: centre + offset,
                    settled: 1.0,
                    loose_head: None,
                }
            };
            Ring {
                beads: cycle.positions().iter().enumerate().map(bead).collect(),
                centre,
                radius: track.radius,
                is_too_long: cycle.length() > cycles.reach(),
                label_opacity: 1.0,
            }
        };
        Self {
            rings: cycles.all().iter().zip(packing.tracks).map(ring).collect(),
            pitch: packing.pitch,
            height: packing.height,
        }
    }

    /// The diameter leaves room between two beads for an arrowhead.
    pub fn bead_diameter(&self) -> f64 {
        (self.pitch * 0.58 + 4.5).min(self.pitch * 0.78)
    }

    /// Two rings match if they have the same cycle.
    pub fn matching(&self, ring: &Ring) -> Option<&Ring> {
        self.rings
            .iter()
            .find(|own| own.positions().eq(ring.positions()))
    }

    /// The nearest bead counts only if `point` is on it or almost on it.
    pub fn position_at(&self, point: Point) -> Option<Position> {
        let distance = |bead: &Bead| (bead.centre - point).length();
        let nearest = self
            .beads()
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        (distance(nearest) <= self.pitch * 0.55).then_some(nearest.position)
    }

    pub fn beads(&self) -> impl Iterator<Item = &Bead> {
        self.rings.iter().flat_map(|ring| &ring.beads)
    }
}

#[derive(Debug, PartialEq)]
pub struct BeadCentres {
    centres: BTreeMap<Position, Point>,
}

impl BeadCentres {
    pub fn of(layout: &RingLayout) -> Self {
        let centres = layout.beads().map(|bead| (bead.position, bead.centre));
        Self {
            centres: centres.collect(),
        }
    }

    pub fn at(&self, position: Position) -> Option<Point> {
        self.centres.get(&position).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Deck;

    #[test]
    fn beads_stay_inside_apart_and_readable_from_one_ring_to_a_hundred() {
        let equal_rings =
            |length: i64| (0..100).map(move |at| at - at % length + (at + 1) % length);
        let stacked =
            [1, 2, 4, 5, 10, 20, 25, 50, 100].map(|length| Deck::new(equal_rings(length)).unwrap());
        let shuffled = (0..200).map(|seed| Deck::shuffled(2 + seed % 99, seed as u64).unwrap());
        for deck in stacked.into_iter().chain(shuffled) {
            let cycles = deck.cycles_within(13);
            for space in [
                Space {
                    width: 1000.0,
                    height: Some(270.0),
                },
                Space {
                    width: 380.0,
                    height: Some(380.0),
                },
                Space {
                    width: 336.0,
                    height: None,
                },
            ] {
                let layout = RingLayout::new(&cycles.arranged_as(&cycles), space);
                let points: Vec<Point> = layout.beads().map(|bead| bead.centre).collect();
                let diameter = layout.bead_diameter();
                let radius = diameter / 2.0;
                // One ring of 100 round the edge of a phone has no more room than this.
                let is_crowded_phone = space.height == Some(380.0) && deck.size() > 52;
                let least_diameter = if is_crowded_phone { 8.0 } else { 15.0 };
                assert!(
                    points.len() == deck.size() && diameter >= least_diameter,
                    "{diameter} {deck:?}"
                );
                assert!(
                    layout
                        .beads()
                        .all(|bead| layout.position_at(bead.centre) == Some(bead.position))
                );
                assert_eq!(layout.position_at(Point::new(-50.0, -50.0)), None);
                for (index, point) in points.iter().enumerate() {
                    assert!(
                        (radius..=space.width - radius).contains(&point.x),
                        "{deck:?}"
                    );
                    assert!(
                        (radius / 4.0..=layout.height - radius).contains(&point.y),
                        "{deck:?}"
                    );
                    assert!(
                        points[..index]
                            .iter()
                            .all(|&other| (other - *point).length() >= diameter),
                        "{deck:?}"
                    );
                }
            }
        }
    }
}
