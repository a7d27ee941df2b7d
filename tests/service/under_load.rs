use futures_util::future::join_all;
use serde_json::Value;

use crate::harness::{Service, dinner, empty_database};
use crate::support::RESTAURANT;

const UNLIMITED: &[(&str, &str)] = &[("BOOKINGS_PER_MINUTE", "1000000")];

/// Sends all the requests at once, in turn to two services on one database.
async fn race(restaurant: &str, requests: Vec<(String, Value)>) -> (Vec<u16>, Vec<Value>) {
    let database = empty_database().await;
    let services = join_all([(); 2].map(|()| Service::start_on(&database, restaurant, UNLIMITED))).await;
    let answers = join_all(
        requests
            .iter()
            .zip(services.iter().cycle())
            .map(|((key, body), service)| service.api.book_in_a_crowd(key, body.clone())),
    );
    (answers.await.into_iter().map(|(status, _)| status).collect(), services[0].api.every_booking().await)
}

fn how_many(statuses: &[u16], wanted: u16) -> usize {
    statuses.iter().filter(|&&status| status == wanted).count()
}

#[tokio::test]
async fn two_hundred_requests_for_three_tables_give_three_bookings() {
    let (statuses, stored) =
        race(RESTAURANT, (0..200).map(|number| (number.to_string(), dinner(1 + number % 3))).collect()).await;
    assert_eq!((how_many(&statuses, 201), how_many(&statuses, 409), stored.len()), (3, 197, 3));
}

#[tokio::test]
async fn simultaneous_retries_give_one_booking_and_the_cap_holds() {
    let capped = RESTAURANT.replace("<hours ", r#"<hours max-arrivals="8" "#);
    for restaurant in [RESTAURANT, &capped] {
        let (statuses, stored) = race(restaurant, vec![("same".into(), dinner(4)); 40]).await;
        assert_eq!((how_many(&statuses, 201), stored.len()), (40, 1));
    }
    let (statuses, stored) =
        race(&capped, [1, 2, 3, 4, 7, 8, 10].map(|table| (table.to_string(), dinner(table))).into()).await;
    assert_eq!((how_many(&statuses, 422), stored.len()), (5, 2));
}
