//! Paying to confirm, lapsing and refunds, one case at a time.

use serde_json::{Value, json};

use super::shop::{PRICE, Shop, list, once, party, session, sum, visitor};
use crate::harness::{Service, day, eventually, link, with};

fn has_status(status: &str) -> impl Fn(&Value) -> bool {
    move |booking| booking["status"] == status
}

fn has_back(cents: u64) -> impl Fn(&Value) -> bool {
    move |booking| sum(list(&booking["deposit"]["payments"]), "refunded") == cents
}

async fn as_host(service: &Service, id: &Value, command: Value) -> (u16, Value) {
    service.api.as_host().await.call(&format!("POST /api/v1/host/bookings/{}", id.as_str().unwrap()), command).await
}

#[tokio::test]
async fn a_guest_pays_the_exact_amount_and_is_confirmed_only_once_stripe_says_so() {
    let shop = Shop::new().await;
    let service = shop.serving(&[]).await;
    let booking = shop.book(&service, 1, party(1, 2)).await;
    let now = service.api.get("/api/v1/time").await.1.as_i64().unwrap();
    let stripe = shop.at_stripe().await;
    assert_eq!((&booking["pay_by"], &booking["payment_url"]), (&json!(now + 900), &stripe["sessions"][0]["url"]));
    assert_eq!(stripe["sessions"][0]["amount_total"], 2 * PRICE);
    assert_eq!(stripe["asked"]["cs_live_0"]["locale"], "en");
    assert_eq!(shop.stripe("pay", json!({ "id": session(&booking), "isDebit": true })).await, None);
    shop.mailed(1, "Please pay to book").await;
    assert_eq!(service.api.get(&link(&booking)).await.1["status"], "awaiting-payment");
    assert!(shop.mail.offered().iter().all(|message| !message.contains("confirmed")));

    // No event comes, so the booking's page has to ask.
    assert!(shop.pay(&booking).await);
    let paid = once(&service, &booking, has_status("confirmed")).await;
    shop.mailed(1, "Booking confirmed").await;
    shop.deliver_all(&service).await;
    assert_eq!(service.api.get(&link(&booking)).await.1, paid);

    service.api.call(&format!("DELETE {}", link(&booking)), Value::Null).await;
    once(&service, &booking, has_back(2 * PRICE)).await;
    assert_eq!(sum(list(&shop.at_stripe().await["refunds"]), "amount"), 2 * PRICE);
}

#[tokio::test]
async fn an_unpaid_booking_lapses_ends_its_page_and_goes_to_the_waitlist() {
    let shop = Shop::new().await;
    let service = shop.serving(&[]).await;
    let booking = shop.book(&service, 1, party(1, 12)).await;
    let wish = with(party(2, 2), json!({ "from": "18:00", "until": "18:00" }));
    let wish =
        Value::Object(wish.as_object().unwrap().clone().into_iter().filter(|(name, _)| name != "items").collect());
    let (status, entry) =
        visitor(&service, 2).sending("idempotency-key", "2").call("POST /api/v1/waitlist", wish).await;
    assert_eq!(status, 201, "{entry}");

    shop.clock.set(&day(0), "10:15", &[&service]).await;
    once(&service, &booking, has_status("lapsed")).await;
    shop.mailed(1, "Booking lapsed").await;
    eventually(async || (shop.at_stripe().await["sessions"][0]["status"] == "expired").then_some(())).await;
    once(&service, &entry, has_status("offered")).await;
    let accept = format!("POST /api/v1/waitlist/{}/accept", entry["id"].as_str().unwrap());
    assert_eq!(service.api.call(&accept, Value::Null).await.1["status"], "awaiting-payment");
    assert!(shop.pay(&once(&service, &entry, |entry| session(entry).is_string()).await).await);
    once(&service, &entry, has_status("confirmed")).await;
}

#[tokio::test]
async fn late_money_gets_the_seats_if_they_are_free_and_otherwise_goes_back() {
    let shop = Shop::new().await;
    let service = shop.serving(&[]).await;
    let (few, many) = (shop.book(&service, 1, party(1, 2)).await, shop.book(&service, 2, party(2, 8)).await);
    shop.stripe("trouble", json!({ "next": vec!["fail"; 1000] })).await;
    assert!(shop.pay(&few).await && shop.pay(&many).await);
    shop.clock.set(&day(0), "10:15", &[&service]).await;
    once(&service, &few, has_status("lapsed")).await;
    once(&service, &many, has_status("lapsed")).await;
    let (_, third) = visitor(&service, 3).book("3", party(3, 6)).await;
    assert_eq!((&third["status"], &third["payment_url"]), (&json!("awaiting-payment"), &Value::Null));

    shop.stripe("trouble", json!({ "next": [] })).await;
    shop.deliver_all(&service).await;
    assert!(has_back(0)(&once(&service, &few, has_status("confirmed")).await));
    assert_eq!(once(&service, &many, has_back(8 * PRICE)).await["status"], "lapsed");
    shop.mailed(2, "Your refund").await;
}

#[tokio::test]
async fn a_larger_party_pays_first_and_a_refund_is_made_once_whatever_goes_wrong() {
    let shop = Shop::new().await;
    let mut service = shop.serving(&[]).await;
    let booking = shop.buy(&service, 1, party(1, 2)).await;
    let (_, asked) = service.api.call(&format!("PUT {}", link(&booking)), party(1, 5)).await;
    assert_eq!((&asked["guests"], &asked["deposit"]["page"]["amount"]), (&json!(2), &json!(3 * PRICE)), "{asked}");
    assert!(shop.pay(&once(&service, &booking, |booking| session(booking).is_string()).await).await);
    let grown = once(&service, &booking, |booking| booking["guests"] == 5).await;

    shop.stripe("trouble", json!({ "next": ["hang", "lose", "fail"] })).await;
    let refund = json!({ "refund": { "amount": 1000, "revision": grown["revision"] } });
    for _ in 0..2 {
        assert_eq!(as_host(&service, &booking["id"], refund.clone()).await.0, 200);
    }
    eventually(async || (!list(&shop.at_stripe().await["refunds"]).is_empty()).then_some(())).await;
    shop.drain(&mut service).await;
    shop.deliver_all(&service).await;
    assert_eq!(sum(list(&shop.at_stripe().await["refunds"]), "amount"), 1000);
    once(&service, &booking, has_back(1000)).await;
    assert_eq!(service.api.call(&format!("POST {}/pay", link(&booking)), Value::Null).await.0, 422, "nothing is due");
}

#[tokio::test]
async fn debits_refunds_and_disputes_at_stripe_show_in_the_book() {
    let shop = Shop::new().await;
    let service = shop.serving(&[]).await;
    let (_, booking) = service.api.book("1", with(party(1, 4), json!({ "area": "bar" }))).await;
    let ask_to_pay = async || service.api.call(&format!("POST {}/pay", link(&booking)), Value::Null).await;
    assert_eq!(booking["status"], "confirmed");
    let id =
        session(&eventually(async || Some(ask_to_pay().await.1).filter(|own| session(own).is_string())).await).clone();
    let intent = shop.stripe("pay", json!({ "id": id, "isDebit": true })).await.unwrap()["payment_intent"].clone();
    assert_eq!(ask_to_pay().await.0, 422, "a debit is under way");

    shop.stripe("settle", json!({ "id": id })).await;
    shop.stripe("refund", json!({ "payment_intent": intent, "amount": 500 })).await;
    shop.stripe("dispute", json!({ "payment_intent": intent, "status": "needs_response" })).await;
    shop.deliver_all(&service).await;
    let payment = &once(&service, &booking, has_back(500)).await["deposit"]["payments"][0];
    assert_eq!((&payment["amount"], &payment["dispute"]["state"]), (&json!(4000), &json!("open")));
    let (_, flagged) = service.api.as_host().await.get("/api/v1/host/bookings?open-deposits=true").await;
    assert_eq!(flagged["bookings"][0]["id"], booking["id"]);
}

#[tokio::test]
async fn cancelling_an_event_tells_and_refunds_everyone() {
    let shop = Shop::new().await;
    let mut service = shop.serving(&[]).await;
    let places =
        |number, guests| with(party(number, guests), json!({ "event": "wine", "date": day(5), "time": "19:00" }));
    let (paid, unpaid) = (shop.buy(&service, 1, places(1, 2)).await, shop.book(&service, 2, places(2, 5)).await);
    assert_eq!(visitor(&service, 3).book("3", places(3, 2)).await.0, 409, "it sells 8 of the 12 seats");

    let marker = json!("a".repeat(32));
    let cancel = |bookings| json!({ "cancel-event": { "event": "wine", "bookings": bookings } });
    assert_ne!(as_host(&service, &marker, cancel(json!([paid["id"]]))).await.0, 200, "the host has not seen them all");
    for _ in 0..2 {
        assert_eq!(as_host(&service, &marker, cancel(json!([paid["id"], unpaid["id"]]))).await.0, 200);
    }
    shop.mailed(1, "Booking cancelled").await;
    shop.mailed(2, "Booking cancelled").await;
    shop.drain(&mut service).await;
    assert_eq!(once(&service, &paid, has_back(17_800)).await["status"], "cancelled");
    assert!(!shop.pay(&unpaid).await);
    assert_eq!(visitor(&service, 4).book("4", places(4, 1)).await.0, 422);
}

#[tokio::test]
async fn the_set_up_check_finds_a_wrong_key_and_a_wrong_secret() {
    let shop = Shop::new().await;
    let missing = async |service: &Service| {
        let (_, items) = service.api.as_host().await.get("/api/v1/owner/setup").await;
        let own = list(&items).iter().filter(|item| item["topic"].as_str().unwrap().starts_with("Stripe"));
        own.filter_map(|item| item["missing"].as_str()).collect::<String>()
    };
    let right = shop.serving(&[]).await;
    shop.buy(&right, 1, party(1, 2)).await;
    assert_eq!(missing(&right).await, "");
    let wrong = shop.serving(&[("STRIPE_SECRET_KEY", "sk_live_wrong"), ("STRIPE_WEBHOOK_SECRET", "whsec_wrong")]).await;
    assert_eq!(shop.stripe("deliver", json!({ "to": wrong.api.origin })).await, None);
    let words = missing(&wrong).await;
    assert!(
        words.contains("not take STRIPE_SECRET_KEY") && words.contains("STRIPE_WEBHOOK_SECRET does not"),
        "{words}"
    );
}
