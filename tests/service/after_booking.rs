//! A booking's calendar file, and a link that a guest sent before the restaurant had a shared book.

use booking::{Booking, Intent, SentLink};
use serde_json::{Value, json};

use crate::harness::{Service, dinner, link};
use crate::support::id;

#[tokio::test]
async fn a_booking_has_a_calendar_file_at_its_own_address_also_once_cancelled() {
    let Service { api, .. } = &Service::start(&[]).await;
    let (_, booking) = api.book("one", dinner(4)).await;
    let address = format!("{}/calendar.ics", link(&booking));
    let response = api.raw(&format!("GET {address}"), &Value::Null).await.unwrap();
    let name = format!("attachment; filename=\"booking-{}.ics\"", booking["reference"].as_str().unwrap());
    assert_eq!(response.headers()["content-type"], "text/calendar; charset=utf-8");
    assert_eq!(response.headers()["content-disposition"], name.as_str());
    assert_eq!(response.headers()["cache-control"], "no-store");
    assert!(response.text().await.unwrap().contains("\r\nSTATUS:CONFIRMED\r\n"));

    api.call(&format!("DELETE {}", link(&booking)), Value::Null).await;
    let (status, file) = api.get(&address).await;
    assert_eq!((status, file.as_str().unwrap().contains("\r\nSTATUS:CANCELLED\r\n")), (200, true));
    assert_eq!(api.get("/api/v1/bookings/unknown/calendar.ics").await.0, 404);
}

#[tokio::test]
async fn the_host_takes_a_guests_links_in_any_order() {
    let Service { api, .. } = &Service::start(&[]).await;
    let model: Booking = serde_json::from_value(api.book("one", dinner(4)).await.1).unwrap();
    let booking = SentLink { id: id(1), ..SentLink::of(&model) };
    let cancellation = SentLink { revision: 1, intent: Intent::Cancel, ..booking.clone() };
    let call = format!("POST /api/v1/host/bookings/{}", booking.id);
    assert_eq!(api.call(&call, json!({ "accept-link": booking.code() })).await.0, 401);

    let host = api.as_host().await;
    assert_eq!(host.call(&call, json!({ "accept-link": "v1-cut" })).await.0, 422);
    let (_, seated) = host.call(&call, json!({ "accept-link": booking.code() })).await;
    assert_eq!((&seated["status"], &seated["tables"]), (&json!("confirmed"), &json!([3])));
    for link in [cancellation, booking] {
        assert_eq!(host.call(&call, json!({ "accept-link": link.code() })).await.1["status"], "cancelled");
    }
    assert_eq!(host.get(call.trim_start_matches("POST ")).await.1["history"].as_array().unwrap().len(), 2);
}
