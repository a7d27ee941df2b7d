//! Every reason for saying no, in the words that the guest reads.

use serde::{Deserialize, Serialize};

use super::{Field, MOST_OF_A_DISH, Order};
use crate::restaurant::TableNumber;
use crate::text::{count, quoted};
use crate::time::{ClockTime, Date};

/// Why a choice or a command is not allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum Refusal {
    #[error("Please choose a date.")]
    NoDate,
    #[error("{} has passed.", .0.long())]
    DatePassed(Date),
    #[error("{} is too far ahead. We take bookings up to {}.", .date.long(), .last.long())]
    TooFarAhead { date: Date, last: Date },
    #[error("We are closed on {}{}{reason}.", .date.long(), if .reason.is_empty() { "" } else { ": " })]
    Closed { date: Date, reason: String },
    #[error("Please choose a time.")]
    NoTime,
    #[error("No sitting starts at {time} on {}.", .date.long())]
    NotASitting { date: Date, time: ClockTime },
    #[error("{0} has already passed.")]
    TimePassed(ClockTime),
    #[error("Please say how many people are coming.")]
    NoGuests,
    #[error("We cannot welcome that many more guests at {0}. Please choose another time, or phone us.")]
    SlotFull(ClockTime),

    #[error("Please choose an area.")]
    NoArea,
    #[error("{area} can be booked {}.", days_ahead_in_words(*.days_ahead))]
    AreaTooFarAhead { area: String, days_ahead: u32 },
    #[error("{area} seats at most {capacity}. For a party of {guests}, please phone us.")]
    PartyTooLarge { area: String, capacity: u32, guests: u32 },
    #[error("{area} is closed: {reason}.")]
    Weather { area: String, reason: String },

    #[error("Please choose a table.")]
    NoTable,
    #[error("There is no table {0}.")]
    UnknownTable(TableNumber),
    #[error("Table {0} is in another area.")]
    OtherArea(TableNumber),
    #[error("Table {0} is already taken.")]
    Taken(TableNumber),
    #[error("Table {0} is booked at that time.")]
    Booked(TableNumber),
    #[error("Table {table} seats {seats}, which is too small for {guests} people.")]
    TooSmall { table: TableNumber, seats: u32, guests: u32 },
    #[error("That is {seats} seats for {guests} people. Please add another table.")]
    TooFewSeats { seats: u32, guests: u32 },
    #[error("Your party does not need table {0} as well.")]
    SpareTable(TableNumber),

    #[error("{} is not on the menu.", quoted(.0))]
    UnknownDish(String),
    #[error("{0} is sold out.")]
    SoldOut(String),
    #[error("Please list {} once, with a quantity from 1 to {MOST_OF_A_DISH}.", quoted(.0))]
    BadQuantity(String),
    /// It holds the order at today's prices.
    #[error("Our prices have changed, and the total is now {}.", .0.pricing.show(.0.total()))]
    TotalChanged(Box<Order>),
    #[error("{1}")]
    Contact(Field, String),

    #[error("We cannot find that booking.")]
    UnknownBooking,
    #[error("That booking has started or was cancelled, so it cannot be changed here. Please phone us.")]
    NoLongerOpen,
    #[error("Someone else has just changed this booking. Please look at it again.")]
    ChangedMeanwhile,
    #[error("That Idempotency-Key was used for a different booking.")]
    KeyReused,
    #[error("The length must be from 15 minutes to 24 hours.")]
    BadLength,
    #[error("No room has a free table for {0} then. Try another time.")]
    NoRoomIndoors(u32),
    #[error("Only two parties that hold tables can be swapped.")]
    NothingToSwap,
    #[error("The staff note may have at most {} characters, and no hidden control character.", Field::Notes.limit())]
    BadStaffNotes,
    #[serde(skip)]
    #[error("The booking in the backup is damaged: {0}.")]
    Malformed(#[serde(skip)] &'static str),
}

fn days_ahead_in_words(days: u32) -> String {
    if days == 0 { "for today only".into() } else { format!("up to {} ahead", count(days as usize, "day", "days")) }
}
