//! Trading Post over real sockets.

mod invariants;
mod limits;
mod phone;
mod playing;
#[path = "../../../src/games/trade/tests/steps.rs"]
mod steps;

use serde_json::Value;
use sqlx::{Connection, PgConnection};
use trade::link::Hosted;
use trade::rules::World;

use crate::harness::Service;
use crate::support::RESTAURANT;

const MAKE: &str = "POST /api/v1/trade/worlds";
const TWO_ROOMS: &str = r#"<world>
  <room id="hall" column="1" row="1"><name>Hall</name><exit direction="east" to="yard"/></room>
  <room id="yard" column="2" row="1"><name>Yard</name><exit direction="west" to="hall"/></room>
  <trader name="Polly" room="hall"/>
</world>"#;

async fn start(settings: &[(&str, &str)]) -> Service {
    let service = Service::start(settings).await;
    std::fs::write(service.xml_folder().join("world.xml"), TWO_ROOMS).unwrap();
    service
}

async fn another_copy(service: &Service) -> Service {
    Service::start_on(&service.database, RESTAURANT, &[]).await
}

/// The id of a new world.
async fn make_world(service: &Service) -> String {
    let (status, body) = service.api.call(MAKE, Value::Null).await;
    assert_eq!(status, 201, "{body}");
    body["id"].as_str().unwrap().into()
}

/// A look behind the service, at a database's only world.
struct Backstage(PgConnection);

impl Backstage {
    async fn of(service: &Service) -> Self {
        Self(PgConnection::connect(&service.database).await.unwrap())
    }

    async fn world(&mut self) -> World {
        let record: String =
            sqlx::query_scalar("SELECT record FROM trade_worlds").fetch_one(&mut self.0).await.unwrap();
        Hosted::decode(&record).unwrap().world().clone()
    }

    /// Edits the world's JSON, as another copy would.
    async fn edit(&mut self, edit: impl FnOnce(&mut Value)) {
        let mut transaction = self.0.begin().await.unwrap();
        let select = sqlx::query_scalar("SELECT record FROM trade_worlds FOR UPDATE");
        let record: String = select.fetch_one(&mut *transaction).await.unwrap();
        let mut record: Value = record.parse().unwrap();
        edit(&mut record["data"]["world"]);
        let update = sqlx::query("UPDATE trade_worlds SET version = version + 1, record = $1");
        update.bind(record.to_string()).execute(&mut *transaction).await.unwrap();
        transaction.commit().await.unwrap();
    }
}
