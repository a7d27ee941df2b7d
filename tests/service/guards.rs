use serde_json::{Value, json};

use crate::harness::{Api, Service, dinner, sql, with};
use crate::support::RESTAURANT;

/// Every call in the OpenAPI description, such as `GET /healthz`, and whether it needs a sign-in.
pub async fn described_calls(api: &Api) -> Vec<(String, bool)> {
    let (_, description) = api.get("/api/v1/openapi.json").await;
    let calls = description["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        let call = |method: &String| format!("{} {}", method.to_uppercase(), path.replace("{id}", &"0".repeat(32)));
        let is_guarded = path.contains("/host/") || path.contains("/owner/");
        methods.as_object().unwrap().keys().map(move |method| (call(method), is_guarded))
    });
    calls.collect()
}

#[tokio::test]
async fn every_described_route_exists_and_every_host_route_refuses_a_stranger() {
    let service = Service::start(&[]).await;
    let (signed_out, expired) = (service.api.as_host().await, service.api.as_host().await);
    assert_eq!(signed_out.call("DELETE /api/v1/host/session", Value::Null).await.0, 204);
    assert_eq!(signed_out.get("/api/v1/host/bookings").await.0, 401);
    assert_eq!(expired.get("/api/v1/host/bookings").await.0, 200);
    assert_eq!(sql(&service.database, "UPDATE sessions SET expires = expires - INTERVAL '12 hours'").await.unwrap(), 1);

    let calls = described_calls(&service.api).await;
    assert!(calls.contains(&("GET /api/v1/host/bookings".into(), true)));
    for (call, is_hosts) in calls {
        for stranger in [&service.api, &service.api.sending("authorization", "Bearer guess"), &signed_out, &expired] {
            let (status, body) = stranger.call(&call, Value::Null).await;
            assert_eq!(status == 401, is_hosts, "{call}");
            assert!(status != 405 && body["message"] != "There is nothing at this address.", "{call}");
        }
    }
}

#[tokio::test]
async fn a_session_works_on_every_copy_until_the_passphrase_changes() {
    let first = Service::start(&[]).await;
    let mut host = first.api.as_host().await;
    for (settings, status) in [(&[][..], 200), (&[("HOST_PASSPHRASE", "a different passphrase")], 401)] {
        let other = Service::start_on(&first.database, RESTAURANT, settings).await;
        host.origin = other.api.origin.clone();
        assert_eq!(host.get("/api/v1/host/bookings").await.0, status);
    }
}

#[tokio::test]
async fn the_thirty_first_booking_in_a_minute_waits_whatever_address_it_claims() {
    let service = Service::start(&[("TRUSTED_PROXIES", "0")]).await;
    for attempt in 0..30 {
        let claimant = service.api.sending("x-forwarded-for", &format!("192.0.2.{attempt}"));
        assert_eq!(claimant.book("key", dinner(99)).await.0, 422);
    }
    let refused = service.api.raw("POST /api/v1/bookings", &dinner(4)).await.unwrap();
    assert_eq!((refused.status().as_u16(), refused.headers().contains_key("retry-after")), (429, true));
    sql(&service.database, "UPDATE rates SET since = since - INTERVAL '1 minute'").await.unwrap();
    assert_eq!(service.api.book("key", dinner(4)).await.0, 201);
}

#[tokio::test]
async fn behind_a_proxy_each_client_has_its_own_tries_at_the_passphrase() {
    let service = Service::start(&[("TRUSTED_PROXIES", "1"), ("SIGN_INS_PER_MINUTE", "1")]).await;
    for (forwarded_for, status) in [
        ("192.0.2.1", 401),
        ("192.0.2.1", 429),
        ("192.0.2.99, 192.0.2.1", 429),
        ("192.0.2.1, 192.0.2.2:5000", 401),
        ("2001:db8::1", 401),
        ("2001:db8::2", 429),
    ] {
        let client = service.api.sending("x-forwarded-for", forwarded_for);
        assert_eq!(
            client.call("POST /api/v1/session", json!({ "passphrase": "wrong" })).await.0,
            status,
            "{forwarded_for}"
        );
    }
}

#[tokio::test]
async fn a_large_request_is_refused() {
    let service = Service::start(&[]).await;
    assert_eq!(service.api.book("key", with(dinner(4), json!({ "notes": "x".repeat(70_000) }))).await.0, 413);
}

#[tokio::test]
async fn only_listed_origins_may_call_from_a_page() {
    let service = Service::start(&[("ALLOWED_ORIGINS", "https://eat.example/, https://other.example")]).await;
    for (origin, is_allowed) in [("https://eat.example", true), ("https://eat.example.evil.example", false)] {
        let page = service.api.sending("origin", origin).sending("access-control-request-method", "POST");
        let preflight = page.raw("OPTIONS /api/v1/bookings", &Value::Null).await.unwrap();
        assert_eq!(preflight.headers().contains_key("access-control-allow-origin"), is_allowed);
    }
}

#[tokio::test]
async fn guessing_from_many_addresses_is_slowed_and_the_open_desk_is_not() {
    let service = Service::start(&[("TRUSTED_PROXIES", "1"), ("SIGN_INS_PER_MINUTE", "1")]).await;
    let desk = service.api.as_host().await;
    for address in 1..=12 {
        let guesser = service.api.sending("x-forwarded-for", &format!("192.0.2.{address}"));
        let (status, _) = guesser.call("POST /api/v1/session", json!({ "passphrase": "wrong" })).await;
        assert_eq!(status, if address < 10 { 401 } else { 429 }, "{address}");
    }
    assert_eq!(desk.get("/api/v1/host/bookings").await.0, 200);
}

#[tokio::test]
async fn a_proxy_on_loopback_is_believed_unasked_and_a_known_device_is_not_locked_out() {
    let Service { api, .. } = &Service::start(&[]).await;
    let sign_in = async |address: &str, passphrase: &str, device: &Value| {
        let body = serde_json::json!({ "passphrase": passphrase, "device": device });
        api.sending("x-forwarded-for", address).call("POST /api/v1/session", body).await
    };
    let (wifi, right) = ("192.0.2.1", crate::harness::PASSPHRASE);
    let device = sign_in("192.0.2.9", right, &Value::Null).await.1["device"].clone();
    for _ in 0..5 {
        assert_eq!(sign_in(wifi, "a guess", &Value::Null).await.0, 401);
    }
    let forged = Value::from(format!("x{}", device.as_str().unwrap()));
    for (address, device, status) in
        [(wifi, &Value::Null, 429), (wifi, &forged, 429), (wifi, &device, 201), ("192.0.2.2", &Value::Null, 201)]
    {
        assert_eq!(sign_in(address, right, device).await.0, status, "{address} {device}");
    }
    for status in [401, 401, 401, 401, 429] {
        assert_eq!(sign_in(wifi, "a guess", &device).await.0, status, "a known device has no more guesses than any");
    }
}
