//! The periods and the rates of a report.

use base::language::number;
use base::t;
use booking::report::{Period, Share};

use crate::InWords;

/// `1 Mar to 7 Mar 2027`, or `March 2027`.
impl InWords for Period {
    fn in_words(&self) -> String {
        match self {
            Self::Week(_) => {
                let (first_day, last_day) = (self.first().short(), self.last().short_with_year());
                t!(context = "a week", "{first_day} to {last_day}", first_day, last_day)
            }
            Self::Month(date) => date.month_and_year(),
        }
    }
}

/// `12.5%`, `40%`, or a dash.
impl InWords for Share {
    fn in_words(&self) -> String {
        match self.per_mille() {
            Some(parts) => t!("{percent}%", percent = number(parts as f64 / 10.0, 1)),
            None => "–".into(),
        }
    }
}
