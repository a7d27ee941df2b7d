//! The days of the week, as the reader orders them.

use base::language::first_weekday;
use base::time::Date;

/// Each day's place from Monday, and a date that falls on it, for its name.
pub fn days() -> impl Iterator<Item = (usize, Date)> {
    (first_weekday()..).take(7).map(|day| (day % 7, Date::on_weekday(day % 7)))
}
