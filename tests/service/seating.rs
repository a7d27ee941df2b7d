//! Any table, over HTTP.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Service, day, dinner, empty_database, link, sql, with};
use crate::support::RESTAURANT;

const UNLIMITED: &[(&str, &str)] = &[("BOOKINGS_PER_MINUTE", "1000000")];

fn any_table(changes: Value) -> Value {
    let mut body = with(dinner(0), changes);
    body.as_object_mut().unwrap().remove("tables");
    body
}

#[tokio::test]
async fn a_booking_without_the_field_is_seated_and_one_with_an_empty_list_is_not() {
    let Service { api, .. } = &Service::start(&[]).await;
    assert_eq!(api.book("empty", with(dinner(0), json!({ "tables": [] }))).await.0, 422);
    assert_eq!(api.book("nowhere", any_table(json!({ "area": "cellar" }))).await.0, 422);

    let eight = any_table(json!({ "guests": 8, "area": "rimu" }));
    let (status, booking) = api.book("first", eight.clone()).await;
    assert_eq!((status, &booking["tables"]), (201, &json!([7])));
    assert_eq!(api.book("first", eight.clone()).await, (201, booking));
    assert_eq!(api.book("second", eight).await.0, 409);
    assert_eq!(api.book("second", any_table(json!({ "guests": 8 }))).await.1["tables"], json!([1]));
}

#[tokio::test]
async fn a_time_is_free_just_when_booking_it_succeeds() {
    let Service { api, .. } = &Service::start(UNLIMITED).await;
    api.book("picked", with(dinner(2), json!({ "time": "17:00" }))).await;
    api.book("movable", any_table(json!({ "guests": 7, "area": "kauri", "time": "18:30" }))).await;
    let (status, times) = api.get(&format!("/api/v1/times?date={}&guests=6&area=kauri", day(2))).await;
    assert_eq!(status, 200);
    let times = times.as_array().unwrap();
    assert!([true, false].iter().all(|free| times.iter().any(|start| start["free"] == *free)), "{times:?}");
    for start in times {
        let body = any_table(json!({ "guests": 6, "area": "kauri", "time": start["time"] }));
        let (status, booking) = api.book(start["time"].as_str().unwrap(), body).await;
        assert_eq!(status, if start["free"] == true { 201 } else { 409 }, "{start}");
        if status == 201 {
            assert_eq!(api.call(&format!("DELETE {}", link(&booking)), Value::Null).await.0, 200);
        }
    }
}

#[tokio::test]
async fn a_move_is_mailed_to_no_one() {
    let service = Service::start(&[("SMTP_URL", "smtp://127.0.0.1:1"), ("SITE_URL", "https://eat.example/")]).await;
    let (_, movable) = service.api.book("movable", any_table(json!({ "email": "ann@example.com" }))).await;
    let owed = format!("SELECT FROM outbox WHERE booking = '{}'", movable["id"].as_str().unwrap());
    assert_eq!(sql(&service.database, &owed).await.unwrap(), 2);

    assert_eq!(service.api.book("picked", with(dinner(0), json!({ "tables": movable["tables"] }))).await.0, 201);
    assert_ne!(service.api.get(&link(&movable)).await.1["tables"], movable["tables"]);
    assert_eq!(sql(&service.database, &owed).await.unwrap(), 2);
}

#[tokio::test]
async fn two_hundred_requests_for_any_table_over_two_processes_leave_a_valid_floor() {
    let database = empty_database().await;
    let services = join_all([(); 2].map(|()| Service::start_on(&database, RESTAURANT, UNLIMITED))).await;
    let answers = join_all((0..200_usize).map(async |number| {
        let time = format!("{}:{:02}", 16 + number % 9 / 2, number % 9 % 2 * 30);
        let guests = [2, 4, 2, 6, 3, 8, 2][number % 7];
        let body = any_table(json!({ "time": time, "guests": guests }));
        services[number % 2].api.book_in_a_crowd(&number.to_string(), body).await
    }));
    let (confirmed, refused): (Vec<_>, Vec<_>) = answers.await.into_iter().partition(|(status, _)| *status == 201);
    assert!(refused.iter().all(|(status, _)| *status == 409), "{refused:?}");

    let venue = crate::support::venue();
    let stored: Vec<booking::Booking> = serde_json::from_value(services[0].api.every_booking().await.into()).unwrap();
    assert!(stored.len() == confirmed.len() && stored.len() > 10);
    for (_, told) in &confirmed {
        let booking = stored.iter().find(|booking| told["id"] == booking.id.0).unwrap();
        let area = venue.restaurant.area(&booking.area).unwrap();
        assert_eq!(told["sitting"], json!(booking.sitting));
        let tables: Vec<_> = area.tables.iter().filter(|table| booking.tables.contains(&table.number)).collect();
        assert!(!area.outside && tables.iter().all(|table| !table.taken));
        assert!(tables.iter().map(|table| table.seats).sum::<u32>() >= booking.guests);
        let mut beside = stored.iter().filter(|other| other.id != booking.id);
        assert!(beside.all(|other| !other.sitting.span.overlaps(booking.sitting.span)
            || other.tables.iter().all(|table| !booking.tables.contains(table))));
    }
}
