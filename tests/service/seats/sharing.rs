//! No shared table is ever overfull.

use futures_util::future::join_all;
use serde_json::json;

use super::shop::{Shop, party, sum, visitor};
use crate::harness::{day, sql, with};

#[tokio::test]
async fn two_hundred_guests_race_for_twelve_seats_over_two_copies() {
    let shop = Shop::new().await;
    let copies = [shop.serving(&[]).await, shop.serving(&[]).await];
    let race = async |number: usize| {
        let body = party(number, 1);
        visitor(&copies[number % 2], number).book_in_a_crowd(&number.to_string(), body).await.0
    };
    let answers = join_all((0..200).map(race)).await;
    let count = |status| answers.iter().filter(|&&own| own == status).count();
    assert_eq!((count(201), count(409)), (12, 188));
    assert_eq!(sum(&copies[0].api.every_booking().await, "guests"), 12);
    let (_, seen) = copies[1].api.get(&format!("/api/v1/availability?date={}", day(4))).await;
    assert!(seen.to_string().contains("shared_seats") && !seen.to_string().contains("Guest"), "{seen}");
}

#[tokio::test]
async fn postgresql_itself_refuses_an_overfull_table() {
    let shop = Shop::new().await;
    let service = shop.serving(&[]).await;
    for (number, guests, time) in [(1, 7, "17:00"), (2, 5, "18:00"), (3, 6, "19:00")] {
        shop.book(&service, number, with(party(number, guests), json!({ "time": time }))).await;
    }
    let change = async |change, guests| {
        let outcome = sql(&shop.database, &format!("UPDATE bookings SET {change} WHERE guests = {guests}")).await;
        outcome.map_err(|error| error.as_database_error().unwrap().constraint().unwrap().to_owned())
    };
    let overfull = Err("seats_at_a_shared_table".into());
    assert_eq!(change("guests = 8", 7).await, overfull);
    assert_eq!(change("during = tstzrange(lower(during) - INTERVAL '1 minute', upper(during))", 6).await, overfull);
    assert_eq!(change("shared_seats = NULL", 5).await, Err("one_party_at_a_table".into()));
    assert_eq!(change("guests = 7", 6).await, Ok(1));
}
