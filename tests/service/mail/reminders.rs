//! Reminders, from real processes whose clock the test moves.

use serde_json::{Value, json};

use super::reader::{gists, read};
use super::server::Reply;
use super::stage::Stage;
use super::{all_sent, book, cancel, change, desk_notes, dinner_for, id_of, none_left};
use crate::harness::{Service, day, eventually, link, sql};
use crate::support::RESTAURANT;

impl Stage {
    /// A copy of a service that reminds a day ahead.
    async fn copy(&self) -> Service {
        self.serving(&RESTAURANT.replace("<hours ", r#"<reminder hours-before="24"/><hours "#)).await
    }

    fn reminders(&self, to: &str) -> Vec<String> {
        self.server.taken_for(to).into_iter().filter(|message| message.contains("Subject: Reminder")).collect()
    }

    /// Waits for so many in all, and for whatever was queued with them.
    async fn reminded(&self, count: usize) {
        eventually(async || (self.reminders("").len() >= count).then_some(())).await;
        all_sent(&self.database).await;
        assert_eq!(self.reminders("").len(), count);
    }
}

fn booked_for(name: &str, days: i64, time: &str, table: u32) -> Value {
    dinner_for(
        &format!("{name}@example.org"),
        json!({ "date": day(days), "time": time, "tables": [table], "guests": 2 }),
    )
}

#[tokio::test]
async fn two_copies_that_are_killed_lose_no_reminder_and_repeat_none() {
    let stage = Stage::new().await;
    let (first, second) = tokio::join!(stage.copy(), stage.copy());
    for table in 1..=4 {
        book(&first.api, booked_for(&format!("guest{table}"), 2, "12:00", table)).await;
    }
    book(&second.api, booked_for("last", 2, "18:00", 1)).await;
    all_sent(&stage.database).await;

    // Two go out, and the copies die while they are sending the other two.
    for guest in ["guest3", "guest4"] {
        stage.server.always(&format!("RCPT TO:<{guest}"), Reply::Stall);
    }
    stage.clock.set(&day(1), "12:00", &[&first, &second]).await;
    eventually(async || (stage.server.heard("RCPT TO:<guest") == 8).then_some(())).await;
    eventually(async || (sql(&stage.database, "SELECT FROM outbox").await.unwrap() == 2).then_some(())).await;
    drop((first, second));
    stage.server.mend();
    sql(&stage.database, "UPDATE outbox SET due = due - INTERVAL '2 minutes'").await.unwrap();

    let (first, second) = tokio::join!(stage.copy(), stage.copy());
    stage.reminded(4).await;
    drop(first);
    stage.clock.set(&day(1), "18:00", &[&second]).await;
    stage.reminded(5).await;
    assert_eq!(["guest1", "guest2", "guest3", "guest4", "last"].map(|to| stage.reminders(to).len()), [1; 5]);
}

#[tokio::test]
async fn a_reminder_follows_its_booking_and_spares_one_that_is_new_or_cancelled() {
    let stage = Stage::new().await;
    let service = stage.copy().await;
    let api = &service.api;
    let moved = book(api, booked_for("moved", 2, "12:00", 1)).await;
    let cancelled = book(api, booked_for("cancelled", 2, "12:00", 2)).await;
    let steady = book(api, booked_for("steady", 2, "14:00", 3)).await;
    change(api, &moved, booked_for("moved", 3, "13:00", 1)).await;
    cancel(api, &cancelled).await;
    stage.clock.set(&day(1), "13:00", &[&service]).await;
    book(api, booked_for("new", 2, "12:00", 4)).await;

    stage.clock.set(&day(1), "18:00", &[&service]).await;
    stage.reminded(1).await;
    assert_eq!(gists(&stage.reminders("steady")), ["Reminder 14:00"]);
    change(api, &steady, booked_for("steady", 2, "20:00", 3)).await;
    stage.clock.set(&day(2), "13:00", &[&service]).await;
    stage.reminded(2).await;
    assert_eq!(gists(&stage.reminders("moved")), ["Reminder 13:00"]);
}

#[tokio::test]
async fn a_reminder_that_an_outage_has_kept_waits_for_the_morning_and_is_dropped_if_cancelled() {
    let stage = Stage::new().await;
    let service = stage.copy().await;
    book(&service.api, booked_for("ann", 2, "18:00", 1)).await;
    let cancelled = book(&service.api, booked_for("bea", 2, "18:00", 2)).await;
    all_sent(&stage.database).await;
    stage.server.always("MAIL", Reply::Say("451 Try later"));
    stage.clock.set(&day(1), "20:59", &[&service]).await;
    let failed = "SELECT FROM outbox WHERE pause = 'failed'";
    eventually(async || (sql(&stage.database, failed).await.unwrap() == 2).then_some(())).await;
    cancel(&service.api, &cancelled).await;

    stage.clock.set(&day(1), "23:00", &[&service]).await;
    none_left(&stage.database, "reminder_day IS NOT NULL AND pause IS NULL").await;
    stage.server.mend();
    all_sent(&stage.database).await;
    assert!(stage.reminders("").is_empty());
    stage.clock.set(&day(2), "08:00", &[&service]).await;
    stage.reminded(1).await;
    assert_eq!(stage.reminders("ann").len(), 1);
}

#[tokio::test]
async fn the_links_of_a_reminder_only_open_the_page_and_the_answer_shows_at_the_desk() {
    let stage = Stage::new().await;
    let service = stage.copy().await;
    let api = &service.api;
    let booking = book(api, booked_for("ann", 2, "18:00", 1)).await;
    stage.clock.set(&day(1), "18:00", &[&service]).await;
    stage.reminded(1).await;
    let reminder = &read(&stage.reminders("ann"))[0];
    for (words, reply) in [("I'm coming", "coming"), ("Cancel", "cancel")] {
        let page =
            format!("https://eat.example/?booking={0}&reply={reply}#/bookings/{0}?reply={reply}", id_of(&booking));
        assert!(reminder["text"].as_str().unwrap().contains(&format!("{words}: {page}\n")), "{reminder}");
        let attribute = format!("href=\"{}\"", page.replace('&', "&#38;"));
        assert!(reminder["html"].as_str().unwrap().contains(&attribute), "{reminder}");
    }
    let answer = format!("{}/coming", link(&booking));
    assert_eq!(api.raw(&format!("GET {answer}"), &Value::Null).await.unwrap().status(), 405);
    assert_eq!(api.get(&link(&booking)).await.1, booking);
    assert_eq!(desk_notes(&api.as_host().await).await["reminded"], json!([booking["id"]]));

    for _ in 0..2 {
        let (status, answered) = api.call(&format!("POST {answer}"), Value::Null).await;
        assert_eq!((status, &answered["revision"]), (200, &json!(1)));
    }
    assert_eq!(api.every_booking().await[0]["coming_on"], day(2));
    all_sent(&stage.database).await;
    assert_eq!(stage.server.taken_for("").len(), 3, "an answer is mailed to no one");
    cancel(api, &booking).await;
    assert_eq!(api.call(&format!("POST {answer}"), Value::Null).await.0, 422);
}

#[tokio::test]
async fn a_reminder_goes_once_a_refused_address_is_corrected() {
    let stage = Stage::new().await;
    let service = stage.copy().await;
    let booking = book(&service.api, booked_for("amm", 2, "18:00", 1)).await;
    all_sent(&stage.database).await;
    stage.server.always("RCPT TO:<amm@", Reply::Say("550 5.1.1 No such user"));
    stage.clock.set(&day(1), "18:00", &[&service]).await;
    eventually(async || (stage.server.heard("RCPT TO:<amm@") == 2).then_some(())).await;
    all_sent(&stage.database).await;
    change(&service.api, &booking, booked_for("ann", 2, "18:00", 1)).await;
    stage.clock.set(&day(2), "09:00", &[&service]).await;
    stage.reminded(1).await;
    assert_eq!(stage.reminders("ann").len(), 1);
}
