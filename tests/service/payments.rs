//! Stripe's webhook. Every event is signed by Stripe's own library, which needs no network for that.

use std::io::Write;
use std::process::{Command, Stdio};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::described::assert_described;
use crate::harness::{Api, Service, dinner, empty_database, eventually, holds_anywhere, link, sql, with};
use crate::mail::mail_server;
use crate::support::RESTAURANT;

const SECRET: &str = "only for the tests";
const WEBHOOK: &str = "/api/v1/stripe/webhook";
const STRAYS: &str = "/api/v1/host/payments";
const SIGNER: &str = r#"
    const { webhooks } = require("stripe");
    const events = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
    console.log(JSON.stringify(events.map((event) => webhooks.generateTestHeaderString(event))));
"#;

/// The sample restaurant, where four guests owe $40.
async fn start(database: &str, secret: &str) -> Service {
    start_with(database, &[("STRIPE_WEBHOOK_SECRET", secret)]).await
}

async fn start_with(database: &str, settings: &[(&str, &str)]) -> Service {
    let deposit = r#"<deposit per-guest="10" link="https://pay.example.com/"/></restaurant>"#;
    let restaurant = RESTAURANT.replace("</restaurant>", deposit);
    Service::start_on(database, &restaurant, settings).await
}

/// The event of a session that paid $40 for a booking, with some of the session's fields replaced.
fn event(session: &str, named: &Value, changes: Value) -> Value {
    let paid = json!({
        "id": session, "object": "checkout.session", "payment_status": "paid", "currency": "nzd", "amount_total": 4000,
        "client_reference_id": named, "customer_details": { "name": "Pāora Payer", "email": "payer@example.org" },
    });
    json!({ "id": "evt_1", "type": "checkout.session.completed", "data": { "object": with(paid, changes) } })
}

#[derive(Clone)]
struct Delivery {
    body: String,
    signature: String,
}

/// Each event with its secret and its age in seconds. Its body is laid out in lines, as Stripe's are.
fn sign<const N: usize>(events: [(Value, &str, i64); N]) -> [Delivery; N] {
    let now = jiff::Timestamp::now().as_second();
    let wanted = events.map(
        |(event, secret, age)| json!({ "payload": format!("{event:#}"), "secret": secret, "timestamp": now - age }),
    );
    let mut node = Command::new("node");
    let node = node.args(["--input-type=commonjs", "--eval", SIGNER]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut signer = node.spawn().unwrap();
    signer.stdin.take().unwrap().write_all(json!(wanted[..]).to_string().as_bytes()).unwrap();
    let signatures: Vec<String> = serde_json::from_slice(&signer.wait_with_output().unwrap().stdout).unwrap();
    std::array::from_fn(|index| Delivery {
        body: wanted[index]["payload"].as_str().unwrap().into(),
        signature: signatures[index].clone(),
    })
}

fn sign_now<const N: usize>(events: [Value; N]) -> [Delivery; N] {
    sign(events.map(|event| (event, SECRET, 0)))
}

async fn deliver(service: &Service, delivery: &Delivery) -> u16 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.post(format!("{}{WEBHOOK}", service.api.origin)).body(delivery.body.clone());
    let response = request.header("stripe-signature", &delivery.signature).send().await.unwrap();
    let status = response.status().as_u16();
    let body = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default();
    assert_described(&format!("POST {WEBHOOK}"), status, &body);
    status
}

async fn book(service: &Service, table: u32) -> Value {
    let (status, booking) = service.api.book(&table.to_string(), dinner(table)).await;
    assert_eq!((status, &booking["deposit"]["amount"]), (201, &json!(4000)), "{booking}");
    booking
}

/// The ids of a booking's payments.
async fn payments(service: &Service, booking: &Value) -> Vec<String> {
    let (_, now) = service.api.get(&link(booking)).await;
    let ids = now["deposit"]["payments"].as_array().unwrap().iter().map(|payment| payment["id"].as_str().unwrap());
    ids.map(String::from).collect()
}

async fn strays(host: &Api) -> Vec<Value> {
    host.get(STRAYS).await.1.as_array().unwrap().clone()
}

#[tokio::test]
async fn forged_stale_and_repeated_payment_events_change_nothing() {
    let service = start(&empty_database().await, SECRET).await;
    let booking = book(&service, 4).await;
    let paid = event("cs_test_1", &booking["reference"], json!({}));
    let [good, forged, stale, early, twin] = sign([
        (paid.clone(), SECRET, 0),
        (paid.clone(), "another secret", 0),
        (paid.clone(), SECRET, 301),
        (paid.clone(), SECRET, -900),
        (with(paid, json!({ "id": "evt_2", "type": "checkout.session.async_payment_succeeded" })), SECRET, 0),
    ]);
    let altered = Delivery { body: good.body.replace("4000", "9000"), ..good.clone() };
    let unsigned = Delivery { signature: String::new(), ..good.clone() };
    for delivery in [&forged, &stale, &early, &altered, &unsigned] {
        assert_eq!(deliver(&service, delivery).await, 400);
    }
    assert_eq!(deliver(&service, &Delivery { body: " ".repeat(512 * 1024 + 1), ..good.clone() }).await, 413);
    assert_eq!(service.api.get(&link(&booking)).await.1, booking);
    assert!(!holds_anywhere(&service.database, "cs_test_1").await);

    assert_eq!(deliver(&service, &good).await, 200);
    assert_eq!(payments(&service, &booking).await, ["cs_test_1"]);
    let once = service.api.get(&link(&booking)).await;
    assert_eq!([deliver(&service, &good).await, deliver(&service, &twin).await], [200, 200]);
    assert_eq!(service.api.get(&link(&booking)).await, once);
    assert!(strays(&service.api.as_host().await).await.is_empty());
    assert!(!holds_anywhere(&service.database, "payer").await && !service.log().contains("payer"));
}

#[tokio::test]
async fn with_an_empty_secret_no_payment_event_is_believed() {
    let service = start(&empty_database().await, " ").await;
    let booking = book(&service, 4).await;
    let [delivery] = sign([(event("cs_test_1", &booking["reference"], json!({})), " ", 0)]);
    assert_eq!(deliver(&service, &delivery).await, 404);
    assert!(payments(&service, &booking).await.is_empty());
}

#[tokio::test]
async fn payment_events_may_come_out_of_order_and_name_a_booking_either_way() {
    let service = start(&empty_database().await, SECRET).await;
    let booking = book(&service, 4).await;
    let small_letters = json!(booking["reference"].as_str().unwrap().to_lowercase());
    let settled = json!({ "type": "checkout.session.async_payment_succeeded" });
    let deliveries = sign_now([
        with(event("cs_test_1", &small_letters, json!({ "amount_total": 1000 })), settled),
        event("cs_test_1", &small_letters, json!({ "amount_total": 1000, "payment_status": "unpaid" })),
        event("cs_test_2", &booking["id"], json!({ "currency": "jpy" })),
        event("cs_test_3", &booking["id"], json!({ "payment_status": "unpaid" })),
    ]);
    service.api.call(&format!("DELETE {}", link(&booking)), Value::Null).await;
    for delivery in &deliveries {
        assert_eq!(deliver(&service, delivery).await, 200);
    }
    assert_eq!(payments(&service, &booking).await, ["cs_test_1", "cs_test_2"]);
    let (_, open) = service.api.as_host().await.get("/api/v1/host/bookings?open-deposits=true").await;
    assert_eq!((&open["bookings"][0]["id"], &open["bookings"][0]["status"]), (&booking["id"], &json!("cancelled")));
}

#[tokio::test]
async fn two_copies_count_a_payment_once_and_give_a_stray_to_one_booking() {
    let database = empty_database().await;
    let services = [start(&database, SECRET).await, start(&database, SECRET).await];
    let bookings = [book(&services[0], 4).await, book(&services[0], 3).await];
    let deliveries = sign_now([
        event("cs_named", &bookings[0]["reference"], json!({})),
        event("cs_stray", &json!("NO-SUCH-ONE"), json!({})),
        event("cs_voucher", &Value::Null, json!({})),
    ]);
    let answers = join_all((0..18).map(|turn| deliver(&services[turn % 2], &deliveries[turn % 3]))).await;
    assert_eq!(answers, [200; 18]);
    assert_eq!(payments(&services[1], &bookings[0]).await, ["cs_named"]);
    assert_eq!(services[0].api.get(STRAYS).await.0, 401);
    let hosts = [services[0].api.as_host().await, services[1].api.as_host().await];
    let listed = strays(&hosts[0]).await;
    assert!(listed.len() == 2 && listed.iter().any(|stray| stray["named"] == "NO-SUCH-ONE"), "{listed:?}");

    let assign = async |host: usize, booking: &Value| {
        hosts[host].call(&format!("POST {STRAYS}/cs_stray"), json!({ "booking": booking })).await.0
    };
    assert_eq!(assign(0, &json!("NOR\0THIS")).await, 404);
    let answers = join_all((0..2).map(|turn| assign(turn, &bookings[turn]["reference"]))).await;
    let winner = answers.iter().position(|&status| status == 200).unwrap();
    assert_eq!(answers[1 - winner], 422);
    assert_eq!(assign(0, &bookings[winner]["reference"]).await, 200, "it is safe to send again");
    assert_eq!(payments(&services[0], &bookings[winner]).await.last().unwrap(), "cs_stray");
    assert!(!payments(&services[0], &bookings[1 - winner]).await.contains(&"cs_stray".into()));

    assert_eq!(hosts[0].call(&format!("DELETE {STRAYS}/cs_voucher"), Value::Null).await.0, 204);
    join_all(deliveries.iter().map(|delivery| deliver(&services[1], delivery))).await;
    assert!(strays(&hosts[0]).await.is_empty(), "a repeat brings neither back");
}

#[tokio::test]
async fn a_payment_that_cannot_be_put_on_its_booking_is_kept_until_it_can() {
    let service = start(&empty_database().await, SECRET).await;
    let booking = book(&service, 4).await;
    let host = service.api.as_host().await;
    let [delivery] = sign_now([event("cs_test_1", &booking["reference"], json!({}))]);
    sql(&service.database, "ALTER TABLE events ADD CONSTRAINT broken CHECK (false) NOT VALID").await.unwrap();
    assert_eq!((deliver(&service, &delivery).await, strays(&host).await.len()), (503, 1));
    sql(&service.database, "ALTER TABLE events DROP CONSTRAINT broken").await.unwrap();
    assert_eq!((deliver(&service, &delivery).await, strays(&host).await.len()), (200, 0));
    assert_eq!(payments(&service, &booking).await, ["cs_test_1"]);
}

#[tokio::test]
async fn the_guests_mail_has_the_amount_and_the_payment_link() {
    let (url, messages) = mail_server();
    let service = start_with(&empty_database().await, &[("SMTP_URL", &url)]).await;
    let (_, booking) = service.api.book("key", with(dinner(4), json!({ "email": "ann@example.org" }))).await;
    let letter = eventually(async || messages.try_iter().find(|message| message.contains("Pay the deposit"))).await;
    // Its parts may be quoted-printable.
    let letter = letter.replace("=\r\n", "").replace("=\n", "").replace("=3D", "=");
    let link = format!("https://pay.example.com/?client_reference_id={}", booking["reference"].as_str().unwrap());
    for words in ["To: ann@example.org", "A deposit of $40.00 is due.", &link] {
        assert!(letter.contains(words), "{letter}");
    }
}

#[tokio::test]
async fn a_test_payment_is_marked_and_settles_nothing_once_a_real_one_has_come() {
    let service = start(&empty_database().await, SECRET).await;
    let host = service.api.as_host().await;
    let (tried, real) = (service.api.book("one", dinner(4)).await.1, service.api.book("two", dinner(3)).await.1);
    let paid =
        |session, booking: &Value, is_live| event(session, &booking["reference"], json!({ "livemode": is_live }));
    let [first, live, later] =
        sign_now([paid("cs_1", &tried, false), paid("cs_2", &real, true), paid("cs_3", &tried, false)]);
    let payments = async |booking| service.api.get(&link(booking)).await.1["deposit"]["payments"].clone();
    deliver(&service, &first).await;
    assert_eq!(payments(&tried).await[0]["test_mode"], true);
    let backed_up = service.api.get(&link(&tried)).await.1;
    for delivery in [&live, &later, &first] {
        assert_eq!(deliver(&service, delivery).await, 200);
    }
    assert_eq!((payments(&tried).await, payments(&real).await[0].get("test_mode")), (json!([]), None));
    let strays = host.get(STRAYS).await.1;
    assert_eq!((strays.as_array().unwrap().len(), &strays[0]["payment"]["test_mode"]), (1, &json!(true)));
    assert_eq!(host.call(&format!("POST {STRAYS}/cs_3"), json!({ "booking": tried["id"] })).await.0, 422);

    // A backup brings the test payment to a new book, before or after that has seen real money.
    for is_restored_first in [true, false] {
        let other = start(&empty_database().await, SECRET).await;
        let (owner, path) =
            (other.api.as_host().await, format!("POST /api/v1/host/bookings/{}", tried["id"].as_str().unwrap()));
        for restores in [is_restored_first, !is_restored_first] {
            let status = match restores {
                true => owner.call(&path, json!({ "restore": backed_up })).await.0,
                false => deliver(&other, &live).await,
            };
            assert_eq!(status, 200);
        }
        assert_eq!(other.api.get(&link(&tried)).await.1["deposit"]["payments"], json!([]));
    }

    // Real money counts in a new book too, if it came with a backup.
    let other = start(&empty_database().await, SECRET).await;
    let restore = json!({ "restore": service.api.get(&link(&real)).await.1 });
    other
        .api
        .as_host()
        .await
        .call(&format!("POST /api/v1/host/bookings/{}", real["id"].as_str().unwrap()), restore)
        .await;
    let unpaid = other.api.book("three", dinner(4)).await.1;
    let [test] = sign_now([paid("cs_4", &unpaid, false)]);
    assert_eq!(deliver(&other, &test).await, 200);
    assert_eq!(other.api.get(&link(&unpaid)).await.1["deposit"]["payments"], json!([]));
}
