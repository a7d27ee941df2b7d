use booking::store::{HostStore, MemoryStore};
use booking::{Booking, Record, Status};
use exchange::backup::{Archive, Batch, Outcome};
use pollster::block_on;
use proptest::prelude::*;

use crate::harness::seeded;
use crate::support::{FRIDAY, book, id, on_friday, request, tables, venue};

/// A booking at one of 36 places: six tables on each of six days.
fn at(model: &Booking, number: u128, place: u32, revision: u32) -> Booking {
    let mut booking = Booking { id: id(number), tables: tables(&[1 + place % 6]), revision, ..model.clone() };
    let days = i64::from(place / 6);
    let span = &mut booking.sitting.span;
    span.start = span.start.plus_minutes(days * 1440);
    span.end = span.end.plus_minutes(days * 1440);
    booking.sitting.date = booking.sitting.date.plus_days(days);
    booking
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Each booking has so long a history that a batch holds few, and a ring that was cut in two would clash.
    #[test]
    fn any_rearrangement_restores_without_a_clash(places in Just(Vec::from_iter(0..36_u32)).prop_shuffle()) {
        let venue = venue();
        let store = MemoryStore::default();
        let model = book(on_friday(&venue), request(FRIDAY, "18:00", 4)).unwrap();
        let restore = |backup: Archive| {
            let book = store.bookings();
            let preview = backup.preview(&book, crate::support::friday_morning());
            assert!(preview.iter().all(|(_, outcome)| *outcome != Outcome::Clash));
            let batches = Batch::all(&preview, &book, || [0; 16]);
            for batch in &batches {
                block_on(store.manage(&batch.id, &batch.command, on_friday(&venue))).unwrap();
            }
            batches.len()
        };
        restore((0..24).map(|place| Record::from(at(&model, place.into(), place, 0))).collect());
        let history = vec![block_on(store.record(&id(0))).unwrap().unwrap().history.remove(0); 150];
        let later = |(number, &place)| Record { history: history.clone(), ..at(&model, number, place, 1).into() };
        prop_assert!(restore((0..30).zip(&places).map(later).collect()) > 1);
        prop_assert_eq!(store.bookings().iter().filter(|booking| booking.status == Status::Confirmed).count(), 30);
    }
}
