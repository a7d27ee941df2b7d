use serde_json::json;

use crate::harness::{Service, day, dinner, empty_database, eventually, link, with};
use crate::support::{RESTAURANT, id};

#[tokio::test]
async fn it_stops_cleanly_when_told_to() {
    let mut service = Service::start(&[]).await;
    assert_eq!(service.api.get("/healthz").await.0, 200);
    assert!(service.terminate().await);
    assert!(service.log().lines().last().unwrap().contains("stopped"));
}

#[tokio::test]
async fn it_will_not_start_with_a_weak_passphrase_or_bad_xml() {
    let database = empty_database().await;
    for (restaurant, settings, cause) in [
        (RESTAURANT, &[("HOST_PASSPHRASE", "short")][..], "at least 12 characters"),
        ("<restaurant>", &[], "restaurant.xml, line 1: broken XML"),
    ] {
        let mut service = Service::spawn(&database, restaurant, settings);
        assert_eq!(eventually(async || service.process.try_wait().unwrap()).await.code(), Some(1));
        assert!(service.log().contains(cause), "{}", service.log());
    }
}

#[tokio::test]
async fn an_edit_to_the_xml_takes_effect_and_a_mistake_does_not() {
    let service = Service::start(&[]).await;
    let file = service.xml_folder().join("restaurant.xml");
    std::fs::write(&file, RESTAURANT.replace(r#"number="4""#, r#"number="40""#)).unwrap();
    eventually(async || service.log().contains("the XML changed").then_some(())).await;
    std::fs::write(&file, RESTAURANT.replace(r#"number="4""#, r#"number="3""#)).unwrap();
    eventually(async || service.log().contains("duplicate table number 3").then_some(())).await;
    assert_eq!(service.api.book("key", dinner(40)).await.0, 201);
}

#[tokio::test]
async fn personal_details_are_erased_after_the_set_days() {
    let first = Service::start(&[]).await;
    let host = first.api.as_host().await;
    let mut bookings = Vec::new();
    for days_ago in [32, 28] {
        let entry = json!({ "request": with(dinner(4), json!({ "date": day(-days_ago) })), "minutes": 120 });
        let call = format!("POST /api/v1/host/bookings/{}", id(days_ago as u128));
        bookings.push(host.call(&call, json!({ "enter": { "source": "phone", "entry": entry } })).await.1);
    }
    let _second = Service::start_on(&first.database, RESTAURANT, &[("KEEP_DAYS", "30")]).await;
    let erased =
        eventually(async || Some(host.get(&link(&bookings[0])).await.1).filter(|old| old["revision"] == 1)).await;
    assert_eq!(
        (&erased["contact"], &erased["guests"]),
        (&json!({ "name": "", "phone": "", "email": "", "notes": "" }), &json!(4))
    );
    assert_eq!(host.get("/api/v1/host/bookings?search=sample").await.1["bookings"], json!([bookings[1]]));
}
