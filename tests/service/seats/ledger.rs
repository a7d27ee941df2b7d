//! Whatever happens in whatever order, each cent is held, refunded or kept, and Stripe's totals agree.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::shop::{PRICE, Shop, list, party, session, sum, visitor};
use crate::harness::{Service, day, link, with};

const STEPS: usize = 120;

struct Run {
    shop: Shop,
    service: Service,
    random: Xoshiro256PlusPlus,
    /// What each guest asked for, and the booking as they last saw it.
    guests: Vec<(Value, Value)>,
    minutes: u32,
}

impl Run {
    async fn step(&mut self, number: usize) {
        let Self { shop, service, random, .. } = self;
        let size = random.random_range(1..=4);
        if self.guests.is_empty() || random.random_ratio(1, 4) {
            // Tomorrow is past the terms for a refund, and the later day is within them.
            let body = with(party(number, size), json!({ "date": day(*[1, 4].choose(random).unwrap()) }));
            let (status, booking) = visitor(service, number).book(&number.to_string(), body.clone()).await;
            assert!([201, 409].contains(&status), "{booking}");
            return self.guests.extend((status == 201).then_some((body, booking)));
        }
        let recent = self.guests.len().saturating_sub(5)..self.guests.len();
        let (body, seen) = &mut self.guests[random.random_range(recent)];
        let (own, id) = (link(seen), seen["id"].as_str().unwrap().to_owned());
        let by_host = async |command: &str, mut fields: Value| {
            fields["revision"] = service.api.get(&own).await.1["revision"].clone();
            service
                .api
                .as_host()
                .await
                .call(&format!("POST /api/v1/host/bookings/{id}"), json!({ command: fields }))
                .await
        };
        let (status, answer) = match random.random_range(0..16) {
            0..=3 if session(seen).is_string() => {
                shop.pay(seen).await;
                return;
            }
            0..=4 => service.api.call(&format!("POST {own}/pay"), Value::Null).await,
            5 | 6 => service.api.call(&format!("PUT {own}"), with(body.clone(), json!({ "guests": size }))).await,
            7 => service.api.call(&format!("DELETE {own}"), Value::Null).await,
            8 => by_host("refund", json!({ "amount": size * 1000 })).await,
            9 => by_host("deposit", json!({ "mark": "kept" })).await,
            10 => {
                let intent = &seen["deposit"]["payments"][0]["intent"];
                return drop(shop.stripe("refund", json!({ "payment_intent": intent, "amount": 700 })).await);
            }
            11 => return drop(shop.stripe("trouble", json!({ "next": [(["fail", "lose"].choose(random))] })).await),
            12 => {
                self.minutes += 8;
                let time = format!("{}:{:02}", 10 + self.minutes / 60, self.minutes % 60);
                return shop.clock.set(&day(0), &time, &[service]).await;
            }
            13 if random.random_ratio(1, 2) => {
                let _ = (service.process.kill(), service.process.wait());
                *service = shop.serving(&[]).await;
                return;
            }
            _ => {
                let count = list(&shop.at_stripe().await["events"]).len();
                let places: Vec<_> = (0..count.min(4)).map(|_| random.random_range(0..count)).collect();
                return drop(shop.stripe("deliver", json!({ "to": service.api.origin, "places": places })).await);
            }
        };
        assert!([200, 409, 422, 503].contains(&status), "{answer}");
        if status == 200 {
            *seen = answer;
        }
    }

    /// The sums that were taken and refunded, once all is settled.
    async fn check(mut self) -> (u64, u64) {
        let Self { shop, service, .. } = &mut self;
        shop.stripe("trouble", json!({ "next": [] })).await;
        for _ in 0..2 {
            shop.drain(service).await;
            shop.deliver_all(service).await;
        }
        let (bookings, stripe) = (service.api.every_booking().await, shop.at_stripe().await);
        for booking in &bookings {
            let (deposit, payments) = (&booking["deposit"], list(&booking["deposit"]["payments"]));
            for payment in payments {
                let theirs = list(&stripe["refunds"]).iter().filter(|one| one["payment_intent"] == payment["intent"]);
                assert_eq!(payment["refunded"], sum(theirs, "amount"), "{booking}");
                assert!(sum([payment], "refunded") + sum([payment], "kept") <= sum([payment], "amount"), "{booking}");
            }
            let covered =
                sum(payments, "amount") - sum(payments, "refunded") + deposit["forgiven"].as_u64().unwrap_or(0);
            assert!(booking["status"] != "confirmed" || covered >= PRICE * sum([booking], "guests"), "{booking}");
        }
        let payments = || bookings.iter().flat_map(|booking| list(&booking["deposit"]["payments"]));
        let paid = list(&stripe["sessions"]).iter().filter(|session| session["payment_status"] == "paid");
        let totals = (sum(payments(), "amount"), sum(payments(), "refunded"));
        assert_eq!(totals, (sum(paid, "amount_total"), sum(list(&stripe["refunds"]), "amount")));
        totals
    }
}

async fn holds_for(seed: u64) {
    let shop = Shop::new().await;
    let (service, random) = (shop.serving(&[]).await, Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut run = Run { shop, service, random, guests: Vec::new(), minutes: 0 };
    for number in 0..STEPS {
        run.step(number).await;
    }
    let (taken, refunded) = run.check().await;
    assert!(0 < refunded && refunded < taken, "seed {seed} moved too little money: {taken} and {refunded}");
}

#[tokio::test]
async fn each_cent_is_in_one_place_and_stripes_totals_agree() {
    futures_util::future::join_all((1..=3).map(holds_for)).await;
}
