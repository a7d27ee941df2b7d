use base::money::Cents;
use base::time::Date;
use booking::board::Day;
use booking::report::{Period, Report, Share};
use booking::{Booking, Status};
use exchange::import::Sheet;
use wording::prelude::*;

use crate::support::trattoria::{SATURDAY, trattoria};
use crate::support::{FRIDAY, utc, venue};

/// The trattoria has 110 seats. Lunch is open for 180 minutes, and dinner for 300.
const WEEK: &str = "\
Date,Time,Guests,Table,Status,Source,Food,Arrived,Left
2027-02-28,19:00,2,3,Left,Online
2027-03-01,19:00,12,20,Left,Phone
2027-03-06,12:00,4,7,Left,Online,2 × Tiramisù,12:10,13:10
2027-03-06,12:00,2,3,Left,Walk-in
2027-03-06,12:00,2,4,Cancelled,Walk-in
2027-03-06,13:00,3,8,No-show,Online,1 × Tiramisù
2027-03-06,17:15,2,5,Arrived,Phone
2027-03-06,19:00,6,17,Cancelled late,Online,1 × Branzino
2027-03-06,19:00,2,6,Waiting,Walk-in
2027-03-06,19:00,14,20,Declined,Online
2027-03-06,19:00,14,20,Requested,Online
2027-03-06,19:00,2,5,Needs a table,Phone
2027-03-06,19:00,,21,Confirmed,Block
2027-03-06,19:00,,22,Cancelled,Block
2027-03-06,21:30,2,3,Confirmed,Online,1 × Branzino
2027-03-08,19:00,2,3,Confirmed,Online";

fn bookings() -> Vec<Booking> {
    Sheet::read(WEEK.as_bytes()).unwrap().import(None, &trattoria(), &[]).unwrap().archive.bookings
}

fn report_of(bookings: &[Booking]) -> Report {
    Report::of(Period::week_of(date(SATURDAY), 0), bookings, &trattoria().restaurant, utc("2027-03-06T18:00"))
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn a_period_is_a_week_from_its_first_weekday_or_a_month() {
    let week = Period::week_of(date("2027-01-03"), 0);
    assert_eq!((week.in_words(), week.days().count()), ("28 Dec to 3 Jan 2027".into(), 7));
    for (day, sunday) in [("2027-01-02", "2026-12-27"), ("2027-01-03", "2027-01-03")] {
        assert_eq!(Period::week_of(date(day), 6).first(), date(sunday));
    }
    let month = Period::Month(date("2028-02-10"));
    assert_eq!((month.in_words(), month.days().count()), ("February 2028".into(), 29));
}

#[test]
fn covers_are_those_of_parties_that_come_by_day_shift_and_source() {
    let report = report_of(&bookings());
    let busy = report.services.iter().filter(|service| service.tally.covers() > 0);
    let busy: Vec<_> =
        busy.map(|one| format!("{} {} {}", one.date.short(), one.shift.in_words(), one.tally.covers())).collect();
    assert_eq!(busy, ["1 Mar Closed day 12", "6 Mar Lunch 6", "6 Mar Dinner 4"]);
    let total = report.total();
    assert_eq!((total.online_covers, total.phone_covers, total.walk_in_covers), (6, 14, 2));
    assert_eq!((total.parties, total.unseated, report.services.len()), (5, 1, 13));
}

#[test]
fn rates_leave_out_walk_ins_blocks_and_what_is_still_to_come() {
    let total = report_of(&bookings()).total();
    assert_eq!(total.no_shows, Share { part: 1, whole: 4 });
    assert_eq!((total.cancellations, total.late_cancellations), (Share { part: 1, whole: 6 }, 1));
    assert_eq!((total.no_shows.in_words(), total.cancellations.in_words()), ("25%".into(), "16.7%".into()));
    assert_eq!(report_of(&[]).total().no_shows.in_words(), "–");
}

#[test]
fn seat_use_goes_by_the_time_really_sat_within_opening_hours() {
    let report = report_of(&bookings());
    let of = |shift: &str| {
        report.sum(|service| service.date == date(SATURDAY) && service.shift.in_words() == shift).seat_use
    };
    assert_eq!(of("Lunch"), Share { part: 4 * 60 + 2 * 90, whole: 106 * 180 });
    assert_eq!(of("Dinner"), Share { part: 2 * 105 + 2 * 60, whole: 106 * 300 });
}

#[test]
fn pre_orders_are_summed_in_one_currency() {
    let mut bookings = bookings();
    assert_eq!(report_of(&bookings).total().pre_order_value, Cents(4200));
    bookings[2].order.pricing.currency = "EUR".into();
    let total = report_of(&bookings).total();
    assert_eq!((total.pre_order_value, total.pre_orders, total.foreign_pre_orders), (Cents(2600), 2, 1));
}

#[test]
fn the_csv_has_a_row_for_each_shift_and_the_total() {
    let file =
        String::from_utf8(exchange::report::spreadsheet(&report_of(&bookings()), &trattoria().restaurant).unwrap())
            .unwrap();
    assert!(file.contains("\r\n2027-03-02,Lunch,0,0,0.0,0,,0,0,,0,0,0,0.00\r\n"), "{file}");
    assert!(file.contains("\r\n2027-03-06,Lunch,2,6,2.2,1,50.0,0,0,0.0,4,0,2,16.00\r\n"), "{file}");
    assert!(file.ends_with("\r\nTotal,,5,22,0.2,1,25.0,1,1,16.7,6,14,2,42.00\r\n"), "{file}");
}

#[test]
fn every_booking_of_a_day_is_in_the_shift_nearest_to_it() {
    let mut bookings = bookings();
    bookings.retain(|booking| booking.sitting.date == date(SATURDAY) && booking.status != Status::Cancelled);
    let shifts = |day: Day<'_>| day.shifts().iter().map(|one| (one.name.in_words(), one.day.bookings.len())).collect();
    let named: Vec<_> = shifts(Day { date: date(SATURDAY), hours: &trattoria().restaurant.hours, bookings: &bookings });
    assert_eq!(named, [("Lunch".into(), 3), ("Dinner".into(), 7)]);
    assert_eq!(
        shifts(Day { date: date(FRIDAY), hours: &venue().restaurant.hours, bookings: &[] }),
        [("All day".into(), 0)]
    );
}
