//! The pages at which a party's diners choose, from a service that serves no site.

use base::text::url_encode;
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Service, dinner, empty_database, holds_anywhere, link, with};
use crate::support::RESTAURANT;

/// A party of 25, with its organiser's page and its diners'.
struct Party {
    copies: [Service; 2],
    booking: Value,
    organisers: String,
    diners: String,
}

impl Party {
    async fn book() -> Self {
        let xml =
            RESTAURANT.replace("<hours ", r#"<online group-order-from="8" group-order-until-minutes="60"/><hours "#);
        let database = empty_database().await;
        let copies = [Service::start_on(&database, &xml, &[]).await, Service::start_on(&database, &xml, &[]).await];
        let party = json!({ "guests": 25, "tables": [1, 2, 3, 4, 5, 6], "email": "organiser@example.org" });
        let entry =
            json!({ "enter": { "source": "phone", "entry": { "request": with(dinner(1), party), "minutes": 120 } } });
        let call = format!("POST /api/v1/host/bookings/{}", "7".repeat(32));
        let (status, booking) = copies[0].api.as_host().await.call(&call, entry).await;
        assert_eq!(status, 200, "{booking}");
        let organisers = format!("/diners?booking={}", booking["id"].as_str().unwrap());
        let mut party = Self { copies, booking, organisers, diners: String::new() };
        let page = party.get(&party.organisers).await.1;
        party.diners = page[page.find("/diners?party=").unwrap()..].split('"').next().unwrap().into();
        party
    }

    async fn get(&self, path: &str) -> (u16, String) {
        let answer = self.copies[0].api.raw(&format!("GET {path}"), &Value::Null).await.unwrap();
        (answer.status().as_u16(), answer.text().await.unwrap())
    }

    async fn post(&self, copy: usize, path: &str, fields: &[(&str, &str)]) -> (u16, String) {
        let body: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={}", url_encode(value))).collect();
        let request = reqwest::Client::new().post(format!("{}{path}", self.copies[copy].api.origin));
        let request = request.header("content-type", "application/x-www-form-urlencoded");
        let answer = request.body(body.join("&")).send().await.unwrap();
        (answer.status().as_u16(), answer.text().await.unwrap())
    }

    async fn choose(&self, number: usize, name: &str) -> (u16, String) {
        let id = diner_id(number);
        self.post(number % 2, &self.diners, &[("diner", &id), ("name", name), ("dish", DISH), ("avoids", "sesame")])
            .await
    }

    async fn stored(&self) -> Value {
        self.copies[0].api.get(&link(&self.booking)).await.1
    }
}

const DISH: &str = "chowder";

fn diner_id(number: usize) -> String {
    format!("{number:032}")
}

#[tokio::test]
async fn twenty_five_diners_who_choose_at_once_over_two_copies_lose_nothing() {
    let party = Party::book().await;
    let answers =
        join_all((0..30).map(async |number| (number, party.choose(number, &format!("Diner {number}")).await.0))).await;
    let taken: Vec<_> =
        answers.iter().filter(|(_, status)| *status == 200).map(|&(number, _)| diner_id(number)).collect();
    let refused = answers.iter().filter(|(_, status)| (400..500).contains(status));
    assert_eq!((taken.len(), refused.count()), (25, 5), "{answers:?}");

    let stored = party.stored().await;
    let diners = stored["diners"].as_array().unwrap();
    let mut ids: Vec<_> = diners.iter().map(|diner| diner["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    assert_eq!(ids, taken);
    assert!(
        diners.iter().all(|diner| diner["order"]["lines"][0]["dish"] == DISH && diner["avoids"] == json!(["sesame"]))
    );
}

#[tokio::test]
async fn the_diners_link_shows_no_one_else_and_removes_no_one() {
    let party = Party::book().await;
    party.choose(1, "Ada <b>Roux").await;
    let (status, own) = party.choose(2, "Bo Lind").await;
    assert!(status == 200 && own.contains("Bo Lind"), "{own}");
    let id = party.booking["id"].as_str().unwrap();
    for page in [own, party.get(&party.diners).await.1, party.get(&format!("{}&cards=yes", party.diners)).await.1] {
        for secret in ["Roux", &diner_id(1), id, "Sample Guest", "555 0199", "organiser@"] {
            assert!(!page.contains(secret), "{secret} is in {page}");
        }
    }
    party.post(0, &party.diners, &[("remove", &diner_id(1))]).await;
    let organisers = party.get(&party.organisers).await.1;
    assert!(organisers.contains("Ada &lt;b&gt;Roux") && organisers.contains("2 of 25 have chosen."), "{organisers}");
    assert_eq!(party.get(&format!("{}0", party.diners)).await.0, 404);

    party.post(0, &party.organisers, &[("remove", &diner_id(1))]).await;
    assert!(!holds_anywhere(&party.copies[0].database, "Roux").await);
}
