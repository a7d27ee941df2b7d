//! Stripe's sessions, refunds, charges and disputes, as its events and its answers both hold them. Nothing about the
//! payer is read.

use base::money::Cents;
use booking::deposit::{Debit, Dispute, DisputeState, Payment, PaymentNews};
use serde_json::Value;

use super::units;

/// Stripe's own limits are 255 characters, 200 characters and 12 digits. The last is given room to grow.
const LONGEST_ID: usize = 255;
const LONGEST_REFERENCE: usize = 200;
const LARGEST_AMOUNT: u64 = 999_999_999_999_999;
/// The key in a refund's metadata that holds the book's own number for it.
pub(super) const REFUND_NUMBER: &str = "hoa_hari_refund";

/// Why an event cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum BadEvent {
    #[error("The event is not JSON: {0}.")]
    NotJson(String),
    #[error("The event has no type.")]
    NoType,
    #[error("The event's data.object.{field} should be {expected}.")]
    Field { field: &'static str, expected: &'static str },
}

/// A session that has been paid.
#[derive(Clone, Debug, PartialEq)]
pub struct PaidSession {
    /// The payment, under the session's id. That is the same in every event about it, though theirs may differ.
    pub payment: Payment,
    /// Its `client_reference_id`, which the payer can alter or leave out.
    pub named: String,
}

/// What has come of a Checkout Session.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionNews {
    /// The money has come.
    Paid(Box<PaidSession>),
    /// The payer has finished, with a method that takes days.
    Debit {
        /// What is on its way.
        debit: Debit,
        /// Its `client_reference_id`.
        named: String,
    },
}

impl SessionNews {
    /// Nothing, if its payer has not finished. `has_failed` is for an event that says so, which the session does not.
    pub fn read(session: &Value, has_failed: bool) -> Result<Option<Self>, BadEvent> {
        let is_paid = match text(session, "payment_status")? {
            "paid" if !has_failed => true,
            "unpaid" if session["status"] == "complete" => false,
            _ => return Ok(None),
        };
        let (id, (amount, currency)) = (id(session, "id")?, money(session, "amount_total")?);
        let named = session["client_reference_id"].as_str().unwrap_or_default().trim();
        let named = named.chars().filter(|sign| !sign.is_control()).take(LONGEST_REFERENCE).collect();
        if !is_paid {
            return Ok(Some(Self::Debit { debit: Debit { id: id.into(), amount, has_failed }, named }));
        }
        let (test_mode, intent) = (session["livemode"] == false, intent(session));
        let payment = Payment { test_mode, intent, ..Payment::new(id, &currency, amount) };
        Ok(Some(Self::Paid(Box::new(PaidSession { payment, named }))))
    }
}

/// The id and the address of a session that has just been made.
pub fn read_page(session: &Value) -> Result<(String, String), BadEvent> {
    let address = session["url"].as_str().filter(|url| url.starts_with("https://") || url.starts_with("http://"));
    Ok((id(session, "id")?.into(), address.ok_or(BadEvent::Field { field: "url", expected: "an address" })?.into()))
}

/// How a refund stands. One that is pending has left the house's balance, and counts as made.
pub fn read_refund(refund: &Value) -> Result<PaymentNews, BadEvent> {
    let status = refund["status"].as_str().filter(|status| ["failed", "canceled"].contains(status));
    Ok(PaymentNews::Refund {
        number: refund["metadata"][REFUND_NUMBER].as_str().and_then(|number| number.parse().ok()),
        id: Some(id(refund, "id")?.into()),
        amount: money(refund, "amount")?.0,
        failure: status.map(|status| id(refund, "failure_reason").unwrap_or(status).into()),
    })
}

pub(super) fn read_charge(charge: &Value) -> Result<PaymentNews, BadEvent> {
    Ok(PaymentNews::RefundedInAll(money(charge, "amount_refunded")?.0))
}

/// An inquiry that ends, and a dispute that is prevented by a refund, take nothing by themselves.
pub(super) fn read_dispute(dispute: &Value) -> Result<PaymentNews, BadEvent> {
    let state = match text(dispute, "status")? {
        "lost" => DisputeState::Lost,
        "won" | "warning_closed" | "prevented" => DisputeState::Won,
        _ => DisputeState::Open,
    };
    Ok(PaymentNews::Dispute(Dispute { amount: money(dispute, "amount")?.0, state }))
}

pub(super) fn intent(object: &Value) -> Option<String> {
    id(object, "payment_intent").ok().map(String::from)
}

fn text<'a>(object: &'a Value, field: &'static str) -> Result<&'a str, BadEvent> {
    object[field].as_str().ok_or(BadEvent::Field { field, expected: "text" })
}

fn id<'a>(object: &'a Value, field: &'static str) -> Result<&'a str, BadEvent> {
    let is_id = |id: &&str| (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic());
    object[field]
        .as_str()
        .filter(is_id)
        .ok_or(BadEvent::Field { field, expected: "up to 255 letters, digits and signs" })
}

/// An amount, and the code of its currency.
fn money(object: &Value, field: &'static str) -> Result<(Cents, String), BadEvent> {
    let currency = object["currency"]
        .as_str()
        .filter(|code| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .ok_or(BadEvent::Field { field: "currency", expected: "three letters" })?
        .to_ascii_uppercase();
    let units = object[field].as_u64().filter(|&units| units <= LARGEST_AMOUNT);
    let units = units.ok_or(BadEvent::Field { field, expected: "a whole number of up to 15 digits" })?;
    Ok((units::amount(units, &currency), currency))
}
