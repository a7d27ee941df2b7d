//! The rules that the host's form would bend. A guest is told what to do instead, and the host only the rule.

use base::t;
use booking::host::Caution;

use crate::{InWords, named_tables, table_after_word};

impl InWords for Caution {
    fn in_words(&self) -> String {
        match *self {
            Self::NeedsChairs { ref tables, chairs, guests } => t!(
                "{tables} would need {count} more chair for {guests} people."
                    | "{tables} would need {count} more chairs for {guests} people.",
                count = chairs,
                tables = named_tables(tables),
                guests
            ),
            Self::NotServed(ref refusal) | Self::Event(ref refusal) => refusal.in_words(),
            Self::OverCap(time) => t!("This goes over the cap on arrivals at {time}.", time),
            Self::ShortNotice(minutes) => t!(
                "Guests must book {count} minute ahead." | "Guests must book {count} minutes ahead.",
                count = minutes
            ),
            Self::OverLargestParty(most) => t!("The largest party online is {most}.", most),
            Self::UnderMinimum { ref table, least } => {
                t!("Table {table} is kept for parties of {least} or more.", table = table_after_word(table), least)
            }
            Self::NotAJoin => t!("These tables are not listed as a join.").into(),
            Self::JoinDoesNotSuit { least, most } => t!("This join is for parties of {least} to {most}.", least, most),
        }
    }
}

/// One sentence after another.
impl InWords for [Caution] {
    fn in_words(&self) -> String {
        self.iter().map(InWords::in_words).collect::<Vec<_>>().join(" ")
    }
}
