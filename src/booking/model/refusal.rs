//! Every reason for saying no, in the words that the guest reads.

use base::text::{count, quoted, sentence_list};
use base::time::{ClockTime, Date};
use restaurant::{Restaurant, TableNumber};
use serde::{Deserialize, Serialize};

use super::field::Field;
use crate::{MOST_OF_A_DISH, Order};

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
    #[error("Online bookings need {} notice. For {time}, please phone us on {phone}.", notice_in_words(*.minutes))]
    ShortNotice { time: ClockTime, minutes: u32, phone: String },
    #[error(
        "At {time} there is not long enough before we close for a party of {guests}. Please choose an earlier time."
    )]
    TooLateForParty { time: ClockTime, guests: u32 },
    #[error("We take parties of up to {most} online. For a larger one, please phone us on {phone}.")]
    OverLargestParty { most: u32, phone: String },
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
    #[error("{0} opens for booking nearer the day, when there is a forecast. Until then, please choose a room inside.")]
    BeyondForecast(String),

    #[error("Please choose a table.")]
    NoTable,
    #[error("We have no table for {guests} at that time. {}", other_times(.nearest))]
    NoRoom { guests: u32, nearest: Vec<ClockTime> },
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
    #[error("Table {table} is kept for parties of {least} or more. Please choose a smaller table.")]
    UnderMinimum { table: TableNumber, least: u32 },
    #[error("{area} is for parties of {least} or more. Please choose another area.")]
    PartyTooSmall { area: String, least: u32 },
    #[error("Those tables cannot be pushed together. Please choose others, or phone us.")]
    NotAJoin,
    #[error("Together, those tables are for parties of {least} to {most}. Please choose others.")]
    JoinDoesNotSuit { least: u32, most: u32 },

    #[error("{} is not on the menu.", quoted(.0))]
    UnknownDish(String),
    #[error("{0} is sold out.")]
    SoldOut(String),
    #[error("Please list {} once, with a quantity from 1 to {MOST_OF_A_DISH}.", quoted(.0))]
    BadQuantity(String),
    #[error(
        "{} {} not served at {time} on {}.",
        sentence_list(.dishes, "and"), if .dishes.len() == 1 { "is" } else { "are" }, .date.long()
    )]
    NotServed { dishes: Vec<String>, date: Date, time: ClockTime },
    #[error("{dish} needs one choice for {}: {}.", quoted(.choice), sentence_list(.options, "or"))]
    NoOption { dish: String, choice: String, options: Vec<String> },
    #[error("{dish} has no option {}. Please choose from the menu again.", quoted(.option))]
    UnknownOption { dish: String, option: String },
    #[error("{} is not an allergen that our menu lists. Please tell us of it in the notes.", quoted(.0))]
    UnknownAllergen(String),
    /// It holds the order at today's prices.
    #[error("Our prices have changed, and the total is now {}.", .0.pricing.show(.0.total()))]
    TotalChanged(Box<Order>),
    #[error("{1}")]
    Contact(Field, String),

    #[error("We keep no waitlist for that. Please phone us on {phone}.")]
    NoWaitlist { phone: String },
    #[error(
        "No sitting for your party starts from {from} to {until}. Please put the earlier time first, or choose others."
    )]
    NoSittingBetween { from: ClockTime, until: ClockTime },
    #[error(
        "You are already on the waitlist for that part of {}, and keep your place. To change it, leave the list from \
         its page or its email, and join again.",
        .0.long()
    )]
    AlreadyWaiting(Date),
    #[error("This guest has joined the waitlist again for that service, and keeps that entry.")]
    HasJoinedAgain,
    #[error("We have a table for you at {0}, so there is no need to wait. Book it, or choose times that leave it out.")]
    NoNeedToWait(ClockTime),
    #[error("That table is not on offer now.")]
    NoOffer,
    #[error("That is a booking, and is not on the waitlist.")]
    NotOnWaitlist,
    #[error("That is a place on the waitlist, and not a booking.")]
    NotYetBooked,

    #[error("We cannot find that booking.")]
    UnknownBooking,
    #[error("That booking has started or was cancelled, so it cannot be changed here. Please phone us.")]
    NoLongerOpen,
    #[error("This booking is not one that we are expecting. It may have been cancelled, or have started.")]
    NotExpected,
    #[error(
        "It is too near the time to change this booking online. Please phone us on {phone}. You can still cancel it here."
    )]
    TooLateToChange { phone: String },
    #[error(
        "You have reached our limit of {} online. For another, please phone us on {phone}.",
        count(*.most as usize, "booking", "bookings")
    )]
    TooManyBookings { most: u32, phone: String },
    #[error("Too many bookings have come from this network today. Please phone us on {phone}.")]
    TooManyFromNetwork { phone: String },
    #[error("This link does not confirm it. The booking's own page shows how it stands.")]
    NotTheGuestsToConfirm,
    #[error("Someone else has just changed this booking. Please look at it again.")]
    ChangedMeanwhile,
    #[error("That Idempotency-Key was used for a different booking.")]
    KeyReused,
    #[error("The length must be from 15 minutes to 24 hours.")]
    BadLength,
    #[error("No room has a free table for {0} then. Try another time.")]
    NoRoomIndoors(u32),
    #[error("There is not room inside for all of them. Move those that fit one at a time.")]
    NoRoomForAll,
    #[error("Only two parties that hold tables can be swapped.")]
    NothingToSwap,
    #[error("The staff note may have at most {} characters, and no hidden control character.", Field::Notes.limit())]
    BadStaffNotes,
    #[error("{0}")]
    BadLink(String),
    #[serde(skip)]
    #[error("The booking in the backup is damaged: {0}.")]
    Malformed(#[serde(skip)] &'static str),
}

impl Refusal {
    /// Its message, with any table called by its label.
    pub fn in_words(&self, restaurant: &Restaurant) -> String {
        match *self {
            Self::OtherArea(table)
            | Self::Taken(table)
            | Self::Booked(table)
            | Self::SpareTable(table)
            | Self::TooSmall { table, .. }
            | Self::UnderMinimum { table, .. } => {
                // In each of these, the table is the first number.
                self.to_string().replacen(&table.to_string(), &restaurant.table_name(table), 1)
            }
            _ => self.to_string(),
        }
    }
}

fn other_times(times: &[ClockTime]) -> String {
    match &times.iter().map(ToString::to_string).collect::<Vec<_>>()[..] {
        [] => "Please try another day or area.".into(),
        times => format!("We have one at {}.", sentence_list(times, "or")),
    }
}

/// `1 hour's`, or `90 minutes'`.
fn notice_in_words(minutes: u32) -> String {
    match minutes as usize {
        minutes if minutes.is_multiple_of(60) => count(minutes / 60, "hour's", "hours'"),
        minutes => count(minutes, "minute's", "minutes'"),
    }
}

fn days_ahead_in_words(days: u32) -> String {
    if days == 0 { "for today only".into() } else { format!("up to {} ahead", count(days as usize, "day", "days")) }
}
