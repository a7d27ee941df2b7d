//! Every kind of request at once over two copies, while the copies are frozen and killed, their logs are closed, and the
//! database is killed. `scripts/soak` runs it long.

mod callers;
mod verdict;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::cluster::Cluster;
use crate::harness::{Api, Service, eventually};
use crate::support::RESTAURANT;
use callers::Caller;

const CALLERS: u64 = 8;
const REQUESTS_FOR_A_KILL: usize = 50;
/// One kill in this many is followed by the database's.
const KILLS_FOR_A_CRASH: usize = 10;
/// One kill in this many comes after a freeze, which outlasts what the database allows a silent transaction.
const KILLS_FOR_A_FREEZE: usize = 5;
const FREEZE: Duration = Duration::from_secs(4);
/// A caller gives up on a frozen copy, as a page does.
const PATIENCE: Duration = Duration::from_secs(2);
const CAP: u32 = 12;

/// What callers were told, by the name on each booking.
#[derive(Default)]
struct Promises {
    bookings: BTreeMap<String, Promise>,
    versions: Vec<String>,
}

struct Promise {
    id: String,
    /// Unless it is on the waitlist, which chooses its own.
    time: Option<String>,
    is_cancelled: bool,
}

struct Soak {
    copies: [RefCell<Service>; 2],
    token: String,
    days: i64,
    /// Those that have had a definite answer, and the tries that had none.
    answered: Cell<usize>,
    unanswered: Cell<usize>,
    promises: RefCell<Promises>,
}

impl Soak {
    /// Sends a request to one copy after the other until the answer is definite, as a page does.
    async fn ask(&self, call: &str, body: Value, headers: &[(&'static str, &str)]) -> (u16, Value) {
        let answer = eventually(async || {
            let api = self.copies[(self.answered.get() + self.unanswered.get()) % 2].borrow().api.clone();
            let api = headers.iter().fold(api, |api, (name, value)| api.sending(name, value));
            let api = api.sending("authorization", &self.token);
            let (status, answer) = timeout(PATIENCE, api.call(call, body.clone())).await.unwrap_or_default();
            let is_definite = ![0, 503].contains(&status);
            self.unanswered.update(|count| count + usize::from(!is_definite));
            is_definite.then_some((status, answer))
        });
        let answer = answer.await;
        self.answered.update(|count| count + 1);
        answer
    }
}

fn setting(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

async fn sign_in(api: &Api) -> String {
    let (_, session) =
        api.call("POST /api/v1/session", serde_json::json!({ "passphrase": crate::harness::PASSPHRASE })).await;
    format!("Bearer {}", session["token"].as_str().unwrap())
}

#[tokio::test]
async fn nothing_confirmed_is_lost_or_doubled_whatever_is_killed() {
    let requests = setting("SOAK_REQUESTS", 500);
    let rules = format!(r#"<online hold-minutes="5" waitlist="true"/><hours max-arrivals="{CAP}" "#);
    let restaurant = RESTAURANT.replace("<hours ", &rules).replace(r#"days-ahead="3""#, r#"days-ahead="365""#);
    let site = tempfile::tempdir().unwrap();
    let settings = [("BOOKINGS_PER_MINUTE", "1000000"), ("SITE_DIR", site.path().to_str().unwrap())];
    let cluster = Cluster::new();
    let database = cluster.start().await;
    let start = async || Service::start_on(&database, &restaurant, &settings).await;
    let start_unheard = async || Service::with_closed_log(&database, &restaurant, &settings).await;
    let copies = [start().await, start_unheard().await];
    let soak = Soak {
        token: sign_in(&copies[0].api).await,
        copies: copies.map(RefCell::new),
        days: (requests as i64 / 100).clamp(1, 300),
        answered: Cell::new(0),
        unanswered: Cell::new(0),
        promises: RefCell::default(),
    };

    let kills = requests / REQUESTS_FOR_A_KILL;
    let killed = Cell::new(0);
    let saboteur = async {
        for kill in 0..kills {
            eventually(async || {
                (soak.answered.get() >= kill * REQUESTS_FOR_A_KILL + REQUESTS_FOR_A_KILL / 2).then_some(())
            })
            .await;
            if kill % KILLS_FOR_A_FREEZE == 1 {
                for (signal, pause) in [("STOP", FREEZE), ("CONT", FREEZE / 10)] {
                    soak.copies[kill % 2].borrow().signal(signal);
                    sleep(pause).await;
                }
            }
            soak.copies[kill % 2].borrow_mut().process.kill().unwrap();
            if kill % KILLS_FOR_A_CRASH == KILLS_FOR_A_CRASH / 2 {
                cluster.signal("KILL");
                cluster.start().await;
            }
            soak.copies[kill % 2].replace(if kill % 3 == 0 { start_unheard().await } else { start().await });
            killed.set(kill + 1);
        }
    };
    // The callers go on until the last kill is behind them, so that each lands under load.
    let calling = async |number| {
        let mut caller = Caller::new(&soak, setting("SOAK_SEED", 2027) as u64, number);
        while soak.answered.get() < requests || killed.get() < kills {
            caller.act().await;
        }
    };
    tokio::join!(join_all((0..CALLERS).map(calling)), saboteur);

    assert!(soak.unanswered.get() > 0, "no kill was felt");
    let summary = verdict::judge(&soak).await;
    println!("{} answers, {} tries unanswered, {kills} kills; {summary}", soak.answered.get(), soak.unanswered.get());
}
