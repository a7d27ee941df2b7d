//! Bookings as CSV, which is the same in every language.

use base::language::Locale;
use base::text::csv::{self, as_text};
use base::time::{Instant, Zone};
use booking::{Booking, Consent, Diner};
use wording::prelude::*;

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

/// The columns of moments, which come after the others.
const TIMES: [&str; 4] = ["Made", "End", "Arrived", "Left"];

/// One record for each booking, with when it was made, ends, arrived and left on a zone's clocks. Then come
/// the deposit and the event, if any of them has one, the language, which is empty for the house's, the
/// diners if any has them, and a column for each wording of a question that any has answered.
pub fn spreadsheet(zone: &Zone, bookings: &[Booking]) -> Result<Vec<u8>, csv::Error> {
    let local = |moment: Option<Instant>| moment.map(|moment| on_the_clocks(moment, zone)).unwrap_or_default();
    let has_deposits = bookings.iter().any(|booking| booking.deposit_state().is_some());
    let has_events = bookings.iter().any(|booking| booking.event.is_some());
    let mut labels: Vec<_> = bookings.iter().flat_map(|booking| &booking.questions).map(|asked| &asked.label).collect();
    labels.sort_unstable();
    labels.dedup();
    let has_diners = bookings.iter().any(|booking| !booking.diners.is_empty());
    let with_times = |booking: &Booking| {
        let end = booking.sitting.aligned(zone).span.end;
        let times = [Some(booking.made), Some(end), booking.arrived, booking.left].map(local);
        let deposit = has_deposits.then(|| wording::deposit::in_words(booking).unwrap_or_default());
        let lang = booking.lang.as_ref().map(ToString::to_string).unwrap_or_default();
        let event = has_events.then(|| booking.event_name.clone());
        let answers = labels.iter().map(|&label| {
            let found = booking.answered().find(|(asked, _)| asked.label == *label);
            found.map(|(asked, answer)| not_a_number(wording::answer::in_words(asked, answer))).unwrap_or_default()
        });
        let diners = has_diners.then(|| booking.diners.iter().map(diner).collect::<Vec<_>>().join("\n"));
        record(booking)
            .into_iter()
            .chain(times)
            .chain(deposit)
            .chain(event)
            .chain([lang])
            .chain(diners)
            .chain(answers)
            .collect()
    };
    let if_any = has_deposits.then_some("Deposit").into_iter().chain(has_events.then_some("Event"));
    // A question such as "Notes" must not be read back as that column.
    let asked: Vec<_> = labels.iter().map(|label| format!("Question: {label}")).collect();
    let own = HEADER.into_iter().chain(TIMES).chain(if_any).chain(["Language"]).chain(has_diners.then_some("Diners"));
    let header: Vec<_> = own.chain(asked.iter().map(String::as_str)).collect();
    Locale::english().apply(|| csv::write(&header, bookings.iter().map(with_times)))
}

/// One record for each consent: who gave it, to what words, and when.
pub fn consents(zone: &Zone, consents: &[Consent]) -> Result<Vec<u8>, csv::Error> {
    let record = |consent: &Consent| {
        let Consent { giver: contact, question, wording, given, lang, reference, .. } = consent.clone();
        vec![
            not_a_number(contact.name),
            contact.email,
            not_a_number(contact.phone),
            question,
            wording,
            on_the_clocks(given, zone),
            lang.map(|lang| lang.to_string()).unwrap_or_default(),
            reference.to_string(),
        ]
    };
    let header = ["Name", "Email", "Phone", "Question", "Wording", "Given", "Language", "Reference"];
    csv::write(&header, consents.iter().map(record))
}

fn diner(diner: &Diner) -> String {
    let dishes = format!("{}: {}.", diner.name, wording::diners::dishes(diner).join(", "));
    wording::diners::avoids(diner).map_or(dishes.clone(), |avoids| format!("{dishes} {avoids}"))
}

fn on_the_clocks(moment: Instant, zone: &Zone) -> String {
    let (date, time) = zone.local(moment);
    format!("{date} {time}")
}

fn record(booking: &Booking) -> [String; 14] {
    let Booking { sitting, contact, order, .. } = booking.clone();
    let food: Vec<_> = booking.all_lines().map(InWords::in_words).collect();
    let notes: Vec<_> =
        booking.allergy_alert().into_iter().chain([contact.notes]).filter(|note| !note.is_empty()).collect();
    [
        booking.reference.to_string(),
        sitting.date.to_string(),
        sitting.time.to_string(),
        booking.guests.to_string(),
        booking.area_in_words(),
        booking.table_names().join(" + "),
        booking.status_in_words().into(),
        booking.source.label().into(),
        not_a_number(contact.name),
        not_a_number(contact.phone),
        contact.email,
        not_a_number(notes.join("\n")),
        food.join("; "),
        order.pricing.figures(booking.food_total(&order.pricing)),
    ]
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
