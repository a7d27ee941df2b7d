//! What an open booking page is told, again and again.

use serde_json::{Value, json};

use crate::harness::{Api, Service, day, dinner, empty_database, link, with};
use crate::support::RESTAURANT;

/// A page that remembers its last answer, as a browser does.
struct Page {
    api: Api,
    tag: String,
}

impl Page {
    /// How many holds there are, or `None` if nothing has changed.
    async fn poll(&mut self) -> Option<usize> {
        let call = format!("GET /api/v1/availability?date={}", day(2));
        let response = self.api.sending("if-none-match", &self.tag).raw(&call, &Value::Null).await.unwrap();
        self.tag = response.headers()["etag"].to_str().unwrap().into();
        (response.status() != 304).then_some(())?;
        Some(serde_json::from_str::<Vec<Value>>(&response.text().await.unwrap()).unwrap().len())
    }
}

#[tokio::test]
async fn an_unchanged_day_is_not_sent_again_and_any_copys_write_is_seen_at_once() {
    let database = empty_database().await;
    let restaurant =
        RESTAURANT.replace("<hours ", r#"<online hold-minutes="5"/><hours "#).replace(r#"ahead="3""#, r#"ahead="30""#);
    let reader = Service::start_on(&database, &restaurant, &[]).await;
    let writer = Service::start_on(&database, &restaurant, &[]).await;
    let mut page = Page { api: reader.api.clone(), tag: "none".into() };
    assert_eq!([page.poll().await, page.poll().await], [Some(0), None]);

    let (_, booking) = writer.api.book("one", dinner(4)).await;
    assert_eq!([page.poll().await, page.poll().await], [Some(1), None]);
    page.api = writer.api.clone();
    assert_eq!(page.poll().await, None);
    page.api = reader.api.clone();

    let far_off = with(dinner(4), json!({ "date": day(9) }));
    assert_eq!(writer.api.book("two", with(far_off.clone(), json!({ "tables": [3] }))).await.0, 201);
    assert_eq!(page.poll().await, None);
    assert_eq!(writer.api.call(&format!("PUT {}", link(&booking)), far_off).await.0, 200);
    assert_eq!(page.poll().await, Some(0));

    let visitor = writer.api.sending("hold-key", &"k".repeat(32));
    let occupancy = json!({ "date": day(2), "time": "18:00", "guests": 4, "tables": [4] });
    assert_eq!(visitor.call("PUT /api/v1/hold", occupancy).await.0, 200);
    assert_eq!([page.poll().await, page.poll().await], [Some(1), None]);
    visitor.call("DELETE /api/v1/hold", Value::Null).await;
    assert_eq!(page.poll().await, Some(0));
}
