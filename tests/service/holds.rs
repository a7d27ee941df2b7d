//! Tables that are kept while a guest fills in the form.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Api, Service, day, dinner, empty_database, holds_anywhere, link, sql, with};
use crate::support::RESTAURANT;

async fn holding_tables() -> Service {
    let restaurant = RESTAURANT.replace("<prices ", r#"<online hold-minutes="5"/><prices "#);
    Service::start_on(&empty_database().await, &restaurant, &[("TRUSTED_PROXIES", "1")]).await
}

fn visitor(service: &Service, number: u32) -> Api {
    service
        .api
        .sending("hold-key", &format!("visitor-{number}"))
        .sending("x-forwarded-for", &format!("192.0.2.{number}"))
}

async fn hold(api: &Api, changes: Value) -> (u16, Value) {
    api.call("PUT /api/v1/hold", with(json!({ "date": day(2), "time": "18:00", "guests": 4 }), changes)).await
}

async fn held_tables(api: &Api) -> Vec<Value> {
    let (_, holds) = api.get(&format!("/api/v1/availability?date={}", day(2))).await;
    holds.as_array().unwrap().iter().map(|hold| hold["tables"].clone()).collect()
}

#[tokio::test]
async fn a_held_table_is_its_visitors_alone_until_they_book_it() {
    let service = holding_tables().await;
    let (ann, bea) = (visitor(&service, 1), visitor(&service, 2));
    let (status, held) = hold(&ann, json!({ "tables": [4] })).await;
    assert_eq!((status, &held["tables"]), (200, &json!([4])));
    assert_eq!((held_tables(&ann).await, held_tables(&bea).await), (vec![], vec![json!([4])]));
    assert_eq!(hold(&bea, json!({ "tables": [4] })).await.0, 409);
    assert_eq!(service.api.book("no key", dinner(4)).await.0, 409);
    assert!(
        !holds_anywhere(&service.database, "visitor-1").await && !holds_anywhere(&service.database, "192.0.2.1").await
    );

    let (status, booking) = ann.book("ann", dinner(4)).await;
    assert_eq!(status, 201);
    ann.call(&format!("DELETE {}", link(&booking)), Value::Null).await;
    assert_eq!(held_tables(&bea).await, [Value::Null; 0]);
}

#[tokio::test]
async fn a_visitor_has_one_hold_which_lapses_by_itself_and_gains_no_time_from_asking_again() {
    let service = holding_tables().await;
    let (ann, bea) = (visitor(&service, 1), visitor(&service, 2));
    hold(&ann, json!({ "tables": [3] })).await;
    let (_, held) = hold(&ann, json!({ "tables": [4] })).await;
    assert_eq!(held_tables(&bea).await, [json!([4])]);
    let sooner = held["until"].as_i64().unwrap() - 100;
    let shorten = format!("UPDATE holds SET hold = replace(hold, '{}', '{sooner}')", held["until"]);
    sql(&service.database, &shorten).await.unwrap();
    assert_eq!(hold(&ann, json!({ "tables": [4] })).await.1["until"], sooner);

    sql(&service.database, "UPDATE holds SET expires = now() - INTERVAL '2 seconds'").await.unwrap();
    assert_eq!(bea.book("bea", dinner(4)).await.0, 201);
    assert_eq!(hold(&ann, json!({ "tables": [3] })).await.0, 200);
    assert_eq!(ann.call("DELETE /api/v1/hold", Value::Null).await.0, 204);
    assert_eq!(held_tables(&bea).await, [json!([4])]);
}

#[tokio::test]
async fn of_a_crowd_that_wants_the_two_large_tables_two_get_one_each() {
    let service = holding_tables().await;
    let crowd: Vec<_> = (1..=12).map(|number| visitor(&service, number)).collect();
    let answers = join_all(crowd.iter().map(|api| hold(api, json!({ "guests": 8 })))).await;
    let mut tables: Vec<_> = answers.iter().filter_map(|(_, held)| held["tables"][0].as_u64()).collect();
    tables.sort_unstable();
    assert_eq!(tables, [1, 7]);
    let (_, times) = service.api.get(&format!("/api/v1/times?date={}&guests=8", day(2))).await;
    assert!(times.as_array().unwrap().contains(&json!({ "time": "18:00", "free": false })));
}

#[tokio::test]
async fn one_address_cannot_hold_the_room_with_many_keys() {
    let service = holding_tables().await;
    let keys: Vec<_> = (0..6).map(|key| service.api.sending("hold-key", &key.to_string())).collect();
    let answers =
        join_all(keys.iter().enumerate().map(|(key, api)| hold(api, json!({ "date": day(1 + key as i64 % 3) })))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.0).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 200, 429, 429, 429]);
}

#[tokio::test]
async fn a_hold_moves_no_one_until_its_guest_books_and_keeps_the_room_for_that() {
    let service = holding_tables().await;
    let (ann, bea) = (visitor(&service, 1), visitor(&service, 2));
    let mut any_table = dinner(0);
    any_table.as_object_mut().unwrap().remove("tables");
    let (_, movable) = service.api.book("movable", any_table).await;
    let theirs = json!({ "tables": movable["tables"] });
    for _ in 0..3 {
        assert_eq!(hold(&ann, theirs.clone()).await.0, 200);
        assert_eq!(ann.call("DELETE /api/v1/hold", Value::Null).await.0, 204);
    }
    let (_, held) = hold(&ann, theirs.clone()).await;
    assert_eq!(service.api.get(&link(&movable)).await.1, movable);
    assert_eq!(sql(&service.database, "SELECT FROM events").await.unwrap(), 1);

    let room = &held["room"][0]["tables"];
    for tables in [room, &movable["tables"]] {
        assert_eq!(bea.book("bea", with(dinner(0), json!({ "tables": tables }))).await.0, 409);
    }
    assert_eq!(ann.book("ann", with(dinner(0), theirs)).await.0, 201);
    assert_eq!(service.api.get(&link(&movable)).await.1["tables"], *room);
}

#[tokio::test]
async fn renewing_keeps_a_days_tables_from_others_only_for_a_while() {
    let clock = crate::clock::Clock::at(&day(0), "10:00");
    let restaurant = RESTAURANT.replace("<prices ", r#"<online hold-minutes="5"/><prices "#);
    let service = Service::start_on(&empty_database().await, &restaurant, &[clock.setting()]).await;
    for (time, number, date, status) in [
        ("10:00", 1, day(2), 200),
        ("10:18", 1, day(2), 200),
        ("10:24", 1, day(2), 429),
        ("10:24", 2, day(2), 200),
        ("10:24", 1, day(1), 200),
        ("16:00", 1, day(2), 429),
        ("16:21", 1, day(2), 200),
    ] {
        clock.set(&day(0), time, &[&service]).await;
        let caller = service
            .api
            .sending("hold-key", &format!("{time} {number}"))
            .sending("x-forwarded-for", &format!("192.0.2.{number}"));
        assert_eq!(hold(&caller, json!({ "date": date })).await.0, status, "{time} {number} {date}");
    }
}

#[tokio::test]
async fn the_times_follow_each_booking_and_hold_and_a_visitors_own_hold_is_not_in_their_way() {
    let service = holding_tables().await;
    let (ann, bea) = (visitor(&service, 1), visitor(&service, 2));
    let is_free = async |api: &Api| {
        let path = format!("/api/v1/times?date={}&guests=4&area=kauri", day(2));
        let answers = join_all((0..8).map(|_| api.get(&path))).await;
        assert!(answers.iter().all(|answer| *answer == answers[0]));
        answers[0].1.as_array().unwrap().iter().any(|start| *start == json!({ "time": "18:00", "free": true }))
    };
    assert_eq!(hold(&ann, json!({ "area": "kauri" })).await.0, 200);
    let mut any_table = with(dinner(0), json!({ "area": "kauri" }));
    any_table.as_object_mut().unwrap().remove("tables");
    for number in 0.. {
        let was_free = is_free(&bea).await;
        assert_eq!(bea.book(&number.to_string(), any_table.clone()).await.0 == 201, was_free);
        if !was_free {
            break;
        }
    }
    assert_eq!((is_free(&ann).await, is_free(&bea).await), (true, false));
    ann.call("DELETE /api/v1/hold", Value::Null).await;
    assert!(is_free(&bea).await);
}

#[tokio::test]
async fn a_hold_makes_way_for_the_host() {
    let service = holding_tables().await;
    let ann = visitor(&service, 1);
    let mut any_table = dinner(0);
    any_table.as_object_mut().unwrap().remove("tables");
    let (_, movable) = service.api.book("movable", any_table).await;
    assert_eq!(hold(&ann, json!({ "tables": movable["tables"] })).await.0, 200);

    let entry = json!({ "request": with(dinner(0), json!({ "tables": movable["tables"] })), "minutes": 120 });
    let enter = json!({ "enter": { "source": "phone", "entry": entry } });
    let path = format!("POST /api/v1/host/bookings/{}", "0".repeat(32));
    assert_eq!(service.api.as_host().await.call(&path, enter).await.0, 200);
    assert_eq!(held_tables(&service.api).await.len(), 2);
}

#[tokio::test]
async fn nothing_is_held_without_the_setting_or_without_a_key() {
    assert_eq!(hold(&visitor(&Service::start(&[]).await, 1), json!({})).await.0, 422);
    assert_eq!(hold(&holding_tables().await.api, json!({})).await.0, 400);
}

#[tokio::test]
async fn a_guest_may_wait_for_a_table_that_is_held_for_another() {
    let restaurant = RESTAURANT.replace("<prices ", r#"<online hold-minutes="5" waitlist="true"/><prices "#);
    let service = Service::start_on(&empty_database().await, &restaurant, &[("TRUSTED_PROXIES", "1")]).await;
    let wish = json!({
        "date": day(2), "from": "18:00", "until": "18:00", "guests": 8,
        "name": "Bea", "phone": "021 555 0102", "email": "bea@example.org",
    });
    let bea = visitor(&service, 99).sending("idempotency-key", "wait");
    assert_eq!(bea.call("POST /api/v1/waitlist", wish.clone()).await.1["error"], "time-is-free");
    let mut number = 1;
    while hold(&visitor(&service, number), json!({ "guests": 8 })).await.0 == 200 {
        number += 1;
    }
    assert_eq!(bea.call("POST /api/v1/waitlist", wish).await.1["status"], "waitlisted");
}
