//! A book with more bookings than any one batch, piece or first look takes in.

use booking::store::{Listing, Related};
use booking::{Booking, Record};
use exchange::import::Sheet;
use serde_json::json;

use crate::harness::{Api, Service, day, eventually, sql};
use crate::support::{RESTAURANT, venue};

/// Cancelled bookings, five a day from some day on. The first is Wilhelmina's.
async fn fill(owner: &Api, first: i64, count: i64) -> Vec<Booking> {
    let row = |number: i64| {
        let name = if number == 0 { "Wilhelmina" } else { "Sam Common" };
        format!("\n{},18:00,2,{name},021 6{number:06},Cancelled,4,Note {number}", day(first + number / 5))
    };
    let file = (0..count)
        .fold("Date,Time,Guests,Name,Phone,Status,Table,Notes".to_owned(), |file, number| file + &row(number));
    let archive = Sheet::read(file.as_bytes()).unwrap().import(None, &venue(), &[]).unwrap().archive;
    for some in archive.bookings.chunks(100) {
        let record = |booking: &Booking| Record {
            staff_notes: archive.staff_notes[&booking.id].clone(),
            ..booking.clone().into()
        };
        let command = json!({ "restore-many": some.iter().map(record).collect::<Vec<_>>() });
        assert_eq!(owner.call(&format!("POST /api/v1/host/bookings/{}", some[0].id), command).await.0, 200);
    }
    archive.bookings
}

#[tokio::test]
async fn an_old_guest_is_found_and_an_export_is_whole_and_an_import_reads_only_what_it_needs() {
    let service = Service::start(&[]).await;
    let owner = service.api.as_host().await;
    let bookings = fill(&owner, 1, 2100).await;
    let list = async |filter: &str| -> Listing {
        let response = owner.raw(&format!("GET /api/v1/host/bookings{filter}"), &json!(null)).await.unwrap();
        serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
    };
    for (words, count) in
        [("helmin", 1), ("lh", 1), ("mina%20wil", 1), ("%2B64216000000", 1), ("sam", 50), ("nobody", 0)]
    {
        assert_eq!(list(&format!("?search={words}")).await.bookings.len(), count, "{words}");
    }
    let all = list("").await;
    assert_eq!([all.bookings.len(), all.staff_notes.len(), all.histories.len()], [2100; 3]);
    assert!(all.bookings.is_sorted_by_key(|booking| booking.sitting.span.start));
    let some = list(&format!("?from={}&until={}", day(2), day(3))).await;
    assert_eq!([some.bookings.len(), some.staff_notes.len(), some.histories.len()], [10, 10, 0]);

    let mut related = Related::to(&bookings[100..101]);
    related.ids.insert(bookings[1000].id.clone());
    related.references.insert(bookings[2000].reference.clone());
    let found = owner.call("POST /api/v1/owner/related-bookings", json!(related)).await.1;
    assert_eq!((found["bookings"].as_array().unwrap().len(), &found["keep_days"]), (3 * 5 + 2, &json!(90)));
}

#[tokio::test]
async fn a_backlog_of_many_batches_is_all_erased() {
    let first = Service::start(&[("KEEP_DAYS", "9999")]).await;
    fill(&first.api.as_host().await, -180, 500).await;
    let _second = Service::start_on(&first.database, RESTAURANT, &[("KEEP_DAYS", "30")]).await;
    let named = async || sql(&first.database, "SELECT FROM bookings WHERE has_personal_details").await.unwrap();
    eventually(async || (named().await == 0).then_some(())).await;
}
