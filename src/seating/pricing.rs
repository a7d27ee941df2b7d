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
    /// For the party in hand, what each table comes to over its slots, and then each of its joins.
    rents: Vec<u32>,
    /// One for each party.
    shoppers: Vec<Shopper>,
}

/// Where a party finds the rent of each of its options. Most of the engine's time goes on comparing those.
struct Shopper {
    /// For each option, its place in `rents`.
    rents: Vec<usize>,
    /// The options that have several tables.
    joins: Vec<usize>,
}

impl Shopper {
    fn of(party: &Candidate, problem: &Problem) -> Self {
        let mut joins = Vec::new();
        let rent = |&place: &usize| match problem.places[place][..] {
            [table] => table,
            _ => {
                joins.push(place);
                problem.tables + joins.len() - 1
            }
        };
        Self { rents: party.options.iter().map(rent).collect(), joins }
    }

    /// Fills in its joins' rents from the tables'.
    fn price_joins(&self, problem: &Problem, rents: &mut [u32]) {
        let (tables, joins) = rents.split_at_mut(problem.tables);
        for (rent, &place) in joins.iter_mut().zip(&self.joins) {
            *rent = problem.places[place].iter().map(|&table| tables[table]).sum();
        }
    }

    /// The lowest rent of its options from a rank on.
    fn least(&self, first: usize, rents: &[u32]) -> Option<u32> {
        self.rents[first..].iter().map(|&at| rents[at]).min()
    }

    /// The rank of its cheapest option, and of two as cheap the first. Its home, if it has one, is the first of all.
    fn cheapest(&self, has_home: bool, rents: &[u32]) -> Option<usize> {
        let first = usize::from(has_home);
        match self.least(first, rents) {
            Some(least) if !has_home || least + MOVING < rents[self.rents[0]] => {
                Some(first + self.rents[first..].iter().position(|&at| rents[at] == least)?)
            }
            _ => has_home.then_some(0),
        }
    }
}

impl<'a> Market<'a> {
    fn new(problem: &'a Problem) -> Self {
        let [prices, parties, costs, trends] = [(); 4].map(|()| vec![0; problem.tables * problem.slots]);
        let layout = vec![None; problem.parties.len()];
        let shoppers = problem.parties.iter().map(|party| Shopper::of(party, problem)).collect();
        let rents = vec![0; problem.tables + problem.places.len()];
        let mut market = Self { problem, shoppers, layout, prices, parties, costs, trends, rents };
        for (index, party) in problem.parties.iter().enumerate() {
            market.put(index, party.home);
        }
        market
    }

    /// Puts the party at its cheapest option.
    fn choose(&mut self, index: usize, budget: &mut Budget) -> Result<(), NoRoom> {
        let problem = self.problem;
        let party = &problem.parties[index];
        // Most parties stay where they are. So one is not lifted out, and what it adds to its own cells is left aside.
        let own = self.layout[index].map_or(&[][..], |place| &problem.places[place]);
        let is_free = |&table: &usize| {
            let added = if own.contains(&table) { CROWDING } else { 0 };
            party.slots.clone().all(|slot| self.costs[slot * problem.tables + table] == added)
        };
        let free_home = party.home.filter(|&home| problem.places[home].iter().all(is_free));
        budget.spend(if free_home.is_some() { 1 } else { party.options.len() })?;
        let cheapest = free_home.or_else(|| {
            sum_rows(&self.costs, party, &mut self.rents[..problem.tables]);
            own.iter().for_each(|&table| self.rents[table] -= CROWDING * party.slots.len() as u32);
            self.shoppers[index].price_joins(problem, &mut self.rents);
            self.shoppers[index].cheapest(party.home.is_some(), &self.rents).map(|rank| party.options[rank])
        });
        if Some(cheapest.ok_or(NoRoom::Full)?) != self.layout[index] {
            self.put(index, cheapest);
        }
        Ok(())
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
        let least = self.problem.parties.iter().zip(&self.shoppers).filter_map(|(party, shopper)| {
            sum_rows(&self.trends, party, &mut self.rents[..self.problem.tables]);
            shopper.price_joins(self.problem, &mut self.rents);
            shopper.least(0, &self.rents).map(u64::from)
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
