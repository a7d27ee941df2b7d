//! Bookings as CSV.

use csv::{Terminator, WriterBuilder};

use crate::booking::rules::Booking;
use crate::time::{Instant, Zone};

pub(super) const HEADER: [&str; 14] = [
    "Reference",
    "Date",
    "Time",
    "Guests",
    "Area",
    "Tables",
    "Status",
    "Source",
    "Name",
    "Phone",
    "Email",
    "Notes",
    "Food",
    "Total",
];

/// The columns that follow those of the first release.
const TIMES: [&str; 4] = ["Made", "End", "Arrived", "Left"];

/// One record for each booking, without the columns that need a zone.
pub fn spreadsheet(bookings: &[Booking]) -> Result<Vec<u8>, csv::Error> {
    csv_file(&HEADER, bookings.iter().map(|booking| record(booking).into()))
}

/// One record for each booking, with when it was made, ends, arrived and left on a zone's clocks. A last
/// column has the deposit, if any of them has one.
pub fn spreadsheet_in(zone: &Zone, bookings: &[Booking]) -> Result<Vec<u8>, csv::Error> {
    let local = |moment: Option<Instant>| {
        moment.map(|moment| zone.local(moment)).map(|(date, time)| format!("{date} {time}")).unwrap_or_default()
    };
    let has_deposits = bookings.iter().any(|booking| booking.deposit_state().is_some());
    let with_times = |booking: &Booking| {
        let end = booking.sitting.aligned(zone).span.end;
        let times = [Some(booking.made), Some(end), booking.arrived, booking.left].map(local);
        let deposit = has_deposits.then(|| booking.deposit_in_words().unwrap_or_default());
        record(booking).into_iter().chain(times).chain(deposit).collect()
    };
    let header: Vec<_> = HEADER.into_iter().chain(TIMES).chain(has_deposits.then_some("Deposit")).collect();
    csv_file(&header, bookings.iter().map(with_times))
}

/// In UTF-8, with the byte-order mark that Excel looks for.
pub(super) fn csv_file(header: &[&str], records: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>, csv::Error> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{FEFF}"));
    writer.write_record(header)?;
    for record in records {
        writer.write_record(record.into_iter().map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn record(booking: &Booking) -> [String; 14] {
    let Booking { sitting, contact, order, .. } = booking.clone();
    let food: Vec<_> = order.lines.iter().map(ToString::to_string).collect();
    let notes: Vec<_> =
        booking.allergy_alert().into_iter().chain([contact.notes]).filter(|note| !note.is_empty()).collect();
    [
        booking.reference.to_string(),
        sitting.date.to_string(),
        sitting.time.to_string(),
        booking.guests.to_string(),
        booking.area_name.clone(),
        booking.table_names().join(" + "),
        booking.status_in_words().into(),
        booking.source.label().into(),
        not_a_number(contact.name),
        not_a_number(contact.phone),
        contact.email,
        not_a_number(notes.join("\n")),
        food.join("; "),
        order.pricing.figures(order.total()),
    ]
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// It would also read `0215550142` as a number and drop its zero, or `09-05-21` as a date.
fn not_a_number(text: String) -> String {
    let is_figures = text.chars().all(|sign| sign.is_numeric() || ".,:/-()%Ee".contains(sign));
    if is_figures && text.contains(char::is_numeric) && !text.starts_with('-') { format!("'{text}") } else { text }
}

/// A cell without the apostrophe that either of those put in front. That of a name such as `'Ofa` stays.
pub(super) fn unprotected(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|&rest| as_text(not_a_number(rest.into())) == cell).unwrap_or(cell)
}
