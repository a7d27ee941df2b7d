//! What every store must do with many bookings at once. Each test is given an empty one.

use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, Query};
use booking::{Action, Booking, Record, Refusal, Request, Status};
use exchange::backup::{Archive, Batch, Outcome};
use exchange::import::Sheet;

use crate::support::{FRIDAY, by_phone, id, on_friday, request, tables, venue};

/// Declares each test of this suite with a macro that takes its path.
#[macro_export]
macro_rules! for_each_restore_test {
    ($declare:ident) => {
        $declare!(restore::three_hundred_rows_import_in_one_step_and_only_once);
        $declare!(restore::a_newer_backup_with_a_rotation_of_tables_restores_without_a_clash);
        $declare!(restore::a_batch_is_stored_wholly_or_not_at_all_and_keeps_its_references);
        $declare!(restore::a_range_of_days_includes_both_its_ends);
    };
}

async fn everything(store: &impl HostStore) -> Vec<Booking> {
    store.list(&Query::Everything).await.unwrap().bookings
}

async fn enter(store: &impl HostStore, number: u128, date: &str, table: u32) -> Booking {
    store.manage(&id(number), &by_phone(request(date, "18:00", table)), on_friday(&venue())).await.unwrap()
}

/// Returns how many steps it took.
async fn restore(store: &impl HostStore, backup: &Archive) -> usize {
    let book = everything(store).await;
    let batches = Batch::all(&backup.preview(&book, crate::support::friday_morning()), &book, || [7; 16]);
    for Batch { id, command, .. } in &batches {
        store.manage(id, command, on_friday(&venue())).await.unwrap();
    }
    batches.len()
}

pub async fn three_hundred_rows_import_in_one_step_and_only_once(store: impl HostStore) {
    let venue = venue();
    let row = |n: u32| format!("\n2027-02-{},{}:00,2,Guest {n},guest{n}@example.com", 1 + n % 25, 12 + n % 4 * 2);
    let file = format!("Date,Time,Guests,Name,Email{}", (0..300).map(row).collect::<String>());
    let sheet = Sheet::read(file.as_bytes()).unwrap();
    let backup = sheet.import(None, &venue, &[]).unwrap().archive;
    assert_eq!(restore(&store, &backup).await, 1);

    let book = everything(&store).await;
    assert_eq!(book.iter().filter(|booking| booking.status == Status::Confirmed).count(), 300);
    assert_eq!(store.find(&backup.bookings[0].id).await, Ok(None), "a link cannot be worked out from a row");
    let Record { booking, history, .. } = store.record(&book[0].id).await.unwrap().unwrap();
    assert_eq!((history[0].action, history[0].news(), booking.made), (Action::Imported, None, on_friday(&venue).now));

    let moved = Request { name: "Someone Else".into(), ..request("2027-03-01", "19:00", 4) };
    let edit = HostCommand::Edit(HostForm::new(moved, 90));
    store.manage(&booking.id, &edit, on_friday(&venue)).await.unwrap();
    assert_eq!(sheet.import(None, &venue, &everything(&store).await).unwrap().already_there, 300);
    assert_eq!(restore(&store, &backup).await, 0);
}

pub async fn a_newer_backup_with_a_rotation_of_tables_restores_without_a_clash(store: impl HostStore) {
    let own =
        [enter(&store, 1, FRIDAY, 3).await, enter(&store, 2, FRIDAY, 4).await, enter(&store, 3, "2027-01-22", 3).await];
    let in_place_of = |mover: usize, leaver: usize| Booking {
        sitting: own[leaver].sitting,
        tables: own[leaver].tables.clone(),
        revision: 1,
        ..own[mover].clone()
    };
    let rotated = [in_place_of(0, 1), in_place_of(1, 2), in_place_of(2, 0)];
    let backup: Archive = rotated.iter().cloned().map(Record::from).collect();
    assert!(
        backup.preview(&own, crate::support::friday_morning()).iter().all(|(_, outcome)| *outcome == Outcome::Updated)
    );
    restore(&store, &backup).await;
    for booking in rotated {
        assert_eq!(store.find(&booking.id).await, Ok(Some(booking)));
    }
}

pub async fn a_batch_is_stored_wholly_or_not_at_all_and_keeps_its_references(store: impl HostStore) {
    let own = enter(&store, 1, FRIDAY, 1).await;
    let stranger = |number, table, reference: &str| {
        let mut booking = Booking { id: id(number), tables: tables(&[table]), ..own.clone() };
        booking.reference.0 = reference.into();
        Record::from(booking)
    };
    let send = async |records| store.manage(&id(2), &HostCommand::Restore(records), on_friday(&venue())).await;
    let sound = vec![
        stranger(2, 2, "OWN-2"),
        stranger(3, 2, "OWN-2"),
        stranger(4, 4, &own.reference.0),
        stranger(2, 2, "OWN-2"),
    ];
    let unsound = Record { staff_notes: "\u{7}".into(), ..stranger(5, 5, "OWN-5") };
    assert_eq!(send([sound.clone(), vec![unsound]].concat()).await, Err(Refusal::BadStaffNotes.into()));
    assert_eq!(send(vec![stranger(5, 5, "OWN-5")]).await, Err(Refusal::UnknownBooking.into()));
    assert_eq!(everything(&store).await.len(), 1);

    for _ in 0..2 {
        assert_eq!(send(sound.clone()).await.unwrap().reference.0, "OWN-2");
        let mut book = everything(&store).await;
        book.sort_by_key(|booking| booking.reference.clone());
        book.dedup_by_key(|booking| booking.reference.clone());
        let clashing: Vec<_> = book.iter().filter(|one| one.status == Status::Clash).map(|one| &one.id).collect();
        assert_eq!((book.len(), clashing), (4, vec![&id(3)]));
    }
}

pub async fn a_range_of_days_includes_both_its_ends(store: impl HostStore) {
    let mut days = Vec::new();
    for day in 15..19 {
        days.push(enter(&store, day, &format!("2027-01-{day}"), 4).await);
    }
    let between = |first: usize, last: usize| Query::Between(days[first].sitting.date, days[last].sitting.date);
    assert_eq!(store.list(&between(1, 2)).await.unwrap().bookings, days[1..=2]);
    assert_eq!(store.list(&between(2, 1)).await.unwrap().bookings, []);
}
