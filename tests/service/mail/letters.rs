//! What a message holds, as other people's programs read it.

use serde_json::{Value, json};

use super::reader::{gists, read};
use super::server::{END_OF_MESSAGE, MailServer, Reply};
use super::{all_sent, book, cancel, change, dinner_for, manage};
use crate::harness::{Service, empty_database, sql};
use crate::support::RESTAURANT;

const ANN: &str = "ann+dinner@example.org";

#[tokio::test]
async fn a_calendar_can_follow_a_booking_through_its_life() {
    let server = MailServer::start();
    let service = Service::start(&[("SMTP_URL", &server.url()), ("MAIL_FROM", "book@mail.example")]).await;
    let booking = book(&service.api, dinner_for(ANN, json!({}))).await;
    change(&service.api, &booking, dinner_for(ANN, json!({ "time": "19:00" }))).await;
    cancel(&service.api, &booking).await;
    manage(&service.api.as_host().await, &booking, json!({ "mark": "confirmed" })).await;
    all_sent(&service.database).await;

    let start = booking["sitting"]["span"]["start"].as_i64().unwrap();
    let steps = [
        ("Booking confirmed", "REQUEST", "CONFIRMED", start),
        ("Booking changed", "REQUEST", "CONFIRMED", start + 3600),
        ("Booking cancelled", "CANCEL", "CANCELLED", start + 3600),
        ("Booking reinstated", "REQUEST", "CONFIRMED", start + 3600),
    ];
    for (attendee, organizer, count) in [(ANN, "hello@example.com", 4), ("hello@example.com", "book@mail.example", 3)] {
        let messages = read(&server.taken_for(attendee));
        assert_eq!(messages.len(), count);
        let uid = messages[0]["calendars"][0]["events"][0]["uid"].as_str().unwrap();
        for (sequence, (message, (news, method, status, start))) in messages.iter().zip(steps).enumerate() {
            assert!(["subject", "text", "html"].iter().all(|part| message[part].as_str().unwrap().contains(news)));
            let [invitation, file] = &message["calendars"].as_array().unwrap()[..] else { panic!("{message}") };
            assert_eq!([&invitation["mimeMethod"], &invitation["method"], &file["method"]], [method; 3]);
            assert_eq!(invitation["events"], file["events"]);
            let [event] = &invitation["events"].as_array().unwrap()[..] else { panic!("{invitation}") };
            let found = ["uid", "sequence", "status", "dtstart", "organizer", "attendee"].map(|name| &event[name]);
            let expected =
                json!([uid, sequence, status, start, format!("mailto:{organizer}"), format!("mailto:{attendee}")]);
            assert_eq!(json!(found), expected);
            assert_eq!(event["sentBy"], if attendee == ANN { json!("mailto:book@mail.example") } else { Value::Null });
        }
    }
}

#[tokio::test]
async fn a_letter_has_the_restaurants_name_and_colours_and_a_guests_words_stay_words() {
    let server = MailServer::start();
    let restaurant = RESTAURANT
        .replace(">Hoa Hari</name>", r#">Kōwhai "Bar"; Grill &amp; Co</name>"#)
        .replace("<hours ", r##"<theme colour="#ffe600" accent="#102a54"/><hours "##);
    let settings = [("SMTP_URL", &*server.url()), ("SITE_URL", "https://eat.example/#/")];
    let service = Service::start_on(&empty_database().await, &restaurant, &settings).await;
    let name = "Mārama <b>O'Neil</b>";
    let notes = "<a href=\"x\">a, b; c\\d</a>\n.\nEND:VEVENT\nReference: FAKE";
    book(&service.api, dinner_for(ANN, json!({ "name": name, "notes": notes }))).await;
    all_sent(&service.database).await;

    let messages = server.offered();
    assert!(messages.len() == 2 && messages.iter().all(|message| message.is_ascii()));
    for message in read(&messages) {
        let [text, html] = ["text", "html"].map(|part| message[part].as_str().unwrap());
        let event = &message["calendars"][0]["events"][0];
        assert_eq!(message["from"]["name"], r#"Kōwhai "Bar"; Grill & Co"#);
        assert_eq!(event["organizerName"], "Kōwhai 'Bar'; Grill & Co");
        assert!(event["description"].as_str().unwrap().contains(notes), "{event}");
        assert!(text.contains(name) && text.contains("\n  Reference: FAKE"), "{text}");
        assert!(html.contains("Mārama") && !html.contains("<b>") && html.matches("<a ").count() == 1, "{html}");
        for words in
            ["background:#ffe600;color:#000000", "background:#102a54;color:#ffffff", "href=\"https://eat.example/"]
        {
            assert!(html.contains(words) && !html.contains("#//"), "{words}: {html}");
        }
    }
}

#[tokio::test]
async fn the_greeting_and_the_message_id_have_the_senders_domain_and_a_retry_keeps_its_id() {
    let server = MailServer::start();
    server.once(END_OF_MESSAGE, Reply::Say("451 4.3.0 Try later"));
    let service = Service::start(&[("SMTP_URL", &server.url()), ("MAIL_FROM", "book@café.example")]).await;
    book(&service.api, dinner_for("ann@müller.example", json!({}))).await;
    all_sent(&service.database).await;

    assert_eq!(
        [server.heard("EHLO xn--caf-dma.example"), server.heard("MAIL FROM:<book@xn--caf-dma.example>")],
        [3, 3]
    );
    let mut ids: Vec<_> = read(&server.offered()).iter().map(|message| message["messageId"].to_string()).collect();
    ids.sort();
    ids.dedup();
    assert!(ids.len() == 2 && ids.iter().all(|id| id.contains("@xn--caf-dma.example>")), "{ids:?}");
    for (to, reply_to) in
        [("hello@example.com", "ann@xn--mller-kva.example"), ("ann@xn--mller-kva.example", "hello@example.com")]
    {
        assert!(server.heard(&format!("RCPT TO:<{to}>")) > 0);
        assert!(server.taken_for(to)[0].contains(&format!("\nReply-To: {reply_to}\n")));
    }
}

#[tokio::test]
async fn a_cancellation_that_the_host_undoes_is_told_to_no_one() {
    let server = MailServer::start();
    let service = Service::start(&[("SMTP_URL", &server.url())]).await;
    let host = service.api.as_host().await;
    let booking = book(&service.api, dinner_for(ANN, json!({}))).await;
    for status in ["cancelled", "confirmed"] {
        manage(&host, &booking, json!({ "mark": status })).await;
    }
    all_sent(&service.database).await;
    assert_eq!(gists(&server.taken_for(ANN)), ["Booking confirmed 18:00"]);

    manage(&host, &booking, json!({ "mark": "cancelled" })).await;
    assert_eq!(sql(&service.database, "UPDATE outbox SET due = now() WHERE attempts = 0").await.unwrap(), 1);
    manage(&host, &booking, json!({ "mark": "confirmed" })).await;
    all_sent(&service.database).await;
    assert_eq!(gists(&server.taken_for(ANN))[1..], ["Booking cancelled 18:00", "Booking reinstated 18:00"]);
}

#[tokio::test]
async fn mail_goes_under_the_name_that_its_sender_is_given() {
    let server = MailServer::start();
    let service = Service::start(&[("SMTP_URL", &server.url()), ("MAIL_FROM", "Trattoria <t@mail.example>")]).await;
    book(&service.api, dinner_for(ANN, json!({}))).await;
    all_sent(&service.database).await;
    assert_eq!(read(&server.taken_for(ANN))[0]["from"], json!({ "name": "Trattoria", "address": "t@mail.example" }));
}
