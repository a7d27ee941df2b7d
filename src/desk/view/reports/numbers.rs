//! A report's numbers in the reader's forms.

use base::language::number;

/// `1,250`.
pub fn whole(count: u64) -> String {
    number(count as f64, 0)
}
