//! The question in the form that the solvers share: the parties that matter, and a grid of tables by slots.

use std::ops::Range;

use super::floor::Floor;
use super::ranking::Waste;
use super::timeline::{Slots, linked_to_unseated};
use super::{Assignment, Party, Place, Plan};

/// A place for each of a problem's parties, or none while it waits.
pub type Layout = Vec<Option<usize>>;

/// A party whose place is open to choice.
pub struct Candidate {
    /// Its index among the caller's parties.
    index: usize,
    /// The slots in which it sits.
    pub slots: Range<usize>,
    /// Where it sits now.
    pub home: Option<usize>,
    /// The places that it may have and that no fixed party holds: its home, then the least wasteful first.
    pub options: Vec<usize>,
}

/// Each candidate needs one of its options, and no two may share a cell: one table in one slot.
pub struct Problem {
    /// The candidates, in order of their start.
    pub parties: Vec<Candidate>,
    /// The tables of each place: the caller's places, then the homes.
    pub places: Vec<Vec<usize>>,
    /// How many tables there are.
    pub tables: usize,
    /// How many slots there are.
    pub slots: usize,
}

impl Problem {
    /// Leaves out the fixed parties, whose only part is to strike options from the others.
    pub fn new(places: &[Place], parties: &[Party]) -> Self {
        let floor = Floor::new(places, parties).held_by(parties.iter().filter(|party| party.seated));
        let (fixed, open): (Vec<_>, _) = (0..parties.len()).partition(|&index| is_fixed(&parties[index], &floor));
        let blocked = floor.held_by(fixed.iter().map(|&index| &parties[index]));
        let open = linked_to_unseated(parties, open);
        let slots = Slots::new(&open.iter().map(|&index| parties[index].span).collect::<Vec<_>>());

        let mut tables: Vec<_> = places.iter().map(|place| floor.indexes(&place.tables)).collect();
        let mut candidates = Vec::new();
        for index in open {
            let party = &parties[index];
            let held = if party.seated { floor.indexes(&party.tables) } else { Vec::new() };
            let is_option =
                |tables: &[usize]| !tables.is_empty() && *tables != held && blocked.clashes(tables, party.span) == 0;
            let mut ranked: Vec<_> = (party.choices.iter().copied())
                .filter(|&place| place < places.len() && is_option(&tables[place]))
                .map(|place| (Waste::new(party, &places[place], &tables[place], &floor), place))
                .collect();
            tiny_sort::unstable::sort(&mut ranked);
            let home = party.seated.then_some(tables.len());
            tables.extend(party.seated.then_some(held));
            let options = home.into_iter().chain(ranked.into_iter().map(|(_, place)| place)).collect();
            candidates.push(Candidate { index, slots: slots.within(party.span), home, options });
        }
        Self { parties: candidates, places: tables, tables: floor.tables(), slots: slots.count() }
    }

    /// The cells that the party would fill at the place: a run for each table.
    pub fn cells(&self, party: usize, place: usize) -> impl Iterator<Item = Range<usize>> {
        let Range { start, end } = self.parties[party].slots;
        self.places[place].iter().map(move |table| table * self.slots + start..table * self.slots + end)
    }

    /// Leaves each party only its home and its place in the layout.
    pub fn narrow_to(&mut self, layout: &Layout) {
        for (party, &place) in self.parties.iter_mut().zip(layout) {
            party.options.retain(|&option| [party.home, place].contains(&Some(option)));
        }
    }

    /// How the layout differs from the present one, in the caller's terms.
    pub fn plan(&self, layout: &Layout) -> Plan {
        let mut plan = Plan::default();
        for (party, &place) in self.parties.iter().zip(layout) {
            if let Some(place) = place.filter(|_| place != party.home) {
                let list = if party.home.is_some() { &mut plan.moves } else { &mut plan.seated };
                let position = list.partition_point(|earlier| earlier.party < party.index);
                list.insert(position, Assignment { party: party.index, place });
            }
        }
        plan
    }
}

/// Whether the party is seated, and either has no choice or does not have its tables to itself.
fn is_fixed(party: &Party, floor: &Floor) -> bool {
    let tables = floor.indexes(&party.tables);
    party.seated && (party.choices.is_empty() || tables.is_empty() || floor.clashes(&tables, party.span) > tables.len())
}
