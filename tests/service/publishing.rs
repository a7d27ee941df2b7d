//! Publishing from the studio, and what every copy then serves.

use std::fs;

use base64::prelude::*;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Api, Service, day, dinner, empty_database, eventually, sql, with};
use crate::support::{MENU, RESTAURANT};

/// Two copies on one database, serving a site that is no more than its front page.
struct Pair {
    first: Service,
    second: Service,
    owner: Api,
    _site: TempDir,
}

async fn pair() -> Pair {
    let site = tempfile::tempdir().unwrap();
    fs::copy("index.html", site.path().join("index.html")).unwrap();
    let settings = [("SITE_DIR", site.path().to_str().unwrap()), ("ALLOWED_ORIGINS", "https://own.example/")];
    let database = empty_database().await;
    let first = Service::start_on(&database, RESTAURANT, &settings).await;
    let second = Service::start_on(&database, RESTAURANT, &settings).await;
    Pair { owner: first.api.as_host().await, first, second, _site: site }
}

async fn site(owner: &Api) -> Value {
    owner.get("/api/v1/owner/site").await.1
}

async fn publication(owner: &Api, restaurant: &str) -> Value {
    json!({ "revision": site(owner).await["revision"], "files": { "restaurant": restaurant, "menu": MENU } })
}

async fn publish(owner: &Api, publication: Value) -> (u16, Value) {
    owner.call("POST /api/v1/owner/site", publication).await
}

async fn text(service: &Service, path: &str) -> String {
    service.api.raw(&format!("GET {path}"), &Value::Null).await.unwrap().text().await.unwrap()
}

async fn until_served(service: &Service, path: &str, words: &str) {
    eventually(async || text(service, path).await.contains(words).then_some(())).await;
}

fn called(name: &str) -> String {
    RESTAURANT.replace(">Hoa Hari<", &format!(">{name}<"))
}

#[tokio::test]
async fn a_version_wins_over_the_folder_on_every_copy_until_the_folder_is_brought_back() {
    let Pair { first, second, owner, _site } = pair().await;
    let with_key = called("Tom &amp; &lt;b>Jerry")
        .replace(r#"api-key="""#, r#"api-key="abc123secret""#)
        .replace(r#"number="4""#, r#"number="40""#);
    let change = publication(&owner, &with_key).await;
    for _ in 0..2 {
        let (status, outcome) = publish(&owner, change.clone()).await;
        assert_eq!((status, outcome["site"]["versions"].as_array().unwrap().len()), (200, 1));
    }
    until_served(&second, "/", "<title>Tom &#38; &#60;b&#62;Jerry").await;
    assert!(text(&second, "/").await.contains(">Tom &amp; &lt;b&gt;Jerry<"));
    assert_eq!(second.api.book("key", dinner(40)).await.0, 201);
    assert!(!text(&second, "/xml/restaurant.xml").await.contains("abc123secret"));
    assert_eq!(owner.get("/api/v1/owner/site/versions/1").await.1["restaurant"], with_key);

    fs::write(first.xml_folder().join("restaurant.xml"), called("By hand").replace(r#"number="4""#, r#"number="40""#))
        .unwrap();
    assert!(text(&first, "/xml/restaurant.xml").await.contains("Jerry"));
    let (status, _) = publish(&owner, json!({ "revision": site(&owner).await["revision"], "files": null })).await;
    assert_eq!(status, 200);
    assert!(text(&first, "/menu.html").await.contains("By hand"));
    until_served(&second, "/xml/restaurant.xml", ">Hoa Hari<").await;
}

#[tokio::test]
async fn of_editors_who_start_from_one_revision_only_one_publishes() {
    let Pair { first, second, owner, _site } = pair().await;
    let editors = [owner, second.api.as_host().await];
    let changes =
        join_all((0..6).map(async |number| publication(&editors[0], &called(&format!("Editor {number}"))).await)).await;
    let answers =
        join_all(changes.into_iter().zip(editors.iter().cycle()).map(|(change, editor)| publish(editor, change))).await;
    let mut statuses: Vec<_> = answers.iter().map(|(status, _)| *status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);

    // An edit by hand is an editor too.
    publish(&editors[0], json!({ "revision": site(&editors[0]).await["revision"], "files": null })).await;
    let change = publication(&editors[0], &called("Studio")).await;
    fs::write(first.xml_folder().join("restaurant.xml"), called("By hand")).unwrap();
    until_served(&first, "/xml/restaurant.xml", "By hand").await;
    assert_eq!(publish(&editors[0], change).await.0, 409);
}

#[tokio::test]
async fn the_bookings_that_a_change_would_strand_are_listed_first_even_one_made_since() {
    let Pair { first, owner, second: _second, _site } = pair().await;
    let (_, booking) = first.api.book("one", dinner(4)).await;
    first.api.book("two", dinner(3)).await;
    let change = publication(&owner, &RESTAURANT.replace(r#"number="4""#, r#"number="40""#)).await;
    let (_, outcome) = publish(&owner, change.clone()).await;
    assert_eq!(outcome["bookings"].as_array().unwrap().len(), 1);
    assert_eq!(outcome["bookings"][0]["why"], "Table 4 is no longer on the floor plan.");

    let (_, later) = first.api.book("three", with(dinner(4), json!({ "time": "12:00" }))).await;
    let accepting = |references| with(change.clone(), json!({ "may_strand": references }));
    assert_eq!(publish(&owner, accepting(json!([booking["reference"]]))).await.1["outcome"], "would-strand");
    assert_eq!(site(&owner).await["versions"], json!([]));
    assert_eq!(
        publish(&owner, accepting(json!([booking["reference"], later["reference"]]))).await.1["outcome"],
        "published"
    );

    let (_, flagged) = owner.get(&format!("/api/v1/host/bookings?from={}&flagged=true", day(0))).await;
    let references: Vec<_> = flagged["bookings"].as_array().unwrap().iter().map(|each| &each["reference"]).collect();
    assert_eq!(references, [&later["reference"], &booking["reference"]]);
}

#[tokio::test]
async fn bookings_follow_a_published_zone_while_the_folder_has_a_mistake() {
    let Pair { first, second, owner, _site } = pair().await;
    first.api.book("one", dinner(4)).await;
    let change = publication(&owner, &RESTAURANT.replace("Pacific/Auckland", "Asia/Tokyo")).await;
    for copy in [&first, &second] {
        fs::write(copy.xml_folder().join("menu.xml"), "<menu>").unwrap();
    }
    assert_eq!(publish(&owner, change).await.1["outcome"], "published");
    eventually(async || (first.log() + &second.log()).contains("kept at their times").then_some(())).await;
}

#[tokio::test]
async fn the_front_page_names_its_wasm_in_a_header() {
    let Pair { first, second: _second, _site, .. } = pair().await;
    let page = first.api.raw("GET /", &Value::Null).await.unwrap();
    assert!(page.headers()["link"].to_str().unwrap().starts_with("<app/site_bg.wasm>; rel=preload; as=fetch"));
}

#[tokio::test]
async fn only_whole_files_and_plain_pictures_are_taken() {
    let Pair { second, owner, first: _first, _site } = pair().await;
    let upload = async |bytes: &[u8]| {
        owner.call("POST /api/v1/owner/pictures", json!({ "base64": BASE64_STANDARD.encode(bytes) })).await
    };
    let png = fs::read("static/images/icon-192.png").unwrap();
    assert_eq!(upload(b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>").await.0, 422);
    assert_eq!(upload(&[png.clone(), vec![0; 1 << 20]].concat()).await.0, 413);

    let with_logo = |address: &str| RESTAURANT.replace("<hours ", &format!(r#"<theme logo="{address}"/><hours "#));
    for (restaurant, cause) in [
        (RESTAURANT.replace(r#"number="4""#, r#"number="3""#), "duplicate table number 3"),
        (with_logo("static/images/own/lost.png"), "has not been uploaded"),
        (format!("{RESTAURANT}<!-- \0 -->"), "not a text file"),
    ] {
        let (status, refusal) = publish(&owner, publication(&owner, &restaurant).await).await;
        assert!(status == 422 && refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
    }

    let address = upload(&png).await.1["address"].as_str().unwrap().to_owned();
    assert_eq!(publish(&owner, publication(&owner, &with_logo(&address)).await).await.0, 200);
    let picture = second.api.raw(&format!("GET /{address}"), &Value::Null).await.unwrap();
    assert_eq!(
        [&picture.headers()["content-type"], &picture.headers()["x-content-type-options"]],
        ["image/png", "nosniff"]
    );
    assert_eq!(picture.bytes().await.unwrap(), png);
    until_served(&second, "/icon-512.png", "PNG").await;
}

#[tokio::test]
async fn a_file_is_taken_as_it_was_saved_and_a_version_that_cannot_be_read_leaves_the_one_before() {
    let Pair { first, owner, second: _second, _site } = pair().await;
    let saved = format!("\u{FEFF}{}", called("Entrée").replace('\n', "\r\n"));
    assert_eq!(publish(&owner, publication(&owner, &saved).await).await.0, 200);
    assert!(text(&first, "/xml/restaurant.xml").await.contains(">Entrée</name>"));

    let newer = r#"INSERT INTO site_versions VALUES (2, now(), '', '<restaurant version="2"/>', '<menu/>')"#;
    sql(&first.database, newer).await.unwrap();
    let restarted =
        Service::start_on(&first.database, RESTAURANT, &[("SITE_DIR", _site.path().to_str().unwrap())]).await;
    assert!(text(&restarted, "/xml/restaurant.xml").await.contains(">Entrée</name>"));
    assert!(restarted.log().contains("a version cannot be read"));
}

#[tokio::test]
async fn a_half_written_file_leaves_the_last_good_pages_up() {
    let Pair { first, second: _second, _site, .. } = pair().await;
    for (name, whole) in [("restaurant.xml", RESTAURANT), ("menu.xml", MENU)] {
        let before = text(&first, &format!("/xml/{name}")).await;
        fs::write(first.xml_folder().join(name), whole.lines().take(12).collect::<String>()).unwrap();
        assert_eq!(text(&first, &format!("/xml/{name}")).await, before);
    }
    let missing = first.api.raw("GET /no/such/page", &Value::Null).await.unwrap();
    assert_eq!(missing.status(), 404);
    assert_eq!(missing.headers()["content-security-policy"], "frame-ancestors 'self' https://own.example");
    assert!(missing.text().await.unwrap().contains("Page not found"));
}

#[tokio::test]
async fn a_dish_that_the_desk_marks_cannot_be_ordered_through_any_copy() {
    let Pair { second, owner, first: _first, _site } = pair().await;
    let order = with(dinner(4), json!({ "items": [{ "dish": "pie", "quantity": 1 }] }));
    assert_eq!(owner.call("PUT /api/v1/host/sold-out/no-such-dish", Value::Null).await.0, 404);
    assert_eq!(owner.call("PUT /api/v1/host/sold-out/pie", Value::Null).await.0, 204);
    until_served(&second, "/xml/menu.xml", r#"id="pie" sold-out="true""#).await;
    assert_eq!(second.api.book("one", order.clone()).await.0, 422);
    assert_eq!(site(&owner).await["files"]["menu"], MENU);

    owner.call("DELETE /api/v1/host/sold-out/pie", Value::Null).await;
    until_served(&second, "/xml/menu.xml", r#"id="pie">"#).await;
    assert_eq!(second.api.book("two", order).await.0, 201);
}

#[tokio::test]
async fn the_set_up_check_names_what_is_missing() {
    let missing = async |owner: Api| {
        let items = owner.get("/api/v1/owner/setup").await.1.as_array().unwrap().clone();
        items
            .iter()
            .filter(|item| item["missing"].is_string())
            .map(|item| item["topic"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let bare = Service::start(&[]).await;
    let through_a_proxy = bare.api.as_host().await.sending("x-forwarded-for", "192.0.2.1, 192.0.2.2");
    assert_eq!(
        missing(through_a_proxy).await,
        ["Email address", "Visitor limit", "Mail", "Site address", "Proxy setting"]
    );

    let settings = [
        ("SIGN_INS_PER_MINUTE", "100"),
        ("SMTP_URL", "smtp://127.0.0.1:1"),
        ("SITE_URL", "https://eat.localhost"),
        ("TRUSTED_PROXIES", "1"),
    ];
    let limited = RESTAURANT.replace("<hours ", r#"<online max-per-visitor="4"/><hours "#);
    let ready = limited.replace("hello@example.com", "hello@eat.test").replace("09 000 0000", "09 555 0142");
    for (from, to, topics) in [
        ("", "", &[][..]),
        ("hello@eat.test", "zoe@gmail.com", &["Mail"]),
        (r#"api-key="""#, r#"provider="open-meteo""#, &["Weather"]),
        ("hello@eat.test", "zoe@", &["Email address", "Mail"]),
        ("09 555 0142", "call us", &["Phone number"]),
        ("<hours ", r#"<privacy href="https://www.example.com/privacy"/><hours "#, &["Links"]),
    ] {
        let service = Service::start_on(&bare.database, &ready.replace(from, to), &settings).await;
        assert_eq!(missing(service.api.as_host().await.sending("x-forwarded-for", "192.0.2.1")).await, topics);
    }
}
