//! Straight moves, and where two of them meet.

use kit::geometry::Point;

/// A straight move, such as that of the latest step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Where it began.
    pub from: Point,
    /// Where it ended.
    pub to: Point,
}

impl Motion {
    /// No move at all.
    pub fn resting(at: Point) -> Self {
        Self { from: at, to: at }
    }

    /// The point this share of the way along. A share above 1 carries on past the end.
    pub fn at(self, share: f64) -> Point {
        self.from.part_way(self.to, share)
    }

    /// The share of the move after which it first comes within `reach` of something that makes the `other` move.
    pub fn meets(self, other: Self, reach: f64) -> Option<f64> {
        let gap = self.from - other.from;
        let closing = (self.to - other.to) - gap;
        // The smaller root of |gap + closing × share|² = reach².
        let a = closing.dot(closing);
        let half_b = gap.dot(closing);
        let c = gap.dot(gap) - reach * reach;
        if c <= 0.0 {
            return Some(0.0);
        }
        let discriminant = half_b * half_b - a * c;
        (half_b < 0.0 && discriminant >= 0.0).then(|| (-half_b - discriminant.sqrt()) / a).filter(|&share| share <= 1.0)
    }
}
