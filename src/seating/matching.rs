//! A quick proof that the floor is full: at some moment, the parties present cannot each have a table of their own.

use super::problem::Problem;

/// Whether some slot has no matching of parties to tables. A join counts as just one of its tables, so a matching does
/// not show that there is room.
pub fn is_overfull(problem: &Problem) -> bool {
    let keys = key_tables(problem);
    (0..problem.slots).any(|slot| {
        let present = || problem.parties.iter().enumerate().filter(|(_, party)| party.slots.contains(&slot));
        let mut matching = Matching { problem, keys: &keys, holders: vec![None; problem.tables] };
        for (index, party) in present() {
            if let Some(home) = party.home {
                matching.holders[keys[home]] = Some(index);
            }
        }
        present().any(|(index, party)| party.home.is_none() && !matching.add(index, &mut vec![false; problem.tables]))
    })
}

/// The table that stands for each place. Any would be sound; the one that most parties want gives the most proofs.
fn key_tables(problem: &Problem) -> Vec<usize> {
    let mut demand = vec![0; problem.tables];
    for &place in problem.parties.iter().flat_map(|party| &party.options[usize::from(party.home.is_some())..]) {
        for &table in &problem.places[place] {
            demand[table] += 1_usize;
        }
    }
    let most_wanted = |tables: &Vec<usize>| tables.iter().copied().max_by_key(|&table| demand[table]);
    problem.places.iter().map(|tables| most_wanted(tables).unwrap_or_default()).collect()
}

struct Matching<'a> {
    problem: &'a Problem,
    keys: &'a [usize],
    holders: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Finds the party a table along an augmenting path, if there is one.
    fn add(&mut self, party: usize, seen: &mut [bool]) -> bool {
        for &place in &self.problem.parties[party].options {
            let table = self.keys[place];
            if !std::mem::replace(&mut seen[table], true)
                && self.holders[table].is_none_or(|other| self.add(other, seen))
            {
                self.holders[table] = Some(party);
                return true;
            }
        }
        false
    }
}
