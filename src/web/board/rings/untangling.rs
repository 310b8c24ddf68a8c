//! In the untangling, the beads start under their cards, with their arrows hanging between them.
//! They then leave one after another in the order of those arrows, as a thread is pulled out.

use super::RingLayout;
use super::travel::eased;
use crate::trick::Deck;
use crate::web::ui::{Point, Space};
use std::cell::RefCell;

/// The tangle is shown at rest for this share of the time.
const REST_SHARE: f64 = 0.2;
/// A bead is on its way for this share of the time, so only a few are moving at once.
const TRIP_SHARE: f64 = 0.3;

/// This gives each position its point in the row.
pub type MeasureRow = Box<dyn Fn() -> Vec<Point>>;

pub struct Untangling {
    measure_row: MeasureRow,
    row: RefCell<Vec<Point>>,
}

impl Untangling {
    pub fn from_row(measure_row: MeasureRow) -> Self {
        Self {
            row: RefCell::new(measure_row()),
            measure_row,
        }
    }

    pub fn points(&self) -> Vec<Point> {
        self.row.borrow().clone()
    }

    pub fn at(&self, end: &RingLayout, progress: f64) -> RingLayout {
        // The row is still making room for the rings, so the resting beads go with it.
        if progress < REST_SHARE {
            self.row.replace((self.measure_row)());
        }
        let row = self.row.borrow();
        let last_turn = end.beads().count().max(2) - 1;
        let between_turns = (1.0 - REST_SHARE - TRIP_SHARE) / last_turn as f64;
        let mut departure = REST_SHARE;
        let mut layout = end.clone();
        for ring in &mut layout.rings {
            for bead in &mut ring.beads {
                let start = row.get(bead.position.index()).unwrap_or(&bead.centre);
                bead.settled = eased((progress - departure) / TRIP_SHARE);
                bead.centre = start.towards(bead.centre, bead.settled);
                departure += between_turns;
            }
            // A ring gets its label as its last bead arrives.
            let last_settled = ring.beads.last().map_or(1.0, |bead| bead.settled);
            ring.label_opacity = eased(4.0 * last_settled - 3.0);
        }
        layout
    }
}

/// The rings keep their arrows, and their beads go into one circle in the order of their positions.
pub fn tangled(mut layout: RingLayout, space: Space) -> RingLayout {
    let cards = layout.beads().count();
    let in_order = Deck::new((1..cards as i64).chain([0])).expect("each card is there once");
    let circle = RingLayout::new(&in_order.cycles_within(cards), space);
    let points = points_in_order(&circle);
    layout.pitch = circle.pitch;
    for ring in &mut layout.rings {
        ring.label_opacity = 0.0;
        for bead in &mut ring.beads {
            bead.centre = points[bead.position.index()];
            bead.settled = 0.0;
        }
        // A lone bead's loop goes round its ring's centre, and there is room only inside the circle.
        if let [only] = ring.beads[..] {
            let inwards = (circle.rings[0].centre - only.centre).unit();
            ring.centre = only.centre + inwards * ring.radius;
        }
    }
    layout
}

pub fn points_in_order(layout: &RingLayout) -> Vec<Point> {
    let mut beads = Vec::from_iter(layout.beads());
    beads.sort_by_key(|bead| bead.position);
    beads.iter().map(|bead| bead.centre).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_beads_leave_the_row_in_the_order_of_their_arrows() {
        let cycles = Deck::new([2, 0, 3, 1]).unwrap().cycles_within(4);
        let end = RingLayout::new(
            &cycles,
            Space {
                width: 400.0,
                height: Some(300.0),
            },
        );
        let row: Vec<_> = (0..4)
            .map(|at| Point::new(f64::from(at) * 50.0, -80.0))
            .collect();
        let measured = row.clone();
        let untangling = Untangling::from_row(Box::new(move || measured.clone()));
        let start = untangling.at(&end, REST_SHARE);
        assert!(
            start
                .beads()
                .all(|bead| bead.centre == row[bead.position.index()])
        );

        let halfway = untangling.at(&end, 0.6);
        let order: Vec<_> = halfway.beads().map(|bead| bead.position.index()).collect();
        let settled: Vec<_> = halfway.beads().map(|bead| bead.settled).collect();
        assert_eq!(order, [0, 2, 3, 1]);
        assert!(settled.is_sorted_by(|one, next| one > next), "{settled:?}");
    }
}
