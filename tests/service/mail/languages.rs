//! A French guest of the German inn: their mail, and the service's answers.

use base::language::Lang;
use base::time::{Date, bundled_zones};
use restaurant::Restaurant;
use serde_json::{Value, json};

use super::reader::read;
use super::server::{MailServer, Reply};
use super::{all_sent, book, cancel, change};
use crate::clock::Clock;
use crate::harness::{Service, eventually, link, with};

const GUEST: &str = "amelie@example.org";
const FOLDER: &str = "examples/gasthaus";
/// A Friday.
const DAY: &str = "2027-07-16";

fn inn() -> Restaurant {
    Restaurant::read(&std::fs::read(format!("{FOLDER}/restaurant.xml")).unwrap(), bundled_zones).unwrap()
}

async fn start(server: &MailServer, clock: &Clock) -> Service {
    Service::start(&[("XML_DIR", FOLDER), ("SMTP_URL", &server.url()), clock.setting()]).await
}

fn dinner(changes: Value) -> Value {
    let guest = json!({ "name": "Amélie", "phone": "+33 6 00 00 00 01", "email": GUEST });
    with(with(json!({ "date": DAY, "time": "18:00", "guests": 2, "tables": [1] }), guest), changes)
}

/// A message, as a catalogue has it.
fn translated(code: &str, english: &'static str) -> &'static str {
    catalogues::find(code).unwrap().iter().find(|row| row[0] == english).expect(english)[1]
}

fn day_in(code: &str) -> String {
    let lang: Lang = code.parse().unwrap();
    inn().languages.for_guest(Some(&lang), catalogues::find).apply(|| DAY.parse::<Date>().unwrap().long())
}

#[tokio::test]
async fn a_guests_mail_stays_in_their_language_and_the_houses_copy_in_its_own() {
    let (server, clock) = (MailServer::start(), Clock::at("2027-07-10", "22:00"));
    let service = start(&server, &clock).await;
    let booking = book(&service.api, dinner(json!({ "lang": "fr" }))).await;
    let in_german = service.api.sending("accept-language", "de");
    change(&in_german, &booking, dinner(json!({ "time": "19:00" }))).await;
    cancel(&in_german, &booking).await;
    all_sent(&service.database).await;

    assert_eq!([day_in("fr"), day_in("de")], ["vendredi 16 juillet", "Freitag, 16. Juli"]);
    for (to, code, tag) in [(GUEST, "fr", "fr"), (&inn().email, "de", "de-DE")] {
        let messages = read(&server.taken_for(to));
        assert_eq!(messages.len(), 3);
        for (message, news) in messages.iter().zip(["Booking confirmed", "Booking changed", "Booking cancelled"]) {
            let [subject, text, html] = ["subject", "text", "html"].map(|part| message[part].as_str().unwrap());
            assert!(subject.contains(translated(code, news)) && subject.contains(&day_in(code)), "{subject}");
            assert!(html.contains(&format!("<html lang=\"{tag}\">")), "{html}");
            let has_paragraph = to == GUEST && news != "Booking cancelled";
            assert_eq!(text.contains("Vous pouvez vous garer dans la cour."), has_paragraph, "{text}");
            assert_eq!(text.contains("Französisch"), to != GUEST, "{text}");
            assert!(!text.contains("Parken"), "{text}");
            let entry = message["calendars"][0]["events"][0]["description"].as_str().unwrap();
            let phone = translated(code, "Restaurant's phone: {phone}").replace("{phone}", &inn().phone);
            assert!(entry.ends_with(&phone), "{entry}");
        }
    }
    let (_, file) = in_german.get(&format!("{}/calendar.ics", link(&booking))).await;
    let phone = translated("fr", "Restaurant's phone: {phone}").replace("{phone}", &inn().phone);
    assert!(file.as_str().unwrap().replace("\r\n ", "").contains(&phone), "{file}");
}

#[tokio::test]
async fn only_an_errors_message_follows_the_callers_language() {
    let (server, clock) = (MailServer::start(), Clock::at("2027-07-10", "22:00"));
    let service = start(&server, &clock).await;
    book(&service.api, dinner(json!({}))).await;
    let other = json!({ "phone": "+33 6 00 00 00 02", "email": "" });
    for changes in [json!({}), json!({ "tables": [2], "phone": "1" }), json!({ "tables": [2], "date": "2027-07-12" })] {
        let mut answers = Vec::new();
        for header in ["", "de-AT", "en-US,de;q=0.5", "ja, it;q=0.2, fr-CA;q=0.8", "fr;q=0, *"] {
            let api = service.api.sending("accept-language", header);
            answers.push(api.book("key", dinner(with(other.clone(), changes.clone()))).await);
        }
        let for_programs = |(status, body): &(u16, Value)| json!([status, body["error"], body["refusal"]]);
        assert!(answers.iter().all(|answer| for_programs(answer) == for_programs(&answers[0])), "{answers:#?}");
        let [house, german, english, french, unknown] = [0, 1, 2, 3, 4].map(|place| &answers[place].1["message"]);
        assert!(house == german && house == unknown, "{answers:#?}");
        assert!(house != english && house != french && english != french, "{answers:#?}");
    }
}

#[tokio::test]
async fn why_mail_did_not_go_is_worded_for_whoever_asks() {
    let (server, clock) = (MailServer::start(), Clock::at("2027-07-10", "22:00"));
    server.once(&format!("RCPT TO:<{GUEST}>"), Reply::Say("550 5.1.1 Unknown"));
    let service = start(&server, &clock).await;
    book(&service.api, dinner(json!({ "lang": "fr" }))).await;
    let owner = service.api.as_host().await;
    for code in ["de", "it"] {
        for path in ["/api/v1/host/bookings".into(), format!("/api/v1/host/bookings?date={DAY}")] {
            let api = owner.sending("accept-language", code);
            let cause = eventually(async || {
                api.get(&path).await.1["mail"]["refused"].as_object()?.values().next()?.as_str().map(String::from)
            });
            let cause = cause.await;
            assert!(cause.contains(translated(code, "the address was not taken")) && cause.contains("550 5.1.1"));
        }
    }
    service.log_with("the address was not taken: the server answered 550 5.1.1").await;
}
