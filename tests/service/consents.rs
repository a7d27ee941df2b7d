//! Who has given a consent, how long it lasts, and taking it back.

use booking::Consent;
use booking::store::Listing;
use exchange::spreadsheet::consents;
use serde_json::{Value, json};

use crate::clock::Clock;
use crate::harness::{Service, day, dinner, empty_database, eventually, link, with};
use crate::support::{RESTAURANT, venue};

async fn asking(database: &str, settings: &[(&str, &str)]) -> Service {
    let xml = RESTAURANT.replace("<hours ", r#"<question id="news" label="Send me news" kind="consent"/><hours "#);
    Service::start_on(database, &xml, &[settings, &[("SIGN_INS_PER_MINUTE", "100")]].concat()).await
}

async fn agree(service: &Service, table: u32, days: i64, email: &str) -> Value {
    let phone = format!("021 555 01{:02}", email.len());
    let wanted = json!({ "date": day(days), "email": email, "phone": phone, "answers": { "news": true } });
    let (status, booking) = service.api.book(&format!("{table} {days}"), with(dinner(table), wanted)).await;
    assert_eq!(status, 201, "{booking}");
    booking
}

async fn whole_book(service: &Service) -> Listing {
    serde_json::from_value(service.api.as_host().await.get("/api/v1/host/bookings").await.1).unwrap()
}

/// The rows of the owner's export.
async fn exported(service: &Service) -> Vec<String> {
    let Listing { bookings, guests, .. } = whole_book(service).await;
    let latest = Consent::latest(&bookings, guests.into_iter().flat_map(|card| card.consents));
    let file = consents(&venue().restaurant.hours.zone, &latest).unwrap();
    String::from_utf8(file).unwrap().lines().skip(1).map(String::from).collect()
}

async fn withdraw(service: &Service, booking: &Value) {
    let (status, after) = service.api.call(&format!("DELETE {}/consents", link(booking)), Value::Null).await;
    assert_eq!((status, &after["status"], &after["answers"]), (200, &booking["status"], &Value::Null));
}

#[tokio::test]
async fn one_link_takes_back_all_of_a_guests_consents_and_no_one_elses() {
    let clock = Clock::at(&day(0), "10:00");
    let service = asking(&empty_database().await, &[clock.setting()]).await;
    let first = agree(&service, 3, 1, "ada@example.org").await;
    agree(&service, 4, 1, "bo@example.org").await;
    clock.set(&day(0), "11:00", &[&service]).await;
    agree(&service, 3, 2, "ADA@example.org").await;
    let rows = exported(&service).await;
    assert!(rows.len() == 2 && rows[1].contains(&format!("news,Send me news,{} 11:00", day(0))), "{rows:?}");

    for _ in ["first", "again"] {
        withdraw(&service, &first).await;
        assert_eq!(exported(&service).await, rows[..1]);
    }
}

#[tokio::test]
async fn a_consent_outlasts_its_bookings_details_and_no_backup_undoes_taking_it_back() {
    let database = empty_database().await;
    let first = asking(&database, &[]).await;
    let request = with(dinner(3), json!({ "date": day(-50), "email": "ada@example.org" }));
    let form = json!({ "entry": { "request": request, "minutes": 120 }, "answers": { "news": true } });
    let enter = format!("POST /api/v1/host/bookings/{}", "7".repeat(32));
    let booking =
        first.api.as_host().await.call(&enter, json!({ "enter-form": { "source": "phone", "form": form } })).await.1;
    let rows = exported(&first).await;
    assert_eq!(rows.len(), 1, "{booking}");

    let service = asking(&database, &[("KEEP_DAYS", "30")]).await;
    eventually(async || (service.api.get(&link(&booking)).await.1["contact"]["email"] == "").then_some(())).await;
    assert_eq!(exported(&service).await, rows);

    let backup = json!(whole_book(&service).await.guests);
    withdraw(&service, &booking).await;
    let (status, answer) = service.api.as_host().await.call("POST /api/v1/owner/guests/restore", backup).await;
    assert_eq!((status, exported(&service).await.len()), (200, 0), "{answer}");
}
