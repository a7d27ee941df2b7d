//! One visitor cannot write to many strangers, and one bad message does not hold up the rest.

use serde_json::json;

use super::server::{END_OF_MESSAGE, MailServer, Reply};
use super::stage::Stage;
use super::{all_sent, book, cancel, change, desk_notes, dinner_for, none_left};
use crate::clock::Clock;
use crate::harness::{Service, eventually, sql};
use crate::support::{FRIDAY, RESTAURANT};

const STILL_TO_GO: &str = "pause IS DISTINCT FROM 'rationed'";

#[tokio::test]
async fn changing_a_bookings_address_again_and_again_reaches_eight_people_an_hour() {
    let stage = Stage::new().await;
    let service = stage.serving(RESTAURANT).await;
    let booking = book(&service.api, dinner_for("stranger@example.org", json!({}))).await;
    for number in 0..14 {
        none_left(&stage.database, STILL_TO_GO).await;
        change(&service.api, &booking, dinner_for(&format!("stranger{number}@example.org"), json!({}))).await;
    }
    none_left(&stage.database, STILL_TO_GO).await;
    assert_eq!(stage.server.taken_for("stranger").len(), 8);
}

#[tokio::test]
async fn one_phone_number_and_one_network_each_have_a_ration_over_all_their_bookings() {
    for (shares_a_phone, most) in [(true, 24), (false, 60)] {
        let stage = Stage::new().await;
        let settings = [("SMTP_URL", &*stage.server.url()), ("BOOKINGS_PER_MINUTE", "1000")];
        let service = Service::start_on(&stage.database, RESTAURANT, &settings).await;
        for number in 0..most / 2 + 3 {
            let (phone, address) = if shares_a_phone { (0, number) } else { (number, 0) };
            let api = service.api.sending("x-forwarded-for", &format!("192.0.2.{address}"));
            let wanted = dinner_for(
                &format!("stranger{number}@example.org"),
                json!({ "phone": format!("021 555 01{phone:02}") }),
            );
            cancel(&api, &book(&api, wanted).await).await;
        }
        none_left(&stage.database, STILL_TO_GO).await;
        assert_eq!(stage.server.taken_for("stranger").len(), most);
    }
}

#[tokio::test]
async fn a_refusal_for_quota_is_tried_again_and_blames_no_address() {
    let stage = Stage::new().await;
    stage.server.once("RCPT TO:<ann", Reply::Say("550 Hourly sending quota exceeded"));
    let service = stage.serving(RESTAURANT).await;
    book(&service.api, dinner_for("ann@example.org", json!({}))).await;
    all_sent(&stage.database).await;
    assert_eq!((stage.server.heard("RCPT TO:<ann"), stage.server.taken_for("ann").len()), (2, 1));
    assert!(
        desk_notes(&service.api.as_host().await).await["refused"].as_object().is_none_or(serde_json::Map::is_empty)
    );
}

#[tokio::test]
async fn a_message_that_is_refused_for_good_gives_way_to_the_bookings_next() {
    let stage = Stage::new().await;
    stage.server.always(END_OF_MESSAGE, Reply::Say("554 5.7.1 This looks like spam"));
    let service = stage.serving(RESTAURANT).await;
    let booking = book(&service.api, dinner_for("ann@example.org", json!({}))).await;
    let put_off = "UPDATE outbox SET due = now() + INTERVAL '1 hour' WHERE recipient = 'guest' AND pause = 'rejected'";
    eventually(async || (sql(&stage.database, put_off).await.unwrap() == 1).then_some(())).await;
    stage.server.mend();
    cancel(&service.api, &booking).await;
    none_left(&stage.database, "recipient = 'guest'").await;
    assert!(matches!(&stage.server.taken_for("ann")[..], [only] if only.contains("Subject: Booking cancelled")));
}

#[tokio::test]
async fn limits_on_requests_and_on_mail_follow_a_tests_clock() {
    let (server, clock) = (MailServer::start(), Clock::at(FRIDAY, "09:00"));
    let service = Service::start(&[("SMTP_URL", &server.url()), ("BOOKINGS_PER_MINUTE", "7"), clock.setting()]).await;
    let noted = |turn: u32| dinner_for("ann@example.org", json!({ "date": FRIDAY, "notes": turn.to_string() }));
    let booking = book(&service.api, noted(0)).await;
    for turn in 1..7 {
        change(&service.api, &booking, noted(turn)).await;
    }
    assert_eq!(service.api.book("another", noted(7)).await.0, 429);
    none_left(&service.database, STILL_TO_GO).await;
    assert_eq!(server.taken_for("ann@").len(), 6);

    clock.set(FRIDAY, "10:01", &[&service]).await;
    all_sent(&service.database).await;
    assert_eq!(server.taken_for("ann@").len(), 7);
    change(&service.api, &booking, noted(7)).await;
}
