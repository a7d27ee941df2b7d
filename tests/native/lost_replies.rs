use booking::guests::{Erasure, Identity};
use booking::host::{HostCommand, HostForm};
use booking::store::guests::GuestStore;
use booking::store::{HostStore, Store};
use booking::{Booking, Command, Context, Field, Part, Record, Request, Source, Status};
use desk::state::{Editing, NotSaved};
use guest::state::{Edit, Progress};
use pollster::block_on;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use restaurant::{Allergen, TableNumber, Venue};

use super::bad_line::{BadLine, Guest, Line};
use crate::harness::seeded;
use crate::support::{FRIDAY, on_friday, request, tables, venue};

/// The desk's form, open.
struct Host<'a> {
    store: &'a BadLine,
    venue: &'a Venue,
    editing: Editing,
    form: HostForm,
}

impl<'a> Host<'a> {
    fn taking_a_call(store: &'a BadLine, venue: &'a Venue, phone: &str) -> Self {
        let entry = HostForm::new(Request { phone: phone.into(), ..request(FRIDAY, "18:00", 3) }, 120);
        let editing = Editing::new(store.new_key(), Source::Phone);
        Self { store, venue, editing, form: entry }
    }

    fn opens(&mut self, booking: &Booking) {
        let record = record_of(self.store, booking);
        self.editing = Editing::of(&record);
        self.form = HostForm::of_record(&record);
    }

    fn saves_while(&mut self, line: Line) -> Result<Booking, NotSaved> {
        self.store.line.set(line);
        let outcome = block_on(self.editing.save(self.store, &self.form, on_friday(self.venue)));
        if let Err(NotSaved::Clash { form, .. }) = &outcome {
            self.form = *form.clone();
        }
        outcome
    }
}

fn record_of(store: &BadLine, booking: &Booking) -> Record {
    block_on(store.book.record(&booking.id)).unwrap().unwrap()
}

#[test]
fn the_hosts_corrections_after_lost_replies_are_all_saved() {
    let store = BadLine::default();
    let venue = venue();
    let mut host = Host::taking_a_call(&store, &venue, "021 000 0000");
    assert!(matches!(host.saves_while(Line::LosesReplies), Err(NotSaved::Unknown(_))));
    host.form.request.guests = 4;
    assert!(matches!(host.saves_while(Line::TurnsAway), Err(NotSaved::Unknown(_))));
    host.form.staff_notes = Some("Regular".into());
    let booking = host.saves_while(Line::Up).unwrap();
    assert_eq!((booking.guests, record_of(&store, &booking).staff_notes.as_str()), (4, "Regular"));
    assert_eq!(store.book.bookings(), [booking]);
}

#[test]
fn a_hosts_lost_edit_undoes_nothing_that_the_guest_did_before_or_after() {
    let store = BadLine::default();
    let venue = venue();
    let mut host = Host::taking_a_call(&store, &venue, "021 000 0000");
    let booking = host.saves_while(Line::Up).unwrap();
    let guest_edits = |edit: fn(&mut Request)| {
        let mut request = Request::of(&store.book.bookings()[0]);
        edit(&mut request);
        block_on(store.book.send(&booking.id, &Command::Change(request), on_friday(&venue))).unwrap();
    };
    host.opens(&booking);
    guest_edits(|request| request.notes = "Nuts".into());
    host.form.request.name = "Ann".into();
    assert!(host.saves_while(Line::LosesReplies).is_err());
    guest_edits(|request| request.phone = "021 111 1111".into());
    host.form.request.phone = "021 222 2222".into();
    assert!(matches!(host.saves_while(Line::Up), Err(NotSaved::Clash { parts, .. }) if parts == [Part::Phone]));
    let contact = host.saves_while(Line::Up).unwrap().contact;
    assert_eq!([contact.name, contact.phone, contact.notes], ["Ann", "021 222 2222", "Nuts"]);
}

#[derive(Clone, Debug)]
enum Move {
    GuestEdits(Edit),
    GuestConfirms,
    GuestWaits,
    GuestReloads,
    GuestCancels(Index),
    HostMoves(u32, &'static str),
    HostNotes(String),
    HostSaves,
    HostOpens(Index),
    HostMarks(Index, Status),
    HostSwaps(Index, Index),
    /// With the desk's clock so many hours on, so that parties come early and overstay.
    HostSeats(Index, Status, i64),
}

/// Few tables and few times, so that most choices clash.
fn any_move() -> impl Strategy<Value = Move> {
    let table = || select(&[1, 2, 3, 4][..]);
    let time = || select(&["16:00", "17:00", "18:00", "19:00", "20:00"][..]);
    let edit = prop_oneof![
        table().prop_map(|number| Edit::Table(TableNumber(number))),
        time().prop_map(|time| Edit::Time(time.parse().unwrap())),
        "[a-z]{1,3}".prop_map(|notes| Edit::Contact(Field::Notes, notes)),
        select(&["milk", "peanuts"][..]).prop_map(|word| Edit::Avoids(vec![Allergen(word.into())])),
        (0..3_u32).prop_map(|quantity| Edit::Quantity("pie".into(), quantity)),
    ];
    let status = select(&[Status::Confirmed, Status::Arrived, Status::NoShow, Status::Cancelled][..]);
    prop_oneof![
        6 => edit.prop_map(Move::GuestEdits),
        6 => Just(Move::GuestConfirms),
        2 => Just(Move::GuestWaits),
        1 => Just(Move::GuestReloads),
        1 => any::<Index>().prop_map(Move::GuestCancels),
        2 => (table(), time()).prop_map(|(table, time)| Move::HostMoves(table, time)),
        1 => "[a-z]{0,3}".prop_map(Move::HostNotes),
        3 => Just(Move::HostSaves),
        1 => any::<Index>().prop_map(Move::HostOpens),
        1 => (any::<Index>(), status).prop_map(|(which, status)| Move::HostMarks(which, status)),
        4 => (any::<Index>(), select(&[Status::Arrived, Status::Arrived, Status::Left][..]), 5..15_i64)
            .prop_map(|(which, status, hours)| Move::HostSeats(which, status, hours)),
        2 => any::<(Index, Index)>().prop_map(|(one, other)| Move::HostSwaps(one, other)),
    ]
}

fn any_line() -> impl Strategy<Value = Line> {
    select(&[Line::Up, Line::Up, Line::Up, Line::LosesReplies, Line::LosesReplies, Line::Down, Line::TurnsAway][..])
}

/// Each form has a phone number of its own, so a second booking with one number is a second for one attempt.
fn check_book(store: &BadLine) -> Result<(), TestCaseError> {
    let bookings = store.book.bookings();
    for (index, one) in bookings.iter().enumerate() {
        for other in &bookings[..index] {
            prop_assert_ne!(&one.contact.phone, &other.contact.phone);
            let both_stand = one.status.holds_tables() && other.status.holds_tables();
            let share_a_table = one.tables.iter().any(|table| other.tables.contains(table));
            prop_assert!(!(both_stand && share_a_table && one.occupies().overlaps(other.occupies())));
            prop_assert!(!(share_a_table && one.status == Status::Arrived && other.status == Status::Arrived));
        }
        let record = record_of(store, one);
        prop_assert_eq!(record.history.len(), one.revision as usize + 1);
        prop_assert_eq!(crate::support::replay(&record.history), Some(record));
    }
    Ok(())
}

/// A form never says "not saved" of a booking that exists, nor "done" of one that lacks what was last typed.
fn check_honest(guest: &Guest<'_>, store: &BadLine) -> Result<(), TestCaseError> {
    let draft = &guest.checkout.draft;
    let own = store.book.bookings().into_iter().find(|booking| booking.contact.phone == draft.contact.phone);
    match guest.checkout.progress {
        Progress::Done => {
            let history = record_of(store, &own.unwrap()).history;
            let asked = (&draft.contact, draft.time, &draft.tables, draft.items.clone());
            let is_as_asked = |had: &Booking| {
                let picked = if had.movable.is_some() && draft.tables.is_empty() { &draft.tables } else { &had.tables };
                (&had.contact, Some(had.sitting.time), picked, had.order.items()) == asked
            };
            prop_assert!(history.iter().any(|event| is_as_asked(&event.booking)));
        }
        Progress::Unknown => {}
        _ => prop_assert_eq!(own.is_some(), guest.checkout.booking.is_some()),
    }
    Ok(())
}

/// Were the tab closed now, each allergy that has been typed would be in the book or among the edits that are left over.
fn check_allergies(guest: &Guest<'_>, store: &BadLine, venue: &Venue) -> Result<(), TestCaseError> {
    let draft = &guest.checkout.draft;
    let own = store.book.bookings().into_iter().find(|booking| booking.contact.phone == draft.contact.phone);
    let Some(booking) = own else { return Ok(()) };
    let left_over =
        draft.clone().left_over(&booking, &venue.restaurant).filter(|_| guest.checkout.progress != Progress::Done);
    let reported = left_over.map(|edits| edits.unsaved_in_words(&booking)).unwrap_or_default();
    let history = record_of(store, &booking).history;
    let notes = &draft.contact.notes;
    let is_reported = reported.contains(&format!("Notes: {notes}"));
    prop_assert!(is_reported || history.iter().any(|event| event.booking.contact.notes == *notes));
    for allergen in draft.avoids.iter().flatten() {
        let is_reported = reported.contains(&format!("Avoiding: {allergen}"));
        prop_assert!(is_reported || booking.avoids.contains(allergen));
    }
    Ok(())
}

/// Few names, numbers and addresses, so that many bookings share one of them.
fn any_details() -> impl Strategy<Value = [&'static str; 3]> {
    let phones = ["021 555 0101", "+64 21 555 0101", "021 555 0202", "021 555 0303 / 021 555 0101", "021 555 0404", ""];
    let names = select(&["Ann Lee", "Bob Ray", "Cy Fox", "Di Orr", "Ed Kay"][..]);
    (names, select(phones.to_vec()), select(&["hotel@example.org", "hotel@example.org", "ann@example.org", ""][..]))
        .prop_map(Into::into)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn erasing_a_guest_touches_no_one_with_another_name_and_number(
        details in prop::collection::vec(any_details(), 1..14),
        asker in any::<Index>(),
    ) {
        let (store, venue) = (BadLine::default(), venue());
        let context = on_friday(&venue);
        for (table, [name, phone, email]) in (1..).zip(&details) {
            let request = Request { name: (*name).into(), phone: (*phone).into(), email: (*email).into(), ..request(FRIDAY, "18:00", table) };
            block_on(store.book.manage(&store.new_key(), &crate::support::by_phone(request), context)).unwrap();
        }
        let before = store.book.bookings();
        let asker = asker.get(&before);
        let erasure = Erasure { guest: Identity::of(asker), bookings: None };
        block_on(store.book.erase_guest(&erasure, context)).unwrap();
        let number = |booking: &Booking| booking.contact.phone.replace("+64 ", "0").chars().take(12).collect::<String>();
        let has_details = !asker.contact.phone.is_empty() || !asker.contact.email.is_empty();
        for other in &before {
            let is_erased = block_on(store.book.find(&other.id)).unwrap().unwrap().contact.name.is_empty();
            let has_other_number = !number(asker).is_empty() && !number(other).is_empty() && number(asker) != number(other);
            prop_assert!(!(is_erased && has_other_number && other.contact.name != asker.contact.name));
            prop_assert!(is_erased || other.contact != asker.contact || !has_details);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn guests_and_a_host_on_a_bad_line_leave_a_true_book(moves in prop::collection::vec((0..3_usize, any_move(), any_line()), 1..70)) {
        let store = BadLine::default();
        let venue = venue();
        let mut guests = ["021 000 001", "021 000 002", "021 000 003"].map(|phone| Guest::ready(&store, &venue, phone));
        let mut host = Host::taking_a_call(&store, &venue, "021 100 000");
        for (turn, (who, step, line)) in moves.into_iter().enumerate() {
            store.line.set(line);
            let guest = &mut guests[who];
            let bookings = store.book.bookings();
            let manage = |booking: &Booking, command| drop(block_on(store.manage(&booking.id, &command, on_friday(&venue))));
            match step {
                Move::GuestEdits(edit) => guest.edit(edit),
                Move::GuestConfirms => guest.confirms_while(line),
                Move::GuestWaits => guest.waits_while(line),
                Move::GuestReloads => guest.reloads(),
                Move::HostNotes(notes) => host.form.staff_notes = Some(notes),
                Move::HostMoves(table, time) => {
                    host.form.request.tables = tables(&[table]);
                    host.form.request.time = time.parse().unwrap();
                }
                Move::HostSaves => {
                    if host.saves_while(line).is_ok() {
                        host = Host::taking_a_call(&store, &venue, &format!("021 200 {turn:03}"));
                    }
                }
                _ if bookings.is_empty() => {}
                Move::GuestCancels(which) => drop(block_on(store.send(&which.get(&bookings).id, &Command::Cancel, on_friday(&venue)))),
                Move::HostOpens(which) => host.opens(which.get(&bookings)),
                Move::HostMarks(which, status) => manage(which.get(&bookings), HostCommand::Mark(status)),
                Move::HostSeats(which, status, hours) => {
                    let later = Context { now: on_friday(&venue).now.plus_minutes(hours * 60), ..on_friday(&venue) };
                    drop(block_on(store.manage(&which.get(&bookings).id, &HostCommand::Mark(status), later)));
                }
                Move::HostSwaps(one, other) => manage(one.get(&bookings), HostCommand::Swap { with: other.get(&bookings).id.clone(), revision: None }),
            }
            check_book(&store)?;
            check_honest(guest, &store)?;
            check_allergies(guest, &store, &venue)?;
            if let Some(id) = &guest.shown {
                guest.changes(block_on(store.book.find(id)).unwrap().unwrap());
            }
        }
    }
}
