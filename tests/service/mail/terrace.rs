//! What the service tells unasked: where a party sits, and that not all its diners have chosen. And a consent's link.

use serde_json::{Value, json};

use super::stage::Stage;
use super::{all_sent, book, dinner_for, manage};
use crate::harness::{Service, day, dinner, eventually, link, sql, with};
use crate::support::RESTAURANT;

impl Stage {
    fn count(&self, to: &str, subject: &str) -> usize {
        self.server.taken_for(to).iter().filter(|message| message.contains(&format!("Subject: {subject}"))).count()
    }

    /// It has no forecast, so every party is brought in.
    async fn with_fallback(&self, hours: u32) -> Service {
        let outside = format!(r#"kind="outside" fallback="kauri" decide-hours="{hours}""#);
        self.serving(
            &RESTAURANT.replace(r#"kind="outside""#, &outside).replace(r#"days-ahead="0""#, r#"days-ahead="3""#),
        )
        .await
    }
}

fn on_the_deck(time: &str) -> Value {
    dinner_for("deck@example.org", json!({ "tables": [15], "time": time }))
}

#[tokio::test]
async fn two_copies_decide_once_and_tell_the_guest_once() {
    let stage = Stage::new().await;
    let (first, second) = tokio::join!(stage.with_fallback(4), stage.with_fallback(4));
    let booking = book(&first.api, on_the_deck("18:00")).await;
    assert_eq!(booking["fallback"]["area"], "kauri");
    let clash = sql(&stage.database, "UPDATE bookings SET guests = guests WHERE tables @> fallback_tables").await;
    assert_eq!(clash.unwrap(), 1, "the constraint on tables covers the place inside");
    all_sent(&stage.database).await;

    stage.clock.set(&day(2), "14:00", &[&first, &second]).await;
    eventually(async || (stage.count("deck@", "Your table is inside") > 0).then_some(())).await;
    all_sent(&stage.database).await;
    let decided = second.api.get(&link(&booking)).await.1;
    assert_eq!((&decided["tables"], &decided["revision"]), (&booking["fallback"]["tables"], &json!(1)));
    assert_eq!(stage.count("deck@", "Your table is inside"), 1);
}

#[tokio::test]
async fn the_place_that_the_host_frees_is_not_offered_until_undo_has_passed() {
    let stage = Stage::new().await;
    let xml =
        RESTAURANT.replace(r#"kind="outside" days-ahead="0""#, r#"kind="outside" fallback="kauri" days-ahead="3""#);
    let service = stage.serving(&xml.replace("<hours ", r#"<online waitlist="true"/><hours "#)).await;
    let host = service.api.as_host().await;
    let inside = json!({ "request": with(dinner(1), json!({ "guests": 18, "tables": [1, 2, 3] })), "minutes": 120 });
    manage(&host, &json!({ "id": "7".repeat(32) }), json!({ "enter": { "source": "phone", "entry": inside } })).await;
    let outside = book(&service.api, on_the_deck("18:00")).await;
    let wish = json!({
        "date": day(2), "from": "18:00", "until": "18:00", "guests": 4, "area": "kauri",
        "name": "Waiting", "phone": "021 555 0777", "email": "waiting@example.org",
    });
    let (status, entry) = service.api.sending("idempotency-key", "wait").call("POST /api/v1/waitlist", wish).await;
    assert_eq!(status, 201, "{entry}");
    // The turn of the waitlist that joining began must be over.
    all_sent(&stage.database).await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;

    manage(&host, &outside, json!({ "weather": { "decision": "outside" } })).await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    let status = async || service.api.get(&link(&entry)).await.1["status"].clone();
    assert_eq!(status().await, "waitlisted");
    stage.clock.set(&day(0), "10:01", &[&service]).await;
    eventually(async || (status().await == "offered").then_some(())).await;
}

#[tokio::test]
async fn a_decision_at_night_is_told_in_the_morning() {
    let stage = Stage::new().await;
    let service = stage.with_fallback(9).await;
    book(&service.api, on_the_deck("12:00")).await;
    all_sent(&stage.database).await;
    stage.clock.set(&day(2), "03:00", &[&service]).await;
    let held =
        async || (sql(&stage.database, "SELECT FROM outbox WHERE pause IS NOT NULL").await.unwrap() == 1).then_some(());
    eventually(held).await;
    assert_eq!(stage.count("deck@", "Your table is inside"), 0);
    stage.clock.set(&day(2), "08:00", &[&service]).await;
    eventually(async || (stage.count("deck@", "Your table is inside") == 1).then_some(())).await;
}

#[tokio::test]
async fn an_organiser_is_sent_their_link_and_reminded_before_the_deadline() {
    let stage = Stage::new().await;
    let online = r#"<online group-order-from="4" group-order-until-minutes="120"/><hours "#;
    let service = stage.serving(&RESTAURANT.replace("<hours ", online)).await;
    let booking = book(&service.api, dinner_for("organiser@example.org", json!({}))).await;
    all_sent(&stage.database).await;
    stage.clock.set(&day(1), "16:00", &[&service]).await;
    eventually(async || (stage.count("organiser@", "Not everyone has chosen yet") == 1).then_some(())).await;
    let page = format!("https://eat.example/diners?booking={}", booking["id"].as_str().unwrap());
    let sent = stage.server.taken_for("organiser@");
    assert!(
        sent.len() == 2 && sent.iter().all(|message| message.replace("=\n", "").replace("=3D", "=").contains(&page)),
        "{sent:?}"
    );
}

#[tokio::test]
async fn a_mail_has_the_link_that_takes_a_consent_back() {
    let stage = Stage::new().await;
    let question = r#"<question id="news" label="Send me news" kind="consent"/><hours "#;
    let service = stage.serving(&RESTAURANT.replace("<hours ", question)).await;
    let unknown = dinner_for("guest@example.org", json!({ "answers": { "news": "perhaps" } }));
    assert_eq!(service.api.book("unknown", unknown).await.0, 422);
    book(&service.api, dinner_for("guest@example.org", json!({ "answers": { "news": true } }))).await;
    all_sent(&stage.database).await;
    let sent = stage.server.taken_for("guest@").concat().replace("=\n", "").replace("=3D", "=");
    assert!(sent.contains("reply=consent"), "{sent}");
}
