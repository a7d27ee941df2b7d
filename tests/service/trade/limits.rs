//! What keeps games from slowing bookings.

use futures_util::SinkExt;
use serde_json::Value;
use tokio_tungstenite::tungstenite::{Error, Message};
use trade::link::LinkError;
use trade::link::wire::Farewell;

use super::phone::{Phone, open_socket};
use super::{Backstage, MAKE, make_world, start};
use crate::harness::{Service, dinner, eventually, sql};
use crate::support::RESTAURANT;

async fn refused_with(service: &Service) -> Option<u16> {
    match open_socket(service).await {
        Err(Error::Http(answer)) => Some(answer.status().as_u16()),
        opened => opened.map(|_| None).unwrap(),
    }
}

#[tokio::test]
async fn worlds_and_sockets_are_limited() {
    let limits =
        [("GAME_WORLDS", "3"), ("GAME_WORLDS_PER_CLIENT", "2"), ("GAME_SOCKETS", "1"), ("TRUSTED_PROXIES", "1")];
    let service = start(&limits).await;
    let world = make_world(&service).await;
    let another = service.api.sending("x-forwarded-for", "192.0.2.1");
    for (client, status) in [(&service.api, 201), (&service.api, 429), (&another, 201), (&another, 429)] {
        assert_eq!(client.call(MAKE, Value::Null).await.0, status);
    }
    let ana = Phone::join(&service, &world, "Ana").await;
    assert_eq!(refused_with(&service).await, Some(503));
    drop(ana);
    eventually(async || refused_with(&service).await.is_none().then_some(())).await;
    assert_eq!(service.api.get("/api/v1/trade/socket").await.0, 400);
}

#[tokio::test]
async fn a_message_that_is_too_large_or_makes_no_sense_ends_only_its_own_socket() {
    let service = start(&[]).await;
    let world = make_world(&service).await;
    let mut ben = Phone::join(&service, &world, "Ben").await;
    let padded = format!(r#"{{"version":1,"data":"Here"}}{}"#, " ".repeat(5000));
    for (message, why) in [
        (Message::text(padded), Farewell::Interrupted),
        (Message::text("{}"), Farewell::Misunderstood),
        (Message::binary(vec![0]), Farewell::Misunderstood),
    ] {
        let mut ana = Phone::join(&service, &world, "Ana").await;
        ana.wire.socket.send(message).await.unwrap();
        assert_eq!(ana.farewell().await, why);
    }
    assert_eq!(ben.send(ben.line(&"pasted ".repeat(1000))).await, Err(LinkError::TooLarge));
    ben.play(&format!("say {}", "🦊".repeat(196))).await;
}

#[tokio::test]
async fn one_client_cannot_hold_every_socket() {
    let service = start(&[("GAME_SOCKETS_PER_CLIENT", "1")]).await;
    let _ana = Phone::join(&service, &make_world(&service).await, "Ana").await;
    assert_eq!(refused_with(&service).await, Some(503));
}

#[tokio::test]
async fn a_booking_is_made_while_every_connection_of_the_games_is_stuck() {
    let service = start(&[("DATABASE_CONNECTIONS", "1"), ("GAME_CONNECTIONS", "2")]).await;
    let world = make_world(&service).await;
    let mut ana = Phone::join(&service, &world, "Ana").await;
    let Backstage(mut blocker) = Backstage::of(&service).await;
    sqlx::raw_sql("BEGIN; LOCK trade_worlds").execute(&mut blocker).await.unwrap();
    let book = async {
        let waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually(async || (sql(&service.database, waiting).await.unwrap() > 0).then_some(())).await;
        assert_eq!(service.api.book("key", dinner(4)).await.0, 201);
        sqlx::raw_sql("COMMIT").execute(&mut blocker).await.unwrap();
    };
    tokio::join!(ana.play("look"), book);
}

#[tokio::test]
async fn turning_the_games_off_closes_their_sockets_and_their_routes() {
    let service = start(&[]).await;
    let mut ana = Phone::join(&service, &make_world(&service).await, "Ana").await;
    let without_games = RESTAURANT.replace("</restaurant>", r#"<games enabled="false"/></restaurant>"#);
    std::fs::write(service.xml_folder().join("restaurant.xml"), without_games).unwrap();
    assert_eq!(ana.farewell().await, Farewell::TurnedOff);
    assert_eq!((service.api.call(MAKE, Value::Null).await.0, refused_with(&service).await), (404, Some(404)));
}

#[tokio::test]
async fn without_the_rooms_no_world_is_made_and_the_log_says_why() {
    let service = Service::start(&[]).await;
    assert_eq!(service.api.call(MAKE, Value::Null).await.0, 503);
    assert!(service.log_with("world.xml").await.contains("world.xml: cannot be read"));
}
