//! The calls that the book makes to Stripe's API, as plain data.

use base::money::Cents;
use base::text::{hex, url_encode};
use booking::Booking;
use booking::deposit::{Payment, PaymentPage};
use sha2::{Digest, Sha256};

use super::object::REFUND_NUMBER;
use super::units::units;

/// The version of the API that every call names, whichever is the account's own.
pub const API_VERSION: &str = "2026-12-16.endive";
/// The methods whose money is certain when the payer finishes. Stripe offers those that the account has turned on.
const INSTANT_METHODS: &str = "card link paypal revolut_pay amazon_pay ideal bancontact eps p24 blik twint mobilepay \
    swish satispay mb_way bizum alipay wechat_pay";
/// The languages of Stripe's page. For any other, it goes by the browser's.
const LOCALES: &str =
    "bg cs da de el en es et fi fr hr hu id it ja ko lt lv ms mt nb nl pl pt ro ru sk sl sv th tr vi zh";

/// One request.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Its path and query.
    pub path: String,
    /// For a POST, the key that makes it safe to repeat, and its body as a form.
    pub post: Option<(String, String)>,
}

/// What a payment page says, and where it leads back to.
pub struct PageWords<'a> {
    /// The code of the guest's language.
    pub lang: &'a str,
    /// What is paid for.
    pub title: &'a str,
    /// The party, the time and the reference.
    pub description: &'a str,
    /// The whole address of the booking's page.
    pub back: &'a str,
}

impl Call {
    /// Makes a Checkout Session. It is given no end of its own, which Stripe allows no sooner than 30 minutes on: the
    /// book ends it.
    pub fn open_page(booking: &Booking, page: &PaymentPage, currency: &str, words: &PageWords<'_>) -> Self {
        let locale = LOCALES.split(' ').find(|&code| code == words.lang).unwrap_or("auto");
        let (amount, currency) = (units(page.amount, currency).to_string(), currency.to_ascii_lowercase());
        let mut fields = vec![
            ("mode", "payment"),
            ("client_reference_id", &booking.reference.0),
            ("locale", locale),
            ("success_url", words.back),
            ("cancel_url", words.back),
            ("line_items[0][quantity]", "1"),
            ("line_items[0][price_data][currency]", &currency),
            ("line_items[0][price_data][unit_amount]", &amount),
            ("line_items[0][price_data][product_data][name]", words.title),
            ("line_items[0][price_data][product_data][description]", words.description),
            ("payment_intent_data[description]", words.description),
        ];
        fields.extend(Some(("customer_email", &*booking.contact.email)).filter(|(_, email)| !email.is_empty()));
        let methods = INSTANT_METHODS.split(' ').filter(|_| booking.payment_deadline().is_some()).enumerate();
        let methods: Vec<_> =
            methods.map(|(place, one)| (format!("allowed_payment_method_types[{place}]"), one)).collect();
        fields.extend(methods.iter().map(|(name, method)| (name.as_str(), *method)));
        Self::post("/v1/checkout/sessions".into(), &["page", &booking.id.0, &page.number.to_string()], &fields)
    }

    /// Ends a session. Stripe refuses unless it is open.
    pub fn close_page(session: &str) -> Self {
        Self::post(format!("{}/expire", Self::session(session).path), &["close", session], &[])
    }

    /// Reads a session.
    pub fn session(session: &str) -> Self {
        Self { path: format!("/v1/checkout/sessions/{}", url_encode(session)), post: None }
    }

    /// Reads the latest session, which shows that a key works.
    pub fn any_session() -> Self {
        Self { path: "/v1/checkout/sessions?limit=1".into(), post: None }
    }

    /// Makes one refund of a payment that has this PaymentIntent.
    pub fn refund(payment: &Payment, intent: &str, number: u32, amount: Cents) -> Self {
        let (number, amount) = (number.to_string(), units(amount, &payment.currency).to_string());
        let fields =
            [("payment_intent", intent), ("amount", &amount), (&format!("metadata[{REFUND_NUMBER}]"), &number)];
        Self::post("/v1/refunds".into(), &["refund", &payment.id, &number], &fields)
    }

    /// Lists the refunds of a PaymentIntent.
    pub fn refunds(intent: &str) -> Self {
        Self { path: format!("/v1/refunds?payment_intent={}&limit=100", url_encode(intent)), post: None }
    }

    /// The key follows from the booking alone, so it is the same at every copy and after a restore.
    fn post(path: String, key: &[&str], fields: &[(&str, &str)]) -> Self {
        let pairs: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={}", url_encode(value))).collect();
        Self { path, post: Some((hex(&Sha256::digest(key.join(" "))), pairs.join("&"))) }
    }
}
