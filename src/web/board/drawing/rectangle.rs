use crate::web::ui::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub min: Point,
    pub max: Point,
}

impl Rectangle {
    pub fn at(point: Point) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn widened(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// The edges move outwards to the next multiples of `grid`.
    pub fn snapped(self, grid: f64) -> Self {
        let down = |value: f64| (value / grid).floor() * grid;
        let up = |value: f64| (value / grid).ceil() * grid;
        Self {
            min: Point::new(down(self.min.x), down(self.min.y)),
            max: Point::new(up(self.max.x), up(self.max.y)),
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}
