//! A motion takes the beads from any layout to any other.

use super::RingLayout;
use super::layout::{Bead, BeadCentres, Ring};
use super::pinch::pinched;
use crate::web::board::drawing::Rectangle;
use crate::web::ui::Point;

/// A pinch takes this share of a swap's time.
const PINCH_SHARE: f64 = 0.45;
/// The margin has room for a bead whose middle is on the pane's edge.
const MARGIN: f64 = 32.0;

const SLIDE_MILLISECONDS: u32 = 600;
const SWAP_MILLISECONDS: u32 = 1800;
const GATHERING_MILLISECONDS: u32 = 3000;

pub struct RingMotion {
    from: RingLayout,
    /// This is `from` at its most pinched, if one swap makes the change.
    pinched: Option<RingLayout>,
    to: RingLayout,
    milliseconds: u32,
}

impl RingMotion {
    pub fn new(from: RingLayout, mut to: RingLayout) -> Self {
        let pinched = pinched(&from, &to);
        let starts = BeadCentres::of(pinched.as_ref().unwrap_or(&from));
        for ring in &mut to.rings {
            turn_to_shorten_travel(ring, &starts);
        }
        let milliseconds = match pinched {
            Some(_) => SWAP_MILLISECONDS,
            None if from == to => 0,
            None => SLIDE_MILLISECONDS,
        };
        Self {
            from,
            pinched,
            to,
            milliseconds,
        }
    }

    pub fn resting(layout: RingLayout) -> Self {
        Self {
            from: layout.clone(),
            pinched: None,
            to: layout,
            milliseconds: 0,
        }
    }

    /// The beads move out of the row, where each starts at its position's point.
    pub fn gathering(row: &[(f64, f64)], to: RingLayout) -> Self {
        let mut from = to.clone();
        for ring in &mut from.rings {
            ring.label_opacity = 0.0;
            for bead in &mut ring.beads {
                bead.centre = row[bead.position.index()].into();
            }
        }
        Self {
            from,
            pinched: None,
            to,
            milliseconds: GATHERING_MILLISECONDS,
        }
    }

    pub fn milliseconds(&self) -> u32 {
        self.milliseconds
    }

    pub fn end(&self) -> &RingLayout {
        &self.to
    }

    /// The bounds hold a pane of this width, and any beads that stray from it.
    pub fn bounds(&self, width: f64) -> Rectangle {
        let pane = Rectangle {
            min: Point::default(),
            max: Point::new(width, self.to.height),
        };
        let layouts = [&self.from, &self.to].into_iter().chain(&self.pinched);
        let beads = layouts
            .flat_map(RingLayout::beads)
            .map(|bead| Rectangle::at(bead.centre));
        beads
            .fold(pane, Rectangle::union)
            .snapped(1.0)
            .widened(MARGIN)
    }

    /// `progress` runs from 0 to 1.
    pub fn at(&self, progress: f64) -> RingLayout {
        if progress >= 1.0 {
            return self.to.clone();
        }
        // New rings get their labels in the last quarter, and pinched ones lose theirs.
        let mut label_opacity = (4.0 * progress - 3.0).max(0.0);
        let mut layout = match &self.pinched {
            Some(pinched) if progress < PINCH_SHARE => {
                label_opacity = 1.0 - progress / PINCH_SHARE;
                blend(&self.from, pinched, progress / PINCH_SHARE)
            }
            Some(pinched) => blend(
                pinched,
                &self.to,
                (progress - PINCH_SHARE) / (1.0 - PINCH_SHARE),
            ),
            None => blend(&self.from, &self.to, progress),
        };
        for ring in &mut layout.rings {
            ring.label_opacity = if self.keeps_label(ring) {
                1.0
            } else {
                label_opacity
            };
        }
        layout
    }

    fn keeps_label(&self, ring: &Ring) -> bool {
        let had_label = self
            .from
            .matching(ring)
            .is_some_and(|before| before.label_opacity > 0.0);
        had_label && self.to.matching(ring).is_some()
    }
}

/// The rings are those of `to`, with their beads where they are after `share` of the time.
fn blend(from: &RingLayout, to: &RingLayout, share: f64) -> RingLayout {
    let starts = BeadCentres::of(from);
    let eased = share * share * (3.0 - 2.0 * share);
    let mut layout = to.clone();
    layout.pitch = from.pitch + (to.pitch - from.pitch) * eased;
    for ring in &mut layout.rings {
        if let Some(before) = from.matching(ring) {
            ring.centre = before.centre.towards(ring.centre, eased);
        }
        for bead in &mut ring.beads {
            if let Some(start) = starts.at(bead.position) {
                bead.centre = start.towards(bead.centre, eased);
            }
        }
    }
    layout
}

fn turn_to_shorten_travel(ring: &mut Ring, starts: &BeadCentres) {
    let mut ends: Vec<Point> = ring.beads.iter().map(|bead| bead.centre).collect();
    let travel = |turn: usize| -> u64 {
        let turned_ends = ends.iter().cycle().skip(turn);
        let trip = |(bead, &end): (&Bead, &Point)| Some(end - starts.at(bead.position)?);
        let trips = ring.beads.iter().zip(turned_ends).filter_map(trip);
        trips.map(|trip| trip.dot(trip) as u64).sum()
    };
    let best_turn = (0..ends.len())
        .min_by_key(|&turn| travel(turn))
        .unwrap_or(0);
    ends.rotate_left(best_turn);
    for (bead, end) in ring.beads.iter_mut().zip(ends) {
        bead.centre = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Deck, Position};
    use crate::web::ui::Space;

    fn layout(deck: &Deck) -> RingLayout {
        RingLayout::new(
            &deck.cycles_within(13),
            Space {
                width: 900.0,
                height: Some(300.0),
            },
        )
    }

    fn gap(layout: &RingLayout, a: u16, b: u16) -> f64 {
        let centre = |index| BeadCentres::of(layout).at(Position::new(index)).unwrap();
        (centre(a) - centre(b)).length()
    }

    #[test]
    fn a_swap_pinches_the_ring_before_it_parts() {
        let whole = Deck::new((1..20).chain([0])).unwrap();
        let mut cut = whole.clone();
        cut.swap(Position::new(3), Position::new(13));
        let motion = RingMotion::new(layout(&whole), layout(&cut));
        let layouts =
            [0.0, PINCH_SHARE - 1e-6, PINCH_SHARE, 1.0].map(|progress| motion.at(progress));
        let [start, pinched, parted, _] = &layouts;

        assert_eq!(
            layouts.each_ref().map(|layout| layout.rings.len()),
            [1, 1, 2, 2]
        );
        assert!(gap(pinched, 3, 14) < gap(start, 3, 14) / 4.0);
        assert!((gap(pinched, 0, 9) - gap(parted, 0, 9)).abs() < 0.1);
    }

    #[test]
    fn any_two_layouts_can_be_compared_and_motion_then_rests() {
        let shuffled = |seed: usize| layout(&Deck::shuffled(2 + seed % 9, seed as u64).unwrap());
        for seed in 0..60 {
            let to = shuffled(seed * 7 + 1);
            let motion = RingMotion::new(shuffled(seed), to.clone());
            assert!(
                motion
                    .at(0.3)
                    .beads()
                    .all(|bead| bead.centre.length().is_finite())
            );
            assert_eq!(RingMotion::new(motion.at(1.0), to).milliseconds(), 0);
        }
    }
}
