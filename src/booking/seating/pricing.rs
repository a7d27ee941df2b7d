//! Finds some layout, or proves that there is none, by putting a price on each cell.
//!
//! In each round every party takes its cheapest option, even if another has it. Cells that are shared then grow dearer,
//! and empty ones cheaper. This is negotiated congestion, as in routing, and the prices are Lagrange multipliers: once
//! the parties must pay more than all the cells are worth, they cannot fit.

use super::NoRoom;
use super::budget::Budget;
use super::problem::{Layout, Problem};

/// What each other party in a cell adds to its cost.
const CROWDING: u32 = 2;

/// What a round adds to a cell's price for each party too many.
const RISE: u32 = 2;

/// What a round takes from the price of an empty cell.
const FALL: u32 = 2;

/// What it costs to be anywhere but at home.
const MOVING: u64 = 1;

/// A proof costs as much as a round, so it is not tried after each.
const ROUNDS_PER_PROOF: usize = 8;

/// A layout that seats everyone, perhaps with needless moves.
pub fn negotiate(problem: &Problem) -> Result<Layout, NoRoom> {
    let mut budget = Budget::for_pricing(problem);
    let mut market = Market::new(problem);
    loop {
        for _ in 0..ROUNDS_PER_PROOF {
            for party in 0..problem.parties.len() {
                market.choose(party, &mut budget)?;
            }
            if market.cells.iter().all(|cell| cell.parties <= 1) {
                return Ok(market.layout);
            }
            market.reprice();
        }
        if market.is_oversold() {
            return Err(NoRoom::Full);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    price: u32,
    parties: u32,
}

struct Market<'a> {
    problem: &'a Problem,
    layout: Layout,
    cells: Vec<Cell>,
}

impl<'a> Market<'a> {
    fn new(problem: &'a Problem) -> Self {
        let cells = vec![Cell::default(); problem.tables * problem.slots];
        let mut market = Self { problem, layout: vec![None; problem.parties.len()], cells };
        for (index, party) in problem.parties.iter().enumerate() {
            market.put(index, party.home);
        }
        market
    }

    /// Puts the party at its cheapest option.
    fn choose(&mut self, index: usize, budget: &mut Budget) -> Result<(), NoRoom> {
        let party = &self.problem.parties[index];
        self.put(index, None);
        let cost = |place| {
            let rent = self.total(index, place, |cell| cell.price + CROWDING * cell.parties);
            rent + if party.home == Some(place) { 0 } else { MOVING }
        };
        let free_home = party.home.filter(|&home| cost(home) == 0);
        budget.spend(if free_home.is_some() { 1 } else { party.options.len() })?;
        let cheapest = free_home.or_else(|| party.options.iter().copied().min_by_key(|&place| cost(place)));
        self.put(index, Some(cheapest.ok_or(NoRoom::Full)?));
        Ok(())
    }

    fn reprice(&mut self) {
        for cell in &mut self.cells {
            cell.price = match cell.parties {
                0 => cell.price.saturating_sub(FALL),
                parties => cell.price + RISE * (parties - 1),
            };
        }
    }

    /// Whether the cheapest options come to more than every cell together. No layout could, since it uses a cell once.
    fn is_oversold(&self) -> bool {
        let least = self.problem.parties.iter().enumerate().filter_map(|(index, party)| {
            party.options.iter().map(|&place| self.total(index, place, |cell| cell.price)).min()
        });
        least.sum::<u64>() > self.cells.iter().map(|cell| u64::from(cell.price)).sum()
    }

    fn total(&self, party: usize, place: usize, value: impl Fn(&Cell) -> u32) -> u64 {
        let mut total = 0;
        for run in self.problem.cells(party, place) {
            for cell in &self.cells[run] {
                total += u64::from(value(cell));
            }
        }
        total
    }

    fn put(&mut self, party: usize, place: Option<usize>) {
        if let Some(left) = std::mem::replace(&mut self.layout[party], place) {
            self.problem.cells(party, left).flatten().for_each(|cell| self.cells[cell].parties -= 1);
        }
        if let Some(taken) = place {
            self.problem.cells(party, taken).flatten().for_each(|cell| self.cells[cell].parties += 1);
        }
    }
}
