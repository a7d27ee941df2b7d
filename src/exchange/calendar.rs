//! A booking as an iCalendar file (RFC 5545). What a person reads of it is in the locale that is in force.

use base::language::said;
use base::t;
use base::text::{people, url_encode};
use base::time::Instant;
use booking::{Booking, Status};
use icalendar::Property;
use restaurant::Restaurant;
use wording::prelude::*;

use crate::labelled::{labelled, priced_dishes};

/// What a booking's calendar file is called.
pub fn file_name(booking: &Booking) -> String {
    let reference = booking.reference.to_string();
    t!(context = "a file's name, with no accents or spaces", "booking-{reference}", reference) + ".ics"
}

/// The `.ics` file for a booking. Importing a later one replaces the earlier event, or cancels it.
pub fn calendar_file(booking: &Booking, restaurant: &Restaurant, now: Instant) -> String {
    let method = is_off(booking).then_some("CANCEL");
    // RFC 5546 has a cancellation name who sends it, and whom it is for.
    let people = [("ORGANIZER", &restaurant.email), ("ATTENDEE", &booking.contact.email)];
    let named = people.iter().filter_map(|(role, address)| Some(Property::new(*role, method.and(mailto(address))?)));
    calendar(booking, restaurant, now, method, named)
}

/// A booking as it is mailed to a calendar (RFC 5546). A later one updates the event, or cancels it.
pub struct Invitation<'a> {
    /// The booking.
    pub booking: &'a Booking,
    /// Where it is.
    pub restaurant: &'a Restaurant,
    /// When it came to stand so.
    pub written: Instant,
    /// The address of the event's owner.
    pub organizer: &'a str,
    /// The address that the mail comes from, which may be another.
    pub sender: &'a str,
    /// The address that it goes to.
    pub attendee: &'a str,
}

impl Invitation<'_> {
    /// What it asks of the calendar. The MIME type must say the same.
    pub fn method(&self) -> &'static str {
        if is_off(self.booking) { "CANCEL" } else { "REQUEST" }
    }

    /// Its text. The attendee has booked, and so is not asked to answer.
    pub fn calendar(&self) -> String {
        let [organizer, sender, attendee] =
            [self.organizer, self.sender, self.attendee].map(|address| mailto(address).unwrap_or_default());
        let mut owner = Property::new("ORGANIZER", &organizer);
        // A parameter has no way to hold a quotation mark or a line break.
        owner.add_parameter("CN", &self.restaurant.name.text.replace('"', "'").replace(char::is_control, " "));
        if sender != organizer {
            owner.add_parameter("SENT-BY", &sender);
        }
        let mut guest = Property::new("ATTENDEE", attendee);
        guest
            .add_parameter("ROLE", "REQ-PARTICIPANT")
            .add_parameter("PARTSTAT", "ACCEPTED")
            .add_parameter("RSVP", "FALSE");
        calendar(self.booking, self.restaurant, self.written, Some(self.method()), [owner, guest])
    }
}

fn is_off(booking: &Booking) -> bool {
    matches!(booking.status, Status::Cancelled | Status::Declined)
}

fn calendar(
    booking: &Booking,
    restaurant: &Restaurant,
    now: Instant,
    method: Option<&str>,
    people: impl IntoIterator<Item = Property>,
) -> String {
    let is_off = is_off(booking);
    let status = match booking.status {
        _ if is_off => "CANCELLED",
        Status::Requested | Status::AwaitingPayment => "TENTATIVE",
        _ => "CONFIRMED",
    };
    // Not the id: a calendar is shared more freely than the power to cancel.
    let made = booking.waitlist.as_ref().map_or(booking.made, |wait| wait.joined);
    let title = title(booking, restaurant);
    // Some calendars keep a cancelled event on show.
    let summary = if is_off { t!(context = "a calendar's entry", "Cancelled: {title}", title) } else { title };
    let line = |name: &str, value: &str| Property::new(name, value.replace('\r', ""));
    // The library's `Event` would sort these, and bring a clock and a source of random ids to the guest's page.
    let mut lines =
        vec![line("BEGIN", "VCALENDAR"), line("VERSION", "2.0"), line("PRODID", "-//Hoa Hari//Booking//EN")];
    lines.extend(method.map(|method| line("METHOD", method)));
    lines.extend([
        line("BEGIN", "VEVENT"),
        line("UID", &format!("{}-{}@hoa-hari", booking.reference, made.0)),
        line("DTSTAMP", &stamp(now)),
        line("SEQUENCE", &booking.revision.to_string()),
        line("DTSTART", &stamp(booking.sitting.span.start)),
        line("DTEND", &stamp(booking.sitting.span.end)),
        line("SUMMARY", &summary),
        line("LOCATION", &restaurant.address),
        line("DESCRIPTION", &description(booking, restaurant)),
        line("STATUS", status),
    ]);
    lines.extend(people);
    lines.extend([line("END", "VEVENT"), line("END", "VCALENDAR")]);
    // Writing to a string cannot fail.
    lines.into_iter().map(|line| line.try_into().unwrap_or_default()).collect::<Vec<String>>().concat()
}

/// The page at Google Calendar that adds a booking. It tells Google nothing of the guest.
pub fn google_calendar_link(booking: &Booking, restaurant: &Restaurant) -> String {
    let (reference, phone) = (&booking.reference.0, &restaurant.phone);
    let details = match booking.status {
        Status::Requested => t!("Request {reference}. Restaurant's phone: {phone}", reference, phone),
        _ => t!("Booking {reference}. Restaurant's phone: {phone}", reference, phone),
    };
    format!(
        "https://calendar.google.com/calendar/render?action=TEMPLATE&text={}&dates={}/{}&location={}&details={}",
        url_encode(&title(booking, restaurant)),
        stamp(booking.sitting.span.start),
        stamp(booking.sitting.span.end),
        url_encode(&restaurant.address),
        url_encode(&details),
    )
}

fn title(booking: &Booking, restaurant: &Restaurant) -> String {
    if booking.event.is_some() {
        return labelled(&restaurant.name.text, &format!("{}, {}", said(&booking.event_name), people(booking.guests)));
    }
    t!(
        "{restaurant}: table for {count} person" | "{restaurant}: table for {count} people",
        count = booking.guests,
        restaurant = restaurant.name.text,
    )
}

/// The booking in a few lines of plain text.
pub fn description(booking: &Booking, restaurant: &Restaurant) -> String {
    let Booking { reference, contact, order, area_name, .. } = booking;
    let mut lines = vec![t!("Booking {reference} for {name}", reference = reference.0, name = contact.name)];
    let area = said(area_name);
    if booking.awaits_a_table() {
        lines.push(area);
    } else {
        lines.push(labelled(&area, &booking.tables_in_words()));
        lines.extend(
            (booking.movable.is_some() && booking.shared_seats.is_none())
                .then(|| t!("The restaurant may give you another table.").into()),
        );
    }
    if booking.status == Status::Requested {
        lines.push(t!("This is a request. It is not a booking until the restaurant accepts it.").into());
    }
    if booking.status == Status::AwaitingPayment {
        lines.push(t!("This is not a booking until it is paid.").into());
    }
    lines.extend(priced_dishes(order));
    if !order.lines.is_empty() {
        lines.push(labelled(t!("Total"), &order.pricing.show(order.total())));
    }
    lines.extend(booking.allergy_alert());
    if !contact.notes.is_empty() {
        lines.push(labelled(t!("Notes"), &contact.notes));
    }
    lines.push(t!("Restaurant's phone: {phone}", phone = restaurant.phone));
    lines.join("\n")
}

/// `20270115T050000Z`.
fn stamp(moment: Instant) -> String {
    let (date, time) = moment.in_utc();
    format!("{date}T{time}{:02}Z", moment.0.rem_euclid(60)).chars().filter(char::is_ascii_alphanumeric).collect()
}

/// Calendars compare the address with their owner's as it is written, so `+` and `'` stay as they are.
fn mailto(address: &str) -> Option<String> {
    let (user, domain) = address.rsplit_once('@')?;
    Some(format!("mailto:{}@{}", url_encode(user).replace("%2B", "+").replace("%27", "'"), url_encode(domain)))
}
