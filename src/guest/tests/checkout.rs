use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, StoreError};
use booking::{Booking, Field, Refusal, Request};
use guest::state::{Edit, Input, Progress};
use pollster::block_on;
use restaurant::{Allergen, TableNumber};

use super::bad_line::{BadLine, Guest, Line};
use crate::support::{FRIDAY, by_phone, id, on_friday, request, tables, venue, venue_with};

const PHONE: &str = "021 000 0000";

fn only_booking(store: &BadLine) -> Booking {
    let [booking] = store.book.bookings().try_into().unwrap();
    booking
}

fn host_edits(store: &BadLine, edit: impl FnOnce(Request) -> Request) -> Booking {
    let booking = only_booking(store);
    let entry = HostForm::new(edit(Request::of(&booking)), 120);
    block_on(store.book.manage(&booking.id, &HostCommand::Edit(entry), on_friday(&venue()))).unwrap()
}

#[test]
fn a_lost_reply_is_unknown_until_the_booking_is_found() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::LosesReplies);
    guest.waits_while(Line::Down);
    guest.confirms_while(Line::TurnsAway);
    assert_eq!((&guest.checkout.progress, &guest.shown), (&Progress::Unknown, &None));
    guest.waits_while(Line::Up);
    assert_eq!(guest.shown, Some(only_booking(&store).id));
}

#[test]
fn another_table_after_a_lost_reply_changes_the_one_booking() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::LosesReplies);
    guest.edit(Edit::Table(TableNumber(3)));
    guest.confirms_while(Line::Up);
    let booking = only_booking(&store);
    assert_eq!((booking.tables, guest.shown), (tables(&[3]), Some(booking.id)));
}

#[test]
fn an_allergy_typed_after_a_lost_reply_is_kept_and_not_called_saved() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::LosesReplies);
    guest.types(Field::Notes, "Nut allergy");
    guest.waits_while(Line::Up);
    assert_eq!(guest.shown, None);
    assert!(guest.checkout.news.as_ref().unwrap().contains("is not saved yet"));
    guest.reloads();
    guest.confirms_while(Line::Up);
    assert_eq!(only_booking(&store).contact.notes, "Nut allergy");
}

#[test]
fn what_is_typed_while_the_booking_is_on_its_way_is_kept() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    let [sending] = guest.effects_of(Input::Confirm(id(1))).try_into().unwrap();
    assert_eq!(guest.effects_of(Input::Confirm(id(2))), [], "a second press sends nothing");
    guest.types(Field::Notes, "High chair");
    guest.perform(sending);
    assert_eq!((guest.shown, guest.checkout.draft.contact.notes.as_str()), (None, "High chair"));
    assert_eq!(guest.checkout.booking, Some(only_booking(&store)));
}

#[test]
fn waiting_never_makes_a_booking_that_did_not_arrive() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::Down);
    guest.waits_while(Line::Up);
    assert_eq!((&guest.checkout.progress, guest.checkout.draft.unanswered.is_some()), (&Progress::NotArrived, true));
    guest.minutes_passed = 3;
    guest.waits_while(Line::Up);
    assert_eq!((&guest.checkout.draft.unanswered, store.book.bookings()), (&None, vec![]));
    guest.edit(Edit::Table(TableNumber(3)));
    guest.confirms_while(Line::Up);
    assert_eq!(only_booking(&store).revision, 0);
}

#[test]
fn a_refused_first_attempt_gives_way_to_the_guests_later_choice() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::Down);
    block_on(store.book.manage(&id(1), &by_phone(request(FRIDAY, "18:00", 4)), on_friday(&venue))).unwrap();
    guest.edit(Edit::Table(TableNumber(3)));
    guest.confirms_while(Line::Up);
    assert_eq!((guest.checkout.progress, &store.book.bookings()[1].tables), (Progress::Done, &tables(&[3])));
}

#[test]
fn being_turned_away_at_the_first_try_is_a_plain_failure() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::TurnsAway);
    assert!(matches!(guest.checkout.progress, Progress::Failed(StoreError::Unavailable(_))));
    assert_eq!(guest.checkout.draft.unanswered, None);
}

#[test]
fn a_lost_change_can_be_taken_back() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::Up);
    guest.changes(only_booking(&store));
    guest.edit(Edit::Guests(4));
    guest.confirms_while(Line::LosesReplies);
    guest.edit(Edit::Guests(2));
    host_edits(&store, |request| Request { tables: tables(&[3]), ..request });
    guest.waits_while(Line::Up);
    assert!(guest.checkout.news.as_ref().unwrap().contains("Someone else changed the seating to table 3 for 4 people"));
    guest.confirms_while(Line::Up);
    assert_eq!(only_booking(&store).guests, 2);
}

#[test]
fn a_party_that_only_grows_goes_with_its_booking_to_another_time() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::Up);
    guest.changes(only_booking(&store));
    guest.edit(Edit::Guests(3));
    let later = "20:00".parse().unwrap();
    host_edits(&store, |request| Request { time: later, ..request });
    for _ in 0..2 {
        guest.confirms_while(Line::Up);
    }
    let saved = only_booking(&store);
    assert_eq!((saved.guests, saved.sitting.time), (3, later));
}

#[test]
fn a_guests_edit_and_a_hosts_are_both_kept() {
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.confirms_while(Line::Up);
    guest.changes(only_booking(&store));
    guest.types(Field::Notes, "Nut allergy");
    host_edits(&store, |request| Request { tables: tables(&[5]), ..request });
    guest.confirms_while(Line::Up);
    assert_eq!(guest.checkout.progress, Progress::Failed(Refusal::ChangedMeanwhile.into()));
    guest.checkout.clear_unfit_tables(on_friday(&venue), &[]);
    guest.confirms_while(Line::Up);
    let booking = only_booking(&store);
    assert_eq!((booking.tables, booking.contact.notes.as_str()), (tables(&[5]), "Nut allergy"));
}

#[test]
fn an_allergen_that_the_host_adds_outlasts_the_guests_own_ticks() {
    let list = |names: &[&str]| names.iter().map(|&name| Allergen(name.into())).collect::<Vec<_>>();
    let store = BadLine::default();
    let venue = venue();
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.edit(Edit::Avoids(list(&["eggs"])));
    guest.confirms_while(Line::Up);
    guest.changes(only_booking(&store));
    guest.edit(Edit::Avoids(list(&["milk"])));
    host_edits(&store, |request| Request { avoids: Some(list(&["eggs", "peanuts"])), ..request });
    guest.confirms_while(Line::Up);
    assert!(guest.checkout.news.as_ref().unwrap().contains("has been changed since you began"));
    guest.confirms_while(Line::Up);
    assert_eq!(only_booking(&store).avoids, list(&["milk", "peanuts"]));
}

#[test]
fn a_price_that_has_risen_is_shown_before_it_is_booked() {
    let store = BadLine::default();
    let venue = venue();
    let dearer = venue_with(&[(">14.50<", ">18.50<")]);
    let mut guest = Guest::ready(&store, &venue, PHONE);
    guest.edit(Edit::Quantity("pie".into(), 4));
    guest.venues[1] = &dearer;
    guest.confirms_while(Line::Up);
    assert_eq!((guest.checkout.order(&venue).0.total().0, store.book.bookings()), (7400, vec![]));
    guest.confirms_while(Line::Up);
    assert_eq!(only_booking(&store).order.total().0, 7400);
}
