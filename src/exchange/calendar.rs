//! A booking as an iCalendar file (RFC 5545).

use base::text::{people, url_encode};
use base::time::Instant;
use booking::{Booking, Status};
use restaurant::Restaurant;

/// The longest line, in bytes, before its line break.
const LINE_LIMIT: usize = 75;

/// The `.ics` file for a booking. Importing a later one replaces the earlier event, or cancels it.
pub fn calendar_file(booking: &Booking, restaurant: &Restaurant, now: Instant) -> String {
    let method = is_off(booking).then_some("CANCEL");
    // RFC 5546 has a cancellation name who sends it, and whom it is for.
    let people = [("ORGANIZER", &restaurant.email), ("ATTENDEE", &booking.contact.email)];
    let named = people.iter().filter_map(|(role, address)| Some(format!("{role}:{}", method.and(mailto(address))?)));
    calendar(booking, restaurant, now, method, &named.collect::<Vec<_>>())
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
        let sent_by = if sender == organizer { String::new() } else { format!(";SENT-BY=\"{sender}\"") };
        let people = [
            format!("ORGANIZER;CN={}{sent_by}:{organizer}", parameter(&self.restaurant.name.text)),
            format!("ATTENDEE;ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED;RSVP=FALSE:{attendee}"),
        ];
        calendar(self.booking, self.restaurant, self.written, Some(self.method()), &people)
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
    people: &[String],
) -> String {
    let is_off = is_off(booking);
    let status = match booking.status {
        _ if is_off => "CANCELLED",
        Status::Requested => "TENTATIVE",
        _ => "CONFIRMED",
    };
    let mut lines = vec!["BEGIN:VCALENDAR".into(), "VERSION:2.0".into(), "PRODID:-//Hoa Hari//Booking//EN".into()];
    lines.extend(method.map(|method| format!("METHOD:{method}")));
    lines.extend([
        "BEGIN:VEVENT".into(),
        // Not the id: a calendar is shared more freely than the power to cancel.
        format!(
            "UID:{}-{}@hoa-hari",
            booking.reference,
            booking.waitlist.as_ref().map_or(booking.made, |wait| wait.joined).0
        ),
        format!("DTSTAMP:{}", stamp(now)),
        format!("SEQUENCE:{}", booking.revision),
        format!("DTSTART:{}", stamp(booking.sitting.span.start)),
        format!("DTEND:{}", stamp(booking.sitting.span.end)),
        // Some calendars keep a cancelled event on show.
        format!("SUMMARY:{}{}", if is_off { "Cancelled: " } else { "" }, escape(&title(booking, restaurant))),
        format!("LOCATION:{}", escape(&restaurant.address)),
        format!("DESCRIPTION:{}", escape(&description(booking, restaurant))),
        format!("STATUS:{status}"),
    ]);
    lines.extend_from_slice(people);
    lines.extend(["END:VEVENT".into(), "END:VCALENDAR".into()]);
    lines.iter().map(|line| fold(line)).collect()
}

/// The page at Google Calendar that adds a booking. It tells Google nothing of the guest.
pub fn google_calendar_link(booking: &Booking, restaurant: &Restaurant) -> String {
    let kind = if booking.status == Status::Requested { "Request" } else { "Booking" };
    let details = format!("{kind} {}. Restaurant's phone: {}", booking.reference, restaurant.phone);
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
    format!("{}: table for {}", restaurant.name.text, people(booking.guests))
}

/// The booking in a few lines of plain text.
pub fn description(booking: &Booking, restaurant: &Restaurant) -> String {
    let Booking { reference, contact, order, area_name, .. } = booking;
    let mut lines = vec![
        format!("Booking {reference} for {}", contact.name),
        format!("{area_name}: {}", booking.tables_in_words()),
    ];
    if booking.movable.is_some() {
        lines.push("The restaurant may give you another table.".into());
    }
    if booking.status == Status::Requested {
        lines.push("This is a request. It is not a booking until the restaurant accepts it.".into());
    }
    for line in &order.lines {
        lines.push(format!("{line}: {}", order.pricing.show(line.cost())));
    }
    if !order.lines.is_empty() {
        lines.push(format!("Total: {}", order.pricing.show(order.total())));
    }
    lines.extend(booking.allergy_alert());
    if !contact.notes.is_empty() {
        lines.push(format!("Notes: {}", contact.notes));
    }
    lines.push(format!("Restaurant's phone: {}", restaurant.phone));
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

/// Text as the value of a parameter, which has no way to hold a quotation mark or a line break.
fn parameter(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'").replace(char::is_control, " "))
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\\' | ';' | ',' => escaped.extend(['\\', character]),
            '\n' => escaped.push_str("\\n"),
            '\r' => {}
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Breaks a long line between characters, and starts each later piece with a space.
fn fold(line: &str) -> String {
    let mut folded = String::new();
    let mut length = 0;
    for character in line.chars() {
        if length + character.len_utf8() > LINE_LIMIT {
            folded.push_str("\r\n ");
            length = 1;
        }
        folded.push(character);
        length += character.len_utf8();
    }
    folded + "\r\n"
}
