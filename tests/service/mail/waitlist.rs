//! The waitlist of a restaurant with one table, served by real processes that the test kills.

use serde_json::{Value, json};

use super::server::Reply;
use super::stage::Stage;
use super::{all_sent, book, cancel, id_of, manage, none_left};
use crate::harness::{Api, Service, day, eventually, link, sql};
use crate::support::RESTAURANT;

const NAMES: [&str; 3] = ["ann", "bea", "cal"];

impl Stage {
    async fn two_copies(&self) -> (Service, Service) {
        let (before, rest) = RESTAURANT.split_once("<area ").unwrap();
        let after = rest.rsplit_once("</area>").unwrap().1;
        let room = r#"<online waitlist="true"/>
            <area id="room" name="Room" kind="inside" days-ahead="30" width="400" height="300">
            <table number="1" seats="4" x="200" y="150"/></area>"#;
        let restaurant = [before, room, after].concat();
        tokio::join!(self.serving(&restaurant), self.serving(&restaurant))
    }

    /// How many offers each party has been mailed.
    async fn offers(&self) -> [usize; 3] {
        all_sent(&self.database).await;
        let is_offer = |message: &&String| message.contains("Subject: We have a table for you");
        NAMES.map(|name| self.server.taken_for(name).iter().filter(is_offer).count())
    }
}

/// Books the table, and puts three parties on the list.
async fn full_evening(api: &Api) -> (Value, Vec<Value>) {
    let booking =
        book(api, json!({ "date": day(2), "time": "18:00", "guests": 4, "name": "Zoe", "phone": "021 555 0100" }))
            .await;
    let mut entries = Vec::new();
    for (number, name) in NAMES.into_iter().enumerate() {
        let wish = json!({
            "date": day(2), "from": "18:00", "until": "18:00", "guests": 4,
            "name": name, "phone": format!("021 555 020{number}"), "email": format!("{name}@example.org"),
        });
        let (status, entry) = api.sending("idempotency-key", name).call("POST /api/v1/waitlist", wish).await;
        assert_eq!(status, 201, "{entry}");
        entries.push(entry);
    }
    (booking, entries)
}

/// Waits for these statuses. No look on the way may find the table offered twice.
async fn come_to(host: &Api, entries: &[Value], wanted: [&str; 3]) {
    eventually(async || {
        let listing = host.get("/api/v1/host/bookings").await.1;
        let all = listing["bookings"].as_array().unwrap();
        let status = |entry: &Value| all.iter().find(|other| other["id"] == entry["id"]).unwrap()["status"].clone();
        let statuses: Vec<_> = entries.iter().map(status).collect();
        assert!(statuses.iter().filter(|status| *status == "offered").count() <= 1, "{statuses:?}");
        (statuses == wanted).then_some(())
    })
    .await;
}

async fn accept(api: &Api, entry: &Value) -> u16 {
    api.call(&format!("POST /api/v1/waitlist/{}/accept", id_of(entry)), Value::Null).await.0
}

#[tokio::test]
async fn two_copies_that_are_killed_offer_a_table_to_one_party_at_a_time_and_lose_no_offer() {
    let stage = Stage::new().await;
    let (first, second) = stage.two_copies().await;
    let (booking, entries) = full_evening(&first.api).await;
    all_sent(&stage.database).await;

    // Both copies die while the first offer is on its way.
    stage.server.always("RCPT TO:<ann", Reply::Stall);
    cancel(&second.api, &booking).await;
    come_to(&first.api.as_host().await, &entries, ["offered", "waitlisted", "waitlisted"]).await;
    eventually(async || (stage.server.heard("RCPT TO:<ann") == 2).then_some(())).await;
    drop((first, second));
    stage.server.mend();
    sql(&stage.database, "UPDATE outbox SET due = due - INTERVAL '2 minutes'").await.unwrap();
    let (first, second) = stage.two_copies().await;
    assert_eq!(stage.offers().await, [1, 0, 0]);
    assert_eq!(accept(&second.api, &entries[1]).await, 422);

    stage.clock.set(&day(0), "10:31", &[&first, &second]).await;
    let host = second.api.as_host().await;
    come_to(&host, &entries, ["lapsed", "offered", "waitlisted"]).await;
    assert_eq!(stage.offers().await, [1, 1, 0]);
    assert_eq!(accept(&first.api, &entries[0]).await, 422);

    // The copy that hears a party turn its offer down dies at once.
    let leave = format!("DELETE /api/v1/waitlist/{}", id_of(&entries[1]));
    assert_eq!(first.api.call(&leave, Value::Null).await.0, 200);
    drop(first);
    come_to(&host, &entries, ["lapsed", "withdrawn", "offered"]).await;
    for _ in 0..2 {
        assert_eq!(accept(&second.api, &entries[2]).await, 200);
    }
    let booked = second.api.get(&link(&entries[2])).await.1;
    assert_eq!((&booked["status"], &booked["tables"]), (&json!("confirmed"), &json!([1])));
}

#[tokio::test]
async fn a_table_that_is_on_offer_cannot_be_booked_by_anyone_else() {
    let stage = Stage::new().await;
    let (first, second) = stage.two_copies().await;
    let (booking, entries) = full_evening(&first.api).await;
    cancel(&first.api, &booking).await;
    come_to(&second.api.as_host().await, &entries, ["offered", "waitlisted", "waitlisted"]).await;
    let wanted = json!({ "date": day(2), "time": "18:00", "guests": 2, "name": "Yan", "phone": "021 555 0300" });
    assert_eq!(second.api.book("late-comer", wanted).await.0, 409);
}

#[tokio::test]
async fn the_desk_can_undo_a_cancellation_before_the_table_is_offered_and_a_booking_before_it_is_mailed() {
    let stage = Stage::new().await;
    let (first, second) = stage.two_copies().await;
    let (booking, entries) = full_evening(&first.api).await;
    all_sent(&stage.database).await;
    let host = first.api.as_host().await;
    for status in ["cancelled", "confirmed", "cancelled"] {
        manage(&host, &booking, json!({ "mark": status })).await;
        // Each copy looks within a second.
        tokio::time::sleep(std::time::Duration::from_millis(1200)).await;
    }
    come_to(&host, &entries, ["waitlisted"; 3]).await;
    stage.clock.set(&day(0), "10:01", &[&first, &second]).await;
    come_to(&host, &entries, ["offered", "waitlisted", "waitlisted"]).await;
    assert_eq!(stage.offers().await, [1, 0, 0]);

    for status in ["confirmed", "offered"] {
        manage(&host, &entries[0], json!({ "mark": status })).await;
    }
    all_sent(&stage.database).await;
    assert_eq!(stage.server.taken_for("ann").len(), 2, "that she is on the list, and the offer");
}

#[tokio::test]
async fn joining_again_and_again_sends_an_address_no_more_than_its_ration() {
    let stage = Stage::new().await;
    let (service, _other) = stage.two_copies().await;
    let (_, entries) = full_evening(&service.api).await;
    let mut entry = entries[0].clone();
    for number in 0..8 {
        service.api.call(&format!("DELETE /api/v1/waitlist/{}", id_of(&entry)), Value::Null).await;
        let wish = json!({
            "date": day(2), "from": "18:00", "until": "18:00", "guests": 2,
            "name": "Ann", "phone": "021 555 0200", "email": "ann@example.org",
        });
        none_left(&stage.database, "pause IS DISTINCT FROM 'rationed'").await;
        entry = service.api.sending("idempotency-key", &number.to_string()).call("POST /api/v1/waitlist", wish).await.1;
        none_left(&stage.database, "pause IS DISTINCT FROM 'rationed'").await;
    }
    none_left(&stage.database, "pause IS DISTINCT FROM 'rationed'").await;
    assert_eq!(stage.server.taken_for("ann").len(), 6);
}
