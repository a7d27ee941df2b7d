//! Shortest solutions, by A* with partial expansion.
//!
//! A position is a spot for each box, sorted within each colour so that boxes of one colour are
//! alike. The search looks for a solution of one total length at a time. It stores only the
//! children whose bound gives exactly that total, and queues their parent again for the next total
//! that another child could give. The bound is consistent, so a position is first stored by a
//! shortest way to it, and most children are never stored or even hashed.

mod bound;
mod floor;
mod store;

use std::cmp::Reverse;
use std::fmt;
use std::ops::ControlFlow;

use base::text::count;
use kit::geometry::Direction;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Level, Move};
use bound::Bound;
use floor::{Floor, OUT, Spot};
use store::{Node, Store, Turn};

/// The most memory that solving takes, in bytes.
pub const MEMORY_LIMIT: usize = 256_000_000;

/// The part of that which is left for the program, the fixed tables and the allocator.
const MEMORY_RESERVE: usize = 24_000_000;

/// How long the page, and by default the native tool, lets a search run.
pub const SECONDS_ALLOWED: u32 = 10;

/// Roughly how many boxes are looked at between two calls of `may_go_on`.
const WORK_BETWEEN_ASKING: usize = 16_384;

/// What the solver makes of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// These moves win, and no fewer do.
    Solved(Vec<Move>),
    /// It is proved that no moves win.
    Unsolvable,
    /// The time or the memory ran out.
    Undecided,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(moves) => f.write_str(&count(moves.len(), "move", "moves")),
            Self::Unsolvable => f.write_str("unsolvable"),
            Self::Undecided => f.write_str("undecided"),
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The positions stored.
    pub positions: usize,
    /// The memory that they and the bound's tables take.
    pub bytes: usize,
    /// No solution is shorter than this.
    pub at_least: u32,
}

/// Finds a shortest solution. `may_go_on` is asked now and then, and ends the search by saying no.
pub fn solve(level: &Level, mut may_go_on: impl FnMut(Effort) -> bool) -> Verdict {
    let floor = Floor::of(level);
    let mut boxes: Vec<_> = level.boxes().map(|(place, colour)| (colour, floor.spot(place))).collect();
    boxes.sort_unstable();
    let (colours, spots): (Vec<_>, Vec<_>) = boxes.into_iter().unzip();
    let bound = Bound::new(&floor, &colours);
    let store = Store::new(spots.len(), floor.area());
    Search { floor, bound, store, colours, child: spots.clone(), spots, work: 0, may_go_on: &mut may_go_on }.run()
}

struct Search<'a> {
    floor: Floor,
    bound: Bound,
    store: Store,
    /// The colour of each box. A position lists their spots in the same order.
    colours: Vec<Colour>,
    /// The position being expanded.
    spots: Vec<Spot>,
    child: Vec<Spot>,
    work: usize,
    may_go_on: &'a mut dyn FnMut(Effort) -> bool,
}

impl Search<'_> {
    fn run(mut self) -> Verdict {
        if let Some(sum) = self.bound.sum(&self.colours, &self.spots)
            && let Some(surcharge) = self.bound.surcharge(&self.colours, &self.spots)
            && let Some(start) = self.store.add(&self.spots, None)
        {
            self.store.schedule(start, Turn { total: sum + surcharge, moves: Reverse(0) });
        }
        while let Some((node, turn)) = self.store.next_due() {
            if turn.moves.0 == turn.total {
                return Verdict::Solved(self.way_to(node));
            }
            self.store.unpack(node, &mut self.spots);
            self.mark_boxes(Cell::Box);
            if self.expand(node, turn).is_break() {
                return Verdict::Undecided;
            }
            self.mark_boxes(|_| Cell::Empty);
        }
        Verdict::Unsolvable
    }

    /// Stores the children that are due at this turn's total. Breaks when the budget is spent.
    fn expand(&mut self, node: Node, Turn { total, moves }: Turn) -> ControlFlow<()> {
        let sum = self.bound.sum(&self.colours, &self.spots).unwrap_or_default();
        let mut later = u32::MAX;
        for index in 0..self.spots.len() {
            let colour = self.colours[index];
            let from = self.spots[index];
            let Some(part) = self.bound.free(colour, from).filter(|_| from != OUT) else { continue };
            for direction in Direction::ALL {
                let to = self.floor.slide(colour, from, direction);
                let Some(new_part) = self.bound.free(colour, to).filter(|_| to != from) else { continue };
                let mut due = moves.0 + 1 + sum - part + new_part;
                if due <= total {
                    self.spend(total)?;
                    self.make_child(index, to);
                    let Some(surcharge) = self.bound.surcharge(&self.colours, &self.child) else { continue };
                    due += surcharge;
                }
                if due > total {
                    later = later.min(due);
                } else if due == total
                    && let Some(child) = self.store.add(&self.child, Some(node))
                {
                    self.store.schedule(child, Turn { total, moves: Reverse(moves.0 + 1) });
                }
            }
        }
        if later != u32::MAX {
            self.store.schedule(node, Turn { total: later, moves });
        }
        ControlFlow::Continue(())
    }

    fn spend(&mut self, at_least: u32) -> ControlFlow<()> {
        let effort = Effort { positions: self.store.len(), bytes: self.store.bytes() + self.bound.bytes(), at_least };
        self.work += self.spots.len();
        let is_stopped = self.work > WORK_BETWEEN_ASKING && {
            self.work = 0;
            !(self.may_go_on)(effort)
        };
        let is_full = effort.bytes > MEMORY_LIMIT - MEMORY_RESERVE;
        if is_stopped || is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Makes `child` the present position with one box moved, and its colour in order again.
    fn make_child(&mut self, mut index: usize, to: Spot) {
        let child = &mut self.child;
        let colours = &self.colours;
        let colour = self.colours[index];
        child.copy_from_slice(&self.spots);
        while index > 0 && colours[index - 1] == colour && child[index - 1] > to {
            (child[index], index) = (child[index - 1], index - 1);
        }
        while index + 1 < child.len() && colours[index + 1] == colour && child[index + 1] < to {
            (child[index], index) = (child[index + 1], index + 1);
        }
        child[index] = to;
    }

    fn mark_boxes(&mut self, cell: impl Fn(Colour) -> Cell) {
        for (&colour, &spot) in self.colours.iter().zip(&self.spots).filter(|&(_, &spot)| spot != OUT) {
            self.floor.put(spot, cell(colour));
        }
    }

    /// Moves are not stored. Each is found again as the one that turns a parent into its child.
    fn way_to(&mut self, mut node: Node) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut after = self.spots.clone();
        while let Some(parent) = self.store.parent(node) {
            self.store.unpack(node, &mut after);
            self.store.unpack(parent, &mut self.spots);
            self.mark_boxes(Cell::Box);
            moves.extend(self.move_to(&after));
            self.mark_boxes(|_| Cell::Empty);
            node = parent;
        }
        moves.reverse();
        moves
    }

    fn move_to(&mut self, after: &[Spot]) -> Option<Move> {
        let index = (0..after.len()).find(|&index| self.spots[index] != OUT && !after.contains(&self.spots[index]))?;
        let from = self.spots[index];
        let direction = Direction::ALL.into_iter().find(|&direction| {
            self.make_child(index, self.floor.slide(self.colours[index], from, direction));
            self.child == after
        })?;
        Some(Move { from: self.floor.place(from), direction })
    }
}
