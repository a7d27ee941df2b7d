//! The bound on work: a count of the places looked at, so that answers do not depend on the clock.

use super::NoRoom;
use super::problem::Problem;

/// The work that one stage may still do. It grows with the problem, so that a small floor is never kept waiting.
pub struct Budget(usize);

impl Budget {
    /// The larger share, since running out here can turn away a party that would fit.
    pub fn for_pricing(problem: &Problem) -> Self {
        Self(options(problem).saturating_mul(500).min(5_000_000))
    }

    /// The smaller share, though enough to search a small problem to its end.
    pub fn for_search(problem: &Problem) -> Self {
        Self(options(problem).saturating_mul(200).clamp(50_000, 1_000_000))
    }

    /// For a search after pricing has found nothing. On a large floor it then seldom does.
    pub fn for_last_try(problem: &Problem) -> Self {
        Self(Self::for_search(problem).0.min(100_000))
    }

    /// Pays for looking at so many places.
    pub fn spend(&mut self, looks: usize) -> Result<(), NoRoom> {
        self.0 = self.0.checked_sub(looks).ok_or(NoRoom::OutOfBudget)?;
        Ok(())
    }
}

fn options(problem: &Problem) -> usize {
    problem.parties.iter().map(|party| party.options.len()).sum()
}
