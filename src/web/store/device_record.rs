//! How a booking is laid out in IndexedDB.
//!
//! The booking stands under its id, as every release has written it. What only staff see stands beside it, under the
//! key `[id]`, so that a page of an earlier release that is still open can go on booking and cannot overwrite it.

use base::json;
use base::time::{ClockTime, Date, Instant, Span};
use base::versioned::{self, Unreadable, Versioned};
use booking::{Allocation, Booking, BookingId, Event, Occupancy, Status};
use js_sys::{Array, JSON};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

/// What only staff see of a booking.
#[derive(Default, Serialize, Deserialize)]
pub struct StaffPart {
    pub staff_notes: String,
    pub history: Vec<Event>,
}

impl Versioned for StaffPart {
    /// Above that of the first bookings, so that a page which takes this for one calls it newer, not damaged.
    const VERSION: u32 = 2;
}

pub fn booking_key(id: &BookingId) -> JsValue {
    JsValue::from(&id.0)
}

pub fn staff_key(id: &BookingId) -> JsValue {
    Array::of1(&booking_key(id)).into()
}

pub fn encode(value: &impl Versioned) -> Result<JsValue, Unreadable> {
    JSON::parse(&versioned::encode(value)).map_err(|_| Unreadable::Damaged)
}

pub fn decode<T: Versioned>(stored: &JsValue) -> Result<T, Unreadable> {
    versioned::decode(&text(stored))
}

/// What a record holds. There is no telling for one that a later release wrote.
pub fn allocations_of(stored: &JsValue) -> Result<Vec<Allocation>, Unreadable> {
    match decode::<Booking>(stored) {
        Ok(booking) => Ok(Allocation::of(&booking)),
        Err(Unreadable::Damaged) => Ok(salvage_claim(stored).into_iter().collect()),
        Err(newer) => Err(newer),
    }
}

/// A damaged record keeps whichever tables it still names: for its whole day, if it has lost its hours.
fn salvage_claim(stored: &JsValue) -> Option<Allocation> {
    let data = &json::parse(text(stored).as_bytes())?["data"];
    if json::read(&data["status"]).is_some_and(|status: Status| !status.holds_tables()) {
        return None;
    }
    let span = json::read(&data["sitting"]["span"]).or_else(|| json::read(&data["sitting"]["date"]).map(whole_day))?;
    let tables = data["tables"].as_array()?.iter().filter_map(json::read).collect();
    let occupancy = Occupancy::new(tables, span, json::read(&data["guests"]).unwrap_or(0));
    let id = json::read(&data["id"]).unwrap_or(BookingId(String::new()));
    Some(Allocation { id, occupancy, sitting: json::read(&data["sitting"]) })
}

/// From the date's start in the earliest zone to its end in the latest.
fn whole_day(date: Date) -> Span {
    let midnight = Instant::utc(date, ClockTime::from_minutes(0));
    Span { start: midnight.plus_minutes(-14 * 60), end: midnight.plus_minutes(36 * 60) }
}

fn text(stored: &JsValue) -> String {
    JSON::stringify(stored).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
