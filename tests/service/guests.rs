use std::sync::{Arc, Mutex};

use axum::http::Uri;
use serde_json::{Value, json};

use crate::harness::{Service, day, dinner, empty_database, link, with};
use crate::support::RESTAURANT;

#[tokio::test]
async fn a_retry_returns_the_same_booking_and_a_reused_key_is_refused() {
    let Service { api, .. } = &Service::start(&[]).await;
    let first = api.book("one", dinner(4)).await;
    assert_eq!(first.0, 201);
    assert_eq!(api.book("one", dinner(4)).await, first);
    assert_eq!(api.book("one", dinner(3)).await.0, 422);
    assert_eq!(
        api.book("two", dinner(4)).await,
        (
            409,
            json!({ "error": "table-taken", "message": "Table 4 is booked at that time.", "refusal": { "booked": 4 } })
        )
    );
    assert_eq!(api.call("POST /api/v1/bookings", dinner(3)).await.0, 400);
    assert_eq!(api.every_booking().await.len(), 1);
}

#[tokio::test]
async fn nothing_from_the_browser_is_trusted() {
    let Service { api, .. } = &Service::start(&[]).await;
    for changes in [
        json!({ "guests": 5 }),
        json!({ "guests": -1 }),
        json!({ "date": day(-1) }),
        json!({ "date": day(5) }),
        json!({ "time": "18:07" }),
        json!({ "tables": [99] }),
        json!({ "name": "a\u{0}b" }),
        json!({ "items": [{ "dish": "crayfish", "quantity": 1 }] }),
    ] {
        let (status, complaint) = api.book("key", with(dinner(4), changes.clone())).await;
        assert_eq!((status, complaint["message"].is_string()), (422, true), "{changes}");
    }
    let bargain = json!({ "status": "arrived", "items": [{ "dish": "chowder", "quantity": 3, "price": 1 }] });
    let (_, booking) = api.book("key", with(dinner(4), bargain)).await;
    assert_eq!((&booking["order"]["lines"][0]["price"], &booking["status"]), (&json!(1650), &json!("confirmed")));
}

#[tokio::test]
async fn only_the_link_opens_a_booking() {
    let service = Service::start(&[]).await;
    let api = &service.api;
    let (_, booking) = api.book("one", dinner(4)).await;
    let (_, occupancies) = api.get(&format!("/api/v1/availability?date={}", day(2))).await;
    assert_eq!(occupancies, json!([{ "tables": [4], "span": booking["sitting"]["span"], "guests": 4 }]));
    for guess in ["one", booking["reference"].as_str().unwrap(), "%00", "%FF"] {
        assert_eq!(api.get(&format!("/api/v1/bookings/{guess}")).await.0, 404);
    }

    api.book("two", dinner(3)).await;
    let (change, cancel) = (format!("PUT {}", link(&booking)), format!("DELETE {}", link(&booking)));
    assert_eq!(api.call(&change, dinner(3)).await.0, 409);
    assert_eq!(api.get(&link(&booking)).await, (200, booking.clone()));
    assert_eq!(api.call(&change, dinner(2)).await.1["tables"], json!([2]));
    assert_eq!(api.call(&cancel, Value::Null).await.1["status"], "cancelled");

    api.as_host().await.get("/api/v1/host/bookings?search=Sample").await;
    let log = service.log_with("/api/v1/host/bookings").await;
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()) && log.contains("/api/v1/bookings/{id}")
    );
    assert!(
        ["Sample", "555 0199", booking["id"].as_str().unwrap()].iter().all(|secret| !log.contains(secret)),
        "{log}"
    );
}

/// OpenWeatherMap on loopback, with the same weather for five days. It records what it is asked.
async fn weather_service(code: u32) -> (String, Arc<Mutex<Vec<Uri>>>) {
    let calls = Arc::new(Mutex::new(Vec::new()));
    let recorded = Arc::clone(&calls);
    let answer = async move |uri: Uri| {
        recorded.lock().unwrap().push(uri.clone());
        let entry = json!({ "main": { "temp": 24 }, "weather": [{ "id": code }] });
        let blocks = (1..40)
            .map(|block| with(entry.clone(), json!({ "dt": jiff::Timestamp::now().as_second() + block * 10_800 })));
        axum::Json(if uri.path().ends_with("forecast") { json!({ "list": blocks.collect::<Vec<_>>() }) } else { entry })
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
    (origin, calls)
}

#[tokio::test]
async fn the_service_checks_the_weather_with_a_key_that_it_keeps_to_itself() {
    let restaurant =
        RESTAURANT.replace(r#"days-ahead="0""#, r#"days-ahead="3""#).replace(r#"api-key="""#, "API-KEY='hush'");
    for (code, status) in [(800, 201), (500, 422)] {
        let (origin, calls) = weather_service(code).await;
        let service =
            Service::start_on(&empty_database().await, &restaurant, &[("WEATHER_ORIGIN", &origin), ("SITE_DIR", ".")])
                .await;
        assert_eq!(service.api.book("indoors", dinner(4)).await.0, 201);
        assert_eq!(calls.lock().unwrap().len(), 0);
        assert_eq!(service.api.book("deck", dinner(15)).await.0, status);
        let (weather, xml) =
            (service.api.get("/api/v1/weather").await.1, service.api.get("/xml/restaurant.xml").await.1);
        assert_eq!(service.api.get("/xml//%72estaurant.xml").await.1, xml);
        assert_eq!(weather["current"]["celsius"], 24.0);
        assert_eq!(calls.lock().unwrap().iter().filter(|call| call.query().unwrap().contains("appid=hush")).count(), 2);
        assert!(!format!("{weather}{xml}{}", service.log()).contains("hush"));
        let public = restaurant::Restaurant::read(xml.as_str().unwrap().as_bytes(), crate::support::zones).unwrap();
        assert_eq!((public.service_url.as_deref(), public.weather.warmer_than), (Some("./"), 18.0));
    }
}
