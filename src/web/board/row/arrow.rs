//! An arrow leads from a card to the position that the card names. The arrow runs between the
//! columns and between the lines, so that it covers no number.

use super::RowLayout;
use crate::trick::Position;
use crate::web::board::drawing::Path;
use crate::web::ui::Point;

const CORNER_RADIUS: f64 = 8.0;
/// A lane that is deep enough has this many tracks, which arrows take in turn.
const TRACKS: usize = 3;
const LEAST_TRACK_SPACING: f64 = 4.0;
/// The last stretch runs this far sideways for each pixel that it climbs.
const LAST_SLOPE: f64 = 1.2;

pub struct RowArrow {
    /// The shaft starts at the first corner, and meets the head at the last.
    corners: Vec<Point>,
    tip: Point,
    heading: Point,
    head_size: f64,
    pub width: f64,
}

impl RowArrow {
    /// `index` is the arrow's place among those that are drawn together.
    pub fn new(layout: &RowLayout, from: Position, to: Position, index: usize) -> Self {
        let card = layout.centre(from);
        let label = layout.label(to);
        let label_height = layout.label_height();

        // Each side is -1 for the left, or 1 for the right.
        let leaving_side = if label.x < card.x { -1.0 } else { 1.0 };
        let tail = card + Point::new(leaving_side * layout.card.x / 2.0, layout.card.y * 0.2);
        let gutter = card.x + leaving_side * layout.cell.x / 2.0;
        let arriving_side = (gutter - label.x).signum();
        let clearance = label_height.min(layout.cell.x / 2.0 - 3.0);
        let tip_x = label.x + arriving_side * clearance;

        let is_next_to_label = (gutter - label.x).abs() < layout.cell.x;
        let mut corners = vec![tail, Point::new(gutter, tail.y)];
        let tip;
        if is_next_to_label && tail.y < label.y {
            tip = Point::new(tip_x, label.y - label_height * 0.1);
            corners.push(Point::new(gutter, label.y - label_height * 0.6));
        } else {
            tip = Point::new(tip_x, label.y + label_height * 0.2);
            let lane = label.y + label_height / 2.0 + depth_in_lane(layout, index);
            corners.push(Point::new(gutter, lane));
            let run = (lane - tip.y) * LAST_SLOPE;
            if run < (gutter - tip.x).abs() {
                corners.push(Point::new(tip.x + arriving_side * run, lane));
            }
        }

        let head_size = (label_height * 0.55).min(13.0);
        let last_stretch = tip - corners[corners.len() - 1];
        let heading = last_stretch.unit();
        if last_stretch.length() > head_size {
            corners.push(tip - heading * (head_size * 0.8));
        }
        Self {
            corners,
            tip,
            heading,
            head_size,
            width: (layout.card.x / 16.0).clamp(2.0, 4.0),
        }
    }

    pub fn tail(&self) -> Point {
        self.corners[0]
    }

    pub fn shaft(&self) -> Path {
        Path::rounded_line(&self.corners, CORNER_RADIUS)
    }

    pub fn head(&self) -> Path {
        Path::arrowhead(self.tip, self.heading, self.head_size)
    }
}

fn depth_in_lane(layout: &RowLayout, index: usize) -> f64 {
    let spacing = layout.lane_height() / (TRACKS + 1) as f64;
    if spacing < LEAST_TRACK_SPACING {
        layout.lane_height() / 2.0
    } else {
        spacing * (index % TRACKS + 1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::ui::Space;

    /// The points lie all over the arrow's ink.
    fn ink(arrow: &RowArrow) -> Vec<Point> {
        let head: Vec<Point> = arrow.head().points().collect();
        let shaft: Vec<Point> = arrow.shaft().points().collect();
        let sides = [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (head[from], head[to]));
        // A curve stays among its handles, and its chord is the other edge of that area.
        let stretches = shaft.windows(2).map(|pair| (pair[0], pair[1]));
        let chords = shaft.windows(3).skip(1).step_by(3);
        let chords = chords.map(|curve| (curve[0], curve[2]));
        let along = |(from, to): (Point, Point)| {
            let steps = (to - from).length() as usize / 2 + 1;
            (0..=steps).map(move |step| from.towards(to, step as f64 / steps as f64))
        };
        stretches
            .chain(chords)
            .chain(sides)
            .flat_map(along)
            .collect()
    }

    #[test]
    fn no_arrow_touches_a_card_s_print_or_a_position_s_name() {
        let tables = [
            (8, 1200.0, 170.0),
            (8, 380.0, 380.0),
            (52, 1000.0, 470.0),
            (52, 1240.0, 170.0),
            (52, 380.0, 380.0),
            (100, 1240.0, 170.0),
        ];
        for (cards, width, height) in tables {
            let height = Some(height);
            let layout = RowLayout::new(cards, Space { width, height });
            let half_print = layout.card * 0.42;
            let half_name = Point::new(0.55, 0.35) * layout.label_height();
            let is_within = |offset: Point, half: Point| {
                offset.x.abs() < half.x + 1.0 && offset.y.abs() < half.y + 1.0
            };
            for from in Position::all(cards).step_by(cards / 30 + 1) {
                for to in Position::all(cards) {
                    let arrow = RowArrow::new(&layout, from, to, from.index());
                    assert!((arrow.tip - layout.label(to)).length() < layout.cell.x / 2.0);
                    for point in ink(&arrow) {
                        let Some(under) = layout.position_at(point) else {
                            continue;
                        };
                        let covers = is_within(point - layout.centre(under), half_print)
                            || is_within(point - layout.label(under), half_name);
                        assert!(!covers, "{from} to {to} covers {under} in {layout:?}");
                    }
                }
            }
        }
    }
}
