//! What an edit of the hours or the floor takes from the bookings that stand.

use booking::host::HostCommand;
use booking::store::MemoryStore;
use booking::{Booking, Command, Status, Stranded};
use pollster::block_on;
use restaurant::{TableNumber, Venue};

use crate::support::trattoria::{MORNING, at, party, trattoria, trattoria_with};
use crate::support::{by_phone, id, utc};

const NO_LUNCH: (&str, &str) =
    (r#"name="Lunch" days="tuesday wednesday thursday friday saturday sunday""#, r#"name="Lunch" days="tuesday""#);
const EARLY_CLOSING: (&str, &str) = (r#"to="22:30" last-sitting="21:30""#, r#"to="21:00""#);
const NO_TABLE_15: (&str, &str) = (r#"<table number="15""#, r#"<table number="55""#);

fn phoned(time: &str, status: Status) -> Booking {
    let (store, venue) = (MemoryStore::default(), trattoria());
    block_on(store.apply(&id(1), &by_phone(party(2, time, &[15])), at(&venue, MORNING))).unwrap();
    block_on(store.apply(&id(1), &HostCommand::Mark(status), at(&venue, MORNING))).unwrap()
}

fn online(time: &str) -> Booking {
    block_on(MemoryStore::default().apply(&id(1), &Command::Book(party(2, time, &[15])), at(&trattoria(), MORNING)))
        .unwrap()
}

fn listed(booking: &Booking, before: &Venue, after: &Venue) -> Vec<Stranded> {
    Stranded::between(booking, &before.restaurant, &after.restaurant, utc(MORNING))
}

fn flagged(booking: &Booking, venue: &Venue) -> Option<Stranded> {
    Stranded::of(booking, &venue.restaurant, utc(MORNING))
}

#[test]
fn dropping_a_lunch_strands_every_party_whatever_its_source_or_status() {
    let after = trattoria_with(&[NO_LUNCH]);
    let standing = [Status::Confirmed, Status::Requested, Status::Clash].map(|status| phoned("12:30", status));
    for booking in standing.iter().chain([&online("12:30")]) {
        assert_eq!(listed(booking, &trattoria(), &after), [Stranded::OutOfHours]);
        assert_eq!((flagged(booking, &trattoria()), flagged(booking, &after)), (None, Some(Stranded::OutOfHours)));
    }
    assert_eq!(listed(&phoned("12:30", Status::Cancelled), &trattoria(), &after), []);
}

#[test]
fn closing_earlier_strands_the_parties_that_would_still_be_eating() {
    let after = trattoria_with(&[EARLY_CLOSING]);
    let closes = Stranded::PastClosing("21:00".parse().unwrap());
    for booking in [online("20:00"), phoned("19:15", Status::Confirmed)] {
        assert_eq!((listed(&booking, &trattoria(), &after), flagged(&booking, &after)), (vec![closes], Some(closes)));
    }
    assert_eq!(listed(&online("19:00"), &trattoria(), &after), []);
    assert_eq!(flagged(&online("21:30"), &trattoria()), None, "the last sitting may run past closing");
}

#[test]
fn closing_earlier_lists_a_party_that_is_eating_now_until_its_sitting_is_over() {
    let (before, after) = (trattoria(), trattoria_with(&[EARLY_CLOSING]));
    let eating = Booking { status: Status::Arrived, ..online("20:00") };
    let listed_at = |now| Stranded::between(&eating, &before.restaurant, &after.restaurant, now);
    assert_eq!(
        listed_at(eating.sitting.span.start.plus_minutes(10)),
        [Stranded::PastClosing("21:00".parse().unwrap())]
    );
    assert_eq!(listed_at(eating.sitting.span.end), []);
}

#[test]
fn closing_earlier_lists_even_those_whom_the_last_sitting_lets_run_over() {
    let after = trattoria_with(&[(EARLY_CLOSING.0, r#"to="21:30" last-sitting="21:00""#)]);
    assert_eq!(listed(&online("20:00"), &trattoria(), &after), [Stranded::PastClosing("21:30".parse().unwrap())]);
    assert_eq!(listed(&online("19:00"), &trattoria(), &after), []);
    assert_eq!(listed(&online("20:00"), &after, &after), []);
}

#[test]
fn one_fault_does_not_hide_a_new_one_and_is_not_listed_again() {
    let (before, after) = (trattoria_with(&[NO_TABLE_15]), trattoria_with(&[NO_TABLE_15, NO_LUNCH]));
    assert_eq!(listed(&online("12:30"), &before, &after), [Stranded::OutOfHours]);
    let on_purpose = phoned("16:00", Status::Confirmed);
    assert_eq!(flagged(&on_purpose, &trattoria()), None);
    assert_eq!(listed(&on_purpose, &trattoria(), &after), [Stranded::NoTable(TableNumber(15))]);
}

#[test]
fn a_price_may_have_its_currency_before_or_after_it() {
    let pricing = trattoria_with(&[(r#"currency="GBP""#, r#"currency="EUR""#)]).restaurant.pricing;
    for typed in ["12,50 €", "12,50\u{A0}€", "12.50€", "€ 12,50", "12,50 EUR", "EUR 12.50"] {
        assert_eq!(pricing.read(typed).map(|price| price.0), Ok(1250), "{typed}");
    }
    assert_eq!(pricing.read("12,- €").map(|price| price.0), Ok(1200));
    assert!(pricing.read("€").is_err() && pricing.read("12 € 50").is_err());
}

#[test]
fn a_party_that_was_partly_out_of_hours_is_listed_and_flagged_once_more_of_it_is() {
    for (time, edit) in [("11:30", NO_LUNCH), ("21:45", EARLY_CLOSING)] {
        let (booking, after) = (phoned(time, Status::Confirmed), trattoria_with(&[edit]));
        assert_eq!(flagged(&booking, &trattoria()), None, "{time}");
        assert_eq!(listed(&booking, &trattoria(), &after), [flagged(&booking, &after).unwrap()], "{time}");
        assert_eq!(listed(&booking, &after, &trattoria()), [], "{time}");
    }
}

#[test]
fn a_party_has_lost_a_table_that_is_anothers_or_is_gone() {
    let has_lost =
        |status, venue: Venue| booking::has_lost_its_table(&phoned("19:00", status), &venue.restaurant, utc(MORNING));
    assert!(has_lost(Status::Clash, trattoria()) && has_lost(Status::Confirmed, trattoria_with(&[NO_TABLE_15])));
    assert!(!has_lost(Status::Confirmed, trattoria()) && !has_lost(Status::Cancelled, trattoria_with(&[NO_TABLE_15])));
}
