use crate::web::ui::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub least: Point,
    pub most: Point,
}

impl Rectangle {
    pub fn at(point: Point) -> Self {
        Self {
            least: point,
            most: point,
        }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::joined)
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            least: Point::new(
                self.least.x.min(other.least.x),
                self.least.y.min(other.least.y),
            ),
            most: Point::new(self.most.x.max(other.most.x), self.most.y.max(other.most.y)),
        }
    }

    pub fn widened(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self {
            least: self.least - margin,
            most: self.most + margin,
        }
    }

    /// Moves the edges outwards to the next multiples of `grid`.
    pub fn snapped(self, grid: f64) -> Self {
        let down = |value: f64| (value / grid).floor() * grid;
        let up = |value: f64| (value / grid).ceil() * grid;
        Self {
            least: Point::new(down(self.least.x), down(self.least.y)),
            most: Point::new(up(self.most.x), up(self.most.y)),
        }
    }

    pub fn size(self) -> Point {
        self.most - self.least
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.least.x < other.most.x
            && other.least.x < self.most.x
            && self.least.y < other.most.y
            && other.least.y < self.most.y
    }
}
