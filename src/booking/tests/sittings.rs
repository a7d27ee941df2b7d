use booking::{Command, Context, Refusal};
use restaurant::Venue;

use crate::support::{FRIDAY, book, on_friday, request, utc, venue, venue_with};

fn at<'a>(venue: &'a Venue, moment: &str) -> Context<'a> {
    Context { now: utc(moment), ..on_friday(venue) }
}

#[test]
fn today_is_the_restaurants_today() {
    let venue = venue();
    let situation = at(&venue, "2027-01-14T20:00").situation(&[], None);
    assert_eq!(situation.today().long(), "Friday 15 January");
    let open = |area| {
        let area = venue.restaurant.area(area).unwrap();
        situation.dates().filter(|&date| situation.reaches(area, date)).map(|date| date.short()).collect::<Vec<_>>()
    };
    assert_eq!(open("kauri"), ["15 Jan", "16 Jan", "17 Jan", "18 Jan"]);
    assert_eq!(open("deck"), ["15 Jan"]);
}

#[test]
fn sittings_start_every_half_hour_from_11_to_20() {
    let times: Vec<_> =
        venue().restaurant.hours.sittings(FRIDAY.parse().unwrap()).map(|one| one.time.to_string()).collect();
    assert_eq!((times.len(), &*times[0], &*times[1], &*times[18]), (19, "11:00", "11:30", "20:00"));
}

#[test]
fn on_friday_afternoon_monday_is_accepted_and_the_rest_is_explained() {
    let venue = venue_with(&[("</hours>", r#"<closed date="2027-01-17" reason="Staff picnic"/></hours>"#)]);
    let friday_15_00 = at(&venue, "2027-01-15T02:00");
    assert!(book(friday_15_00, request("2027-01-18", "19:00", 4)).is_ok());
    assert!(book(friday_15_00, request(FRIDAY, "15:00", 4)).is_ok());
    for (date, time, table, reason) in [
        ("2027-01-19", "11:00", 4, "Tuesday 19 January is too far ahead. We take bookings up to Monday 18 January."),
        ("2027-01-14", "19:00", 4, "Thursday 14 January has passed."),
        ("2027-01-17", "19:00", 4, "We are closed on Sunday 17 January: Staff picnic."),
        (
            "9999-12-31",
            "19:00",
            4,
            "Friday 31 December 9999 is too far ahead. We take bookings up to Monday 18 January 2027.",
        ),
        (FRIDAY, "14:30", 4, "14:30 has already passed."),
        (FRIDAY, "18:15", 4, "No sitting starts at 18:15 on Friday 15 January."),
        (FRIDAY, "20:30", 4, "No sitting starts at 20:30 on Friday 15 January."),
        ("2027-01-16", "12:00", 15, "The Deck can be booked for today only."),
    ] {
        assert_eq!(book(friday_15_00, request(date, time, table)).unwrap_err(), reason);
    }
}

#[test]
fn after_the_last_sitting_the_next_is_tomorrows_first() {
    let venue = venue();
    let next = at(&venue, "2027-01-15T07:01").situation(&[], None).next_sitting().unwrap();
    assert_eq!(format!("{} {}", next.date, next.time), "2027-01-16 11:00");
}

#[test]
fn a_booking_across_a_clock_change_keeps_its_clock_time() {
    let booking = book(at(&venue(), "2027-04-01T23:00"), request("2027-04-04", "18:00", 4)).unwrap();
    assert_eq!(booking.sitting.time.to_string(), "18:00");
    assert_eq!(booking.sitting.span.start, utc("2027-04-04T06:00"));
}

#[test]
fn half_past_midnight_belongs_to_the_evening_before() {
    let venue = venue_with(&[(r#""saturday" from="11:00" to="22:00""#, r#""saturday" from="17:00" to="02:30""#)]);
    let sunday_00_10 = at(&venue, "2027-01-16T11:10");
    assert_eq!(sunday_00_10.situation(&[], None).dates().next().unwrap().weekday_name(), "Saturday");
    let booking = book(sunday_00_10, request("2027-01-16", "00:30", 4)).unwrap();
    assert_eq!(booking.sitting.span.start, utc("2027-01-16T11:30"));
}

#[test]
fn an_hour_that_the_clocks_skip_has_no_sittings() {
    let venue = venue_with(&[(r#""saturday" from="11:00" to="22:00""#, r#""saturday" from="23:30" to="05:00""#)]);
    let sittings = venue.restaurant.hours.sittings("2027-09-25".parse().unwrap());
    let times: Vec<_> = sittings.map(|sitting| sitting.time.to_string()).collect();
    assert_eq!(times, ["23:30", "00:00", "00:30", "01:00", "01:30", "03:00"]);
}

#[test]
fn a_booking_that_has_started_cannot_be_changed_or_cancelled() {
    let venue = venue();
    let booking = book(on_friday(&venue), request(FRIDAY, "12:00", 4)).unwrap();
    for command in [Command::Cancel, Command::Change(request(FRIDAY, "18:00", 4))] {
        let outcome = crate::support::outcome(&command, Some(&booking), at(&venue, "2027-01-14T23:01"));
        assert_eq!(outcome, Err(Refusal::NoLongerOpen));
    }
}
