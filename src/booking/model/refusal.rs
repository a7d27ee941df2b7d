//! Every reason for saying no.

use base::time::{ClockTime, Date};
use restaurant::TableNumber;
use serde::{Deserialize, Serialize};
use weather::Verdict;

use super::answer::AnswerProblem;
use super::field::{Field, FieldProblem};
use crate::Order;

/// Why a choice or a command is not allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's sentence, in `wording`, describes it")]
pub enum Refusal {
    NoDate,
    DatePassed(Date),
    TooFarAhead {
        date: Date,
        last: Date,
    },
    Closed {
        date: Date,
        reason: String,
    },
    NoTime,
    NotASitting {
        date: Date,
        time: ClockTime,
    },
    TimePassed(ClockTime),
    ShortNotice {
        time: ClockTime,
        minutes: u32,
        phone: String,
    },
    TooLateForParty {
        time: ClockTime,
        guests: u32,
    },
    OverLargestParty {
        most: u32,
        phone: String,
    },
    NoGuests,
    SlotFull(ClockTime),

    NoArea,
    AreaTooFarAhead {
        area: String,
        days_ahead: u32,
    },
    PartyTooLarge {
        area: String,
        capacity: u32,
        guests: u32,
    },
    AskForRoom {
        room: String,
        guests: u32,
    },
    Weather {
        area: String,
        verdict: Verdict,
    },
    BeyondForecast(String),
    /// The same, in an area that would keep a place inside if there were one.
    NoShelter(String),
    NoPlaceInside(String),
    KeptInside(TableNumber),
    NoWeatherToDecide,
    NoTableOutside,

    UnknownEvent(String),
    NotAtEvent {
        event: String,
        date: Date,
        time: ClockTime,
        area: String,
    },
    KeptForEvent {
        area: String,
        event: String,
    },
    EventFull {
        event: String,
        left: u32,
    },
    EventCancelled(String),
    EventMoved(String),

    NoTable,
    NoRoom {
        guests: u32,
        nearest: Vec<ClockTime>,
    },
    UnknownTable(TableNumber),
    OtherArea(TableNumber),
    Taken(TableNumber),
    Booked(TableNumber),
    SeatsLeft {
        table: TableNumber,
        left: u32,
        seats: u32,
    },
    TooSmall {
        table: TableNumber,
        seats: u32,
        guests: u32,
    },
    TooFewSeats {
        seats: u32,
        guests: u32,
    },
    SpareTable(TableNumber),
    UnderMinimum {
        table: TableNumber,
        least: u32,
    },
    PartyTooSmall {
        area: String,
        least: u32,
    },
    NotAJoin,
    JoinDoesNotSuit {
        least: u32,
        most: u32,
    },

    UnknownDish(String),
    SoldOut(String),
    BadQuantity(String),
    NotServed {
        dishes: Vec<String>,
        date: Date,
        time: ClockTime,
    },
    NoOption {
        dish: String,
        choice: String,
        options: Vec<String>,
    },
    UnknownOption {
        dish: String,
        option: String,
    },
    UnknownAllergen(String),
    /// It holds the order at today's prices.
    TotalChanged(Box<Order>),
    DinersClosed {
        phone: String,
    },
    DinerHasChosen(String),
    AllHaveChosen(u32),
    MoreDinersThanGuests(u32),
    Contact(Field, FieldProblem),
    Answer {
        question: String,
        label: String,
        problem: AnswerProblem,
    },

    NoWaitlist {
        phone: String,
    },
    NoSittingBetween {
        from: ClockTime,
        until: ClockTime,
    },
    AlreadyWaiting(Date),
    AlreadyBooked {
        phone: String,
    },
    HasJoinedAgain,
    NoNeedToWait(ClockTime),
    NoOffer,
    NotOnWaitlist,
    NotYetBooked,

    NothingToPay,
    CannotRefund,

    UnknownBooking,
    NoLongerOpen,
    NotExpected,
    TooLateToChange {
        phone: String,
    },
    TooManyBookings {
        most: u32,
        phone: String,
    },
    TooManyFromNetwork {
        phone: String,
    },
    NotTheGuestsToConfirm,
    ChangedMeanwhile,
    KeyReused,
    BadLength,
    NoRoomIndoors(u32),
    NoRoomForAll,
    NothingToSwap,
    BadStaffNotes,
    BadLink(BadLink),
    #[serde(skip)]
    Malformed(#[serde(skip)] Damage),
}

/// Why a link is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BadLink {
    /// It was cut short or altered.
    Damaged,
    /// A later release made it.
    Newer,
    /// It is longer than any booking's.
    TooLong,
    /// It holds something that the booking page never writes.
    Malformed,
    /// Its booking was entered at the desk.
    NotTheGuests,
    /// The book has another link for the same booking, which says otherwise.
    Contradicts,
    /// Its party has been marked as arrived, left or a no-show.
    TooLate,
}

impl From<BadLink> for Refusal {
    fn from(why: BadLink) -> Self {
        Self::BadLink(why)
    }
}

/// What is wrong with a booking in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Its id or reference is not plain letters and digits.
    Id,
    /// Its times do not match its date.
    Times,
    /// Its tables or its number of guests are out of range.
    Seating,
    /// The area that it asked for is not plain letters and digits.
    Area,
    /// It is on the waitlist, and does not say what for.
    Wait,
    /// An answer is too long, or holds a control character.
    Answers,
    /// It has more diners than guests, or one whose name or id cannot be stored.
    Diners,
}
