//! What must be true of the book afterwards.

use std::collections::{BTreeMap, BTreeSet};

use booking::store::Listing;
use booking::{Source, Status};
use serde_json::Value;
use wording::prelude::*;

use super::{CAP, Soak};

pub async fn judge(soak: &Soak) -> String {
    let book: Listing =
        serde_json::from_value(soak.ask("GET /api/v1/host/bookings", Value::Null, &[]).await.1).unwrap();
    let (_, site) = soak.ask("GET /api/v1/owner/site", Value::Null, &[]).await;
    let promises = soak.promises.borrow();
    assert_eq!(book.unreadable, []);

    let mut names: Vec<_> = book.bookings.iter().map(|booking| &booking.contact.name).collect();
    names.sort();
    assert_eq!(names, promises.bookings.keys().collect::<Vec<_>>(), "lost, doubled, or stored though refused");
    let mut arrivals = BTreeMap::<_, u32>::new();
    for booking in &book.bookings {
        let promise = &promises.bookings[&booking.contact.name];
        assert_eq!((&booking.id.0, booking.status == Status::Cancelled), (&promise.id, promise.is_cancelled));
        assert!(promise.time.as_ref().is_none_or(|time| *time == booking.sitting.time.to_string()), "{booking:?}");
        let history = &book.histories[&booking.id];
        assert_eq!(history.last().map(|event| &event.booking), Some(booking), "its history ends elsewhere");
        assert!(history.windows(2).all(|pair| pair[0].booking != pair[1].booking), "an event is doubled: {history:?}");
        if booking.occupancy().is_some() && booking.source == Source::Online {
            *arrivals.entry((booking.sitting.date, booking.sitting.time)).or_default() += booking.guests;
        }
    }
    let busiest = arrivals.into_values().max().unwrap();
    assert!((CAP - 3..=CAP).contains(&busiest), "the cap is {CAP}, and the busiest sitting has {busiest}");

    let occupancies = book.occupancies().unwrap();
    for (index, one) in occupancies.iter().enumerate() {
        for other in occupancies[..index].iter().filter(|other| other.span.overlaps(one.span)) {
            assert!(one.tables.iter().all(|table| !other.tables.contains(table)), "{one:?} and {other:?}");
        }
    }

    let notes: Vec<_> =
        site["versions"].as_array().unwrap().iter().map(|version| version["note"].as_str().unwrap()).collect();
    assert_eq!(notes.iter().collect::<BTreeSet<_>>().len(), notes.len(), "a version is doubled");
    assert!(
        !notes.is_empty() && promises.versions.iter().all(|note| notes.contains(&note.as_str())),
        "a version is lost"
    );

    let mut statuses = BTreeMap::<_, usize>::new();
    book.bookings.iter().for_each(|booking| *statuses.entry(booking.status.label()).or_default() += 1);
    format!("{} bookings {statuses:?}, {} versions", book.bookings.len(), notes.len())
}
