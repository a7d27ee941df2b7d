//! Left or right, for the ship and its shots.

/// The way that the ship's nose, and so its gun, points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// −1 for left, and 1 for right.
    pub fn sign(self) -> f64 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}
