//! The events that say a Checkout Session has been paid. Nothing about the payer is read.

use base::money::Pricing;
use booking::deposit::Payment;
use serde_json::Value;

/// With a card, the first says `paid`. With a bank debit it says `unpaid`, and the second follows.
const PAYING: [&str; 2] = ["checkout.session.completed", "checkout.session.async_payment_succeeded"];
/// Stripe counts in hundredths, except in these. It differs from ISO 4217 in MGA, and in ISK and UGX, which have no
/// decimals and are counted in hundredths all the same.
const OTHER_DECIMALS: [(u32, &str); 2] =
    [(0, "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"), (3, "BHD JOD KWD OMR TND")];
/// Stripe's own limits are 255 characters, 200 characters and 12 digits. The last is given room to grow.
const LONGEST_ID: usize = 255;
const LONGEST_REFERENCE: usize = 200;
const LARGEST_AMOUNT: u64 = 999_999_999_999_999;

/// A session that has been paid.
#[derive(Clone, Debug, PartialEq)]
pub struct PaidSession {
    /// The payment, under the session's id. That is the same in every event about it, though theirs may differ.
    pub payment: Payment,
    /// Its `client_reference_id`, which the payer can alter or leave out.
    pub named: String,
}

/// Why an event cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum BadEvent {
    #[error("The event is not JSON: {0}.")]
    NotJson(String),
    #[error("The event's {place} should be {expected}.")]
    Field { place: &'static str, expected: &'static str },
}

impl PaidSession {
    /// The session that an event tells of, unless the event is about something else or no money has come.
    pub fn read(body: &[u8]) -> Result<Option<Self>, BadEvent> {
        let event: Value = serde_json::from_slice(body).map_err(|error| BadEvent::NotJson(error.to_string()))?;
        let fault = |place, expected| BadEvent::Field { place, expected };
        if !PAYING.contains(&event["type"].as_str().ok_or(fault("type", "text"))?) {
            return Ok(None);
        }
        let session = &event["data"]["object"];
        if session["payment_status"].as_str().ok_or(fault("data.object.payment_status", "text"))? != "paid" {
            return Ok(None);
        }
        let id = session["id"]
            .as_str()
            .filter(|id| (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic()))
            .ok_or(fault("data.object.id", "up to 255 letters, digits and signs"))?;
        let currency = session["currency"]
            .as_str()
            .filter(|code| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()))
            .ok_or(fault("data.object.currency", "three letters"))?
            .to_ascii_uppercase();
        let units = session["amount_total"]
            .as_u64()
            .filter(|&units| units <= LARGEST_AMOUNT)
            .ok_or(fault("data.object.amount_total", "a whole number of up to 15 digits"))?;
        let amount = Pricing::in_currency(currency.clone()).amount_of(units, decimals(&currency));
        let named = session["client_reference_id"].as_str().unwrap_or_default().trim();
        let named = named.chars().filter(|sign| !sign.is_control()).take(LONGEST_REFERENCE).collect();
        let test_mode = [&event, session].iter().any(|part| part["livemode"] == false);
        Ok(Some(Self { payment: Payment { test_mode, ..Payment::new(id, &currency, amount) }, named }))
    }
}

fn decimals(currency: &str) -> u32 {
    let is_listed = |codes: &str| codes.split(' ').any(|code| code == currency);
    OTHER_DECIMALS.into_iter().find(|(_, codes)| is_listed(codes)).map_or(2, |(decimals, _)| decimals)
}
