//! Mail, through a scripted server on loopback.

mod languages;
mod letters;
mod outbox;
mod rations;
mod reader;
mod reminders;
pub mod server;
mod stage;
mod terrace;
mod undo;
mod waitlist;

use std::sync::mpsc;

use serde_json::{Value, json};

use crate::harness::{Api, Service, dinner, eventually, link, sql, with};
use server::{GREETING, MailServer, Reply};

/// A mail server that turns its first caller away. It passes on each message that it takes.
pub fn mail_server() -> (String, mpsc::Receiver<String>) {
    let (sender, messages) = mpsc::channel();
    let server = MailServer::telling(move |message| {
        // Undo the soft line breaks of quoted-printable.
        let _ = sender.send(message.replace("=\n", ""));
    });
    server.once(GREETING, Reply::Say("421 Try later"));
    (server.url(), messages)
}

fn dinner_for(email: &str, changes: Value) -> Value {
    with(with(dinner(4), json!({ "email": email })), changes)
}

async fn book(api: &Api, wanted: Value) -> Value {
    let key = crc32fast::hash(wanted.to_string().as_bytes()).to_string();
    let (status, booking) = api.book(&key, wanted).await;
    assert_eq!(status, 201, "{booking}");
    booking
}

async fn change(api: &Api, booking: &Value, wanted: Value) {
    let (status, changed) = api.call(&format!("PUT {}", link(booking)), wanted).await;
    assert_eq!(status, 200, "{changed}");
}

async fn cancel(api: &Api, booking: &Value) {
    assert_eq!(api.call(&format!("DELETE {}", link(booking)), Value::Null).await.0, 200);
}

async fn manage(host: &Api, booking: &Value, command: Value) {
    let (status, answer) = host.call(&format!("POST /api/v1/host/bookings/{}", id_of(booking)), command).await;
    assert_eq!(status, 200, "{answer}");
}

fn id_of(booking: &Value) -> &str {
    booking["id"].as_str().unwrap()
}

/// What the desk is told of the mail.
async fn desk_notes(host: &Api) -> Value {
    host.get("/api/v1/host/bookings").await.1["mail"].clone()
}

/// Waits until no message meets a condition in SQL.
async fn none_left(database: &str, condition: &str) {
    let statement = format!("SELECT FROM outbox WHERE {condition}");
    eventually(async || (sql(database, &statement).await.unwrap() == 0).then_some(())).await;
}

async fn all_sent(database: &str) {
    none_left(database, "true").await;
}

#[tokio::test]
async fn guest_and_restaurant_each_get_one_email_though_the_server_first_fails() {
    let (url, messages) = mail_server();
    let service = Service::start(&[("SMTP_URL", &url), ("SITE_URL", "https://eat.example/")]).await;
    let booking = book(&service.api, dinner_for("guest@example.org", json!({}))).await;
    assert_eq!(book(&service.api, dinner_for("guest@example.org", json!({}))).await, booking);
    all_sent(&service.database).await;
    let mut delivered: Vec<_> = messages.try_iter().collect();
    delivered.sort_by_key(|message| !message.contains("\nTo: guest@example.org"));
    let [guests, restaurants] = <[String; 2]>::try_from(delivered).unwrap();
    let page = format!("https://eat.example/?booking={0}#/bookings/{0}", id_of(&booking));
    assert!(guests.replace("=3D", "=").contains(&page), "{guests}");
    assert!(restaurants.contains("\nTo: hello@example.com") && restaurants.contains("021 555 0199"));
    assert!(service.log().contains("the server answered 421") && !service.log().contains("guest@"));
}
