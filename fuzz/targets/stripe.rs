//! What is sent to Stripe's webhook: a signature header on the first line, and then an event.
#![no_main]

use base::money::Pricing;
use exchange::stripe::{Event, PaidSession, SessionNews, Signature};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (header, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    if let Ok(signature) = Signature::read(&String::from_utf8_lossy(header)) {
        assert!(!signature.digests.is_empty());
    }
    let Ok(Some(Event::Session(SessionNews::Paid(session)))) = Event::read(body) else { return };
    let PaidSession { payment, named } = *session;
    // PostgreSQL can keep it, and it cannot pass for a payment that was noted by hand.
    assert!(i64::try_from(payment.amount.0).is_ok());
    assert!(!payment.id.is_empty());
    assert!([&payment.id, &payment.currency, &named].iter().all(|text| !text.contains('\0')));
    assert!(payment.pricing(&Pricing::default()).show(payment.amount).ends_with(|last: char| last.is_ascii_digit()));
});
