//! A report as CSV, which is the same in every language.

use base::text::csv;
use booking::Booking;
use booking::deposit::Payment;
use booking::report::{Report, Share, Takings, Tally};
use restaurant::Restaurant;
use wording::InWords;

const HEADER: [&str; 14] = [
    "Date",
    "Shift",
    "Bookings",
    "Covers",
    "Seat use %",
    "No-shows",
    "No-show %",
    "Cancellations",
    "Late cancellations",
    "Cancellation %",
    "Online covers",
    "Phone covers",
    "Walk-in covers",
    "Pre-order value",
];

/// A row for each service, and one for the total. A rate of nothing is left empty.
pub fn spreadsheet(report: &Report, restaurant: &Restaurant) -> Result<Vec<u8>, csv::Error> {
    let percent = |share: Share| share.per_mille().map(|parts| format!("{}.{}", parts / 10, parts % 10));
    let row = |date: String, shift: &str, tally: Tally| {
        vec![
            date,
            shift.into(),
            tally.parties.to_string(),
            tally.covers().to_string(),
            percent(tally.seat_use).unwrap_or_default(),
            tally.no_shows.part.to_string(),
            percent(tally.no_shows).unwrap_or_default(),
            tally.cancellations.part.to_string(),
            tally.late_cancellations.to_string(),
            percent(tally.cancellations).unwrap_or_default(),
            tally.online_covers.to_string(),
            tally.phone_covers.to_string(),
            tally.walk_in_covers.to_string(),
            restaurant.pricing.figures(tally.pre_order_value),
        ]
    };
    let rows =
        report.services.iter().map(|service| row(service.date.to_string(), &service.shift.in_english(), service.tally));
    csv::write(&HEADER, rows.chain([row("Total".into(), "", report.total())]))
}

const PAYMENTS_HEADER: [&str; 12] = [
    "Date",
    "Event",
    "Reference",
    "Paid on",
    "Currency",
    "Taken",
    "Refunded",
    "Kept",
    "Held",
    "Through",
    "Stripe payment",
    "Note",
];

/// For the bookkeeper: a row for each payment, in its own currency. It names no guest.
pub fn payments(bookings: &[Booking], restaurant: &Restaurant) -> Result<Vec<u8>, csv::Error> {
    let row = |booking: &Booking, payment: &Payment| {
        let Takings { taken, refunded, kept, held } = Takings::of_payment(payment);
        let pricing = payment.pricing(&restaurant.pricing);
        let paid_on = payment.received.map(|moment| restaurant.hours.zone.local(moment).0.to_string());
        let mut cells =
            vec![booking.sitting.date.to_string(), booking.event_name.clone(), booking.reference.to_string()];
        cells.extend([paid_on.unwrap_or_default(), payment.currency.clone()]);
        cells.extend([taken, refunded, kept, held].map(|amount| pricing.figures(amount)));
        cells.push(if payment.id.is_empty() { "By hand" } else { "Stripe" }.into());
        cells.push(payment.intent.clone().unwrap_or_else(|| payment.id.clone()));
        let notes = [payment.is_test().then_some("Test"), payment.dispute.map(|_| "Disputed")];
        cells.push(notes.into_iter().flatten().collect::<Vec<_>>().join(", "));
        cells
    };
    let rows = bookings.iter().flat_map(|booking| {
        booking.deposit.iter().flat_map(|deposit| &deposit.payments).map(move |payment| row(booking, payment))
    });
    csv::write(&PAYMENTS_HEADER, rows)
}
