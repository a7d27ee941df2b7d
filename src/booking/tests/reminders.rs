use base::time::Instant;
use booking::host::HostCommand;
use booking::store::{HostStore, MemoryStore, Store};
use booking::{Command, Record, Refusal, Request, Status, reminder_horizon};
use exchange::message::Message;
use pollster::block_on;
use restaurant::Venue;

use crate::support::trattoria::{MORNING, at, party, trattoria, trattoria_with};
use crate::support::{by_phone, id, request, utc, venue};

/// The trattoria, whose clocks show UTC until 28 March.
fn reminding(hours: u32) -> Venue {
    trattoria_with(&[(r#"hours-before="24""#, &format!(r#"hours-before="{hours}""#))])
}

fn entered(venue: &Venue, made: &str, date: &str, time: &str) -> Record {
    crate::support::outcome(&by_phone(request(date, time, 1)), None, at(venue, made)).unwrap().into()
}

/// The quarters of an hour in March at which its reminder may go.
fn chances(record: &Record, venue: &Venue) -> Vec<Instant> {
    let moments = (0..30 * 96).map(|quarter| utc(MORNING).plus_minutes(quarter * 15));
    moments.filter(|&now| record.is_reminder_due(&venue.restaurant, now)).collect()
}

#[test]
fn it_is_due_so_many_hours_before_or_at_the_nearest_waking_hour() {
    for (hours, date, time, first) in [
        (24, "2027-03-06", "19:00", "2027-03-05T19:00"),
        (24, "2027-03-06", "21:30", "2027-03-05T20:00"),
        (1, "2027-03-06", "22:30", "2027-03-06T20:00"),
        (6, "2027-03-06", "12:00", "2027-03-06T08:00"),
        (3, "2027-03-06", "08:30", "2027-03-05T20:00"),
        (24, "2027-03-28", "19:00", "2027-03-27T18:00"),
    ] {
        let venue = reminding(hours);
        let record = entered(&venue, MORNING, date, time);
        let start = record.booking.sitting.span.start;
        let chances = chances(&record, &venue);
        assert_eq!(chances[0], utc(first), "{hours} hours before {time}");
        for now in chances {
            let hour = venue.restaurant.hours.zone.local(now).1.minutes() / 60;
            assert!((8..21).contains(&hour) && now.plus_minutes(30) <= start, "{now:?}");
            assert!(start <= reminder_horizon(&venue.restaurant, now).unwrap());
        }
    }
}

#[test]
fn a_booking_just_made_is_reminded_later_or_not_at_all() {
    let venue = trattoria();
    for (made, first) in [("2027-03-05T11:00", Some("2027-03-05T15:00")), ("2027-03-05T12:15", None)] {
        assert_eq!(chances(&entered(&venue, made, "2027-03-06", "12:00"), &venue).first(), first.map(utc).as_ref());
    }
}

#[test]
fn only_a_party_that_is_expected_is_reminded_and_only_if_the_owner_asks() {
    let trattoria = trattoria();
    let record = entered(&trattoria, MORNING, "2027-03-06", "19:00");
    assert_eq!(chances(&record, &venue()), []);
    for status in [Status::Cancelled, Status::Requested, Status::Declined, Status::Arrived, Status::Clash] {
        assert_eq!(chances(&record.booking.marked(status).into(), &trattoria), [], "{status:?}");
    }
}

#[test]
fn a_guest_who_has_just_been_told_of_a_change_is_reminded_some_hours_later() {
    let venue = trattoria();
    let store = MemoryStore::default();
    block_on(store.send(&id(1), &Command::Book(party(2, "19:00", &[1])), at(&venue, MORNING))).unwrap();
    block_on(store.send(&id(1), &Command::Change(party(2, "12:00", &[1])), at(&venue, "2027-03-05T14:00"))).unwrap();
    assert_eq!(chances(&block_on(store.record(&id(1))).unwrap().unwrap(), &venue)[0], utc("2027-03-05T18:00"));
}

#[test]
fn an_answer_outlasts_a_new_time_but_not_a_new_day() {
    let venue = trattoria();
    let context = at(&venue, MORNING);
    let store = MemoryStore::default();
    let as_guest = |command| block_on(store.send(&id(1), &command, context));
    let as_host = |command| block_on(store.manage(&id(1), &command, context));
    let record = || block_on(store.record(&id(1))).unwrap().unwrap();
    as_guest(Command::Book(party(2, "19:00", &[1]))).unwrap();
    for is_coming in [true, false, true] {
        assert_eq!(as_host(HostCommand::Coming(is_coming)).unwrap().has_confirmed(), is_coming);
    }
    assert_eq!(chances(&record(), &venue), []);
    assert!(as_guest(Command::Change(party(2, "20:00", &[1]))).unwrap().has_confirmed());
    let next_week = Request { date: "2027-03-13".parse().unwrap(), ..party(2, "20:00", &[1]) };
    assert!(!as_guest(Command::Change(next_week)).unwrap().has_confirmed());
    assert_eq!(chances(&record(), &venue)[0], utc("2027-03-12T20:00"));
    assert_eq!(crate::support::replay(&record().history), Some(record()));
    as_guest(Command::Cancel).unwrap();
    assert_eq!(as_host(HostCommand::Coming(true)), Err(Refusal::NotExpected.into()));
}

#[test]
fn the_hosts_text_names_the_restaurant_the_party_and_a_way_to_answer() {
    let venue = trattoria();
    let booking = entered(&venue, MORNING, "2027-03-06", "19:00").booking;
    let message = |link| Message::reminder(&booking, &venue.restaurant, link);
    assert_eq!(
        message(None).text,
        "Trattoria Esempio: your table for 2 people, Saturday 6 March, 19:00. Still coming? Please reply, or phone 020 7946 0123."
    );
    let address = message(Some("https://eat.example/#/bookings/1"))
        .by_text("+44 (0)7700 900123", exchange::message::TextingApp::Other)
        .unwrap();
    assert!(address.starts_with("sms:+447700900123?&body=Trattoria") && address.ends_with("%23%2Fbookings%2F1"));
}
