//! Places on the screen, in CSS pixels, and on a board, in cells.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn distance(self, other: Self) -> f32 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }

    pub fn moved(self, across: f32, down: f32) -> Self {
        point(self.x + across, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

pub const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    pub fn around(centre: Point, radius: f32) -> Self {
        rect(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + across * self.width, self.y + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// A negative amount grows it.
    pub fn inset(self, by: f32) -> Self {
        rect(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn contains(self, at: Point) -> bool {
        at.x >= self.x && at.x < self.right() && at.y >= self.y && at.y < self.bottom()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        rect(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }
}

/// A square or an intersection, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

pub const fn cell(x: u16, y: u16) -> Cell {
    Cell { x, y }
}
