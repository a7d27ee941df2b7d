//! Whether a party sits outside, and what it has in case of bad weather.

use base::language::said;
use base::t;
use base::time::{Date, Instant, Zone};
use booking::{Booking, next_daytime};
use restaurant::Restaurant;

use crate::tables_in_sentence;

/// What a guest is promised for a sitting on a date, by the names of the two areas.
pub fn promise(outside: &str, room: &str, decide_at: Instant, date: Date, zone: &Zone) -> String {
    let (day, time) = zone.local(next_daytime(decide_at, zone));
    let place = t!("In {area} if the weather allows, otherwise in {room}.", area = said(outside), room = said(room));
    let when = match day == date {
        true => t!("We will tell you by {time} on the day.", time),
        false => t!("We will tell you by {time} on {date}.", time, date = day.long()),
    };
    format!("{place} {when}")
}

/// For a guest who can book outside only by the forecast.
pub fn no_place_inside() -> &'static str {
    t!("We cannot keep a place inside for you at this time.")
}

/// How it stands with a booking's place outside, for its guest. Nothing, unless its area keeps places inside.
pub fn for_guest(booking: &Booking, restaurant: &Restaurant) -> Option<String> {
    let area = said(&booking.area_name);
    match (&booking.fallback, &booking.weather_decided) {
        _ if !booking.status.holds_tables() => None,
        (Some(own), _) => Some(promise(
            &booking.area_name,
            &own.area_name,
            own.decide_at,
            booking.sitting.date,
            &restaurant.hours.zone,
        )),
        (_, Some(booked)) if booking.is_brought_in() => Some(t!(
            "We cannot count on the weather for {area}, so your table is in {room}.",
            area = said(&booked.area_name),
            room = area
        )),
        (_, Some(_)) => Some(t!("Your table is outside, in {area}.", area)),
        (None, None) => lacks_place_inside(booking, restaurant).then(|| no_place_inside().into()),
    }
}

/// The same in short, for the desk.
pub fn for_staff(booking: &Booking, restaurant: &Restaurant) -> Option<String> {
    match (&booking.fallback, &booking.weather_decided) {
        _ if !booking.status.is_expected() || !booking.status.holds_tables() => None,
        (Some(own), _) => Some(t!(
            "In bad weather: {room}, {tables}",
            room = own.area_name,
            tables = tables_in_sentence(&restaurant.table_names(&own.tables))
        )),
        (_, Some(booked)) if booking.is_brought_in() => Some(t!("Brought in from {area}", area = booked.area_name)),
        (_, Some(_)) => Some(t!("Stays outside").into()),
        (None, None) => lacks_place_inside(booking, restaurant).then(|| t!("No place inside").into()),
    }
}

fn lacks_place_inside(booking: &Booking, restaurant: &Restaurant) -> bool {
    let is_party = booking.guests > 0 && booking.event.is_none() && booking.status.is_expected();
    is_party && restaurant.area(&booking.area).is_some_and(|area| area.fallback.is_some())
}
