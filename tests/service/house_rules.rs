//! The house's rules over HTTP: what only the service can know, and what only a crowd can show.

use std::sync::mpsc::Receiver;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Api, Service, day, empty_database, eventually, holds_anywhere, link, sql, with};
use crate::mail::mail_server;
use crate::support::trattoria::{MENU, PHONE, RESTAURANT};

/// The trattoria with no day off, so that any day will do for the tests.
async fn trattoria(database: &str, settings: &[(&str, &str)]) -> Service {
    let restaurant = RESTAURANT.replace(r#"days="tuesday"#, r#"days="monday tuesday"#).replace("2027-", "2020-");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("restaurant.xml"), restaurant).unwrap();
    std::fs::write(folder.path().join("menu.xml"), MENU).unwrap();
    let usual = [("XML_DIR", folder.path().to_str().unwrap()), ("TRUSTED_PROXIES", "1")];
    // The service keeps the files that it has read.
    Service::start_on(database, "", &[&usual, settings].concat()).await
}

/// Two people at the window, so many days ahead.
fn couple(days: i64, phone: &str) -> Value {
    json!({ "date": day(3 + days), "time": "19:00", "guests": 2, "tables": [1], "name": "Ann", "phone": phone })
}

fn from_address(service: &Service, last: i64) -> Api {
    service.api.sending("x-forwarded-for", &format!("192.0.2.{last}"))
}

fn count(answers: &[(u16, Value)], status: u16) -> usize {
    answers.iter().filter(|answer| answer.0 == status).count()
}

#[tokio::test]
async fn one_phone_number_keeps_to_its_limit_over_two_processes_and_many_days_at_once() {
    let database = empty_database().await;
    let services = [trattoria(&database, &[]).await, trattoria(&database, &[]).await];
    let answers = join_all((0..24).map(async |number| {
        let phone = if number % 3 == 0 { "+44 7700 900123" } else { "07700 900123" };
        from_address(&services[number as usize % 2], number).book(&number.to_string(), couple(number, phone)).await
    }));
    let answers = answers.await;
    assert_eq!((count(&answers, 201), count(&answers, 429)), (4, 20), "{answers:?}");
    assert!(answers.iter().all(|(status, body)| *status == 201 || body["message"].as_str().unwrap().contains(PHONE)));
}

#[tokio::test]
async fn past_its_limit_a_network_makes_requests_and_only_past_ten_times_that_is_refused() {
    let database = empty_database().await;
    let often = [("BOOKINGS_PER_MINUTE", "100")];
    let services = [trattoria(&database, &often).await, trattoria(&database, &often).await];
    let book = async |address, number: i64| {
        let wanted = couple(number, &format!("07700 9001{number:02}"));
        from_address(&services[number as usize % 2], address).book_in_a_crowd(&number.to_string(), wanted).await
    };
    let answers = join_all((0..44).map(|number| book(1, number))).await;
    let with_status = |status| answers.iter().filter(|answer| answer.1["status"] == status).count();
    assert_eq!((with_status("confirmed"), with_status("requested"), count(&answers, 429)), (4, 36, 4));
    assert_eq!(sql(&database, "SELECT FROM bookings WHERE holds_tables").await.unwrap(), 4);

    let made = answers.iter().position(|answer| answer.1["status"] == "requested").unwrap();
    assert_eq!(answers[made].1["proof_unsent"], true, "this book sends no mail");
    assert_eq!(book(1, made as i64).await, answers[made], "a retry is no new booking");
    let later = with(couple(made as i64, &format!("07700 9001{made:02}")), json!({ "time": "20:00" }));
    let (_, changed) = from_address(&services[0], 3).call(&format!("PUT {}", link(&answers[made].1)), later).await;
    assert_eq!(changed["status"], "requested", "a change does not book it");
    services[0].api.call(&format!("DELETE {}", link(&changed)), Value::Null).await;
    assert_eq!((book(1, 50).await.0, &book(2, 51).await.1["status"]), (429, &json!("confirmed")));
    assert!(!holds_anywhere(&database, "192.0.2.").await);
    sql(&database, "UPDATE origins SET made = made - INTERVAL '24 hours'").await.unwrap();
    assert_eq!(book(1, 50).await.1["status"], "confirmed");
}

#[tokio::test]
async fn an_accepted_request_for_any_table_takes_a_free_one_and_moves_no_one() {
    let service = trattoria(&empty_database().await, &[]).await;
    let office = from_address(&service, 1);
    let mut made = Vec::new();
    for (number, days) in [0, 1, 2, 3, 4, 4].into_iter().enumerate() {
        let mut wanted = couple(days, &format!("07700 90010{number}"));
        wanted.as_object_mut().unwrap().remove("tables");
        made.push(office.book(&number.to_string(), wanted).await.1);
    }
    assert_eq!((&made[5]["status"], &made[5]["tables"]), (&json!("requested"), &made[4]["tables"]));
    let host = service.api.as_host().await;
    for request in &made[4..] {
        let accept = format!("POST /api/v1/host/bookings/{}", request["id"].as_str().unwrap());
        let (status, answer) = host.call(&accept, json!({ "mark": "confirmed" })).await;
        assert_eq!(status, 200, "{answer}");
    }
    let (first, second) = (office.get(&link(&made[4])).await.1, office.get(&link(&made[5])).await.1);
    assert_eq!(first["tables"], made[4]["tables"]);
    assert_ne!(second["tables"], first["tables"]);
}

/// The proof in a booking's mail. `mail` gathers all that has come.
async fn mailed_proof(booking: &Value, messages: &Receiver<String>, mail: &mut String) -> String {
    let start = format!("{}?proof=", booking["id"].as_str().unwrap());
    eventually(async || {
        mail.extend(messages.try_iter().map(|message| message.replace("=3D", "=")));
        mail.split_once(&start).map(|(_, rest)| rest[..32].to_owned())
    })
    .await
}

#[tokio::test]
async fn such_a_request_is_booked_by_the_link_in_its_mail_while_its_table_is_free() {
    let (url, messages) = mail_server();
    let site = tempfile::tempdir().unwrap();
    std::fs::copy("index.html", site.path().join("index.html")).unwrap();
    let settings =
        [("SMTP_URL", &*url), ("SITE_URL", "https://eat.example"), ("SITE_DIR", site.path().to_str().unwrap())];
    let service = trattoria(&empty_database().await, &settings).await;
    let office = from_address(&service, 1);
    let mut made = Vec::new();
    for (number, days) in [0, 1, 2, 3, 4, 4].into_iter().enumerate() {
        let wanted =
            with(couple(days, &format!("07700 90010{number}")), json!({ "email": format!("{number}@example.org") }));
        made.push(office.book(&number.to_string(), wanted).await.1);
    }
    let mut mail = String::new();
    let mut proof = async |request: &Value| mailed_proof(request, &messages, &mut mail).await;
    let confirm = async |request: &Value, proof: &str| {
        office.call(&format!("POST {}/confirm", link(request)), json!({ "proof": proof })).await
    };
    let (first, second) = (proof(&made[4]).await, proof(&made[5]).await);
    assert!(!made[4].to_string().contains(&first));
    assert_eq!(confirm(&made[4], &second).await.0, 422);
    let booked = confirm(&made[4], &first).await;
    assert_eq!((&booked.1["status"], &booked.1["tables"]), (&json!("confirmed"), &json!([1])));
    assert_eq!(confirm(&made[4], &first).await, booked, "a lost reply");
    let (status, refusal) = confirm(&made[5], &second).await;
    assert_eq!((status, &refusal["error"]), (409, &json!("table-taken")));
    assert_eq!(office.get(&link(&made[5])).await.1["status"], "requested");
    let form = reqwest::Client::new().post(format!("{}/booking", office.origin));
    let form = form.header("content-type", "application/x-www-form-urlencoded");
    let form = form.body(format!("booking={}&deed=confirm&proof={second}", made[5]["id"].as_str().unwrap()));
    let page = form.send().await.unwrap().text().await.unwrap();
    assert!(page.contains("Show free times") && !page.contains("we will keep your table"), "{page}");

    let other = trattoria(&empty_database().await, &settings).await;
    let restore = format!("POST /api/v1/host/bookings/{}", made[5]["id"].as_str().unwrap());
    let (_, restored) = other.api.as_host().await.call(&restore, json!({ "restore": made[5] })).await;
    assert_eq!(restored["proof_unsent"], true, "another book cannot check that link");
}

async fn join(api: &Api, number: i64) -> (u16, Value) {
    let wish = json!({
        "date": day(3), "from": "19:00", "until": "19:00", "guests": 8,
        "name": format!("Party {number}"), "phone": format!("07700 9002{number:02}"), "email": format!("{number}@example.org"),
    });
    api.sending("idempotency-key", &format!("wait {number}")).call("POST /api/v1/waitlist", wish).await
}

async fn book_for_eight(service: &Service, number: i64) -> Option<Value> {
    let mut eight = with(couple(0, &format!("07700 9003{number:02}")), json!({ "guests": 8 }));
    eight.as_object_mut().unwrap().remove("tables");
    let (status, booking) = from_address(service, number).book(&format!("eight {number}"), eight).await;
    (status == 201).then_some(booking)
}

async fn status_of(service: &Service, entry: &Value) -> Value {
    service.api.get(&link(entry)).await.1["status"].clone()
}

/// Some parties from a network past its limit wait, and then tables come free for more than one.
async fn wait_in_a_crowd(service: &Service, parties: i64) -> Vec<Value> {
    let office = from_address(service, 1);
    let (status, refusal) = join(&office, 0).await;
    assert_eq!((status, &refusal["error"]), (409, &json!("time-is-free")));
    let (mut in_the_way, mut entries) = (Vec::new(), Vec::new());
    for number in 0..4_i64 {
        office.book(&number.to_string(), couple(1 + number, &format!("07700 90010{number}"))).await;
        in_the_way.extend(book_for_eight(service, 10 + number).await);
    }
    for number in 1..=parties {
        entries.push(join(&office, number).await.1);
    }
    assert!(in_the_way.len() > 1, "there must be a table for each");
    for booking in &in_the_way {
        service.api.call(&format!("DELETE {}", link(booking)), Value::Null).await;
    }
    entries
}

/// The one of two such parties that has an offer.
async fn offer_to_a_crowd(service: &Service) -> Value {
    let entries = wait_in_a_crowd(service, 2).await;
    eventually(async || (status_of(service, &entries[0]).await == "offered").then_some(())).await;
    assert_eq!(status_of(service, &entries[1]).await, "waitlisted");
    entries[0].clone()
}

async fn accept(service: &Service, entry: &Value) -> (u16, Value) {
    service.api.call(&format!("POST /api/v1/waitlist/{}/accept", entry["id"].as_str().unwrap()), Value::Null).await
}

#[tokio::test]
async fn a_network_past_its_limit_gets_no_more_tables_through_the_waitlist() {
    let (url, _messages) = mail_server();
    let service = trattoria(&empty_database().await, &[("SMTP_URL", &url)]).await;
    let entry = offer_to_a_crowd(&service).await;
    for _ in ["first", "again"] {
        assert_eq!(accept(&service, &entry).await.1["status"], "requested", "this book's mail has no links");
    }
}

#[tokio::test]
async fn such_networks_have_no_more_offers_for_a_day_once_they_have_let_three_go() {
    let service = trattoria(&empty_database().await, &[]).await;
    let entries = wait_in_a_crowd(&service, 4).await;
    for entry in &entries[..3] {
        eventually(async || (status_of(&service, entry).await == "offered").then_some(())).await;
        service.api.call(&format!("DELETE /api/v1/waitlist/{}", entry["id"].as_str().unwrap()), Value::Null).await;
    }
    // The list has been served since, once a later party from elsewhere has its offer.
    let mut in_the_way = Vec::new();
    for number in 0..4 {
        in_the_way.extend(book_for_eight(&service, 20 + number).await);
    }
    let later = join(&from_address(&service, 30), 9).await.1;
    service.api.call(&format!("DELETE {}", link(&in_the_way[0])), Value::Null).await;
    eventually(async || (status_of(&service, &later).await == "offered").then_some(())).await;
    assert_eq!(status_of(&service, &entries[3]).await, "waitlisted");
}

#[tokio::test]
async fn its_guest_keeps_an_offer_until_they_book_it_by_the_link_in_their_mail() {
    let (url, messages) = mail_server();
    let service = trattoria(&empty_database().await, &[("SMTP_URL", &url), ("SITE_URL", "https://eat.example")]).await;
    let entry = offer_to_a_crowd(&service).await;
    assert_eq!(accept(&service, &entry).await.0, 422);
    let proof = json!({ "proof": mailed_proof(&entry, &messages, &mut String::new()).await });
    for _ in ["first", "again"] {
        let (_, booking) = service.api.call(&format!("POST {}/confirm", link(&entry)), proof.clone()).await;
        assert_eq!(booking["status"], "confirmed");
    }
}

#[tokio::test]
async fn options_allergens_and_labels_pass_through_the_api() {
    let service = trattoria(&empty_database().await, &[]).await;
    let items = json!([{ "dish": "carbonara", "quantity": 2, "options": ["large"] }]);
    let wanted = with(couple(0, "07700 900123"), json!({ "items": items, "total": 3600, "avoids": ["milk"] }));
    let (status, booking) = service.api.book("first", wanted.clone()).await;
    assert_eq!(status, 201, "{booking}");
    assert_eq!(booking["order"]["lines"][0]["options"], json!(["large"]));
    assert_eq!((&booking["avoids"], &booking["table_labels"]), (&json!(["milk"]), &json!(["Window"])));

    let (status, refusal) = service.api.book("second", wanted).await;
    assert_eq!((status, refusal["message"].as_str()), (409, Some("Table Window is booked at that time.")));
    let odd = with(couple(1, "07700 900123"), json!({ "email": "a\0@example.org" }));
    assert_eq!(service.api.book("third", odd).await.0, 422);
}

#[tokio::test]
async fn a_guest_is_mailed_that_a_request_is_no_booking_and_then_the_answer() {
    let (url, messages) = mail_server();
    let service = trattoria(&empty_database().await, &[("SMTP_URL", &url)]).await;
    let next_to_guest = async || {
        eventually(async || messages.try_iter().find(|message| message.contains("\nTo: ann@example.org"))).await
    };
    let wanted = with(couple(0, "07700 900123"), json!({ "guests": 14, "tables": [20], "email": "ann@example.org" }));
    let (status, booking) = service.api.book("key", wanted).await;
    assert_eq!((status, booking["status"].as_str()), (201, Some("requested")));
    let letter = next_to_guest().await;
    for words in ["Subject: Booking requested", "not a booking until", "STATUS:TENTATIVE"] {
        assert!(letter.contains(words), "{letter}");
    }

    let accept = format!("POST /api/v1/host/bookings/{}", booking["id"].as_str().unwrap());
    assert_eq!(service.api.as_host().await.call(&accept, json!({ "mark": "confirmed" })).await.0, 200);
    assert!(next_to_guest().await.contains("Subject: Booking confirmed"));
}
