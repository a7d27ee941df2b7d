//! A report as CSV, which is the same in every language.

use base::text::csv;
use booking::report::{Report, Share, Tally};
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
