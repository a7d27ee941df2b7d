//! What follows when the mail server refuses, fails or stalls, and when a visitor floods it.

use serde_json::{Value, json};

use super::reader::gists;
use super::server::{MailServer, Reply};
use super::{all_sent, book, change, desk_notes, dinner_for, id_of, manage, none_left};
use crate::harness::{Api, Service, day, dinner, eventually, holds_anywhere, sql};
use crate::support::{RESTAURANT, id};

const ANN: &str = "ann@example.org";
const STATUS: &str = "/api/v1/owner/mail";

async fn send_test(owner: &Api, to: &str) -> (u16, Value) {
    owner.call("POST /api/v1/owner/mail/test", json!({ "to": to })).await
}

#[tokio::test]
async fn a_refused_address_is_not_tried_again_and_shows_until_it_is_corrected() {
    let server = MailServer::start();
    server.always("RCPT TO:<amm@", Reply::Say("550 5.1.1 <amm@example.org>: no such user"));
    let service = Service::start(&[("SMTP_URL", &server.url())]).await;
    let host = service.api.as_host().await;
    let booking = book(&service.api, dinner_for("amm@example.org", json!({}))).await;
    change(&service.api, &booking, dinner_for("amm@example.org", json!({ "time": "19:00" }))).await;
    all_sent(&service.database).await;
    assert_eq!((server.heard("RCPT TO:<amm@"), server.taken_for("hello@").len()), (1, 2));
    let notes = desk_notes(&host).await;
    assert_eq!(
        notes["refused"],
        json!({ id_of(&booking): "the address was not taken: the server answered 550 5.1.1" })
    );
    assert!(notes["is_failing"] == false && !service.log().contains("amm@"));

    change(&service.api, &booking, dinner_for(ANN, json!({ "time": "19:00" }))).await;
    all_sent(&service.database).await;
    assert_eq!((server.taken_for(ANN).len(), &desk_notes(&host).await["refused"]), (1, &json!({})));
}

#[tokio::test]
async fn a_refused_address_is_erased_with_its_booking() {
    let server = MailServer::start();
    let first = Service::start(&[("SMTP_URL", &server.url())]).await;
    // This server has no SMTPUTF8.
    let entry = json!({ "request": dinner_for("zoë@gone.example", json!({ "date": day(-40) })), "minutes": 120 });
    let host = first.api.as_host().await;
    manage(&host, &json!({ "id": id(1) }), json!({ "enter": { "source": "phone", "entry": entry } })).await;
    all_sent(&first.database).await;
    assert!(desk_notes(&host).await["refused"][&id(1).0].is_string());
    let _second = Service::start_on(&first.database, RESTAURANT, &[("KEEP_DAYS", "30")]).await;
    eventually(async || (!holds_anywhere(&first.database, "gone.example").await).then_some(())).await;
}

#[tokio::test]
async fn a_failed_login_is_shown_to_the_owner_whose_test_message_sets_the_mail_going_again() {
    let server = MailServer::start();
    server.always("AUTH", Reply::Say("535 5.7.8 Wrong password"));
    let service = Service::start(&[("SMTP_URL", &format!("smtp://book:hunter2@{}", server.address))]).await;
    let owner = service.api.as_host().await;
    book(&service.api, dinner_for(ANN, json!({}))).await;
    let cause = "the login failed: the server answered 535 5.7.8";
    let status =
        eventually(async || Some(owner.get(STATUS).await.1).filter(|status| !status["failure"].is_null())).await;
    assert_eq!((&status["failure"]["cause"], &status["waiting"]), (&json!(cause), &json!(2)));
    assert!(!service.log_with(cause).await.contains("hunter2"));
    let notes = desk_notes(&owner).await;
    assert_eq!((&notes["is_failing"], &notes["refused"]), (&json!(true), &json!({})));
    assert_eq!(send_test(&owner, "me@example.org").await, (200, json!({ "failure": cause })));
    assert_eq!(send_test(&owner, "me").await.0, 422);
    assert_eq!((send_test(&service.api, "me@example.org").await.0, service.api.get(STATUS).await.0), (401, 401));

    // As after a long outage.
    let put_off = "UPDATE outbox SET due = now() + INTERVAL '1 hour' WHERE pause = 'failed'";
    eventually(async || (sql(&service.database, put_off).await.unwrap() == 2).then_some(())).await;
    server.mend();
    assert_eq!(send_test(&owner, "me@example.org").await, (200, json!({ "failure": null })));
    all_sent(&service.database).await;
    assert_eq!([ANN, "me@"].map(|to| server.taken_for(to).len()), [1, 1]);
    let status = owner.get(STATUS).await.1;
    assert!(status["failure"].is_null() && status["last_sent"].is_i64(), "{status}");
}

#[tokio::test]
async fn each_kind_of_trouble_is_named_by_its_own_cause() {
    let server = MailServer::start();
    server.always("RCPT", Reply::Say("554 5.7.1 Relay access denied"));
    for (url, cause) in [
        ("smtp://127.0.0.1:1".into(), "the connection failed: Connection refused"),
        (format!("smtp://book:hunter2@{}?tls=required", server.address), "TLS could not be started"),
        (server.url(), "the server would not pass mail on: the server answered 554 5.7.1"),
    ] {
        let service = Service::start(&[("SMTP_URL", &url)]).await;
        book(&service.api, dinner_for(ANN, json!({}))).await;
        none_left(&service.database, "pause IS NULL").await;
        assert_eq!(sql(&service.database, "SELECT FROM outbox").await.unwrap(), 2);
        assert!(service.log_with("mail not sent").await.contains(cause), "{}", service.log());
    }
    assert_eq!(server.heard("AUTH"), 0);
}

#[tokio::test]
async fn the_owner_learns_that_the_restaurants_own_address_is_refused() {
    let server = MailServer::start();
    server.always("RCPT TO:<hello@", Reply::Say("550 5.1.1 No such user"));
    let service = Service::start(&[("SMTP_URL", &server.url())]).await;
    let owner = service.api.as_host().await;
    book(&service.api, dinner_for(ANN, json!({}))).await;
    eventually(async || owner.get(STATUS).await.1["own_address_refused"].is_string().then_some(())).await;
    server.mend();
    for (to, is_failing) in [(ANN, true), ("hello@example.com", false)] {
        send_test(&owner, to).await;
        assert_eq!(desk_notes(&owner).await["is_failing"], is_failing);
    }
}

#[tokio::test]
async fn stalled_messages_hold_up_no_other() {
    let server = MailServer::start();
    server.always("RCPT TO:<slow", Reply::Stall);
    let service = Service::start(&[("SMTP_URL", &server.url())]).await;
    for hour in [11, 13, 15, 17, 19] {
        book(&service.api, dinner_for(&format!("slow{hour}@example.org"), json!({ "time": format!("{hour}:00") })))
            .await;
    }
    book(&service.api, dinner_for(ANN, json!({ "date": day(1) }))).await;
    eventually(async || (server.taken_for("").len() == 7 && server.heard("RCPT TO:<slow") == 5).then_some(())).await;
    assert!(server.taken_for(ANN).len() == 1 && !service.log().contains("mail not sent"), "none has timed out yet");
}

#[tokio::test]
async fn guests_cause_six_messages_an_hour_to_one_address_and_then_the_latest_state() {
    let server = MailServer::start();
    let settings = [("SMTP_URL", &*server.url()), ("BOOKINGS_PER_MINUTE", "100")];
    let first = Service::start(&settings).await;
    let second = Service::start_on(&first.database, RESTAURANT, &settings).await;
    let booking = book(&first.api, dinner_for(ANN, json!({}))).await;
    for (turn, service) in [&first, &second].into_iter().cycle().take(20).enumerate() {
        let time = format!("{}:{:02}", 11 + turn / 3, turn % 2 * 30);
        change(&service.api, &booking, dinner_for(ANN, json!({ "time": time, "notes": turn.to_string() }))).await;
    }
    let settled = async || none_left(&first.database, "pause IS DISTINCT FROM 'rationed'").await;
    settled().await;
    let same_mailbox = |time| dinner_for("ANN+2@Example.org", json!({ "date": day(3), "time": time }));
    let other = book(&second.api, same_mailbox("12:00")).await;
    change(&first.api, &other, same_mailbox("13:00")).await;
    settled().await;
    assert_eq!([ANN, "ANN+2", "hello@"].map(|to| server.taken_for(to).len()), [6, 0, 6 + 2]);

    // What the host undoes takes nothing else out of the outbox, and what the host does is not kept waiting.
    let host = first.api.as_host().await;
    for status in ["cancelled", "confirmed"] {
        manage(&host, &other, json!({ "mark": status })).await;
    }
    let request = dinner_for(ANN, json!({ "time": "20:00" }));
    manage(&host, &booking, json!({ "edit": { "request": request, "minutes": 120 } })).await;
    settled().await;
    assert_eq!(gists(&server.taken_for(ANN)[6..]), ["Booking changed 20:00"]);

    for hour_later in ["mail_rations SET tried = tried", "outbox SET due = due"] {
        sql(&first.database, &format!("UPDATE {hour_later} - INTERVAL '1 hour'")).await.unwrap();
    }
    manage(&host, &booking, json!({ "pin": false })).await;
    all_sent(&first.database).await;
    assert_eq!(gists(&server.taken_for("ANN+2")), ["Booking confirmed 13:00"]);
    assert_eq!(gists(&server.taken_for("hello@")[8..]), ["Booking changed 17:30"]);
    assert_eq!(server.taken_for(ANN).len(), 7);
}

#[tokio::test]
async fn an_empty_outbox_leaves_the_database_alone() {
    let server = MailServer::start();
    let service = Service::start(&[("SMTP_URL", &server.url())]).await;
    book(&service.api, dinner(4)).await;
    all_sent(&service.database).await;
    let busy = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() \
                AND query_start > now() - INTERVAL '1.5 seconds'";
    eventually(async || (sql(&service.database, busy).await.unwrap() == 0).then_some(())).await;
}
