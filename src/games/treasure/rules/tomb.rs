//! What is in a tomb before anything moves.

use kit::geometry::Point;

/// A sort of thing in a tomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The explorer.
    Player,
    /// It never moves.
    Zombie,
    /// It gives energy.
    Sandwich,
    /// It turns a chase into a hunt.
    Treasure,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Player, Self::Zombie, Self::Sandwich, Self::Treasure];

    /// What its rows start with.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "Player",
            Self::Zombie => "Zombie",
            Self::Sandwich => "Sandwich",
            Self::Treasure => "Treasure",
        }
    }
}

/// One thing in a tomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is.
    pub kind: Kind,
    /// Which of that kind, in the file's order.
    pub index: usize,
}

/// An environment: where everything starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Tomb {
    /// Where the explorer stands.
    pub player: Point,
    /// Her energy.
    pub energy: i32,
    /// In the file's order, which settles ties.
    pub zombies: Vec<Point>,
    /// In the file's order, which settles ties.
    pub sandwiches: Vec<Point>,
    /// With one the run is a hunt, and without it a chase.
    pub treasure: Option<Point>,
}

impl Tomb {
    /// The width of the part that is drawn.
    pub const WIDTH: f64 = 1024.0;
    /// The height of the part that is drawn.
    pub const HEIGHT: f64 = 768.0;
    /// The most entities, the player among them.
    pub const MOST_ENTITIES: usize = 10_000;
    /// Coordinates go this far on each side of zero.
    pub const FARTHEST: f64 = 10_000.0;
    /// Starting energy goes this far on each side of zero.
    pub const MOST_ENERGY: i32 = 1_000_000;

    /// A tomb with nothing in it but the explorer.
    pub fn empty(player: Point, energy: i32) -> Self {
        Self { player, energy, zombies: Vec::new(), sandwiches: Vec::new(), treasure: None }
    }

    /// Where the things of one kind are.
    pub fn places(&self, kind: Kind) -> &[Point] {
        match kind {
            Kind::Player => std::slice::from_ref(&self.player),
            Kind::Zombie => &self.zombies,
            Kind::Sandwich => &self.sandwiches,
            Kind::Treasure => self.treasure.as_slice(),
        }
    }

    /// Where a piece is, if the tomb has it.
    pub fn place(&self, piece: Piece) -> Option<Point> {
        self.places(piece.kind).get(piece.index).copied()
    }

    /// Everything, with its place.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Point)> {
        let of_kind = |kind| self.places(kind).iter().enumerate().map(move |(index, &at)| (Piece { kind, index }, at));
        Kind::ALL.into_iter().flat_map(of_kind)
    }

    /// How many entities there are.
    pub fn population(&self) -> usize {
        Kind::ALL.into_iter().map(|kind| self.places(kind).len()).sum()
    }

    /// Adds a zombie or a sandwich. There is one player and one treasure, so those move.
    pub fn add(&mut self, kind: Kind, at: Point) -> Piece {
        match kind {
            Kind::Player => self.player = at,
            Kind::Zombie => self.zombies.push(at),
            Kind::Sandwich => self.sandwiches.push(at),
            Kind::Treasure => self.treasure = Some(at),
        }
        Piece { kind, index: self.places(kind).len() - 1 }
    }

    pub(super) fn shift(&mut self, piece: Piece, to: Point) {
        match piece.kind {
            Kind::Zombie => self.zombies[piece.index] = to,
            Kind::Sandwich => self.sandwiches[piece.index] = to,
            Kind::Player | Kind::Treasure => _ = self.add(piece.kind, to),
        }
    }

    /// Takes a piece away, unless it is the player.
    pub(super) fn remove(&mut self, piece: Piece) {
        match piece.kind {
            Kind::Player => {}
            Kind::Zombie => _ = self.zombies.remove(piece.index),
            Kind::Sandwich => _ = self.sandwiches.remove(piece.index),
            Kind::Treasure => self.treasure = None,
        }
    }
}
