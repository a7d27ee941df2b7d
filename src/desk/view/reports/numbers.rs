//! A report's numbers in the reader's forms.

use base::language::number;
use base::t;
use booking::report::Share;

/// `1,250`.
pub fn whole(count: u64) -> String {
    number(count as f64, 0)
}

/// `12.5%`, `40%`, or a dash for a share of nothing.
pub fn percent(share: Share) -> String {
    share.per_mille().map_or_else(|| "–".into(), |parts| t!("{percent}%", percent = number(parts as f64 / 10.0, 1)))
}
