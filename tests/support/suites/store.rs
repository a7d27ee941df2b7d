//! What every store must do. Each test is given an empty one.

use booking::store::{Store, StoreError};
use booking::{Booking, Command, Context, Reference, Refusal, Request, Status};
use restaurant::TableNumber;

use crate::support::{FRIDAY, id, item, on_friday, request, utc, venue, venue_with};

/// Calls the macro `$declare` with the name of each test in this suite and the others.
#[macro_export]
macro_rules! for_each_store_test {
    ($declare:ident) => {
        $crate::for_each_guest_test!($declare);
        $crate::for_each_house_test!($declare);
        $crate::for_each_seating_test!($declare);
        $crate::for_each_floor_test!($declare);
        $crate::for_each_presence_test!($declare);
        $crate::for_each_restore_test!($declare);
        $crate::for_each_terrace_test!($declare);
        $crate::for_each_question_test!($declare);
        $declare!(store::a_booking_holds_its_table_for_two_hours);
        $declare!(store::a_cancelled_slot_can_be_booked_again);
        $declare!(store::a_retry_returns_the_same_booking);
        $declare!(store::a_refused_change_leaves_the_booking_as_it_was);
        $declare!(store::a_change_may_overlap_its_own_old_time);
        $declare!(store::a_change_made_from_an_old_revision_is_refused);
        $declare!(store::text_comes_back_as_it_was_typed);
        $declare!(store::a_service_that_runs_past_midnight_holds_its_tables);
        $declare!(store::two_bookings_never_share_a_reference);
        $declare!(store::an_unknown_booking_is_refused);
        $declare!(deposit::a_deposit_is_due_paid_topped_up_and_refunded);
        $declare!(desk::the_host_may_bend_the_hours_but_not_share_a_table);
        $declare!(desk::parties_at_one_time_keep_their_places_in_the_list);
        $declare!(desk::a_block_keeps_guests_out_until_it_is_lifted);
        $declare!(desk::a_no_show_frees_the_table_and_cannot_take_it_back);
        $declare!(desk::a_deck_booking_moves_to_the_best_free_table_indoors);
        $declare!(desk::the_cap_on_arrivals_binds_guests_alone);
        $declare!(desk::a_booking_is_found_by_day_name_phone_or_reference);
        $declare!(desk::a_restore_merges_as_previewed_and_drops_nothing);
        $declare!(history::a_history_says_who_changed_what_and_when);
        $declare!(history::staff_notes_outlast_a_guests_edit_and_are_no_part_of_the_booking);
        $declare!(history::a_change_that_is_sent_twice_gets_the_same_answer);
        $declare!(history::a_command_that_alters_nothing_makes_no_revision);
        $declare!(history::a_second_try_with_other_details_is_never_dropped_in_silence);
        $declare!(history::two_parties_swap_tables_in_one_step);
        $declare!(history::a_swap_that_fails_for_one_party_moves_neither);
        $declare!(history::a_backup_carries_staff_notes_and_history);
        $declare!(keeping::a_guests_note_keeps_all_that_the_host_arranged);
        $declare!(keeping::a_longer_sitting_moves_with_its_guest_as_far_as_closing);
        $declare!(keeping::a_taken_table_is_the_partys_only_at_its_own_sitting);
        $declare!(keeping::a_booking_can_still_be_edited_after_the_owner_has_stranded_it);
        $declare!(keeping::a_booking_stays_at_its_time_when_the_zone_is_corrected);
        $declare!(keeping::a_total_that_has_risen_must_be_agreed_to);
        $declare!(keeping::a_search_finds_a_guest_however_the_host_types_them);
    };
}

const BOOKED: Result<Booking, StoreError> = Err(StoreError::Refused(Refusal::Booked(TableNumber(4))));

async fn submit(store: &impl Store, number: u128, command: Command) -> Result<Booking, StoreError> {
    store.send(&id(number), &command, on_friday(&venue())).await
}

async fn book(store: &impl Store, number: u128, time: &str) -> Result<Booking, StoreError> {
    submit(store, number, Command::Book(request(FRIDAY, time, 4))).await
}

pub async fn a_booking_holds_its_table_for_two_hours(store: impl Store) {
    book(&store, 1, "18:00").await.unwrap();
    for time in ["16:30", "17:00", "17:30", "18:00", "18:30", "19:00", "19:30"] {
        assert_eq!(book(&store, 2, time).await, BOOKED, "{time}");
    }
    book(&store, 3, "16:00").await.unwrap();
    book(&store, 4, "20:00").await.unwrap();
    assert_eq!(store.occupancies(FRIDAY.parse().unwrap()).await.unwrap().len(), 3);
    submit(&store, 5, Command::Book(request("2027-01-16", "18:00", 4))).await.unwrap();
}

pub async fn a_cancelled_slot_can_be_booked_again(store: impl Store) {
    book(&store, 1, "18:00").await.unwrap();
    submit(&store, 1, Command::Cancel).await.unwrap();
    assert_eq!(store.occupancies(FRIDAY.parse().unwrap()).await, Ok(Vec::new()));
    book(&store, 2, "18:00").await.unwrap();
    assert_eq!(store.find(&id(1)).await.unwrap().unwrap().status, Status::Cancelled);
}

pub async fn a_retry_returns_the_same_booking(store: impl Store) {
    let first = book(&store, 1, "18:00").await.unwrap();
    assert_eq!(book(&store, 1, "18:00").await, Ok(first));
    assert_eq!(store.occupancies(FRIDAY.parse().unwrap()).await.unwrap().len(), 1);
}

pub async fn a_refused_change_leaves_the_booking_as_it_was(store: impl Store) {
    let lunch = book(&store, 1, "12:00").await.unwrap();
    book(&store, 2, "18:00").await.unwrap();
    assert_eq!(submit(&store, 1, Command::Change(request(FRIDAY, "19:00", 4))).await, BOOKED);
    assert_eq!(store.find(&id(1)).await, Ok(Some(lunch)));
    assert_eq!(book(&store, 3, "12:00").await, BOOKED);
}

pub async fn a_change_may_overlap_its_own_old_time(store: impl Store) {
    let before = book(&store, 1, "18:00").await.unwrap();
    let after = submit(&store, 1, Command::Change(request(FRIDAY, "18:30", 4))).await.unwrap();
    assert_eq!((after.reference, after.sitting.time.to_string()), (before.reference, "18:30".into()));
    book(&store, 2, "16:30").await.unwrap();
}

pub async fn a_change_made_from_an_old_revision_is_refused(store: impl Store) {
    book(&store, 1, "18:00").await.unwrap();
    let change = |time, revision| Command::Change(Request { revision, ..request(FRIDAY, time, 4) });
    let first = submit(&store, 1, change("19:00", Some(0))).await.unwrap();
    assert_eq!(submit(&store, 1, change("20:00", Some(0))).await, Err(Refusal::ChangedMeanwhile.into()));
    assert_eq!(store.find(&id(1)).await, Ok(Some(first)));
    submit(&store, 1, change("20:00", Some(1))).await.unwrap();
    assert_eq!(submit(&store, 1, change("12:00", None)).await.unwrap().revision, 3);
}

pub async fn text_comes_back_as_it_was_typed(store: impl Store) {
    let (name, notes) = ("Mārama O'Neil & whānau", "<b>x</b>, \"quoted\"\n'); DROP TABLE bookings; --");
    let items = vec![item("chowder", 3)];
    let wanted = Request { name: name.into(), notes: notes.into(), items, ..request(FRIDAY, "18:00", 4) };
    let saved = submit(&store, 1, Command::Book(wanted)).await.unwrap();
    assert_eq!((saved.contact.name.as_str(), saved.contact.notes.as_str()), (name, notes));
    assert_eq!(store.find(&id(1)).await, Ok(Some(saved)));
}

pub async fn a_service_that_runs_past_midnight_holds_its_tables(store: impl Store) {
    let venue = venue_with(&[
        (r#""saturday" from="11:00" to="22:00""#, r#""saturday" from="17:00" to="02:30""#),
        (r#""sunday" from="11:00""#, r#""sunday" from="01:00""#),
    ]);
    let context = Context { now: utc("2027-01-16T00:00"), ..on_friday(&venue) };
    let book =
        async |number, date, time| store.send(&id(number), &Command::Book(request(date, time, 4)), context).await;
    book(1, "2027-01-16", "23:30").await.unwrap();
    assert_eq!(book(2, "2027-01-16", "00:30").await, BOOKED);
    assert_eq!(book(3, "2027-01-17", "01:00").await, BOOKED);
    book(4, "2027-01-17", "01:30").await.unwrap();
}

pub async fn two_bookings_never_share_a_reference(store: impl Store) {
    let mut seen = std::collections::BTreeMap::new();
    let twins = (0..).find_map(|number| Some((seen.insert(Reference::candidate(&id(number), 0), number)?, number)));
    let (first, second) = twins.unwrap();
    let (lunch, dinner) = (book(&store, first, "12:00").await.unwrap(), book(&store, second, "18:00").await.unwrap());
    assert_ne!(lunch.reference, dinner.reference);
}

pub async fn an_unknown_booking_is_refused(store: impl Store) {
    assert_eq!(store.find(&id(1)).await, Ok(None));
    assert_eq!(submit(&store, 1, Command::Cancel).await, Err(Refusal::UnknownBooking.into()));
}
