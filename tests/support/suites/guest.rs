//! In every store: who is one guest, and their notes.

use std::collections::BTreeSet;

use base::versioned::encode;
use booking::guests::{Erasure, Guest, GuestNotes, Identity, Merge, NotesEdit, Parting};
use booking::host::{HostCommand, HostForm};
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use booking::store::{Query, StoreError};
use booking::{Booking, Context, Request, Status};
use exchange::backup::Archive;
use restaurant::Allergen;
use wording::prelude::*;

use crate::support::{FRIDAY, by_phone, id, on_friday, request, venue};

/// Calls a macro with the name of each test.
#[macro_export]
macro_rules! for_each_guest_test {
    ($declare:ident) => {
        $declare!(guest::bookings_with_one_number_or_address_are_one_guest);
        $declare!(guest::standing_notes_reach_every_booking_of_the_guest_and_no_edit_is_lost);
        $declare!(erasure::an_erased_guest_is_gone_and_an_old_backup_does_not_bring_them_back);
        $declare!(guest::a_backup_carries_guests_notes);
        $declare!(parting::parting_gives_merged_guests_their_own_notes_and_those_written_since);
        $declare!(parting::notes_leave_with_whoever_had_them_before_another_gave_their_number);
        $declare!(parting::a_backup_from_before_a_parting_gives_neither_the_others_notes);
        $declare!(parting::a_later_backup_of_guests_who_are_parted_here_is_divided);
        $declare!(erasure::a_spared_booking_keeps_its_erased_guests_allergies_and_notes);
        $declare!(guest::a_concierges_address_chains_no_one);
        $declare!(correction::notes_leave_a_mistyped_number_for_the_right_one);
        $declare!(correction::a_regular_who_gives_a_new_number_keeps_their_notes_at_both);
        $declare!(correction::a_slip_onto_a_strangers_number_or_onto_none_loses_and_shares_nothing);
        $declare!(correction::a_regulars_mistyped_number_is_not_theirs_once_it_is_put_right);
        $declare!(correction::a_booking_that_is_given_to_someone_else_takes_no_notes);
        $declare!(guest::those_whose_numbers_were_rounded_alike_are_guests_of_their_own);
        $declare!(guest::notes_stay_with_a_household_when_more_people_give_its_number);
        $declare!(erasure::a_backup_does_not_bring_back_the_notes_of_an_erased_guest_who_is_still_coming);
        $declare!(guest::a_number_is_read_by_the_restaurants_country_without_what_is_added_to_it);
        $declare!(guest::the_host_merges_and_parts_guests_and_a_backup_carries_that);
        $declare!(erasure::erasing_spares_the_bookings_that_are_not_named_and_is_safe_to_repeat);
    };
}

pub(super) const ANN: &str = "021 555 0101";

pub(super) fn phone(number: &str) -> Identity {
    Identity { phone: number.into(), ..Identity::default() }
}

pub(super) fn whole(guest: Identity) -> Erasure {
    Erasure { guest, bookings: None }
}

pub(super) fn notes(text: &str, avoids: &[&str]) -> GuestNotes {
    GuestNotes { text: text.into(), avoids: avoids.iter().map(|&word| Allergen(word.into())).collect() }
}

pub(super) async fn manage(store: &impl GuestStore, number: u128, command: HostCommand) -> Booking {
    store.manage(&id(number), &command, on_friday(&venue())).await.unwrap()
}

/// Each number has a table of its own.
pub(super) async fn enter(
    store: &impl GuestStore,
    number: u32,
    date: &str,
    [name, phone, email]: [&str; 3],
) -> Booking {
    let request =
        Request { name: name.into(), phone: phone.into(), email: email.into(), ..request(date, "18:00", number) };
    manage(store, number.into(), by_phone(request)).await
}

pub(super) async fn guests(store: &impl GuestStore, query: GuestQuery) -> Vec<Guest> {
    store.guests(&query, on_friday(&venue())).await.unwrap()
}

/// Each of Friday's guests, as the numbers of all their bookings.
pub(super) async fn fridays_guests(store: &impl GuestStore) -> Vec<Vec<u32>> {
    let today = guests(store, GuestQuery::Day(FRIDAY.parse().unwrap())).await;
    let numbers = |guest: &Guest| guest.bookings.iter().map(|booking| booking.tables[0].0).collect::<BTreeSet<_>>();
    today.iter().map(|guest| Vec::from_iter(numbers(guest))).collect::<BTreeSet<_>>().into_iter().collect()
}

pub(super) async fn ann(store: &impl GuestStore) -> Guest {
    guests(store, GuestQuery::Of(phone(ANN))).await.remove(0)
}

pub(super) async fn note(
    store: &impl GuestStore,
    number: &str,
    seen: GuestNotes,
    notes: GuestNotes,
) -> Result<(), StoreError> {
    store.edit_notes(&NotesEdit { guest: phone(number), seen, notes }, on_friday(&venue())).await
}

pub(super) async fn backup(store: &impl GuestStore) -> Archive {
    Archive::read(encode(&super::archive_of(store.list(&Query::Everything).await.unwrap())).as_bytes()).unwrap()
}

pub async fn bookings_with_one_number_or_address_are_one_guest(store: impl GuestStore) {
    enter(&store, 1, "2027-01-05", ["Ann", ANN, ""]).await;
    enter(&store, 2, "2027-01-06", ["Ann", "+64 21 555 0101", "ann@example.org"]).await;
    manage(&store, 2, HostCommand::Mark(Status::NoShow)).await;
    let late = enter(&store, 3, "2027-01-07", ["Ann", "", "ANN@example.org"]).await;
    let late = Booking { cancelled_late: true, ..late.marked(Status::Cancelled) };
    manage(&store, 3, HostCommand::Restore(vec![late.into()])).await;
    enter(&store, 4, "2027-01-08", ["Ann", ANN, ""]).await;
    manage(&store, 4, HostCommand::Mark(Status::Cancelled)).await;
    enter(&store, 5, FRIDAY, ["Ann Lee", "027 444 0142", "ann@example.org"]).await;
    enter(&store, 6, FRIDAY, ["Bob", "022 555 0101", ""]).await;
    enter(&store, 7, FRIDAY, ["No number", "", ""]).await;
    enter(&store, 8, FRIDAY, ["Made-up number", "000000", ""]).await;

    let ann = ann(&store).await;
    assert_eq!((ann.name.as_str(), ann.bookings.len()), ("Ann Lee", 5));
    assert_eq!(ann.tally.in_words(), "1 visit, 1 no-show, 1 late cancellation");
    for words in ["0274440142", "021 555 01", "lee", "Ann@Example.org"] {
        assert_eq!(guests(&store, GuestQuery::Search(words.into())).await, std::slice::from_ref(&ann), "{words}");
    }
    let today = guests(&store, GuestQuery::Day(FRIDAY.parse().unwrap())).await;
    let mut names: Vec<_> = today.iter().map(|guest| &guest.name).collect();
    names.sort();
    assert_eq!(names, ["Ann Lee", "Bob"]);
    assert_eq!(guests(&store, GuestQuery::Of(Identity::default())).await, []);
}

pub async fn standing_notes_reach_every_booking_of_the_guest_and_no_edit_is_lost(store: impl GuestStore) {
    const WORK: &str = "09 555 7777";
    let none = GuestNotes::default;
    enter(&store, 1, "2027-01-05", ["Ann", ANN, ""]).await;
    enter(&store, 2, FRIDAY, ["Ann", WORK, ""]).await;
    enter(&store, 3, FRIDAY, ["Bob", "022 555 0101", ""]).await;
    for _ in 0..2 {
        note(&store, ANN, none(), notes(" Window ", &["sesame", "milk"])).await.unwrap();
    }
    for (number, text, allergen, reason) in [
        (ANN, "Booth", "milk", "Someone else"),
        (WORK, "a\0b", "milk", "control character"),
        (WORK, "", "gravel", "not an allergen"),
        ("021 999 9999", "", "milk", "no guest"),
    ] {
        let refusal = note(&store, number, none(), notes(text, &[allergen])).await.unwrap_err();
        assert!(refusal.in_words().contains(reason), "{refusal:?}");
    }
    note(&store, WORK, none(), notes("Pays by invoice", &["fish"])).await.unwrap();

    // An address that is given with both numbers shows them to be one guest's.
    enter(&store, 4, "2027-01-06", ["Ann", ANN, "ann@example.org"]).await;
    let link = enter(&store, 5, "2027-01-07", ["Ann", WORK, "ann@example.org"]).await;
    let both = notes("Pays by invoice\nWindow", &["fish", "milk", "sesame"]);
    let friday = Query::Day(FRIDAY.parse().unwrap());
    assert_eq!(store.list_with_notes(&friday, on_friday(&venue())).await.unwrap().guest_notes, [(id(2), both)].into());
    assert_eq!(store.find(&id(2)).await.unwrap().unwrap().avoids, [], "the guest's own view has none of it");

    let mut corrected = HostForm::of(&link);
    corrected.request.email.clear();
    manage(&store, 5, HostCommand::Edit(corrected)).await;
    assert_eq!(ann(&store).await.notes, notes("Window", &["milk", "sesame"]), "a correction parts them again");
}

pub async fn a_backup_carries_guests_notes(store: impl GuestStore) {
    let venue = venue();
    let first = notes("Window", &["milk"]);
    let second = notes("Booth", &[]);
    enter(&store, 1, FRIDAY, ["Ann", ANN, ""]).await;
    note(&store, ANN, GuestNotes::default(), first.clone()).await.unwrap();
    let older = backup(&store).await.guests;
    note(&store, ANN, first.clone(), second.clone()).await.unwrap();
    let newer = backup(&store).await.guests;
    let start_again = async |number| {
        store.erase_guest(&whole(phone(ANN)), on_friday(&venue)).await.unwrap();
        enter(&store, number, FRIDAY, ["Ann", ANN, ""]).await;
    };

    start_again(2).await;
    for (cards, kept) in [(&older, &first), (&newer, &second), (&older, &second)] {
        assert_eq!(store.restore_guests(cards, on_friday(&venue)).await, Ok(0));
        assert_eq!(ann(&store).await.notes, *kept);
    }

    start_again(3).await;
    let later = Context { now: on_friday(&venue).now.plus_minutes(5), ..on_friday(&venue) };
    let edit = NotesEdit { guest: phone(ANN), seen: GuestNotes::default(), notes: notes("Deaf", &["fish"]) };
    store.edit_notes(&edit, later).await.unwrap();
    for _ in 0..2 {
        store.restore_guests(&older, on_friday(&venue)).await.unwrap();
        assert_eq!(
            ann(&store).await.notes,
            notes("Deaf\nWindow", &["fish", "milk"]),
            "notes begun apart are both kept"
        );
    }

    let mut damaged = older;
    damaged[0].name.push('\0');
    assert!(store.restore_guests(&damaged, on_friday(&venue)).await.unwrap_err().in_words().contains("damaged"));
}

pub async fn those_whose_numbers_were_rounded_alike_are_guests_of_their_own(store: impl GuestStore) {
    const ROUNDED: &str = "6.42155E+10";
    for (number, name) in [(1, "Ann Lee"), (2, "Bob Lee"), (3, "Lee, Ann")] {
        // No form takes such a number.
        let mut booking = enter(&store, number, FRIDAY, [name, ANN, ""]).await.marked(Status::Confirmed);
        booking.contact.phone = ROUNDED.into();
        manage(&store, number.into(), HostCommand::Restore(vec![booking.into()])).await;
    }
    assert_eq!(fridays_guests(&store).await, [vec![1, 3], vec![2]]);
    assert_eq!(guests(&store, GuestQuery::Of(phone(ROUNDED))).await, []);

    let [ann, bob] = ["Ann Lee", "Bob Lee"].map(|name| Identity { name: name.into(), ..phone(ROUNDED) });
    let edit = NotesEdit { guest: ann.clone(), seen: GuestNotes::default(), notes: notes("EpiPen", &[]) };
    store.edit_notes(&edit, on_friday(&venue())).await.unwrap();
    assert!(notes_of(&store, &bob).await.is_empty());
    assert_eq!(store.erase_guest(&whole(bob), on_friday(&venue())).await.unwrap().bookings, 1);
    assert_eq!(notes_of(&store, &ann).await, edit.notes);

    for (number, name, phone) in
        [(4, "Rita Round", ROUNDED), (5, "Saul Square", ROUNDED), (6, "Rita Round", "6.42155e10")]
    {
        let email = if number < 6 { "desk@hotel.example.org" } else { "" };
        let mut booking = enter(&store, number, FRIDAY, [name, ANN, email]).await.marked(Status::Confirmed);
        booking.contact.phone = phone.into();
        manage(&store, number.into(), HostCommand::Restore(vec![booking.into()])).await;
    }
    assert_eq!(fridays_guests(&store).await, [vec![1, 3], vec![4, 6], vec![5]]);
}

pub async fn a_concierges_address_chains_no_one(store: impl GuestStore) {
    const HOTEL: &str = "desk@hotel.example.org";
    let venue = venue();
    let people = [
        ["Ann Lee", ANN, HOTEL],
        ["Bob Ray", "021 555 0202", HOTEL],
        ["Cy Fox", "021 555 0303", HOTEL],
        ["Lee, Ann", "027 555 0404", HOTEL],
        ["Di Orr", "", HOTEL],
        ["Bob Ray", "", HOTEL],
        ["Ann", "021 555 0707", HOTEL],
        // Cy's partner books on his number, so that his address cannot lead from there to another.
        ["Eve Fox", "021 555 0303", ""],
        ["Cy Fox", "021 555 0909", HOTEL],
    ];
    for (number, details) in (1..).zip(people) {
        enter(&store, number, FRIDAY, details).await;
    }
    assert_eq!(fridays_guests(&store).await, [vec![1, 4], vec![2, 6], vec![3, 8], vec![5], vec![7], vec![9]]);

    note(&store, ANN, GuestNotes::default(), notes("", &["peanuts"])).await.unwrap();
    let listing = store.list_with_notes(&Query::Day(FRIDAY.parse().unwrap()), on_friday(&venue)).await.unwrap();
    assert_eq!(listing.guest_notes.into_keys().collect::<Vec<_>>(), [id(1), id(4)]);

    let only_the_address = whole(Identity { email: HOTEL.into(), ..Identity::default() });
    assert!(store.erase_guest(&only_the_address, on_friday(&venue)).await.is_err());
    for bookings in [2, 0] {
        let erased = store.erase_guest(&whole(Identity { email: HOTEL.into(), ..phone(ANN) }), on_friday(&venue)).await;
        assert_eq!(erased, Ok(Erased { bookings, unreadable: 0 }));
    }
    assert_eq!(fridays_guests(&store).await, [vec![2, 6], vec![3, 8], vec![5], vec![7], vec![9]]);
}

pub async fn a_number_is_read_by_the_restaurants_country_without_what_is_added_to_it(store: impl GuestStore) {
    let people = [
        ["Ann Lee", "09 555 0101", ""],
        ["Mrs Lee", "+64 (0)9 555 0101 ext. 12", ""],
        ["A Lee", "09-555-0101 / 021 555 0202", ""],
        ["Ann Lee", "021 555 0202", ""],
        ["Abroad", "+61 9 555 0101", ""],
        // A hotel's own line, which four strangers give.
        ["Bo", "09 555 7000", ""],
        ["Cy", "09 555 7000", ""],
        ["Di", "09 555 7000", ""],
        ["Ed", "09 555 7000", ""],
        ["Ed", "+64 9 555 7000", ""],
    ];
    for (number, details) in (1..).zip(people) {
        enter(&store, number, FRIDAY, details).await;
    }
    // Mrs Lee may be another than Ann, so the second number joins no one to them.
    let apart = [vec![1, 2, 3], vec![4], vec![5], vec![6], vec![7], vec![8], vec![9, 10]];
    assert_eq!(fridays_guests(&store).await, apart);
    let mut renamed = HostForm::of(&store.find(&id(2)).await.unwrap().unwrap());
    renamed.request.name = "Ann Lee".into();
    manage(&store, 2, HostCommand::Edit(renamed)).await;
    assert_eq!(fridays_guests(&store).await[0], [1, 2, 3, 4]);
    assert_eq!(guests(&store, GuestQuery::Of(phone("+64215550202"))).await[0].bookings.len(), 4);
}

pub async fn the_host_merges_and_parts_guests_and_a_backup_carries_that(store: impl GuestStore) {
    let venue = venue();
    let context = on_friday(&venue);
    let mother = Identity::of(&enter(&store, 1, FRIDAY, ["Ann Lee", ANN, ""]).await);
    let son = Identity::of(&enter(&store, 2, FRIDAY, ["Tom Lee", ANN, ""]).await);
    let at_work = Identity::of(&enter(&store, 3, FRIDAY, ["Dr Lee", "09 555 7777", ""]).await);
    note(&store, ANN, GuestNotes::default(), notes("Window", &["milk"])).await.unwrap();
    note(&store, "09 555 7777", GuestNotes::default(), notes("Invoice", &[])).await.unwrap();
    let before = backup(&store).await.guests;
    for _ in 0..2 {
        store.part_guest(&Parting { leaving: vec![son.clone()] }, context).await.unwrap();
        assert_eq!(fridays_guests(&store).await[1], [2]);
        store.merge_guests(&Merge { guest: mother.clone(), with: at_work.clone() }, context).await.unwrap();
        assert_eq!(fridays_guests(&store).await, [vec![1, 3], vec![2]]);
    }
    let notes_of = async |who: &Identity| guests(&store, GuestQuery::Of(who.clone())).await.remove(0).notes;
    let joined = notes_of(&at_work).await;
    assert_eq!((joined.text.lines().collect::<BTreeSet<_>>(), joined.avoids.len()), (["Invoice", "Window"].into(), 1));
    assert_eq!(notes_of(&son).await, GuestNotes::default());

    enter(&store, 4, FRIDAY, ["Lee, Tom", "+64 21 555 0101", "tom@example.org"]).await;
    enter(&store, 5, FRIDAY, ["A. Lee", "09 555 7777", ""]).await;
    let settled = [vec![1, 3, 5], vec![2, 4]];
    assert_eq!(fridays_guests(&store).await, settled, "later bookings follow");
    store.restore_guests(&before, context).await.unwrap();
    assert_eq!(fridays_guests(&store).await, settled, "an older backup undoes neither");

    let cards = backup(&store).await.guests;
    for guest in [&son, &mother] {
        store.erase_guest(&whole(guest.clone()), context).await.unwrap();
    }
    assert_eq!(backup(&store).await.guests, []);
    for (number, Identity { name, phone, .. }) in (6..).zip([mother, son, at_work]) {
        enter(&store, number, FRIDAY, [&name, &phone, ""]).await;
    }
    assert_eq!(store.restore_guests(&cards, context).await, Ok(0));
    assert_eq!(fridays_guests(&store).await, [vec![6, 8], vec![7]]);
}

pub async fn notes_stay_with_a_household_when_more_people_give_its_number(store: impl GuestStore) {
    enter(&store, 1, FRIDAY, ["Ann Reg", ANN, ""]).await;
    enter(&store, 2, "2027-01-16", ["Cat Lee", ANN, ""]).await;
    let friday = GuestQuery::Day(FRIDAY.parse().unwrap());
    assert_eq!(store.guests(&friday, on_friday(&venue())).await.unwrap()[0].name, "Ann Reg");
    note(&store, ANN, GuestNotes::default(), notes("Ann: EpiPen", &["peanuts"])).await.unwrap();
    for (number, name) in [(3, "Di Orr"), (4, "Ed Kay")] {
        enter(&store, number, FRIDAY, [name, ANN, ""]).await;
    }
    let listing = store.list_with_notes(&Query::Day(FRIDAY.parse().unwrap()), on_friday(&venue())).await.unwrap();
    assert_eq!(listing.guest_notes, [(id(1), notes("Ann: EpiPen", &["peanuts"]))].into());
}

pub(super) async fn notes_of(store: &impl GuestStore, guest: &Identity) -> GuestNotes {
    guests(store, GuestQuery::Of(guest.clone())).await.remove(0).notes
}
