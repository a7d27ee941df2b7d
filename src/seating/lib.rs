//! The seating engine: finds places for parties that have none, and moves as few others as it can.
//!
//! The caller says which places each party may have. The engine never changes a time, and never gives a table to two
//! parties at once. Its work is bounded by a count and not by the clock, so the same question gets the same answer.
//!
//! `matching` refuses most hopeless requests at once, `pricing` finds some plan or proves that there is none, and
//! `search` looks for the plan with the fewest moves. A SAT solver does not serve, since a full floor is a pigeonhole
//! problem: with a clause for each clash, batsat left most of the trattoria's refusals undecided after 50 ms.

mod budget;
mod floor;
mod matching;
mod pricing;
mod problem;
mod question;
mod ranking;
mod search;
mod timeline;

pub use question::{Assignment, NoRoom, Party, Place, Plan};

use budget::Budget;
use floor::Floor;
use problem::{Layout, Problem};
use ranking::Waste;

/// Where the rules find [`seat`] and [`fits`]. The shared book gives its own, which leave the runtime's thread.
#[derive(Clone, Copy)]
pub struct Engine {
    /// As [`seat`].
    pub seat: fn(&[Place], &[Party]) -> Result<Plan, NoRoom>,
    /// As [`fits`].
    pub fits: fn(&[Place], &[Party]) -> bool,
}

impl Engine {
    /// The engine in this very program.
    pub const LINKED: Self = Self { seat, fits };
}

/// Seats every unseated party, with the fewest moves, and then at the places that waste least.
///
/// If the work runs out with a plan in hand, that plan is returned, though another may have fewer moves.
///
/// # Errors
/// [`NoRoom`], when not all of them can be seated.
pub fn seat(places: &[Place], parties: &[Party]) -> Result<Plan, NoRoom> {
    if let Some(seated) = free_place(places, parties) {
        return Ok(Plan { seated: vec![seated], moves: Vec::new() });
    }
    let mut problem = Problem::new(places, parties);
    let found = any_layout(&problem)?;
    let best = search::fewest_moves(&problem, Budget::for_search(&problem)).or_else(|_| {
        // A search among just the moves that were found drops those that were needless.
        problem.narrow_to(&found);
        search::fewest_moves(&problem, Budget::for_search(&problem))
    });
    Ok(problem.plan(&best.unwrap_or(found)))
}

/// Whether [`seat`] would give a plan. It is quicker, since any plan will do.
pub fn fits(places: &[Place], parties: &[Party]) -> bool {
    any_layout(&Problem::new(places, parties)).is_ok()
}

/// What [`fits`] would answer, where that takes no search: one party is unseated, and either one of its choices is free
/// or no one can be moved.
pub fn fits_at_a_glance(places: &[Place], parties: &[Party]) -> Option<bool> {
    let mut unseated = parties.iter().filter(|party| !party.seated);
    let (Some(seeker), None) = (unseated.next(), unseated.next()) else { return None };
    let sitting: Vec<_> = parties.iter().filter(|party| party.seated && party.span.overlaps(seeker.span)).collect();
    let is_held = |table| sitting.iter().any(|party| party.tables.contains(table));
    let mut choices = seeker.choices.iter().filter_map(|&choice| places.get(choice));
    let is_free = choices.any(|place| !place.tables.iter().any(is_held));
    (is_free || sitting.iter().all(|party| party.choices.is_empty())).then_some(is_free)
}

/// If just one party is unseated, the least wasteful of its choices that no one has. That needs no search.
fn free_place(places: &[Place], parties: &[Party]) -> Option<Assignment> {
    let mut unseated = parties.iter().enumerate().filter(|(_, party)| !party.seated);
    let (Some((party, seeker)), None) = (unseated.next(), unseated.next()) else { return None };
    let floor = Floor::new(places, parties).held_by(parties.iter().filter(|party| party.seated));
    let free = seeker.choices.iter().filter_map(|&place| {
        let tables = floor.indexes(&places.get(place)?.tables);
        let is_free = !tables.is_empty() && floor.clashes(&tables, seeker.span) == 0;
        is_free.then(|| (Waste::new(seeker, &places[place], &tables, &floor), place))
    });
    free.min().map(|(_, place)| Assignment { party, place })
}

fn any_layout(problem: &Problem) -> Result<Layout, NoRoom> {
    if matching::is_overfull(problem) {
        return Err(NoRoom::Full);
    }
    match pricing::negotiate(problem) {
        Err(NoRoom::OutOfBudget) => search::fewest_moves(problem, Budget::for_last_try(problem)),
        decided => decided,
    }
}
