use serde_json::{Value, json};

use crate::guards::described_calls;
use crate::harness::{Api, PASSPHRASE, Service, day, dinner, holds_anywhere, link};
use crate::support::{RESTAURANT, id};

const HERS: &str = "a passphrase for tests";
const MANY_TRIES: &[(&str, &str)] = &[("SIGN_INS_PER_MINUTE", "100")];

/// All that staff may call. Any other route that needs a sign-in is the owner's, until it is listed here.
const FOR_STAFF: &[&str] = &[
    "GET /api/v1/host/bookings/ID",
    "POST /api/v1/host/bookings/ID",
    "GET /api/v1/host/guests",
    "PUT /api/v1/host/guests/notes",
    "POST /api/v1/host/guests/merge",
    "POST /api/v1/host/guests/part",
    "GET /api/v1/host/payments",
    "POST /api/v1/host/payments/ID",
    "DELETE /api/v1/host/payments/ID",
    "GET /api/v1/host/sold-out",
    "PUT /api/v1/host/sold-out/ID",
    "DELETE /api/v1/host/sold-out/ID",
    "DELETE /api/v1/host/session",
];

async fn add(owner: &Api, name: &str, passphrase: &str) -> (u16, Value) {
    owner.call("POST /api/v1/owner/staff", json!({ "name": name, "passphrase": passphrase })).await
}

async fn try_signing_in(api: &Api, name: &str, passphrase: &str) -> (u16, Value) {
    api.call("POST /api/v1/session", json!({ "name": name, "passphrase": passphrase })).await
}

async fn sign_in(api: &Api, name: &str, passphrase: &str) -> Api {
    let (_, session) = try_signing_in(api, name, passphrase).await;
    api.sending("authorization", &format!("Bearer {}", session["token"].as_str().unwrap()))
}

/// Adds Mere, and signs her in.
async fn as_mere(api: &Api) -> (Api, String) {
    let (status, member) = add(&api.as_host().await, "Mere", HERS).await;
    assert_eq!(status, 201, "{member}");
    (sign_in(api, "Mere", HERS).await, format!("/api/v1/owner/staff/{}", member["id"]))
}

async fn sees_today(desk: &Api) -> bool {
    desk.get(&format!("/api/v1/host/bookings?date={}", day(0))).await.0 == 200
}

#[tokio::test]
async fn staff_are_refused_on_every_owner_route() {
    let Service { api, .. } = &Service::start(MANY_TRIES).await;
    let owner = api.as_host().await;
    let (mere, _) = as_mere(api).await;
    let mut calls: Vec<_> = described_calls(api).await.into_iter().filter(|call| call.1).map(|call| call.0).collect();
    calls.sort_by_key(|call| call.ends_with("/session"));
    assert!(calls.len() > FOR_STAFF.len());
    for call in calls {
        let is_for_staff = FOR_STAFF.contains(&call.replace(&"0".repeat(32), "ID").as_str());
        assert_eq!(mere.call(&call, Value::Null).await.0 != 403, is_for_staff, "{call}");
        assert!(![401, 403].contains(&owner.call(&call, Value::Null).await.0), "{call}");
    }
}

#[tokio::test]
async fn staff_run_the_desk_in_their_own_name_but_neither_export_nor_restore() {
    let Service { api, .. } = &Service::start(MANY_TRIES).await;
    let owner = api.as_host().await;
    let (mere, her_address) = as_mere(api).await;
    let address = format!("/api/v1/host/bookings/{}", id(1));
    let post = format!("POST {address}");
    let enter = json!({ "enter": { "source": "phone", "entry": { "request": dinner(4), "minutes": 120 } } });
    let (_, booking) = mere.call(&post, enter).await;
    owner.call(&post, json!({ "mark": "cancelled" })).await;
    let (_, record) = mere.get(&address).await;

    for restore in [json!({ "restore": booking }), json!({ "restore-record": record })] {
        assert_eq!(mere.call(&post, restore.clone()).await.0, 403);
        assert_eq!(owner.call(&post, restore).await.0, 200);
    }
    for (filter, status) in
        [(format!("from={}", day(-1)), 200), ("search=sample".into(), 200), (format!("from={}", day(-30)), 403)]
    {
        assert_eq!(mere.get(&format!("/api/v1/host/bookings?{filter}")).await.0, status, "{filter}");
    }
    owner.call(&format!("DELETE {her_address}"), Value::Null).await;
    let history = &owner.get(&address).await.1["history"];
    assert_eq!([&history[0]["by"]["staff"], &history[1]["by"]["staff"]], ["Mere", "Host"]);
    assert!(!api.get(&link(&booking)).await.1.to_string().contains("Mere"));
}

#[tokio::test]
async fn a_new_passphrase_or_removal_ends_someones_sign_ins_on_every_copy() {
    let first = Service::start(MANY_TRIES).await;
    let second = Service::start_on(&first.database, RESTAURANT, MANY_TRIES).await;
    let owner = first.api.as_host().await;
    let (mere, her_address) = as_mere(&second.api).await;
    add(&owner, "Tama", HERS).await;
    let tama = sign_in(&second.api, "Tama", HERS).await;
    assert!(sees_today(&mere).await);

    let another = json!({ "passphrase": "another one for tests" });
    assert_eq!(owner.call(&format!("PUT {her_address}"), another.clone()).await.0, 204);
    assert!(!sees_today(&mere).await);
    assert_eq!(try_signing_in(&second.api, "Mere", HERS).await.0, 401);
    let mere = sign_in(&second.api, "Mere", "another one for tests").await;

    for _ in 0..2 {
        assert_eq!(owner.call(&format!("DELETE {her_address}"), Value::Null).await.0, 204);
    }
    assert_eq!(owner.call(&format!("PUT {her_address}"), another).await.0, 404);
    add(&owner, "Mere", HERS).await;
    assert!(!sees_today(&mere).await, "a namesake does not bring the sign-in back");
    assert!(sees_today(&tama).await && sees_today(&owner).await);
}

#[tokio::test]
async fn a_wrong_name_looks_like_a_wrong_passphrase_and_none_is_stored_or_logged() {
    let service = Service::start(MANY_TRIES).await;
    let api = &service.api;
    add(&api.as_host().await, "  Zoë   O'Neil ", HERS).await;
    assert_eq!(try_signing_in(api, "zoe oneil", HERS).await.1["staff"], "Zoë O'Neil");
    let wrong = try_signing_in(api, "Zoë O'Neil", "not her passphrase").await;
    assert_eq!(wrong.0, 401);
    for (name, passphrase) in [("Nobody", HERS), ("Zoë O'Neil", PASSPHRASE), ("Host", PASSPHRASE), ("\0", PASSPHRASE)]
    {
        assert_eq!(try_signing_in(api, name, passphrase).await, wrong, "{name}");
    }
    assert_eq!(try_signing_in(api, "", HERS).await.0, 401);
    assert!(holds_anywhere(&service.database, "$argon2id$").await && !holds_anywhere(&service.database, HERS).await);
    assert!(!service.log().contains("Neil"));
}

#[tokio::test]
async fn a_name_or_passphrase_that_will_not_do_is_refused_with_the_reason() {
    let service = Service::start(&[]).await;
    let owner = service.api.as_host().await;
    add(&owner, "Mere", HERS).await;
    for (name, passphrase, status, reason) in [
        ("MĒRE", HERS, 409, "already signs in"),
        (" ", HERS, 422, "give a name"),
        ("The guest", HERS, 422, "someone else"),
        ("Ta\0ma", HERS, 422, "control character"),
        (&"a".repeat(41), HERS, 422, "at most 40"),
        ("Tama", "short", 422, "12 to 200"),
        ("Tama", PASSPHRASE, 422, "owner's passphrase"),
    ] {
        let (answered, error) = add(&owner, name, passphrase).await;
        assert!(answered == status && error["message"].as_str().unwrap().contains(reason), "{name}: {error}");
    }
    assert_eq!(owner.get("/api/v1/owner/staff").await.1, json!([{ "id": 1, "name": "Mere" }]));
}

#[tokio::test]
async fn stray_spaces_around_a_new_passphrase_do_not_count() {
    let Service { api, .. } = &Service::start(MANY_TRIES).await;
    let owner = api.as_host().await;
    assert_eq!(add(&owner, "Mere", &format!(" {HERS}  ")).await.0, 201);
    for typed in [HERS.to_owned(), format!("{HERS} ")] {
        assert!(sees_today(&sign_in(api, "Mere", &typed).await).await, "{typed:?}");
    }
    assert_eq!(add(&owner, "Tama", "          ab          ").await.0, 422, "they do not make it long enough");
}
