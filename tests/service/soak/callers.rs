//! One of the crowd. It changes only what it has made itself, and so knows how each of those must end up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Promise, Soak};
use crate::harness::{day, dinner, with};
use crate::support::id;

const TIMES: [&str; 4] = ["18:00", "18:30", "19:00", "20:00"];

pub struct Caller<'a> {
    soak: &'a Soak,
    random: Xoshiro256PlusPlus,
    number: u64,
    turn: u64,
    /// The requests of its bookings that still stand.
    standing: Vec<Value>,
}

impl<'a> Caller<'a> {
    pub fn new(soak: &'a Soak, seed: u64, number: u64) -> Self {
        Self {
            soak,
            random: Xoshiro256PlusPlus::seed_from_u64(seed * 100 + number),
            number,
            turn: 0,
            standing: Vec::new(),
        }
    }

    pub async fn act(&mut self) {
        self.turn += 1;
        let request = self.request();
        match self.random.random_range(0..20) {
            0..8 => self.book(request, &[]).await,
            8..10 => self.hold_then_book(request).await,
            10..12 => self.change(request).await,
            12..14 => self.cancel().await,
            14..17 => self.enter(request).await,
            17..19 => self.wait(request).await,
            _ => self.publish().await,
        }
    }

    fn name(&self) -> String {
        format!("Guest {}-{}", self.number, self.turn)
    }

    /// Half of them leave the table to the house.
    fn request(&mut self) -> Value {
        let changes = json!({
            "date": day(2 + self.random.random_range(0..self.soak.days)),
            "time": TIMES.choose(&mut self.random),
            "guests": self.random.random_range(2..=4),
            "name": self.name(),
            "phone": format!("021 {:03} {:04}", self.number, self.turn),
        });
        let mut request = with(dinner(*[1, 2, 3, 4, 6, 7, 8, 10].choose(&mut self.random).unwrap()), changes);
        if self.random.random() {
            request.as_object_mut().unwrap().remove("tables");
        }
        request
    }

    /// Notes what a success promised, and says whether it was one.
    fn note(&self, (status, booking): (u16, Value), request: &Value) -> bool {
        assert!([200, 201, 409, 422].contains(&status), "{status} {booking}");
        if status < 300 {
            let time = request["time"].as_str().map(String::from);
            let promise = Promise {
                id: booking["id"].as_str().unwrap().into(),
                time,
                is_cancelled: booking["status"] == "cancelled",
            };
            self.soak.promises.borrow_mut().bookings.insert(request["name"].as_str().unwrap().into(), promise);
        }
        status < 300
    }

    fn address(&self, request: &Value) -> String {
        format!("/api/v1/bookings/{}", self.soak.promises.borrow().bookings[request["name"].as_str().unwrap()].id)
    }

    async fn book(&mut self, request: Value, headers: &[(&'static str, &str)]) {
        let key = self.name();
        let answer = self
            .soak
            .ask("POST /api/v1/bookings", request.clone(), &[headers, &[("idempotency-key", &key)]].concat())
            .await;
        if self.note(answer, &request) {
            self.standing.push(request);
        }
    }

    async fn hold_then_book(&mut self, request: Value) {
        let key = format!("{:032}", self.number);
        let headers = [("hold-key", key.as_str())];
        self.soak.ask("PUT /api/v1/hold", request.clone(), &headers).await;
        self.book(request, &headers).await;
        self.soak.ask("DELETE /api/v1/hold", Value::Null, &headers).await;
    }

    async fn change(&mut self, wish: Value) {
        let Some(old) = self.standing.choose(&mut self.random).cloned() else { return };
        let request = with(wish, json!({ "name": old["name"] }));
        self.note(self.soak.ask(&format!("PUT {}", self.address(&old)), request.clone(), &[]).await, &request);
    }

    async fn cancel(&mut self) {
        let Some(old) = self.standing.pop() else { return };
        let answer = self.soak.ask(&format!("DELETE {}", self.address(&old)), Value::Null, &[]).await;
        assert!(self.note(answer, &json!({ "name": old["name"] })));
    }

    /// The host may pass the cap, and so books at a time of their own, which runs into the guests'.
    async fn enter(&mut self, request: Value) {
        let table = *[1, 2, 3, 4].choose(&mut self.random).unwrap();
        let request = with(request, json!({ "time": "16:30", "tables": [table] }));
        let command = json!({ "enter": { "source": "phone", "entry": { "request": request, "minutes": 120 } } });
        let call = format!("POST /api/v1/host/bookings/{}", id(u128::from(self.number << 32 | self.turn)));
        self.note(self.soak.ask(&call, command, &[]).await, &request);
    }

    async fn wait(&mut self, request: Value) {
        let request =
            with(request, json!({ "time": null, "from": "18:00", "until": "20:00", "email": "guest@example.com" }));
        let answer =
            self.soak.ask("POST /api/v1/waitlist", request.clone(), &[("idempotency-key", &self.name())]).await;
        if self.note(answer, &request) {
            let accept = format!("POST {}/accept", self.address(&request).replace("bookings", "waitlist"));
            self.note(self.soak.ask(&accept, Value::Null, &[]).await, &request);
        }
    }

    async fn publish(&mut self) {
        let (_, mut site) = self.soak.ask("GET /api/v1/owner/site", Value::Null, &[]).await;
        let (start, _) = site["files"]["menu"].as_str().unwrap().split_once("</menu>").unwrap();
        site["files"]["menu"] = format!("{start}</menu><!-- {} -->", self.name()).into();
        let (status, outcome) =
            self.soak.ask("POST /api/v1/owner/site", with(site, json!({ "note": self.name() })), &[]).await;
        assert!([200, 409].contains(&status), "{outcome}");
        self.soak.promises.borrow_mut().versions.extend((status == 200).then(|| self.name()));
    }
}
