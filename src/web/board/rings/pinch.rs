//! Halfway through a swap's motion, the two arrows that the swap redirects are drawn together. That
//! pinches a ring in two, or makes two rings touch before they join.

use super::RingLayout;
use super::layout::Ring;
use crate::web::ui::Point;
use std::f64::consts::TAU;

#[derive(Clone, Copy)]
struct RedirectedArrow {
    ring: usize,
    /// The arrow leaves the bead with this index in its ring.
    bead: usize,
    middle: Point,
}

/// The layout is `from` at its most pinched. There is none unless one swap turns it into `to`.
pub fn pinched(from: &RingLayout, to: &RingLayout) -> Option<RingLayout> {
    if from.beads().count() != to.beads().count() {
        return None;
    }
    let [one, other] = redirected_arrows(from, to)[..] else {
        return None;
    };
    let mut pinched = from.clone();
    if one.ring == other.ring {
        pinch_off(&mut pinched.rings[one.ring], one, other, from.pitch);
    } else {
        let meeting = one.middle.towards(other.middle, 0.5);
        for arrow in [one, other] {
            let ring = &mut pinched.rings[arrow.ring];
            pull(ring, arrow, meeting, ring.beads.len() as f64, from.pitch);
        }
    }
    Some(pinched)
}

fn redirected_arrows(from: &RingLayout, to: &RingLayout) -> Vec<RedirectedArrow> {
    let kept: Vec<_> = to
        .rings
        .iter()
        .flat_map(Ring::arrows)
        .map(|(tail, head)| (tail.position, head.position))
        .collect();
    let mut redirected_arrows = Vec::new();
    for (ring_index, ring) in from.rings.iter().enumerate() {
        for (bead, (tail, head)) in ring.arrows().enumerate() {
            if !kept.contains(&(tail.position, head.position)) {
                redirected_arrows.push(RedirectedArrow {
                    ring: ring_index,
                    bead,
                    middle: tail.centre.towards(head.centre, 0.5),
                });
            }
        }
    }
    redirected_arrows
}

/// The shorter side curls into a loop inside the ring, and the other side is drawn in to its neck.
fn pinch_off(ring: &mut Ring, one: RedirectedArrow, other: RedirectedArrow, pitch: f64) {
    let count = ring.beads.len();
    let between = other.bead - one.bead;
    let length = between.min(count - between);
    let first = if length == between {
        one.bead + 1
    } else {
        other.bead + 1
    };
    let place = |step: usize| (first + step) % count;

    let tip = ring.beads[place((length - 1) / 2)]
        .centre
        .towards(ring.beads[place(length / 2)].centre, 0.5);
    let inwards = (one.middle.towards(other.middle, 0.5) - tip).unit();
    // The loop leaves a little room for its neck.
    let places = length as f64 + 0.6;
    let radius = places * pitch * 0.85 / TAU;
    let centre = tip + inwards * radius;
    let followers = ((count - length) as f64 / 2.5).max(1.0);
    for arrow in [one, other] {
        pull(ring, arrow, centre + inwards * radius, followers, pitch);
    }
    for step in 0..length {
        let angle = TAU * (step as f64 + 0.8) / places;
        let outwards = inwards * angle.cos() + inwards.perpendicular() * angle.sin();
        ring.beads[place(step)].centre = centre + outwards * radius;
    }
}

/// The arrow stops just short of `meeting`, and drags `followers` beads on each side after it.
fn pull(ring: &mut Ring, arrow: RedirectedArrow, meeting: Point, followers: f64, pitch: f64) {
    let count = ring.beads.len();
    let gap = meeting - arrow.middle;
    let shift = gap.unit() * (gap.length() - pitch * 0.45).max(0.0);
    for (index, bead) in ring.beads.iter_mut().enumerate() {
        let steps_before = (arrow.bead + count - index) % count;
        let steps_after = count - 1 - steps_before;
        let nearness = (1.0 - steps_before.min(steps_after) as f64 / followers).max(0.0);
        bead.centre = bead.centre + shift * (nearness * nearness);
    }
}
