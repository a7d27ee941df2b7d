//! What a guest is told of the desk's steps: one message, once Undo has passed, if anything that they knew is different.

use serde_json::{Value, json};

use super::stage::Stage;
use super::{all_sent, book, dinner_for, id_of, manage};
use crate::harness::{Api, Service, link, sql};
use crate::support::RESTAURANT;

struct Evening {
    stage: Stage,
    service: Service,
    host: Api,
    ann: Value,
    bob: Value,
}

impl Evening {
    /// Ann has table 4 and Bob table 3, and both have been told so.
    async fn new() -> Self {
        let stage = Stage::new().await;
        let service = stage.serving(RESTAURANT).await;
        let ann = book(&service.api, dinner_for("ann@example.org", json!({ "guests": 2 }))).await;
        let bobs = json!({ "name": "Bob", "guests": 2, "phone": "021 555 0202", "tables": [3] });
        let bob = book(&service.api, dinner_for("bob@example.org", bobs)).await;
        all_sent(&stage.database).await;
        Self { host: service.api.as_host().await, stage, service, ann, bob }
    }

    async fn place(&self, places: &[(&Value, u32)]) {
        let placing = |(booking, table): &(&Value, u32)| json!({ "id": id_of(booking), "time": "18:00", "minutes": 120, "tables": [table], "status": "confirmed" });
        manage(&self.host, places[0].0, json!({ "place": places.iter().map(placing).collect::<Vec<_>>() })).await;
    }

    /// Lets Undo pass, and gives the subjects that Ann and Bob have had since they booked.
    async fn told(&self) -> [Vec<String>; 2] {
        sql(&self.stage.database, "UPDATE outbox SET due = now()").await.unwrap();
        all_sent(&self.stage.database).await;
        let subject = |message: &String| message.split("Subject: ").nth(1).unwrap().lines().next().unwrap().to_owned();
        ["ann", "bob"].map(|name| self.stage.server.taken_for(name).iter().skip(1).map(subject).collect())
    }
}

#[tokio::test]
async fn steps_that_are_undone_send_nothing_and_the_rest_send_one_message() {
    let evening = Evening::new().await;
    let Evening { host, ann, bob, stage, .. } = &evening;
    evening.place(&[(ann, 5)]).await;
    evening.place(&[(ann, 4)]).await;
    manage(host, ann, json!({ "swap": id_of(bob) })).await;
    assert_eq!(sql(&stage.database, "SELECT FROM outbox WHERE due > now() + INTERVAL '5 seconds'").await.unwrap(), 2);
    evening.place(&[(ann, 4), (bob, 3)]).await;
    for status in ["cancelled", "confirmed"] {
        manage(host, bob, json!({ "mark": status })).await;
    }
    assert_eq!(evening.told().await.map(|subjects| subjects.len()), [0, 0]);

    evening.place(&[(ann, 5)]).await;
    manage(host, ann, json!({ "swap": id_of(bob) })).await;
    evening.place(&[(ann, 5), (bob, 3)]).await;
    assert_eq!(evening.told().await.map(|subjects| subjects.len()), [1, 0]);
    assert!(stage.server.taken_for("ann")[1].contains("able 5"));
}

#[tokio::test]
async fn an_undo_that_comes_after_the_message_is_told_too() {
    let evening = Evening::new().await;
    evening.place(&[(&evening.ann, 5)]).await;
    assert_eq!(evening.told().await[0].len(), 1);
    evening.place(&[(&evening.ann, 4)]).await;
    assert_eq!(evening.told().await[0].len(), 2);
    assert!(evening.stage.server.taken_for("ann")[2].contains("able 4"));
}

#[tokio::test]
async fn a_guest_who_cancels_while_a_move_waits_hears_only_of_the_cancellation() {
    let evening = Evening::new().await;
    evening.place(&[(&evening.ann, 5)]).await;
    assert_eq!(evening.service.api.call(&format!("DELETE {}", link(&evening.ann)), Value::Null).await.0, 200);
    all_sent(&evening.stage.database).await;
    let [anns, _] = evening.told().await;
    assert!(matches!(&anns[..], [only] if only.contains("ancelled")), "{anns:?}");
}
