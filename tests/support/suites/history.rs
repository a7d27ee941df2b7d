//! What every store must do with histories, staff notes, swaps and commands that are sent twice.

use base::versioned::encode;
use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, Query, StoreError};
use booking::{Action, Actor, Booking, Command, Context, Part, Record, Refusal, Request, Source, Status};
use exchange::backup::Archive;
use restaurant::TableNumber;

use crate::support::{FRIDAY, by_phone, friday_morning, id, on_friday, request, tables, venue};

async fn as_guest(store: &impl HostStore, number: u128, command: Command) -> Result<Booking, StoreError> {
    store.send(&id(number), &command, on_friday(&venue())).await
}

async fn as_host(store: &impl HostStore, number: u128, command: HostCommand) -> Result<Booking, StoreError> {
    store.manage(&id(number), &command, on_friday(&venue())).await
}

async fn record(store: &impl HostStore, number: u128) -> Record {
    store.record(&id(number)).await.unwrap().unwrap()
}

fn dinner(table: u32) -> Request {
    request(FRIDAY, "18:00", table)
}

fn noting(booking: &Booking, staff_notes: &str) -> HostCommand {
    HostCommand::Edit(HostForm { staff_notes: Some(staff_notes.into()), ..HostForm::of(booking) })
}

pub async fn a_history_says_who_changed_what_and_when(store: impl HostStore) {
    as_guest(&store, 1, Command::Book(dinner(4))).await.unwrap();
    let venue = venue();
    let later = Context { now: friday_morning().plus_minutes(5), ..on_friday(&venue) };
    let change = Command::Change(Request { notes: "Nuts".into(), ..dinner(3) });
    let changed = store.send(&id(1), &change, later).await.unwrap();
    as_host(&store, 1, noting(&changed, "Watch the bill")).await.unwrap();
    as_guest(&store, 1, Command::Cancel).await.unwrap();
    as_host(&store, 1, HostCommand::Mark(Status::Confirmed)).await.unwrap();

    let record = record(&store, 1).await;
    let steps: Vec<_> =
        record.history.iter().map(|event| (event.by.clone(), event.action, &event.changed[..])).collect();
    let expected = [
        (Actor::Guest, Action::Booked, &[][..]),
        (Actor::Guest, Action::Changed, &[Part::Seating, Part::Notes]),
        (Actor::host(), Action::Changed, &[Part::StaffNotes]),
        (Actor::Guest, Action::Cancelled, &[Part::Status]),
        (Actor::host(), Action::Reinstated, &[Part::Status]),
    ];
    assert_eq!(steps, expected);
    assert_eq!(record.history[1].at, later.now);
    assert_eq!(crate::support::replay(&record.history), Some(record));
}

pub async fn staff_notes_outlast_a_guests_edit_and_are_no_part_of_the_booking(store: impl HostStore) {
    let booking = as_guest(&store, 1, Command::Book(dinner(4))).await.unwrap();
    as_host(&store, 1, noting(&booking, "Watch the bill")).await.unwrap();
    let changed = as_guest(&store, 1, Command::Change(Request { notes: "Cake".into(), ..dinner(4) })).await.unwrap();
    assert!(!encode(&changed).contains("Watch"));
    as_host(&store, 1, HostCommand::Edit(HostForm { minutes: 150, ..HostForm::of(&changed) })).await.unwrap();
    let listing = store.list(&Query::Day(booking.sitting.date)).await.unwrap();
    assert_eq!(listing.staff_notes(&booking.id), "Watch the bill");
    let latest = &listing.bookings[0];
    assert_eq!(as_host(&store, 1, noting(latest, "a\0b")).await, Err(Refusal::BadStaffNotes.into()));
}

pub async fn a_change_that_is_sent_twice_gets_the_same_answer(store: impl HostStore) {
    as_guest(&store, 1, Command::Book(dinner(4))).await.unwrap();
    let change = Command::Change(Request { revision: Some(0), notes: " Nuts ".into(), ..dinner(3) });
    let first = as_guest(&store, 1, change.clone()).await.unwrap();
    assert_eq!(as_guest(&store, 1, change.clone()).await, Ok(first.clone()));

    let edit = HostCommand::Edit(HostForm::new(Request { tables: tables(&[2]), ..Request::of(&first) }, 90));
    let moved = as_host(&store, 1, edit.clone()).await.unwrap();
    assert_eq!(as_guest(&store, 1, change).await, Ok(moved), "it went through, and does not undo the host's move");
    let arrived = as_host(&store, 1, HostCommand::Mark(Status::Arrived)).await.unwrap();
    assert_eq!(as_host(&store, 1, edit).await, Ok(arrived));
    assert_eq!(record(&store, 1).await.history.len(), 4);
}

pub async fn a_command_that_alters_nothing_makes_no_revision(store: impl HostStore) {
    let booking = as_guest(&store, 1, Command::Book(dinner(4))).await.unwrap();
    assert_eq!(as_guest(&store, 1, Command::Change(dinner(4))).await, Ok(booking.clone()));
    for command in
        [HostCommand::Edit(HostForm::of(&booking)), HostCommand::Mark(Status::Confirmed), HostCommand::MoveIndoors]
    {
        assert_eq!(as_host(&store, 1, command).await, Ok(booking.clone()));
    }
    assert_eq!(record(&store, 1).await.history.len(), 1);
}

pub async fn a_second_try_with_other_details_is_never_dropped_in_silence(store: impl HostStore) {
    let with_allergy = |table| Request { notes: "Nuts".into(), ..dinner(table) };
    as_guest(&store, 1, Command::Book(dinner(4))).await.unwrap();
    assert_eq!(as_guest(&store, 1, Command::Book(with_allergy(4))).await, Err(Refusal::KeyReused.into()));

    as_host(&store, 2, by_phone(dinner(3))).await.unwrap();
    assert_eq!(as_host(&store, 2, by_phone(with_allergy(3))).await.unwrap().contact.notes, "Nuts");
    assert_eq!(as_host(&store, 2, by_phone(with_allergy(2))).await, Err(Refusal::ChangedMeanwhile.into()));
}

pub async fn two_parties_swap_tables_in_one_step(store: impl HostStore) {
    as_host(&store, 1, by_phone(dinner(4))).await.unwrap();
    as_host(&store, 2, by_phone(request(FRIDAY, "18:30", 7))).await.unwrap();
    let swap = HostCommand::Swap { with: id(2), revision: Some(0) };
    let first = as_host(&store, 1, swap.clone()).await.unwrap();
    assert_eq!((first.area_name.as_str(), &first.tables), ("Rimu Room", &tables(&[7])));
    assert_eq!(as_host(&store, 1, swap).await, Ok(first), "sent again, it does not swap them back");
    let other = record(&store, 2).await;
    assert_eq!((other.booking.tables, other.history[1].action), (tables(&[4]), Action::Swapped));
}

pub async fn a_swap_that_fails_for_one_party_moves_neither(store: impl HostStore) {
    as_host(&store, 1, by_phone(dinner(4))).await.unwrap();
    as_host(&store, 2, by_phone(request(FRIDAY, "19:00", 3))).await.unwrap();
    as_host(&store, 3, by_phone(request(FRIDAY, "20:00", 4))).await.unwrap();
    as_host(&store, 4, by_phone(Request { guests: 8, ..dinner(1) })).await.unwrap();
    let before = store.list(&Query::Everything).await.unwrap();
    for (other, refusal) in [
        (2, Refusal::Booked(TableNumber(4))),
        (4, Refusal::TooFewSeats { seats: 4, guests: 8 }),
        (1, Refusal::NothingToSwap),
        (9, Refusal::UnknownBooking),
    ] {
        assert_eq!(
            as_host(&store, 1, HostCommand::Swap { with: id(other), revision: None }).await,
            Err(refusal.into())
        );
    }
    assert_eq!(store.list(&Query::Everything).await, Ok(before));
}

pub async fn a_backup_carries_staff_notes_and_history(store: impl HostStore) {
    let form = HostForm { staff_notes: Some("Regular".into()), ..HostForm::new(dinner(4), 120) };
    as_host(&store, 1, HostCommand::Enter { source: Source::Phone, form }).await.unwrap();
    as_host(&store, 1, HostCommand::Mark(Status::Cancelled)).await.unwrap();
    let file = encode(&super::archive_of(store.list(&Query::Everything).await.unwrap()));

    let (saved, _) = Archive::read(file.as_bytes()).unwrap().preview(&[], crate::support::friday_morning()).remove(0);
    assert_eq!(saved, record(&store, 1).await);
    let copy = Record { booking: Booking { id: id(2), ..saved.booking.clone() }, ..saved.clone() };
    as_host(&store, 2, HostCommand::Restore(vec![copy])).await.unwrap();
    let restored = record(&store, 2).await;
    assert_eq!((restored.staff_notes.as_str(), &restored.history[..2]), ("Regular", &saved.history[..]));
    assert_eq!(crate::support::replay(&restored.history), Some(restored));
}
