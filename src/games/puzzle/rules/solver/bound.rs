//! A number of moves that a position is sure to need.
//!
//! **The sum.** A move shifts one box, and at best that box could stop wherever it liked. So the
//! moves that each box would need with *free* stops can be added up.
//!
//! **The surcharge.** Stops are not free. A box either gets out alone, on walls, or it travels alone
//! until its first stop against a helper, which must go to the right cell before its own door. The
//! cheapest of those choices costs something over the sum. Several boxes may share one helper's
//! detour, so only the largest surcharge is added. A box that no choice saves proves a dead end.
//!
//! Each term is the exact distance in an easier game, so a move lowers the bound by at most one.

use std::collections::VecDeque;

use kit::geometry::Direction;

use super::floor::{Floor, Lane, OUT, Spot};
use crate::rules::{Cell, Colour};

/// A number of moves, where the largest means that none is enough.
type Cost = u16;
const NEVER: Cost = Cost::MAX;

/// A cost for each spot.
type Costs = Vec<Cost>;

#[derive(Clone, Copy, PartialEq)]
enum Stops {
    Anywhere,
    AtWalls,
}

/// The tables for one level. Those for a colour that has no box are empty.
pub struct Bound {
    floor: Floor,
    lanes: Vec<Lane>,
    free: [Costs; 4],
    alone: [Costs; 4],
    /// For a box's colour and spot, the surcharge with a helper of each colour on each spot. Made when first needed.
    helped: Vec<Option<Box<[Costs; 4]>>>,
    helped_bytes: usize,
}

impl Bound {
    pub fn new(floor: &Floor, colours: &[Colour]) -> Self {
        let lanes = floor.lanes();
        let to_door = |stops| {
            Colour::ALL.map(|colour| {
                if !colours.contains(&colour) {
                    return Costs::new();
                }
                let mut costs = vec![NEVER; floor.area()];
                costs[usize::from(OUT)] = 0;
                settle(&lanes, colour, stops, costs)
            })
        };
        let free = to_door(Stops::Anywhere);
        let alone = to_door(Stops::AtWalls);
        Self { floor: floor.clone(), lanes, free, alone, helped: vec![None; 4 * floor.area()], helped_bytes: 0 }
    }

    /// What the tables that grow with the search have taken.
    pub fn bytes(&self) -> usize {
        self.helped_bytes
    }

    /// One box's part of the sum, unless it is cut off from its doors.
    #[inline]
    pub fn free(&self, colour: Colour, spot: Spot) -> Option<u32> {
        finite(self.free[colour as usize][usize::from(spot)])
    }

    /// The sum, unless a box is cut off from its doors.
    pub fn sum(&self, colours: &[Colour], spots: &[Spot]) -> Option<u32> {
        colours.iter().zip(spots).map(|(&colour, &spot)| self.free(colour, spot)).sum()
    }

    /// The surcharge of a position that has a sum, unless it is a dead end.
    pub fn surcharge(&mut self, colours: &[Colour], spots: &[Spot]) -> Option<u32> {
        let mut largest = 0;
        for index in 0..spots.len() {
            let colour = colours[index];
            let spot = spots[index];
            let mut cheapest =
                over(self.alone[colour as usize][usize::from(spot)], self.free[colour as usize][usize::from(spot)]);
            if cheapest <= largest {
                continue;
            }
            let helped = self.helped(colour, spot);
            for helper in 0..spots.len() {
                if helper != index {
                    cheapest = cheapest.min(helped[colours[helper] as usize][usize::from(spots[helper])]);
                }
            }
            largest = largest.max(cheapest);
        }
        finite(largest)
    }

    #[inline]
    fn helped(&mut self, colour: Colour, spot: Spot) -> &[Costs; 4] {
        let Self { floor, lanes, free, helped, helped_bytes, .. } = self;
        helped[colour as usize * floor.area() + usize::from(spot)].get_or_insert_with(|| {
            let first_help = first_help(floor, colour, spot, &free[colour as usize]);
            Box::new(Colour::ALL.map(|helper| {
                let free = &free[helper as usize];
                *helped_bytes += size_of_val(&free[..]);
                if free.is_empty() {
                    return Costs::new();
                }
                let from_post = first_help.iter().zip(free).map(|(&help, &free)| help.saturating_add(free));
                let by_post = settle(lanes, helper, Stops::Anywhere, from_post.collect());
                by_post.iter().zip(free).map(|(&by_post, &free)| over(by_post, free)).collect()
            }))
        })
    }
}

#[inline]
fn finite(cost: Cost) -> Option<u32> {
    (cost != NEVER).then_some(cost.into())
}

#[inline]
fn over(cost: Cost, least: Cost) -> Cost {
    if cost == NEVER { NEVER } else { cost - least }
}

/// For each spot, what a box pays over its free cost if its first stop against a helper is with the helper there.
fn first_help(floor: &Floor, colour: Colour, start: Spot, free: &Costs) -> Costs {
    let mut costs = vec![NEVER; floor.area()];
    let mut seen = vec![false; floor.area()];
    seen[usize::from(start)] = true;
    seen[usize::from(OUT)] = true;
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((from, moves)) = queue.pop_front() {
        for direction in Direction::ALL {
            for (stop, helper) in floor.ahead(from, direction).zip(floor.ahead(from, direction).skip(1)) {
                let cost = over(free[usize::from(stop)].saturating_add(moves), free[usize::from(start)]);
                costs[usize::from(helper)] = cost.min(costs[usize::from(helper)]);
            }
            let to = floor.slide(colour, from, direction);
            if !std::mem::replace(&mut seen[usize::from(to)], true) {
                queue.push_back((to, moves + 1));
            }
        }
    }
    costs
}

/// Given what it costs to finish at each spot, finds the cheapest way from each spot by any number of slides.
fn settle(lanes: &[Lane], colour: Colour, stops: Stops, mut costs: Costs) -> Costs {
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for Lane { spots, end } in lanes {
            let mut ahead = costs[usize::from(if *end == Cell::Door(colour) { OUT } else { spots[0] })];
            for &spot in spots {
                let cost = &mut costs[usize::from(spot)];
                if ahead.saturating_add(1) < *cost {
                    (*cost, is_settled) = (ahead + 1, false);
                } else if stops == Stops::Anywhere && *cost < ahead {
                    ahead = *cost;
                }
            }
        }
    }
    costs
}
