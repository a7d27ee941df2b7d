use serde_json::{Value, json};

use crate::clock::Clock;
use crate::guards::described_calls;
use crate::harness::{Api, Service, day, dinner, eventually, holds_anywhere, sql, with};
use crate::support::{RESTAURANT, id};

const MINA: &str = "021 555 0101";

async fn enter(host: &Api, number: u32, days_from_now: i64, name: &str, phone: &str) {
    let email = format!("{name}@example.org");
    let request = with(
        dinner(number % 4 + 1),
        json!({ "guests": 2, "date": day(days_from_now), "name": name, "phone": phone, "email": email }),
    );
    let command = json!({ "enter": { "source": "phone", "entry": { "request": request, "minutes": 120 } } });
    assert_eq!(host.call(&format!("POST /api/v1/host/bookings/{}", id(number.into())), command).await.0, 200);
}

async fn note(host: &Api, phone: &str, text: &str) {
    let notes = json!({ "text": text, "avoids": ["lupin"] });
    let edit = json!({ "guest": { "phone": phone }, "seen": { "text": "", "avoids": [] }, "notes": notes });
    assert_eq!(host.call("PUT /api/v1/host/guests/notes", edit).await.0, 204);
}

#[tokio::test]
async fn no_guest_route_reveals_a_guests_record() {
    let Service { api, .. } = &Service::start(&[]).await;
    let host = api.as_host().await;
    enter(&host, 1, -3, "Wilhelmina", MINA).await;
    note(&host, MINA, "Sends the wine back").await;

    // Anyone can book with her number, and then has a link of their own.
    let wanted = with(dinner(4), json!({ "phone": MINA }));
    let (_, booking) = api.book("one", wanted.clone()).await;
    let own = booking["id"].as_str().unwrap();
    let listing = host.get(&format!("/api/v1/host/bookings?date={}", day(2))).await.1;
    assert_eq!(listing["guest_notes"][own]["text"], "Sends the wine back");

    let mut calls = described_calls(api).await;
    calls.sort_by_key(|(call, _)| call.starts_with("DELETE"));
    let stranger = api.sending("idempotency-key", "one");
    let mut answers = booking.to_string();
    for (call, _) in calls.iter().filter(|(call, _)| !call.ends_with("openapi.json")) {
        let call = format!("{}?date={}&guests=4&phone=0215550101", call.replace(&"0".repeat(32), own), day(2));
        let body = if call.starts_with('P') { wanted.clone() } else { Value::Null };
        answers += &stranger.call(&call, body).await.1.to_string();
    }
    assert!(answers.matches("Sample Guest").count() >= 5, "{answers}");
    for secret in ["wine", "lupin", "wilhelmina", "visits", "no_shows"] {
        assert!(!answers.to_lowercase().contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn erasing_a_guest_leaves_nothing_of_them_in_any_table() {
    let service = Service::start(&[("SMTP_URL", "smtp://127.0.0.1:1")]).await;
    let host = service.api.as_host().await;
    enter(&host, 1, -3, "Wilhelmina", MINA).await;
    enter(&host, 2, 2, "Wilhelmina", MINA).await;
    note(&host, MINA, "Sends the wine back").await;
    assert!(sql(&service.database, "SELECT FROM outbox").await.unwrap() > 0);

    let erased = host.call("POST /api/v1/owner/guests/erase", json!({ "email": "wilhelmina@example.org" })).await;
    assert_eq!(erased, (200, json!({ "bookings": 2, "unreadable": 0 })));
    for text in ["Wilhelmina", "555 0101", "550101", "the wine", "lupin"] {
        assert!(!holds_anywhere(&service.database, text).await, "{text}");
    }
    assert_eq!(sql(&service.database, "SELECT FROM outbox").await.unwrap(), 0);
}

#[tokio::test]
async fn standing_notes_outlast_the_bookings_and_a_regular_keeps_their_count() {
    let first = Service::start(&[]).await;
    let host = first.api.as_host().await;
    enter(&host, 1, -50, "Regular", "021 555 0202").await;
    enter(&host, 2, -40, "Regular", "021 555 0202").await;
    host.call(&format!("POST /api/v1/host/bookings/{}", id(2)), json!({ "mark": "no-show" })).await;
    note(&host, "021 555 0202", "Window").await;
    enter(&host, 3, -20, "Regular", "027 444 0303").await;
    enter(&host, 4, -40, "Wilhelmina", MINA).await;
    note(&host, MINA, "Carries an EpiPen").await;
    enter(&host, 5, -40, "Passer", "021 555 0505").await;
    let found = async |words: &str| host.get(&format!("/api/v1/host/guests?search={words}")).await.1[0].clone();
    let before = found("regular").await;
    assert_eq!((&before["tally"]["visits"], &before["tally"]["no_shows"]), (&json!(2), &json!(1)));

    let _second = Service::start_on(&first.database, RESTAURANT, &[("KEEP_DAYS", "30")]).await;
    let named = async || sql(&first.database, "SELECT FROM bookings WHERE has_personal_details").await.unwrap();
    eventually(async || (named().await == 1).then_some(())).await;
    for text in ["Passer", "555 0505", "555 0202"] {
        assert!(!holds_anywhere(&first.database, text).await, "{text}");
    }
    let after = found("regular").await;
    assert_eq!((&after["tally"], &after["notes"]), (&before["tally"], &before["notes"]));
    assert_eq!(found("wilhelmina").await["notes"]["text"], "Carries an EpiPen");
    enter(&host, 6, 2, "Mina", "+64 21 555 0101").await;
    let listing = host.get(&format!("/api/v1/host/bookings?date={}", day(2))).await.1;
    assert_eq!(listing["guest_notes"][id(6).0]["text"], "Carries an EpiPen");

    let briefly = [("KEEP_DAYS", "10"), ("KEEP_GUEST_DAYS", "15")];
    let _third = Service::start_on(&first.database, RESTAURANT, &briefly).await;
    eventually(async || (named().await == 1 && found("regular").await.is_null()).then_some(())).await;
    assert!(!holds_anywhere(&first.database, "Window").await);
    assert!(holds_anywhere(&first.database, "EpiPen").await, "she is coming again");
}

#[tokio::test]
async fn a_card_with_only_a_rounded_number_is_found_once_its_bookings_have_gone() {
    let first = Service::start(&[]).await;
    let host = first.api.as_host().await;
    enter(&host, 1, -50, "Wes", MINA).await;
    let route = format!("POST /api/v1/host/bookings/{}", id(1));
    let mut booking = host.get(&format!("/api/v1/bookings/{}", id(1))).await.1;
    booking["contact"] = json!({ "name": "Wes Plain", "phone": "6.42155E+10", "email": "", "notes": "" });
    booking["revision"] = json!(9);
    assert_eq!(host.call(&route, json!({ "restore": booking })).await.0, 200);
    let guest = json!({ "name": "Wes Plain", "phone": "6.42155E+10" });
    let notes = |text| json!({ "text": text, "avoids": [] });
    host.call("PUT /api/v1/host/guests/notes", json!({ "guest": guest, "seen": notes(""), "notes": notes("EpiPen") }))
        .await;

    let _second = Service::start_on(&first.database, RESTAURANT, &[("KEEP_DAYS", "30")]).await;
    let named = async || sql(&first.database, "SELECT FROM bookings WHERE has_personal_details").await.unwrap();
    eventually(async || (named().await == 0).then_some(())).await;
    assert_eq!(host.get("/api/v1/host/guests?search=wes").await.1[0]["notes"]["text"], "EpiPen");
}

#[tokio::test]
async fn a_backup_restores_a_card_that_has_outlived_its_bookings_unless_its_guest_was_erased() {
    let first = Service::start(&[("KEEP_DAYS", "365")]).await;
    let host = first.api.as_host().await;
    enter(&host, 1, -200, "Wilhelmina", MINA).await;
    note(&host, MINA, "Carries an EpiPen").await;
    let _second = Service::start_on(&first.database, RESTAURANT, &[]).await;
    let named = async || sql(&first.database, "SELECT FROM bookings WHERE has_personal_details").await.unwrap();
    eventually(async || (named().await == 0).then_some(())).await;
    let cards = host.get("/api/v1/host/bookings").await.1["guests"].clone();

    let moved = Service::start(&[]).await;
    let restore =
        async |host: &Api| assert_eq!(host.call("POST /api/v1/owner/guests/restore", cards.clone()).await.0, 200);
    restore(&moved.api.as_host().await).await;
    assert!(holds_anywhere(&moved.database, "EpiPen").await);

    assert_eq!(host.call("POST /api/v1/owner/guests/erase", json!({ "phone": MINA })).await.0, 200);
    restore(&host).await;
    for text in ["EpiPen", "Wilhelmina", "555 0101"] {
        assert!(!holds_anywhere(&first.database, text).await, "{text}");
    }
}

#[tokio::test]
async fn a_clock_that_is_years_ahead_for_an_hour_erases_nothing() {
    let clock = Clock::at(&day(0), "10:00");
    let first = Service::start(&[clock.setting()]).await;
    let host = first.api.as_host().await;
    enter(&host, 1, 2, "Wilhelmina", MINA).await;
    note(&host, MINA, "Carries an EpiPen").await;
    // A copy tidies up as it starts. The booking that was due shows that it has done so.
    let mut number = 1;
    let mut tidy_at = async |days, time| {
        number += 1;
        enter(&host, number, -100 - i64::from(number), "Due", "021 555 0909").await;
        clock.set(&day(days), time, &[&first]).await;
        let _copy = Service::start_on(&first.database, RESTAURANT, &[clock.setting()]).await;
        eventually(async || (!holds_anywhere(&first.database, "555 0909").await).then_some(())).await;
        let has_name =
            sql(&first.database, "SELECT FROM bookings WHERE record LIKE '%Wilhelmina%'").await.unwrap() == 1;
        (has_name, holds_anywhere(&first.database, "EpiPen").await)
    };
    for (days, time) in [(1000, "10:00"), (1000, "10:30"), (1000, "11:00"), (0, "11:05"), (0, "13:00"), (1000, "13:05")]
    {
        assert_eq!(tidy_at(days, time).await, (true, true), "{days} days on, at {time}");
    }
    clock.set(&day(1000), "14:30", &[&first]).await;
    let _copy = Service::start_on(&first.database, RESTAURANT, &[clock.setting()]).await;
    eventually(async || (!holds_anywhere(&first.database, "Wilhelmina").await).then_some(())).await;
}

#[tokio::test]
async fn a_card_that_cannot_be_read_is_kept_and_reported() {
    let service = Service::start(&[]).await;
    let host = service.api.as_host().await;
    enter(&host, 1, 2, "Wilhelmina", MINA).await;
    note(&host, MINA, "Window").await;
    sql(&service.database, "UPDATE guest_cards SET card = 'oops'").await.unwrap();
    let none = json!({ "text": "", "avoids": [] });
    let edit = json!({ "guest": { "phone": MINA }, "seen": none, "notes": { "text": "Booth", "avoids": [] } });
    let (status, error) = host.call("PUT /api/v1/host/guests/notes", edit).await;
    assert!(status == 503 && error["message"].as_str().unwrap().contains("damaged"), "{error}");
    assert_eq!(host.get("/api/v1/host/bookings").await.1["unreadable"], json!(["damaged"]));
    assert!(holds_anywhere(&service.database, "oops").await);
}
