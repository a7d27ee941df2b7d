//! Booking and cancelling with no script.

use std::fs;

use base::text::url_encode;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Service, day, dinner, empty_database, with};
use crate::support::RESTAURANT;

struct Site {
    service: Service,
    _folder: TempDir,
}

/// What a browser has after following any redirect.
struct Page {
    status: u16,
    address: String,
    text: String,
}

impl Site {
    async fn of(restaurant: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::copy("index.html", folder.path().join("index.html")).unwrap();
        let settings = [("SITE_DIR", folder.path().to_str().unwrap())];
        Self { service: Service::start_on(&empty_database().await, restaurant, &settings).await, _folder: folder }
    }

    async fn get(&self, path: &str) -> Page {
        Page::of(self.service.api.raw(&format!("GET {path}"), &Value::Null).await.unwrap()).await
    }

    async fn post_from(&self, from: &str, path: &str, fields: &[(&str, &str)]) -> Page {
        let body: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={}", url_encode(value))).collect();
        let request = reqwest::Client::new().post(format!("{}{path}", self.service.api.origin));
        let request =
            request.header("content-type", "application/x-www-form-urlencoded").header("sec-fetch-site", from);
        Page::of(request.body(body.join("&")).send().await.unwrap()).await
    }

    /// Sends the form for dinner for four, with some fields added.
    async fn send(&self, more: &[(&str, &str)]) -> Page {
        self.send_from("same-origin", more).await
    }

    async fn send_from(&self, from: &str, more: &[(&str, &str)]) -> Page {
        let date = dinner(4)["date"].as_str().unwrap().to_owned();
        let usual = [
            ("key", "k"),
            ("date", &date),
            ("time", "18:00"),
            ("guests", "4"),
            ("name", "Ann <b>Lee"),
            ("phone", "021 555 0101"),
        ];
        self.post_from(from, "/book", &[&usual, more].concat()).await
    }

    async fn bookings(&self) -> Vec<Value> {
        self.service.api.as_host().await.every_booking().await
    }
}

impl Page {
    async fn of(response: reqwest::Response) -> Self {
        Self {
            status: response.status().as_u16(),
            address: response.url().to_string(),
            text: response.text().await.unwrap(),
        }
    }

    #[track_caller]
    fn has(&self, status: u16, words: &[&str]) {
        assert_eq!(self.status, status, "{}", self.text);
        words.iter().for_each(|words| assert!(self.text.contains(words), "{words}: {}", self.text));
    }
}

const CONFIRM: (&str, &str) = ("confirm", "yes");

#[tokio::test]
async fn a_form_that_is_sent_twice_books_once_and_its_page_cancels() {
    let site = Site::of(RESTAURANT).await;
    let form = [CONFIRM, ("avoids", "sesame"), ("notes", "One\r\nTwo")];
    let (first, again) = tokio::join!(site.send(&form), site.send(&form));
    first.has(200, &["<h1>Booking confirmed</h1>", "Ann &lt;b&gt;Lee", "sesame"]);
    assert_eq!(first.address, again.address);
    let [booking] = &site.bookings().await[..] else { panic!("there should be one booking") };
    assert_eq!([&booking["contact"]["notes"], &booking["source"]], ["One\nTwo", "online"]);

    // The page with its wasm sends the same command under the same key.
    let mut same = with(
        dinner(4),
        json!({ "name": "Ann <b>Lee", "phone": "021 555 0101", "notes": "One\nTwo", "email": "", "items": [] }),
    );
    same.as_object_mut().unwrap().remove("tables");
    assert_eq!(site.service.api.book("k", same).await.1["id"], booking["id"]);
    let other = site.send(&[CONFIRM, ("time", "19:00")]).await;
    other.has(422, &["You have booked already"]);
    assert!(!other.text.contains(r#"name="key" value="k""#));

    let id = booking["id"].as_str().unwrap();
    site.get(&format!("/?booking={id}&reply=cancel")).await.has(200, &["Cancel this booking?"]);
    assert_eq!(site.bookings().await[0]["status"], "confirmed");
    let deed = async |deed| site.post_from("same-origin", "/booking", &[("booking", id), ("deed", deed)]).await;
    deed("coming").await.has(200, &["We know that you are coming"]);
    deed("cancel").await.has(200, &["<h1>Booking cancelled</h1>"]);
    deed("coming").await.has(422, &["Nothing was changed."]);
    site.get("/?booking=unknown").await.has(404, &["Your booking cannot be shown"]);
    site.send(&form).await.has(200, &["The booking that this form made is cancelled."]);
}

#[tokio::test]
async fn the_same_party_typed_into_a_new_form_is_asked_before_it_is_booked_again() {
    let site = Site::of(RESTAURANT).await;
    site.send(&[CONFIRM]).await.has(200, &["Booking confirmed"]);
    site.send(&[CONFIRM, ("key", "back"), ("time", "19:00"), ("guests", "3")])
        .await
        .has(422, &["You have booked already"]);
    let asked = site.send(&[CONFIRM, ("key", "reloaded")]).await;
    asked.has(422, &["To make a second one"]);
    assert_eq!(site.bookings().await.len(), 1);
    let key = asked.text.split(r#"name="key" value=""#).nth(1).unwrap().split('"').next().unwrap();
    site.send(&[CONFIRM, ("key", key)]).await.has(200, &["Booking confirmed"]);
    site.send(&[CONFIRM, ("key", "lunch"), ("time", "12:00")]).await.has(200, &["Booking confirmed"]);
    assert_eq!(site.bookings().await.len(), 3);
}

#[tokio::test]
async fn a_link_gives_a_published_page_its_language() {
    let site = Site::of(&RESTAURANT.replace("<prices ", r#"<language code="fr"/><prices "#)).await;
    for path in ["/?lang=fr", "/menu.html?lang=fr"] {
        site.get(path).await.has(200, &[r#"<html lang="fr"#]);
    }
    site.get("/menu.html?lang=it").await.has(200, &[r#"<html lang="en"#]);
}

#[tokio::test]
async fn a_refusal_keeps_what_was_typed_and_offers_the_nearest_times() {
    let site = Site::of(&RESTAURANT.replace("<hours ", r#"<hours max-arrivals="4" "#)).await;
    site.service.api.book("first", dinner(4)).await;
    let refused = site.send(&[CONFIRM, ("avoids", "milk")]).await;
    refused.has(
        422,
        &["could not be saved", r#"value="Ann &lt;b&gt;Lee""#, r#"value="milk" checked"#, r#"value="time=18:30""#],
    );
    site.send(&[("pick", "time=18:30")]).await.has(200, &[r#"value="18:30" checked"#, r#"value="021 555 0101""#]);
    site.send(&[CONFIRM, ("time", "18:30"), ("phone", "12")]).await.has(422, &[r#"aria-invalid="true""#]);
    assert_eq!(site.bookings().await.len(), 1);
}

#[tokio::test]
async fn a_choice_that_is_not_allowed_is_explained_and_another_site_books_nothing() {
    let site = Site::of(RESTAURANT).await;
    let form = site.get(&format!("/book?date={}&guests=4&area=cellar%22&time=&name=Eve", day(1))).await;
    form.has(200, &["The link gives area as", r#"type="hidden" name="area" value="cellar&quot;""#]);
    assert!(!form.text.contains(r#"value="Eve""#));
    assert_eq!(site.send(&[CONFIRM, ("area", "cellar")]).await.status, 422);
    assert_eq!(site.send_from("cross-site", &[CONFIRM]).await.status, 200);
    assert_eq!(site.bookings().await.len(), 0);
}

#[tokio::test]
async fn where_a_table_must_be_picked_the_form_lists_the_free_ones() {
    let site = Site::of(&RESTAURANT.replace("<hours ", r#"<online choose-table="required"/><hours "#)).await;
    site.send(&[CONFIRM, ("area", "kauri")]).await.has(422, &[r#"name="tables" value="4""#]);
    site.send(&[CONFIRM, ("area", "kauri"), ("tables", "4")]).await.has(200, &["Booking confirmed"]);
    assert_eq!(site.bookings().await[0]["tables"], json!([4]));
}
