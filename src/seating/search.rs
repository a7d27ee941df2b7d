//! The exact search for the fewest moves, by iterative deepening.
//!
//! A waiting party takes a place, and whoever sat there waits in turn. No party is moved twice.

use super::NoRoom;
use super::budget::Budget;
use super::problem::{Layout, Problem};

/// The layout with the fewest moves. Options are tried in their order, so it is the least wasteful of those.
pub fn fewest_moves(problem: &Problem, budget: Budget) -> Result<Layout, NoRoom> {
    let mut search = Search::new(problem, budget);
    let mut moves = 0;
    while !search.seat_waiting(moves)? {
        if !std::mem::take(&mut search.cut_short) {
            return Err(NoRoom::Full);
        }
        moves += 1;
    }
    Ok(search.layout)
}

struct Search<'a> {
    problem: &'a Problem,
    budget: Budget,
    layout: Layout,
    /// The party in each cell.
    holders: Vec<Option<u32>>,
    /// The parties with no place, the next to be seated last.
    waiting: Vec<usize>,
    /// Whether a place was passed over only for want of moves.
    cut_short: bool,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem, budget: Budget) -> Self {
        let mut search = Self {
            problem,
            budget,
            layout: vec![None; problem.parties.len()],
            holders: vec![None; problem.tables * problem.slots],
            waiting: Vec::new(),
            cut_short: false,
        };
        for (index, party) in problem.parties.iter().enumerate().rev() {
            search.put(index, party.home);
            search.waiting.extend(party.home.is_none().then_some(index));
        }
        search
    }

    /// Seats all who wait, within so many more moves. If it cannot, it leaves everything as it was.
    fn seat_waiting(&mut self, moves: usize) -> Result<bool, NoRoom> {
        let Some(party) = self.waiting.pop() else {
            return Ok(true);
        };
        let options = &self.problem.parties[party].options;
        self.budget.spend(options.len())?;
        let others = self.waiting.len();
        for &place in options {
            if self.list_displaced(party, place, moves) && self.try_place(party, place, others, moves)? {
                return Ok(true);
            }
            self.waiting.truncate(others);
        }
        self.waiting.push(party);
        Ok(false)
    }

    /// Adds those who sit in the party's way to the waiting list. False if they cannot all be moved.
    fn list_displaced(&mut self, party: usize, place: usize, moves: usize) -> bool {
        let others = self.waiting.len();
        for cells in self.problem.cells(party, place) {
            for holder in self.holders[cells].iter().flatten().map(|&holder| holder as usize) {
                if moves == 0 && self.cut_short {
                    return false;
                }
                if self.waiting[others..].contains(&holder) {
                    continue;
                }
                if self.layout[holder] != self.problem.parties[holder].home {
                    return false;
                }
                if self.waiting.len() - others == moves {
                    self.cut_short = true;
                    return false;
                }
                self.waiting.push(holder);
            }
        }
        true
    }

    /// Puts the party in place of those listed after the first `others`, and goes on from there.
    fn try_place(&mut self, party: usize, place: usize, others: usize, moves: usize) -> Result<bool, NoRoom> {
        let displaced = others..self.waiting.len();
        for position in displaced.clone() {
            self.put(self.waiting[position], None);
        }
        self.put(party, Some(place));
        if self.seat_waiting(moves - displaced.len())? {
            return Ok(true);
        }
        self.put(party, None);
        for position in displaced {
            let other = self.waiting[position];
            self.put(other, self.problem.parties[other].home);
        }
        Ok(false)
    }

    fn put(&mut self, party: usize, place: Option<usize>) {
        let left = std::mem::replace(&mut self.layout[party], place);
        for (place, holder) in [(left, None), (place, Some(party as u32))] {
            for cells in place.into_iter().flat_map(|place| self.problem.cells(party, place)) {
                self.holders[cells].fill(holder);
            }
        }
    }
}
