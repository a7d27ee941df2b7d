use booking::host::HostForm;
use booking::{Part, Request};
use restaurant::Restaurant;
use wording::prelude::*;

use crate::support::{FRIDAY, RESTAURANT, book, on_friday, request, utc, venue, venue_with, zones};

const USUAL: &str = r#"from="11:00" to="22:00""#;

fn starts(restaurant: &str, date: &str) -> Vec<String> {
    let hours = Restaurant::read(restaurant.as_bytes(), zones).unwrap().hours;
    let sittings: Vec<_> = hours.sittings(date.parse().unwrap()).collect();
    assert!(sittings.iter().all(|one| hours.sitting_for(one.date, one.time, 1) == Some(*one)));
    sittings.iter().map(|sitting| sitting.time.to_string()).collect()
}

#[test]
fn a_restaurant_that_never_closes_has_48_starts() {
    for hours in [r#"from="00:00" to="24:00""#, r#"from="06:00" to="06:00""#] {
        let always = RESTAURANT.replace(USUAL, hours);
        assert_eq!(starts(&always, FRIDAY).len(), 48, "{hours}");
        let closed_next_day = always.replace("</hours>", r#"<closed date="2027-01-16"/></hours>"#);
        assert_eq!(starts(&closed_next_day, FRIDAY).len(), 45, "{hours}");
    }
}

#[test]
fn on_the_night_that_the_clocks_go_forward_every_sitting_ends_by_closing() {
    // At 02:00 on Sunday 26 September 2027 it becomes 03:00.
    for (closing, last) in [("03:00", "00:00"), ("02:30", "00:00"), ("04:00", "01:00")] {
        let late = RESTAURANT.replace(USUAL, &format!(r#"from="18:00" to="{closing}""#));
        assert_eq!(starts(&late, "2027-09-25").last().unwrap(), last, "{closing}");
    }
}

#[test]
fn a_sitting_after_midnight_is_called_the_early_hours_of_the_next_day_in_any_zone() {
    for zone in ["Pacific/Auckland", "Europe/London", "Pacific/Honolulu", "Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        let venue = venue_with(&[
            (r#""saturday" from="11:00" to="22:00""#, r#""saturday" from="17:00" to="02:30""#),
            ("Pacific/Auckland", zone),
        ]);
        let words = |time| {
            let booking = book(on_friday(&venue), request("2027-01-16", time, 4)).unwrap();
            Part::Seating.in_words(&booking, &venue.restaurant.hours.zone)
        };
        assert!(words("00:30").contains("Saturday 16 January, 00:30 (the early hours of Sunday) until"), "{zone}");
        assert!(words("19:00").contains("Saturday 16 January, 19:00 until"), "{zone}");
    }
}

#[test]
fn the_host_is_asked_only_about_a_booking_that_is_put_in_the_past() {
    let venue = venue();
    let friday_19_20 = utc("2027-01-15T06:20");
    let lunch = book(on_friday(&venue), request(FRIDAY, "12:00", 4)).unwrap();
    let is_asked = |request: Request, changing| {
        HostForm::new(request, 120).sitting_in_the_past(changing, &venue.restaurant.hours, friday_19_20).is_some()
    };
    assert!(is_asked(request("2027-01-14", "20:00", 4), None) && is_asked(request(FRIDAY, "13:00", 4), Some(&lunch)));
    assert!(!is_asked(request(FRIDAY, "19:00", 4), None) && !is_asked(request(FRIDAY, "12:00", 3), Some(&lunch)));
}
