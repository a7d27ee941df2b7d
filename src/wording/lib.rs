//! The values that the rules return, in the language that is in force.
//!
//! `booking`, `seating` and `weather` hold no words. This crate gives their types methods that word them, through the
//! traits of its [`prelude`]. The owner's own words, such as an area's name, are given as the owner has translated them.

pub mod answer;
mod board;
mod caution;
pub mod deposit;
pub mod diners;
mod field;
mod food;
mod forecast;
mod guests;
mod link;
mod part;
mod party;
pub mod payment;
mod refusal;
mod report;
mod staff;
mod status;
mod store;
mod stranded;
pub mod terrace;

pub use board::minutes_in_words;
pub use food::{allergy_warning, name_with_options};
pub use forecast::{attribution, present_weather};
pub use party::{named_tables, seats_left, table_after_word, tables_after_word, tables_in_sentence};
pub use store::write_failure;

use base::language::Locale;
use restaurant::Restaurant;

/// Every trait of this crate, to import with `*`.
pub mod prelude {
    pub use crate::deposit::PaymentWords;
    pub use crate::food::{Cautions, FormWords, LineWords};
    pub use crate::guests::ListingWords;
    pub use crate::part::PartWords;
    pub use crate::party::{BookingWords, WaitWords};
    pub use crate::store::SecondTry;
    pub use crate::{InWords, InWordsAt, Label};
}

/// A value that can be worded by itself.
pub trait InWords {
    /// In the reader's language.
    fn in_words(&self) -> String;

    /// For a log, a file or a program, whichever language is in force.
    fn in_english(&self) -> String {
        Locale::english().apply(|| self.in_words())
    }
}

/// A value that may name a table by its number, or a moment.
pub trait InWordsAt {
    /// In the reader's language, with a restaurant's labels for its tables, and by its clocks.
    fn in_words_at(&self, restaurant: &Restaurant) -> String;
}

/// One of a few cases, each of which has a short name.
pub trait Label {
    /// Its name on the page.
    fn label(self) -> &'static str;
}
