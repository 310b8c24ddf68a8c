//! Packing finds room for the rings, in order, with their beads as far apart as will fit.
//!
//! A ring too big to be a circle is stretched into the shape of a running track.

use crate::trick::Cycle;
use crate::web::ui::{Point, Space};
use std::f64::consts::{PI, TAU};

/// A pitch is the distance from one bead to the next. A projector's screen allows a wider one.
const WIDEST_PITCH: u32 = 90;
const COMFORTABLE_PITCH: f64 = 34.0;
const TIGHTEST_PITCH: u32 = 10;
/// Another arrangement replaces the usual one only if its pitch is larger by this factor.
const LEAST_GAIN: f64 = 1.08;

pub struct Packing {
    /// Each track comes with its centre.
    pub tracks: Vec<(Track, Point)>,
    pub pitch: f64,
    pub height: f64,
}

/// A track is two half circles, joined by straights that a circle doesn't need.
#[derive(Clone, Copy)]
pub struct Track {
    pub radius: f64,
    straight: f64,
    is_upright: bool,
}

#[derive(Clone, Copy)]
enum RingArrangement {
    /// Columns run from left to right, which suits a space that is wider than it is high.
    Columns,
    /// Lines run from the top down. A track stands upright if a circle would be too wide.
    Lines,
    /// The tracks in these lines lie flat, and take at most this share of the height.
    FlatLines(f64),
}

impl Packing {
    pub fn new(cycles: &[Cycle], space: Space) -> Self {
        if space.height.is_none() {
            return RingArrangement::Lines.widest(cycles, space);
        }
        let usual = RingArrangement::Columns.widest(cycles, space);
        if usual.pitch >= COMFORTABLE_PITCH {
            return usual;
        }
        [0.4, 0.5, 0.6]
            .map(RingArrangement::FlatLines)
            .into_iter()
            .chain([RingArrangement::Lines])
            .map(|arrangement| arrangement.widest(cycles, space))
            .filter(|other| other.pitch > usual.pitch * LEAST_GAIN)
            .max_by(|one, other| one.pitch.total_cmp(&other.pitch))
            .unwrap_or(usual)
    }
}

/// A band is a column or a line of tracks. Bands follow each other along x, and y runs across.
struct Bands {
    tracks: Vec<(Track, Point)>,
    length: f64,
    least_breadth: f64,
}

impl RingArrangement {
    fn widest(self, cycles: &[Cycle], space: Space) -> Packing {
        let room = match space.height {
            Some(height) => self.oriented(Point::new(space.width, height)),
            None => Point::new(space.width * 0.8, space.width),
        };
        let fits = |&pitch: &f64| {
            let bands = self.bands(cycles, pitch, room);
            let is_short_enough = match space.height {
                Some(_) => bands.length <= room.x,
                // A picture has room for any rings, but large ones are only worth a short scroll.
                None => pitch <= 30.0 || (pitch <= 54.0 && bands.length <= room.x),
            };
            is_short_enough && bands.least_breadth.max(pitch * 2.6) <= room.y + 0.5
        };
        let to_fill_a_slide = (space.width / 6.0).min(space.height.unwrap_or(0.0) / 3.0);
        let widest = WIDEST_PITCH.max(to_fill_a_slide.max(space.width / 9.0) as u32);
        let mut pitches = (TIGHTEST_PITCH..=widest).rev().map(f64::from);
        let pitch = pitches.find(fits).unwrap_or(TIGHTEST_PITCH.into());

        let bands = self.bands(cycles, pitch, room);
        let margin = space.height.map_or(0.0, |_| (room.x - bands.length) / 2.0);
        let placed = |&(track, middle): &(Track, Point)| {
            (track, self.oriented(middle + Point::new(margin, 0.0)))
        };
        Packing {
            tracks: bands.tracks.iter().map(placed).collect(),
            pitch,
            height: space.height.unwrap_or(bands.length),
        }
    }

    /// The same conversion leads from the screen's axes to those of the bands, and back.
    fn oriented(self, point: Point) -> Point {
        match self {
            Self::Columns => point,
            Self::Lines | Self::FlatLines(_) => Point::new(point.y, point.x),
        }
    }

    fn bands(self, cycles: &[Cycle], pitch: f64, room: Point) -> Bands {
        let track = |cycle: &Cycle| {
            let most_girth = match self {
                Self::Columns | Self::Lines => room.y,
                Self::FlatLines(share) => room.x * share,
            };
            let is_upright = matches!(self, Self::Lines);
            let track = Track::new(cycle.length(), pitch, most_girth, is_upright);
            (track, self.oriented(track.size(pitch)))
        };
        let mut bands = Bands {
            tracks: Vec::new(),
            length: 0.0,
            least_breadth: 0.0,
        };
        let mut unpacked = cycles.iter().map(track).peekable();
        while let Some(first) = unpacked.next() {
            let mut band = vec![first];
            let mut used = first.1.y;
            while let Some(next) = unpacked.next_if(|(_, size)| used + size.y <= room.y) {
                used += next.1.y;
                band.push(next);
            }
            bands.add(&band, pitch, room.y - used);
        }
        bands
    }
}

impl Bands {
    fn add(&mut self, band: &[(Track, Point)], pitch: f64, spare_breadth: f64) {
        let thickness = band.iter().map(|(_, size)| size.x).fold(0.0, f64::max);
        let gap = (spare_breadth / (band.len() + 1) as f64).min(pitch / 2.0);
        let mut start = (spare_breadth - gap * (band.len() - 1) as f64) / 2.0;
        for &(track, size) in band {
            let middle = Point::new(self.length + thickness / 2.0, start + size.y / 2.0);
            self.tracks.push((track, middle));
            self.least_breadth = self.least_breadth.max(size.y);
            start += size.y + gap;
        }
        self.length += thickness;
    }
}

impl Track {
    fn new(beads: usize, pitch: f64, most_girth: f64, is_upright: bool) -> Self {
        let perimeter = beads as f64 * pitch;
        // Even the smallest ring has room for its length in the middle.
        let smallest = if beads == 1 {
            (0.56 * pitch).min(0.3 * pitch + 10.0)
        } else {
            0.74 * pitch
        };
        let radius = (perimeter / TAU)
            .min((most_girth - pitch * 1.1) / 2.0)
            .max(smallest);
        Self {
            radius,
            straight: ((perimeter - TAU * radius) / 2.0).max(0.0),
            is_upright,
        }
    }

    /// The size is in the screen's axes, and includes the beads and a margin.
    fn size(self, pitch: f64) -> Point {
        let is_loop = self.radius < 0.6 * pitch;
        let girth = 2.0 * self.radius + if is_loop { 0.6 * pitch } else { 1.1 * pitch };
        if self.is_upright {
            Point::new(girth, girth + self.straight)
        } else {
            Point::new(girth + self.straight, girth)
        }
    }

    /// The point is `share` of the way round, clockwise, as an offset from the centre.
    pub fn point(self, share: f64) -> Point {
        let side = if share < 0.5 { 1.0 } else { -1.0 };
        let distance = (share * 2.0).fract() * (self.straight + PI * self.radius);
        let angle = (distance - self.straight).max(0.0) / self.radius;
        let x = distance.min(self.straight) - self.straight / 2.0 + self.radius * angle.sin();
        let flat = Point::new(x, -self.radius * angle.cos()) * side;
        // A quarter turn, unlike a mirror, keeps the arrows clockwise.
        if self.is_upright {
            flat.perpendicular()
        } else {
            flat
        }
    }
}
