//! What one message tells of several steps.

use booking::store::MemoryStore;
use booking::{Booking, News, Status};
use pollster::block_on;

use crate::support::{FRIDAY, by_phone, id, on_friday, request, tables, venue};

#[test]
fn a_guest_is_told_only_what_differs_from_what_they_knew() {
    let command = by_phone(request(FRIDAY, "18:00", 3));
    let told = block_on(MemoryStore::default().apply(&id(1), &command, on_friday(&venue()))).unwrap();
    let moved = Booking { tables: tables(&[4]), ..told.clone() };
    let mut longer = told.clone();
    longer.sitting.span.end = told.sitting.span.end.plus_minutes(30);
    let [cancelled, requested] = [Status::Cancelled, Status::Requested].map(|status| told.marked(status));
    for (before, now, news) in [
        (&told, Booking { revision: 4, pinned: true, ..told.clone() }, None),
        (&told, moved.clone(), Some(News::Changed)),
        (&told, longer, Some(News::Changed)),
        (&told, moved.marked(Status::Arrived), None),
        (&told, moved.marked(Status::Cancelled), Some(News::Cancelled)),
        (&cancelled, moved.marked(Status::Cancelled), None),
        (&cancelled, told.clone(), Some(News::Reinstated)),
        (&requested, moved.clone(), Some(News::Confirmed)),
        (&requested, requested.clone(), None),
    ] {
        assert_eq!(News::between(before, &now), news, "{:?} to {:?}", before.status, now.status);
    }
}
