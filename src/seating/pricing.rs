//! Finds some layout, or proves that there is none, by putting a price on each cell.
//!
//! In each round every party takes its cheapest option, even if another has it. Cells that are shared then grow dearer,
//! and empty ones cheaper. This is negotiated congestion, as in routing, and the prices are Lagrange multipliers: once
//! the parties must pay more than all the cells are worth, they cannot fit.

use super::NoRoom;
use super::budget::Budget;
use super::problem::{Candidate, Layout, Problem};

/// What each other party in a cell adds to its cost.
const CROWDING: u32 = 2;

/// What a round adds to a cell's price for each party too many.
const RISE: u32 = 2;

/// What a round takes from the price of an empty cell.
const FALL: u32 = 2;

/// What it costs to be anywhere but at home.
const MOVING: u32 = 1;

/// About how many rounds' prices go into a proof.
const MEMORY: u32 = 32;
/// What a price is multiplied by for that, so that fading loses little to rounding.
const PRECISION: u32 = 4;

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
            if market.parties.iter().all(|&parties| parties <= 1) {
                return Ok(market.layout);
            }
            market.reprice();
        }
        if market.is_oversold() {
            return Err(NoRoom::Full);
        }
    }
}

/// The grids are a row of tables for each slot, so that a party's cost at every table is a sum of whole rows.
struct Market<'a> {
    problem: &'a Problem,
    layout: Layout,
    prices: Vec<u32>,
    parties: Vec<u32>,
    /// The price of each cell, with what its parties add.
    costs: Vec<u32>,
    /// The prices of the last rounds together, with the older ones fading. A single round's are too uneven for a proof.
    trends: Vec<u32>,
    /// For the party in hand, what each table comes to over its slots.
    rents: Vec<u32>,
    /// The table of each place that has just one.
    lone_tables: Vec<Option<u32>>,
}

impl<'a> Market<'a> {
    fn new(problem: &'a Problem) -> Self {
        let [prices, parties, costs, trends] = [(); 4].map(|()| vec![0; problem.tables * problem.slots]);
        let layout = vec![None; problem.parties.len()];
        let lone_tables = problem.places.iter().map(|tables| (tables.len() == 1).then(|| tables[0] as u32)).collect();
        let mut market =
            Self { problem, lone_tables, layout, prices, parties, costs, trends, rents: vec![0; problem.tables] };
        for (index, party) in problem.parties.iter().enumerate() {
            market.put(index, party.home);
        }
        market
    }

    /// Puts the party at its cheapest option.
    fn choose(&mut self, index: usize, budget: &mut Budget) -> Result<(), NoRoom> {
        let problem = self.problem;
        let party = &problem.parties[index];
        self.put(index, None);
        let free_home = party.home.filter(|&home| cells(problem, index, home).all(|cell| self.costs[cell] == 0));
        budget.spend(if free_home.is_some() { 1 } else { party.options.len() })?;
        let cheapest = free_home.or_else(|| {
            sum_rows(&self.costs, party, &mut self.rents);
            // Most of the engine's time is spent here. Cost and rank are one number, which stays in a register.
            let bid = |(rent, rank): (u32, u32)| {
                let cost = rent + if rank == 0 && party.home.is_some() { 0 } else { MOVING };
                u64::from(cost) << 32 | u64::from(rank)
            };
            self.rent_of_each(party).zip(0..).map(bid).min().map(|best| party.options[best as u32 as usize])
        });
        self.put(index, Some(cheapest.ok_or(NoRoom::Full)?));
        Ok(())
    }

    /// What each of a party's options comes to. Most are one table, which needs no list to be read.
    fn rent_of_each(&self, party: &Candidate) -> impl Iterator<Item = u32> {
        party.options.iter().map(|&place| match self.lone_tables[place] {
            Some(table) => self.rents[table as usize],
            None => self.problem.places[place].iter().map(|&table| self.rents[table]).sum(),
        })
    }

    fn reprice(&mut self) {
        for ((price, cost), &parties) in self.prices.iter_mut().zip(&mut self.costs).zip(&self.parties) {
            *price = if parties == 0 { price.saturating_sub(FALL) } else { *price + RISE * (parties - 1) };
            *cost = *price + CROWDING * parties;
        }
        for (trend, price) in self.trends.iter_mut().zip(&self.prices) {
            *trend = *trend - *trend / MEMORY + price * PRECISION;
        }
    }

    /// Whether the cheapest options come to more than every cell together. No layout could, since it uses a cell once.
    fn is_oversold(&mut self) -> bool {
        let least = self.problem.parties.iter().filter_map(|party| {
            sum_rows(&self.trends, party, &mut self.rents);
            self.rent_of_each(party).min().map(u64::from)
        });
        least.sum::<u64>() > self.trends.iter().copied().map(u64::from).sum()
    }

    fn put(&mut self, party: usize, place: Option<usize>) {
        if let Some(left) = std::mem::replace(&mut self.layout[party], place) {
            for cell in cells(self.problem, party, left) {
                self.parties[cell] -= 1;
                self.costs[cell] -= CROWDING;
            }
        }
        for cell in place.into_iter().flat_map(|taken| cells(self.problem, party, taken)) {
            self.parties[cell] += 1;
            self.costs[cell] += CROWDING;
        }
    }
}

/// The cells that a party would fill at a place.
fn cells(problem: &Problem, party: usize, place: usize) -> impl Iterator<Item = usize> {
    let slots = problem.parties[party].slots.clone();
    problem.places[place].iter().flat_map(move |table| slots.clone().map(move |slot| slot * problem.tables + table))
}

fn sum_rows(grid: &[u32], party: &Candidate, sums: &mut [u32]) {
    sums.fill(0);
    for slot in party.slots.clone() {
        let row = &grid[slot * sums.len()..];
        sums.iter_mut().zip(row).for_each(|(sum, cell)| *sum += cell);
    }
}
