//! Reading what Stripe sends to a webhook.

use base::money::Pricing;
use exchange::stripe::{BadSignature, Event, PaidSession, SessionNews, Signature};
use serde_json::{Value, json};
use wording::prelude::*;

const COMPLETED: &str = "checkout.session.completed";

/// A paid session's event, with some of the session's fields replaced.
fn read(kind: &str, changes: Value) -> Result<Option<PaidSession>, String> {
    let mut session = json!({
        "id": "cs_test_1", "payment_status": "paid", "currency": "gbp", "amount_total": 6000,
        "client_reference_id": "KIWI-482-719",
    });
    session.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let event = json!({ "id": "evt_1", "type": kind, "data": { "object": session } });
    Ok(match Event::read(event.to_string().as_bytes()).map_err(|error| error.to_string())? {
        Some(Event::Session(SessionNews::Paid(session))) => Some(*session),
        _ => None,
    })
}

/// Both digests are what `webhooks.generateTestHeaderString` of Stripe's library for Node gives for this body.
#[test]
fn any_one_v1_signature_of_the_exact_body_is_good_for_five_minutes() {
    const BODY: &str = "{\"type\":\"ping\",\"note\":\"kōrero\"}\n";
    const SIGNED: i64 = 1_803_981_600;
    const OURS: &str = "0297ac76b5cb65c08e5bb002946e9eb500e2984b2fe59dee29d053aa658077f6";
    const EARLIER: &str = "8c87bf33983c795be47670d3a019d5df8e8f7758de9b0f877f0340cf7331c509";
    let check = |header: String, body: &str, age: i64| {
        Signature::read(&header)?.check(body.as_bytes(), "only for the tests", base::time::Instant(SIGNED + age))
    };
    let usual = || format!("t={SIGNED},v1={OURS}");
    let ages = [-301, -300, 0, 300, 301].map(|age| check(usual(), BODY, age));
    assert_eq!(ages, [Err(BadSignature::Stale), Ok(()), Ok(()), Ok(()), Err(BadSignature::Stale)]);
    assert_eq!(check(format!("t={SIGNED},v1={EARLIER},v1=x,v1={OURS},v0={EARLIER}"), BODY, 0), Ok(()));

    assert_eq!(check(usual(), BODY.trim(), 0), Err(BadSignature::Mismatch));
    assert_eq!(check(format!("t={SIGNED},v1={EARLIER},v0={OURS}"), BODY, 0), Err(BadSignature::Mismatch));
    assert_eq!(check(format!("t={},v1={OURS}", SIGNED + 900), BODY, 900), Err(BadSignature::Mismatch));
    assert_eq!(check(format!("t={SIGNED},t={},v1={OURS}", SIGNED + 900), BODY, 900), Err(BadSignature::Stale));
}

#[test]
fn a_header_needs_a_time_and_a_whole_v1_digest() {
    let digest = "ab".repeat(32);
    assert_eq!(Signature::read(&format!("t=1,v1={digest}")), Ok(Signature { timestamp: 1, digests: vec![[0xAB; 32]] }));
    for header in
        ["", "t=1", "t=1,v1=", "t=1,v1=ab", "v1=DIGEST", "t=soon,v1=DIGEST", "t=1,v0=DIGEST", "t=1,v1=DIGESTab"]
    {
        assert_eq!(Signature::read(&header.replace("DIGEST", &digest)), Err(BadSignature::Malformed), "{header}");
    }
}

#[test]
fn only_a_session_that_is_paid_is_a_payment() {
    let paid = read(COMPLETED, json!({})).unwrap().unwrap();
    assert_eq!((paid.named.as_str(), paid.payment.id.as_str()), ("KIWI-482-719", "cs_test_1"));
    assert_eq!(read("checkout.session.async_payment_succeeded", json!({})), Ok(Some(paid)));
    for status in ["unpaid", "no_payment_required"] {
        assert_eq!(read(COMPLETED, json!({ "payment_status": status })), Ok(None));
    }
    for kind in ["checkout.session.async_payment_failed", "checkout.session.expired", "payment_intent.succeeded"] {
        assert_eq!(read(kind, json!({})), Ok(None));
    }
}

#[test]
fn amounts_are_read_in_stripes_units() {
    for (currency, shown) in [
        ("gbp", "GBP 60.00"),
        ("huf", "HUF 60.00"),
        ("jpy", "JPY 6,000"),
        ("mga", "MGA 6,000.00"),
        ("isk", "ISK 60"),
        ("ugx", "UGX 60"),
        ("kwd", "KWD 6.000"),
    ] {
        let payment = read(COMPLETED, json!({ "currency": currency })).unwrap().unwrap().payment;
        assert_eq!(payment.show(payment.amount, &Pricing::default()), format!("{shown} (test)"));
    }
}

#[test]
fn a_payment_is_read_whatever_it_names() {
    let named = |reference: Value| read(COMPLETED, json!({ "client_reference_id": reference })).unwrap().unwrap().named;
    assert_eq!([named(Value::Null), named(json!(7)), named(json!(" a\0b "))], ["", "", "ab"]);
    assert_eq!(named(json!("é".repeat(999))), "é".repeat(200));
}

#[test]
fn a_field_that_cannot_be_read_is_named() {
    for (field, value) in [("id", json!("")), ("currency", json!("£")), ("amount_total", json!(-1))] {
        let error = read(COMPLETED, json!({ field: value })).unwrap_err();
        assert!(error.starts_with(&format!("The event's data.object.{field} should be")), "{error}");
    }
    assert!(Event::read(b"{\"type\":").unwrap_err().to_string().contains("line 1"));
}
