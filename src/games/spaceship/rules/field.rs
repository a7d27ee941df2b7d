//! The canvas, and the playing area under its branches.

use kit::geometry::Point;

/// The size of the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// Across.
    pub width: f64,
    /// Down.
    pub height: f64,
}

/// A side of the playing area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The side across from it.
    pub fn opposite(self) -> Self {
        match self {
            Self::Top => Self::Bottom,
            Self::Right => Self::Left,
            Self::Bottom => Self::Top,
            Self::Left => Self::Right,
        }
    }

    /// One pixel from this side into the playing area.
    pub fn inwards(self) -> Point {
        match self {
            Self::Top => Point::new(0.0, 1.0),
            Self::Right => Point::new(-1.0, 0.0),
            Self::Bottom => Point::new(0.0, -1.0),
            Self::Left => Point::new(1.0, 0.0),
        }
    }
}

impl Field {
    /// For a computer, or a phone on its side.
    pub const WIDE: Self = Self { width: 800.0, height: 500.0 };
    /// For an upright phone or tablet.
    pub const TALL: Self = Self { width: 480.0, height: 640.0 };
    /// How far the branches hang down. The playing area starts here.
    pub const BRANCHES: f64 = 70.0;

    /// The middle of the playing area.
    pub fn centre(self) -> Point {
        Point::new(self.width / 2.0, (Self::BRANCHES + self.height) / 2.0)
    }

    /// The point a share of the way along a side, where the shares 0 and 1 are `margin` from its corners.
    pub fn on_side(self, side: Side, share: f64, margin: f64) -> Point {
        let between = |start: f64, end: f64| start + margin + (end - start - 2.0 * margin) * share;
        match side {
            Side::Top => Point::new(between(0.0, self.width), Self::BRANCHES),
            Side::Right => Point::new(self.width, between(Self::BRANCHES, self.height)),
            Side::Bottom => Point::new(between(0.0, self.width), self.height),
            Side::Left => Point::new(0.0, between(Self::BRANCHES, self.height)),
        }
    }

    /// The nearest centre at which something that reaches this far each way is wholly in the playing area.
    pub fn keep_inside(self, centre: Point, reach: Point) -> Point {
        Point::new(
            centre.x.clamp(reach.x, self.width - reach.x),
            centre.y.clamp(Self::BRANCHES + reach.y, self.height - reach.y),
        )
    }

    /// Whether any of a circle may be on the canvas.
    pub fn shows(self, centre: Point, radius: f64) -> bool {
        (-radius..=self.width + radius).contains(&centre.x) && (-radius..=self.height + radius).contains(&centre.y)
    }
}
