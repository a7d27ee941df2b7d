//! The sample restaurant with a counter that is paid ahead, and the stand-in at which it is paid.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::clock::Clock;
use crate::harness::{Api, Service, day, empty_database, eventually, link, sql};
use crate::mail::server::MailServer;
use crate::support::RESTAURANT;

/// A seat at the counter, in cents.
pub const PRICE: u64 = 14_500;

pub struct Shop {
    pub database: String,
    pub clock: Clock,
    pub mail: MailServer,
    stand_in: Child,
    settings: Value,
}

/// The counter has 12 seats. In five days it has a wine evening for 8, at $89. The area `bar` takes a usual deposit.
fn restaurant() -> String {
    let more = format!(
        r#"<area id="counter" name="Counter" days-ahead="60" width="600" height="240">
          <deposit kind="prepayment" per-guest="145" pay-minutes="15" refund-until-minutes="2880"/>
          <table number="90" seats="12" shared="true" x="300" y="120"/>
        </area>
        <area id="bar" name="Bar" days-ahead="60" width="600" height="240">
          <deposit per-guest="10"/><table number="91" seats="4" x="300" y="120"/>
        </area>
        <event id="wine" name="Wine evening" date="{}" time="19:00" minutes="180" area="counter" seats="8" price="89"
          pay-minutes="15"/>
        <online waitlist="true"/></restaurant>"#,
        day(5)
    );
    RESTAURANT.replace("</restaurant>", &more)
}

/// A party at the counter at 18:00 in four days. Each number is another visitor.
pub fn party(number: usize, guests: u64) -> Value {
    json!({
        "date": day(4), "time": "18:00", "guests": guests, "area": "counter", "items": [],
        "name": format!("Guest {number}"), "phone": format!("021 555 {number:04}"), "email": format!("guest{number}@example.org"),
    })
}

/// A caller with a network address of their own.
pub fn visitor(service: &Service, number: usize) -> Api {
    service.api.sending("x-forwarded-for", &format!("198.51.{}.{}", number / 250, number % 250 + 1))
}

pub fn session(booking: &Value) -> &Value {
    &booking["deposit"]["page"]["session"]
}

/// A booking, once it is as a test expects.
pub async fn once(service: &Service, booking: &Value, is_so: impl Fn(&Value) -> bool) -> Value {
    eventually(async || Some(service.api.get(&link(booking)).await.1).filter(&is_so)).await
}

/// One field, added up over a list.
pub fn sum<'a>(list: impl IntoIterator<Item = &'a Value>, field: &str) -> u64 {
    list.into_iter().map(|one| one[field].as_u64().unwrap()).sum()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Shop {
    /// At 10:00 today.
    pub async fn new() -> Self {
        let mut node = Command::new("node");
        let mut stand_in =
            node.arg("tests/journeys/support/stripe/stand-in.js").stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(stand_in.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (database, clock) = (empty_database().await, Clock::at(&day(0), "10:00"));
        Self { database, clock, mail: MailServer::start(), stand_in, settings: line.parse().unwrap() }
    }

    pub async fn serving(&self, more: &[(&str, &str)]) -> Service {
        let mail = self.mail.url();
        let mut settings = vec![("SMTP_URL", &*mail), ("SITE_URL", "https://eat.example"), self.clock.setting()];
        settings.extend([("BOOKINGS_PER_MINUTE", "100000"), ("SIGN_INS_PER_MINUTE", "1000")]);
        settings
            .extend(self.settings.as_object().unwrap().iter().map(|(name, value)| (&**name, value.as_str().unwrap())));
        Service::start_on(&self.database, &restaurant(), &[&settings, more].concat()).await
    }

    /// Steers the stand-in. Nothing, if it refuses.
    pub async fn stripe(&self, control: &str, order: Value) -> Option<Value> {
        let address = format!("{}/test/{control}", self.settings["STRIPE_ORIGIN"].as_str().unwrap());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response = client.post(address).body(order.to_string()).send().await.unwrap();
        Some(response.error_for_status().ok()?.text().await.unwrap().parse().unwrap())
    }

    /// All that the stand-in holds. It fails if any call so far broke Stripe's types.
    pub async fn at_stripe(&self) -> Value {
        let state = self.stripe("state", json!({})).await.unwrap();
        assert_eq!(state["mistakes"], json!([]));
        state
    }

    pub async fn deliver_all(&self, service: &Service) {
        self.stripe("deliver", json!({ "to": service.api.origin })).await.unwrap();
    }

    /// A booking that awaits its payment, with its page.
    pub async fn book(&self, service: &Service, number: usize, body: Value) -> Value {
        let (status, booking) = visitor(service, number).book(&number.to_string(), body).await;
        assert_eq!((status, &booking["status"]), (201, &json!("awaiting-payment")), "{booking}");
        once(service, &booking, |booking| session(booking).is_string()).await
    }

    pub async fn pay(&self, booking: &Value) -> bool {
        self.stripe("pay", json!({ "id": session(booking) })).await.is_some()
    }

    pub async fn buy(&self, service: &Service, number: usize, body: Value) -> Value {
        let booking = self.book(service, number, body).await;
        assert!(self.pay(&booking).await);
        self.deliver_all(service).await;
        once(service, &booking, |booking| booking["status"] == "confirmed").await
    }

    /// Waits until every call has been made, without the pauses between tries.
    pub async fn drain(&self, service: &mut Service) {
        const HURRY: &str = "UPDATE outbox SET due = now() WHERE kind = 'stripe'";
        let _ = (service.process.kill(), service.process.wait());
        sql(&self.database, HURRY).await.unwrap();
        *service = self.serving(&[]).await;
        let left = async || sql(&self.database, "SELECT FROM outbox WHERE kind = 'stripe'").await.unwrap();
        eventually(async || (left().await == 0).then_some(())).await;
    }

    /// Waits until a guest has a message whose subject begins so.
    pub async fn mailed(&self, number: usize, subject: &str) {
        let is_it = |message: &String| {
            message.contains(&format!("guest{number}@example.org")) && message.contains(&format!("Subject: {subject}"))
        };
        eventually(async || self.mail.offered().into_iter().find(is_it)).await;
    }
}

impl Drop for Shop {
    fn drop(&mut self) {
        let _ = (self.stand_in.kill(), self.stand_in.wait());
    }
}
