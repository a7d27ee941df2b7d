//! The events of Stripe's webhook that bear on a booking's money.

use booking::deposit::PaymentNews;
use serde_json::Value;

use super::object::{BadEvent, SessionNews, intent, read_charge, read_dispute, read_refund};

/// What an event tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A payer has finished a Checkout Session.
    Session(SessionNews),
    /// Money has gone back, or is in dispute.
    Payment {
        /// The id of the payment's PaymentIntent.
        intent: String,
        /// What has happened.
        news: PaymentNews,
    },
}

impl Event {
    /// Nothing, if it is about something else.
    pub fn read(body: &[u8]) -> Result<Option<Self>, BadEvent> {
        let mut event: Value = serde_json::from_slice(body).map_err(|error| BadEvent::NotJson(error.to_string()))?;
        let is_test = event["livemode"] == false;
        if let Some(object) = event.pointer_mut("/data/object").and_then(Value::as_object_mut).filter(|_| is_test) {
            object.insert("livemode".into(), false.into());
        }
        let object = &event["data"]["object"];
        let session = |has_failed| Ok(SessionNews::read(object, has_failed)?.map(Self::Session));
        let news = match event["type"].as_str().ok_or(BadEvent::NoType)? {
            // With a card, the first says `paid`. With a bank debit it says `unpaid`, and one of the others follows.
            "checkout.session.completed" | "checkout.session.async_payment_succeeded" => return session(false),
            "checkout.session.async_payment_failed" => return session(true),
            "refund.created" | "refund.updated" | "refund.failed" | "charge.refund.updated" => read_refund,
            "charge.refunded" => read_charge,
            kind if kind.starts_with("charge.dispute.") => read_dispute,
            _ => return Ok(None),
        };
        intent(object).map(|intent| Ok(Self::Payment { intent, news: news(object)? })).transpose()
    }
}
