use crate::web::ui::Point;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Path(Vec<Segment>);

/// A Bézier curve lists its handles, and then its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Quadratic([Point; 2]),
    Cubic([Point; 3]),
    Close,
}

impl Path {
    pub fn starting_at(start: Point) -> Self {
        Self(vec![Segment::Move(start)])
    }

    pub fn line_to(self, end: Point) -> Self {
        self.with(Segment::Line(end))
    }

    pub fn quadratic_to(self, handle: Point, end: Point) -> Self {
        self.with(Segment::Quadratic([handle, end]))
    }

    pub fn cubic_to(self, leaving: Point, arriving: Point, end: Point) -> Self {
        self.with(Segment::Cubic([leaving, arriving, end]))
    }

    pub fn closed(self) -> Self {
        self.with(Segment::Close)
    }

    fn with(mut self, segment: Segment) -> Self {
        self.0.push(segment);
        self
    }

    /// `heading` must have length 1.
    pub fn arrowhead(tip: Point, heading: Point, size: f64) -> Self {
        let base = tip - heading * size;
        let wing = heading.perpendicular() * (size * 0.55);
        Self::starting_at(tip)
            .line_to(base + wing)
            .line_to(base - wing)
            .closed()
    }

    /// Each corner is rounded as far as its two sides allow.
    pub fn rounded_line(points: &[Point], radius: f64) -> Self {
        let mut path = Self::starting_at(points[0]);
        for &[before, corner, after] in points.array_windows() {
            let short_of_corner = |side: Point| {
                let offset = side - corner;
                corner + offset.unit() * radius.min(offset.length() / 2.0)
            };
            path = path
                .line_to(short_of_corner(before))
                .quadratic_to(corner, short_of_corner(after));
        }
        path.line_to(points[points.len() - 1])
    }

    pub fn rounded_rectangle(top_left: Point, size: Point, radius: f64) -> Self {
        let top_right = top_left + Point::new(size.x, 0.0);
        let bottom_right = top_left + size;
        let bottom_left = top_left + Point::new(0.0, size.y);
        let across = Point::new(radius, 0.0);
        let down = Point::new(0.0, radius);
        Self::starting_at(top_left + down)
            .quadratic_to(top_left, top_left + across)
            .line_to(top_right - across)
            .quadratic_to(top_right, top_right + down)
            .line_to(bottom_right - down)
            .quadratic_to(bottom_right, bottom_right - across)
            .line_to(bottom_left + across)
            .quadratic_to(bottom_left, bottom_left - down)
            .closed()
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// The points are the ends and the handles, which enclose the path.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().flat_map(Segment::points).copied()
    }
}

impl Segment {
    fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Quadratic(points) => points,
            Self::Cubic(points) => points,
            Self::Close => &[],
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move(point) => write!(f, "M{point}"),
            Segment::Line(end) => write!(f, "L{end}"),
            Segment::Quadratic([handle, end]) => write!(f, "Q{handle} {end}"),
            Segment::Cubic([leaving, arriving, end]) => write!(f, "C{leaving} {arriving} {end}"),
            Segment::Close => f.write_str("Z"),
        })
    }
}
