//! Changing a tomb by pointer or keyboard, with undo. A challenge is an editor for sandwiches alone.

use std::rc::Rc;

use kit::geometry::Point;

use super::{Kind, Piece, Tomb};

/// How many changes can be undone.
const MOST_UNDONE: usize = 100;
/// The arrow keys start from here.
const MIDDLE: Point = Point::new(Tomb::WIDTH / 2.0, Tomb::HEIGHT / 2.0);

/// What a press does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Picks up what is there, or else adds one of these.
    Add(Kind),
    /// Removes what is there.
    Remove,
}

/// Something that the user does.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Takes another tool.
    Choose(Tool),
    /// Uses the tool.
    Press {
        /// Where.
        at: Point,
        /// How near a piece must be to count as there.
        reach: f64,
    },
    /// Moves the cursor, with whatever is held.
    MoveTo(Point),
    /// Puts down what is held.
    Release,
    /// Takes back a press that turned out to be a scroll.
    Cancel,
    /// Removes what is held, or else what is within this distance of the cursor.
    RemoveWithin(f64),
    /// Moves the selected piece to a typed place.
    Position(Point),
    /// Sets her starting energy.
    Energy(i32),
    /// Swaps the whole tomb for another.
    Replace(Tomb),
    /// Takes back the last change.
    Undo,
}

/// A tomb that is being changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    tomb: Tomb,
    tool: Tool,
    cursor: Point,
    selected: Option<Piece>,
    /// While the selected piece is held: the tomb as it was, and where the piece is from the cursor.
    grip: Option<(Tomb, Point)>,
    earlier: Vec<Rc<Tomb>>,
    /// In a challenge, the most sandwiches. Nothing else may then be touched.
    ration: Option<usize>,
}

impl Editor {
    /// An editor in which anything may be changed.
    pub fn new(tomb: Tomb) -> Self {
        let tool = Tool::Add(Kind::Zombie);
        Self { tomb, tool, cursor: MIDDLE, selected: None, grip: None, earlier: Vec::new(), ration: None }
    }

    /// An editor for this many sandwiches, and nothing else.
    pub fn rationed(tomb: Tomb, sandwiches: usize) -> Self {
        Self { tool: Tool::Add(Kind::Sandwich), ration: Some(sandwiches), ..Self::new(tomb) }
    }

    /// The tomb as it stands.
    pub fn tomb(&self) -> &Tomb {
        &self.tomb
    }

    /// The tool in hand.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Where the last press or move was.
    pub fn cursor(&self) -> Point {
        self.cursor
    }

    /// The piece that was last touched, and its place.
    pub fn selected(&self) -> Option<(Piece, Point)> {
        self.selected.and_then(|piece| Some((piece, self.tomb.place(piece)?)))
    }

    /// Whether the selected piece follows the cursor.
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether a press here would land on something that may be changed.
    pub fn would_touch(&self, at: Point, reach: f64) -> bool {
        self.nearest(on_floor(at), reach).is_some()
    }

    /// Does it. A whole drag is one change.
    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::MoveTo(to) => self.move_to(to),
            Edit::Release => self.release(),
            Edit::Cancel => {
                if let Some((before, _)) = self.grip.take() {
                    (self.tomb, self.selected) = (before, None);
                }
            }
            Edit::Choose(tool) => self.tool = tool,
            Edit::Press { at, reach } => self.press(at, reach),
            Edit::RemoveWithin(reach) => self.remove(reach),
            Edit::Position(Point { x, y }) => {
                let [x, y] = [x, y].map(|value| value.clamp(-Tomb::FARTHEST, Tomb::FARTHEST));
                if let Some(piece) = self.selected {
                    self.change(|tomb| tomb.shift(piece, Point::new(x, y)));
                }
            }
            Edit::Energy(energy) => {
                self.change(|tomb| tomb.energy = energy.clamp(-Tomb::MOST_ENERGY, Tomb::MOST_ENERGY));
            }
            Edit::Replace(other) => {
                self.change(|tomb| *tomb = other);
                self.selected = None;
            }
            Edit::Undo => {
                self.release();
                if let Some(earlier) = self.earlier.pop() {
                    (self.tomb, self.selected) = (Rc::unwrap_or_clone(earlier), None);
                }
            }
        }
    }

    fn press(&mut self, at: Point, reach: f64) {
        self.release();
        self.move_to(at);
        let Tool::Add(kind) = self.tool else { return self.remove(reach) };
        let before = self.tomb.clone();
        self.selected = self.touched(reach).or_else(|| self.add(kind));
        let offset = |(_, place): (Piece, Point)| Point::new(place.x - self.cursor.x, place.y - self.cursor.y);
        self.grip = self.selected().map(offset).map(|offset| (before, offset));
    }

    fn add(&mut self, kind: Kind) -> Option<Piece> {
        if self.ration.is_some_and(|ration| self.tomb.sandwiches.len() >= ration) {
            // With none left to place, the nearest one comes over.
            let nearest = self.touched(f64::INFINITY)?;
            self.tomb.shift(nearest, self.cursor);
            return Some(nearest);
        }
        (self.tomb.population() < Tomb::MOST_ENTITIES).then(|| self.tomb.add(kind, self.cursor))
    }

    fn move_to(&mut self, to: Point) {
        let to = on_floor(to);
        // A tap that trembles must not round the decimals of a piece from a file.
        if std::mem::replace(&mut self.cursor, to) == to {
            return;
        }
        if let (Some(piece), Some((_, offset))) = (self.selected, &self.grip) {
            self.tomb.shift(piece, on_floor(Point::new(self.cursor.x + offset.x, self.cursor.y + offset.y)));
        }
    }

    fn release(&mut self) {
        if let Some((before, _)) = self.grip.take() {
            self.remember(before);
        }
    }

    fn remove(&mut self, reach: f64) {
        if let Some(piece) = self.selected.filter(|_| self.is_holding()).or_else(|| self.touched(reach)) {
            self.change(|tomb| tomb.remove(piece));
            self.selected = None;
        }
    }

    /// The nearest piece within reach of the cursor that may be changed.
    fn touched(&self, reach: f64) -> Option<Piece> {
        self.nearest(self.cursor, reach)
    }

    fn nearest(&self, to: Point, reach: f64) -> Option<Piece> {
        let loose = self.tomb.pieces().filter(|(piece, _)| self.ration.is_none() || piece.kind == Kind::Sandwich);
        let near = loose.map(|(piece, at)| (piece, at.distance(to))).filter(|&(_, away)| away <= reach);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(piece, _)| piece)
    }

    fn change(&mut self, change: impl FnOnce(&mut Tomb)) {
        self.release();
        let before = self.tomb.clone();
        change(&mut self.tomb);
        self.remember(before);
    }

    fn remember(&mut self, before: Tomb) {
        if before != self.tomb {
            self.earlier.push(Rc::new(before));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        }
    }
}

/// The nearest whole pixel that is drawn.
fn on_floor(at: Point) -> Point {
    Point::new(at.x.clamp(0.0, Tomb::WIDTH).round(), at.y.clamp(0.0, Tomb::HEIGHT).round())
}
