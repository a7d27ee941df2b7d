//! Today's service on a database that an earlier release filled.

#[path = "../support/released.rs"]
mod files;

use std::collections::BTreeSet;

use exchange::backup::Archive;
use files::{assert_whole, bookings_in, fixture, json_fixture, without_additions};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::clock::Clock;
use crate::harness::{Service, empty_database, eventually, link, sql, with};
use crate::mail::mail_server;
use crate::support::{RESTAURANT, id};

/// The session and the outbox count on the database's clock, so they are set as if the dump had just been made.
const JUST_MADE: &str = "UPDATE public.sessions SET expires = now() + INTERVAL '12 hours';
    UPDATE public.outbox SET due = now();";

async fn upgraded(settings: &[(&str, &str)]) -> Service {
    started_on(String::from_utf8(fixture("database.sql")).unwrap(), settings).await
}

async fn started_on(dump: String, settings: &[(&str, &str)]) -> Service {
    let database = empty_database().await;
    let mut connection = PgConnection::connect(&database).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(dump + JUST_MADE)).execute(&mut connection).await.unwrap();
    Service::start_on(&database, RESTAURANT, settings).await
}

fn released_booking(field: &str, value: &Value) -> Value {
    bookings_in("backup.json").into_iter().find(|booking| booking[field] == *value).unwrap()
}

fn joses_dinner() -> Value {
    released_booking("reference", &json!("PEARL-143-324"))
}

#[track_caller]
fn assert_is_the_released_book(mut today: Vec<Value>) {
    let mut released = bookings_in("backup.json");
    for bookings in [&mut today, &mut released] {
        bookings.sort_by_key(|booking| booking["id"].to_string());
    }
    assert_whole(&json!(today), &json!(released));
}

#[tokio::test]
async fn the_host_is_still_signed_in_and_reads_every_booking_whole() {
    let service = upgraded(&[]).await;
    let token = format!("Bearer {}", json_fixture("service.json")["token"].as_str().unwrap());
    let host = service.api.sending("authorization", &token);
    let (status, listing) = host.get("/api/v1/host/bookings").await;
    assert_eq!((status, &listing["unreadable"]), (200, &json!([])));
    assert_is_the_released_book(listing["bookings"].as_array().unwrap().clone());

    for (filter, count) in
        [("date=2100-01-15", 9), ("search=M%C3%BCller", 2), ("search=555%200199", 2), ("search=Gone", 0)]
    {
        let (_, found) = host.get(&format!("/api/v1/host/bookings?{filter}")).await;
        assert_eq!(found["bookings"].as_array().unwrap().len(), count, "{filter}");
    }
}

#[tokio::test]
async fn every_guests_link_opens_their_booking_whole() {
    let service = upgraded(&[]).await;
    for released in bookings_in("backup.json").iter().filter(|booking| booking["source"] == "online") {
        assert_whole(&service.api.get(&link(released)).await.1, released);
    }
}

#[tokio::test]
async fn a_retry_with_an_old_key_finds_its_booking_and_makes_no_other() {
    let service = upgraded(&[]).await;
    for attempt in json_fixture("service.json")["attempts"].as_array().unwrap() {
        let (status, booking) = service.api.book(attempt["key"].as_str().unwrap(), attempt["request"].clone()).await;
        assert_eq!(status, 201, "{booking}");
        assert_whole(&booking, &released_booking("id", &attempt["id"]));
    }
    assert_is_the_released_book(service.api.every_booking().await);
}

#[tokio::test]
async fn the_same_tables_are_held() {
    let service = upgraded(&[]).await;
    for (date, released) in json_fixture("service.json")["availability"].as_object().unwrap() {
        let released = released.as_array().unwrap();
        let (_, today) = service.api.get(&format!("/api/v1/availability?date={date}")).await;
        let sorted = |occupancies: &[Value]| {
            let mut occupancies: Vec<_> =
                occupancies.iter().map(|occupancy| without_additions(occupancy, &released[0]).to_string()).collect();
            occupancies.sort();
            occupancies
        };
        assert_eq!(sorted(today.as_array().unwrap()), sorted(released), "{date}");
    }
}

#[tokio::test]
async fn an_old_booking_keeps_its_table_until_its_guest_cancels() {
    let service = upgraded(&[]).await;
    let host = service.api.as_host().await;
    // The host, because no guest may book so far ahead.
    let enter = async |table: u32| {
        let request =
            json!({ "date": "2100-01-15", "time": "19:00", "guests": 2, "name": "New", "phone": "021 555 0100" });
        let entry = json!({ "request": with(request, json!({ "tables": [table] })), "minutes": 60 });
        let command = json!({ "enter": { "source": "phone", "entry": entry } });
        host.call(&format!("POST /api/v1/host/bookings/{table:032}"), command).await.0
    };
    for (table, held_by) in [(4, "a guest"), (7, "a phone booking"), (14, "a block")] {
        assert_eq!(enter(table).await, 409, "{held_by}");
    }
    assert_eq!(enter(6).await, 200, "a cancelled booking holds nothing");

    let (_, cancelled) = service.api.call(&format!("DELETE {}", link(&joses_dinner())), Value::Null).await;
    assert_whole(&cancelled, &with(joses_dinner(), json!({ "status": "cancelled", "revision": 1 })));
    assert_eq!(enter(4).await, 200);
}

#[tokio::test]
async fn mail_that_was_owed_is_sent_and_a_cancelled_booking_is_not_confirmed() {
    let (url, messages) = mail_server();
    let service = upgraded(&[("SMTP_URL", &url)]).await;
    eventually(async || (sql(&service.database, "SELECT FROM outbox").await.unwrap() == 0).then_some(())).await;
    let messages: Vec<_> = messages.try_iter().collect();
    for (address, reference, news) in [
        ("jose@example.org", "PEARL-143-324", "confirmed"),
        ("zoe@example.org", "WAVE-584-431", "changed"),
        ("hanako@example.org", "KIWI-223-307", "cancelled"),
        ("hello@example.com", "PEARL-143-324", "confirmed"),
        ("hello@example.com", "WAVE-584-431", "changed"),
        ("hello@example.com", "KIWI-223-307", "cancelled"),
        ("hello@example.com", "CHERRY-178-804", "confirmed"),
        ("hello@example.com", "PEACH-455-867", "confirmed"),
    ] {
        let is_theirs = |message: &&String| message.contains(&format!("To: {address}")) && message.contains(reference);
        let theirs: Vec<_> = messages.iter().filter(is_theirs).collect();
        assert!(!theirs.is_empty(), "{address} heard nothing of {reference}");
        assert!(theirs.iter().all(|message| message.contains(&format!("Subject: Booking {news}"))), "{theirs:?}");
    }
}

#[tokio::test]
async fn guests_cards_open_and_no_one_loses_the_notes_of_a_shared_address() {
    let service = started_on(second_release("guests.sql"), &[]).await;
    let host = service.api.as_host().await;
    let notes = async || {
        let listing = host.get("/api/v1/host/bookings?date=2100-01-15").await.1;
        [1, 2, 3, 5].map(|number| listing["guest_notes"][id(number).0].clone())
    };
    let written = |text: &str, avoids: &[&str]| json!({ "text": text, "avoids": avoids });
    let epipen = written("Carries an EpiPen", &["peanuts"]);
    let listing = host.get("/api/v1/host/bookings?date=2100-01-15").await.1;
    assert_eq!(listing["doubtful_notes"], json!({ id(1).0: [{ "name": "Bob Ray", "notes": epipen }] }));
    let [window, step_free] = [written("Window", &[]), written("Step-free", &["milk"])];
    assert_eq!(notes().await, [json!(null), epipen.clone(), window.clone(), step_free.clone()]);

    let none = written("", &[]);
    for (phone, seen, notes) in [("021 555 0101", &none, &epipen), ("021 555 0202", &epipen, &none)] {
        let edit = json!({ "guest": { "phone": phone }, "seen": seen, "notes": notes });
        assert_eq!(host.call("PUT /api/v1/host/guests/notes", edit).await.0, 204);
    }
    assert_eq!(notes().await, [epipen, Value::Null, window, step_free]);
}

fn second_release(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/release-2/{name}")).unwrap()
}

#[tokio::test]
async fn all_that_the_second_release_stored_is_answered_as_it_was() {
    // 10:00 in London, when the dump was made.
    let clock = Clock::at("2100-03-02", "23:00");
    let service = started_on(second_release("database.sql"), &[clock.setting()]).await;
    let released: Value = second_release("service.json").parse().unwrap();
    let signed_in =
        |token: &str| service.api.sending("authorization", &format!("Bearer {}", released[token].as_str().unwrap()));
    for (path, answer) in released["answers"].as_object().unwrap() {
        let (status, today) = signed_in("token").get(&format!("/api/v1/{path}")).await;
        assert_eq!(status, 200, "{path}");
        assert_whole(&today, answer);
    }
    assert_eq!(signed_in("staff_token").get("/api/v1/host/sold-out").await.0, 200);
    assert_eq!(signed_in("staff_token").get("/api/v1/owner/staff").await.0, 403);
    let staff = json!({ "name": "Giulia", "passphrase": "only for the staff" });
    assert_eq!(service.api.call("POST /api/v1/session", staff).await.0, 201);

    for attempt in released["attempts"].as_array().unwrap() {
        let retry = service.api.sending("idempotency-key", attempt["key"].as_str().unwrap());
        let (status, made) = retry
            .call(&format!("POST /api/v1/{}", attempt["path"].as_str().unwrap()), attempt["request"].clone())
            .await;
        assert_eq!((status, &made["id"]), (201, &attempt["id"]), "{made}");
    }
}

#[tokio::test]
async fn the_second_releases_backup_is_restored_whole() {
    let backup = second_release("backup.json");
    let archive = Archive::read(backup.as_bytes()).unwrap();
    let mut released = backup.parse::<Value>().unwrap()["data"].take();
    assert_whole(&json!(archive), &released);

    let service = Service::start(&[]).await;
    let owner = service.api.as_host().await;
    let records: Vec<_> =
        archive.preview(&[], crate::support::friday_morning()).into_iter().map(|(record, _)| record).collect();
    let path = format!("POST /api/v1/host/bookings/{}", records[0].booking.id);
    assert_eq!(owner.call(&path, json!({ "restore-many": records })).await.0, 200);
    let listing = owner.get("/api/v1/host/bookings").await.1;
    assert_eq!(listing["staff_notes"], released["staff_notes"].take());
    let references = |bookings: &Value| {
        bookings.as_array().unwrap().iter().map(|booking| booking["reference"].to_string()).collect::<BTreeSet<_>>()
    };
    assert_eq!(references(&listing["bookings"]), references(&released["bookings"]));
}
