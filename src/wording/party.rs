//! Where and when a party sits, and what it avoids.

use base::language::{and_list, said};
use base::t;
use base::time::Zone;
use booking::board::Stage;
use booking::{Booking, Wait};
use restaurant::Allergen;

use crate::Label;
use crate::food::{LineWords, allergy_warning};

/// What is said of a booking.
pub trait BookingWords {
    /// Its status as the desk names it.
    fn status_in_words(&self) -> &'static str;

    /// The name of its area, or `Any room inside` for an entry of the waitlist that names none.
    fn area_in_words(&self) -> String;

    /// `Table Window`, or `Tables 1 and 2`.
    fn tables_in_words(&self) -> String;

    /// `table Window`, for the middle of a sentence.
    fn tables_in_sentence(&self) -> String;

    /// `table 4 for 2 people on Friday 15 January, 18:00 until 20:00`.
    fn seating_in_words(&self, zone: &Zone) -> String;

    /// What the party avoids, and each dish that it has ordered all the same.
    fn allergy_alert(&self) -> Option<String>;
}

impl BookingWords for Booking {
    fn status_in_words(&self) -> &'static str {
        match self.status {
            _ if self.cancelled_late => Stage::CancelledLate.label(),
            _ if self.is_unpaid() => Stage::Unpaid.label(),
            status => status.label(),
        }
    }

    fn area_in_words(&self) -> String {
        if self.area.is_empty() && self.waitlist.is_some() {
            t!("Any room inside").into()
        } else {
            said(&self.area_name)
        }
    }

    fn tables_in_words(&self) -> String {
        if self.tables.is_empty() { t!("No table").into() } else { named_tables(&self.table_names()) }
    }

    fn tables_in_sentence(&self) -> String {
        if self.tables.is_empty() {
            return t!(context = "within a sentence", "no table").into();
        }
        tables_in_sentence(&self.table_names())
    }

    fn seating_in_words(&self, zone: &Zone) -> String {
        let tables = self.tables_in_sentence();
        let date_and_time = self.sitting.in_words(zone);
        let end = zone.local(self.sitting.span.end).1;
        if self.guests == 0 {
            return t!("{tables} on {date_and_time} until {end}", tables, date_and_time, end);
        }
        t!(
            "{tables} for {count} person on {date_and_time} until {end}"
                | "{tables} for {count} people on {date_and_time} until {end}",
            count = self.guests,
            tables,
            date_and_time,
            end
        )
    }

    fn allergy_alert(&self) -> Option<String> {
        let lines = self.order.lines.iter();
        let warnings = lines.filter_map(|line| allergy_warning(&line.name_in_words(), &line.allergens, &self.avoids));
        let avoids = t!("Avoids {allergens}.", allergens = Allergen::list(&self.avoids));
        (!self.avoids.is_empty()).then(|| warnings.fold(avoids, |alert, warning| alert + " " + &warning))
    }
}

/// What is said of an entry of the waitlist.
pub trait WaitWords {
    /// `18:00 to 20:00`, or `18:00`.
    fn times_in_words(&self) -> String;
}

impl WaitWords for Wait {
    fn times_in_words(&self) -> String {
        let Self { from, until, .. } = *self;
        if from == until { from.shown() } else { t!(context = "times of day", "{from} to {until}", from, until) }
    }
}

/// `Table Window`, or `Tables 1 and B2`.
pub fn named_tables(names: &[String]) -> String {
    let count = names.len();
    called(names, |names| t!("Table {names}" | "Tables {names}", count, names))
}

/// `table 4` or `tables 1 and 2`, for the middle of a sentence.
pub fn tables_in_sentence(names: &[String]) -> String {
    let count = names.len();
    called(names, |names| t!(context = "within a sentence", "table {names}" | "tables {names}", count, names))
}

/// Names with the word for a table, unless they have it already, as `Stammtisch` and `Chef's table` do.
fn called(names: &[String], with_the_word: impl Fn(&str) -> String) -> String {
    let (bare, word) = (listed(names), with_the_word("").trim().to_lowercase());
    if bare.to_lowercase().contains(&word) { bare } else { with_the_word(&tables_after_word(names)) }
}

/// A table's name as it stands after the word for a table. Most languages set one that is a word in quotation marks.
pub fn table_after_word(name: &str) -> String {
    let name = said(name);
    if name.contains(|sign: char| sign.is_ascii_digit()) {
        return name;
    }
    t!(context = "a table's own name, after the word for a table", "{name}", name)
}

/// As [`table_after_word`], for a list.
pub fn tables_after_word(names: &[String]) -> String {
    and_list(&names.iter().map(|name| table_after_word(name)).collect::<Vec<_>>())
}

/// `5 of 12 seats left`.
pub fn seats_left(left: u32, seats: u32) -> String {
    t!("{left} of {count} seat left" | "{left} of {count} seats left", count = seats, left)
}

/// `Window and B2`.
fn listed(names: &[String]) -> String {
    and_list(&names.iter().map(|name| said(name)).collect::<Vec<_>>())
}
