//! Databases, service processes and requests.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use base::time::{Instant, Zone, bundled_zones};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use crate::described::assert_described;
use crate::support::{MENU, RESTAURANT};

pub const PASSPHRASE: &str = "only for the tests";

/// The URL of a new, empty database on the server that `TEST_DATABASE_URL` names.
pub async fn empty_database() -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let server = std::env::var("TEST_DATABASE_URL").expect("run these tests with `scripts/test service`");
    let name = format!("test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
    sql(&server, &format!("CREATE DATABASE {name}")).await.unwrap();
    format!("{server}&dbname={name}")
}

pub async fn sql(database: &str, statement: &str) -> sqlx::Result<u64> {
    let mut connection = PgConnection::connect(database).await?;
    Ok(sqlx::query(AssertSqlSafe(statement)).execute(&mut connection).await?.rows_affected())
}

/// Whether any table of a database holds some text.
pub async fn holds_anywhere(database: &str, text: &str) -> bool {
    let rows = "WITH ours AS MATERIALIZED (SELECT * FROM pg_tables WHERE schemaname = 'public') SELECT FROM ours \
                WHERE strpos(lower(table_to_xml(format('%I.%I', schemaname, tablename)::regclass, false, false, '')::text), lower($1)) > 0";
    let mut connection = PgConnection::connect(database).await.unwrap();
    sqlx::query(rows).bind(text).fetch_optional(&mut connection).await.unwrap().is_some()
}

/// Asks until there is an answer, for at most a minute.
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(answer) = ask().await {
            return answer;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("it never happened");
}

/// A date so many days from the restaurant's today.
pub fn day(offset: i64) -> String {
    let today =
        Zone::new("Pacific/Auckland", bundled_zones).unwrap().local(Instant(jiff::Timestamp::now().as_second())).0;
    today.plus_days(offset).to_string()
}

/// Four people at 18:00, two days from now.
pub fn dinner(table: u32) -> Value {
    json!({ "date": day(2), "time": "18:00", "guests": 4, "tables": [table], "name": "Sample Guest", "phone": "021 555 0199", "items": [] })
}

/// `base`, with some fields replaced.
pub fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// A running service, which is killed when dropped.
pub struct Service {
    pub process: Child,
    pub api: Api,
    pub database: String,
    folder: TempDir,
}

impl Service {
    pub async fn start(settings: &[(&str, &str)]) -> Self {
        Self::start_on(&empty_database().await, RESTAURANT, settings).await
    }

    pub async fn start_on(database: &str, restaurant: &str, settings: &[(&str, &str)]) -> Self {
        Self::spawn(database, restaurant, settings).ready().await
    }

    pub async fn ready(self) -> Self {
        let mut service = self;
        let listening = eventually(async || {
            assert_eq!(service.process.try_wait().unwrap(), None, "{}", service.log());
            let log = service.log();
            let mut lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
            lines.find(|line| line["message"] == "listening")
        });
        service.api.origin = format!("http://{}", listening.await["address"].as_str().unwrap());
        service
    }

    pub fn spawn(database: &str, restaurant: &str, settings: &[(&str, &str)]) -> Self {
        let (command, folder) = Self::command(database, restaurant, settings);
        Self::launch(command, database, folder)
    }

    /// The weather goes to a closed loopback port unless a test says otherwise.
    fn command(database: &str, restaurant: &str, settings: &[(&str, &str)]) -> (Command, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("restaurant.xml"), restaurant).unwrap();
        std::fs::write(folder.path().join("menu.xml"), MENU).unwrap();
        let usual = [
            ("PORT", "0"),
            ("DATABASE_CONNECTIONS", "8"),
            ("HOST_PASSPHRASE", PASSPHRASE),
            ("WEATHER_ORIGIN", "http://127.0.0.1:1"),
        ];
        let mut command = Command::new(env!("CARGO_BIN_EXE_hoa-hari-service"));
        command
            .env_clear()
            .envs(usual)
            .env("DATABASE_URL", database)
            .env("XML_DIR", folder.path())
            .envs(settings.iter().copied());
        (command, folder)
    }

    pub fn launch(mut command: Command, database: &str, folder: TempDir) -> Self {
        let process = command.stderr(std::fs::File::create(folder.path().join("log")).unwrap()).spawn().unwrap();
        Self { process, api: Api::new(), database: database.into(), folder }
    }

    /// The same, but its log goes to a pipe whose reader leaves once it is listening.
    pub async fn with_closed_log(database: &str, restaurant: &str, settings: &[(&str, &str)]) -> Self {
        let (mut command, folder) = Self::command(database, restaurant, settings);
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stderr.take().unwrap());
        let listening =
            tokio::task::spawn_blocking(|| log.lines().map(Result::unwrap).find(|line| line.contains("\"listening\"")));
        std::fs::write(folder.path().join("log"), listening.await.unwrap().unwrap()).unwrap();
        Self { process, api: Api::new(), database: database.into(), folder }.ready().await
    }

    /// Such as `STOP` or `CONT`.
    pub fn signal(&self, signal: &str) {
        Command::new("kill").args([format!("-{signal}"), self.process.id().to_string()]).status().unwrap();
    }

    /// Sends SIGTERM, and says whether it then ended well.
    pub async fn terminate(&mut self) -> bool {
        self.signal("TERM");
        eventually(async || self.process.try_wait().unwrap()).await.success()
    }

    pub fn xml_folder(&self) -> &Path {
        self.folder.path()
    }

    /// The log, once it holds some words. It is written a moment after the answer is.
    pub async fn log_with(&self, words: &str) -> String {
        eventually(async || Some(self.log()).filter(|log| log.contains(words) && log.ends_with('\n'))).await
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// A caller.
#[derive(Clone)]
pub struct Api {
    pub origin: String,
    client: reqwest::Client,
    headers: Vec<(&'static str, String)>,
}

impl Api {
    fn new() -> Self {
        service::choose_tls();
        Self {
            origin: String::new(),
            client: reqwest::Client::builder().no_proxy().no_gzip().build().unwrap(),
            headers: Vec::new(),
        }
    }

    /// The same caller, sending one more header.
    pub fn sending(&self, name: &'static str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.push((name, value.into()));
        api
    }

    /// `call` is a method and a path, such as `GET /healthz`.
    pub async fn raw(&self, call: &str, body: &Value) -> reqwest::Result<reqwest::Response> {
        let (method, path) = call.split_once(' ').unwrap();
        let mut request = self.client.request(method.parse().unwrap(), format!("{}{path}", self.origin));
        if !body.is_null() {
            request = request.header("content-type", "application/json").body(body.to_string());
        }
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value)).send().await
    }

    /// The status and the body. The status is 0 when there was no whole answer.
    pub async fn call(&self, call: &str, body: Value) -> (u16, Value) {
        let Ok(response) = self.raw(call, &body).await else { return (0, Value::Null) };
        let status = response.status().as_u16();
        let Ok(text) = response.text().await else { return (0, Value::Null) };
        let body = serde_json::from_str(&text).unwrap_or(text.into());
        assert_described(call, status, &body);
        (status, body)
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        self.call(&format!("GET {path}"), Value::Null).await
    }

    pub async fn book(&self, key: &str, body: Value) -> (u16, Value) {
        self.sending("idempotency-key", key).call("POST /api/v1/bookings", body).await
    }

    /// Sends it again after a 503, as a client should. On a slow machine, a crowd can outwait the database's pool.
    pub async fn book_in_a_crowd(&self, key: &str, body: Value) -> (u16, Value) {
        eventually(async || Some(self.book(key, body.clone()).await).filter(|(status, _)| *status != 503)).await
    }

    pub async fn as_host(&self) -> Self {
        let (_, session) = self.call("POST /api/v1/session", json!({ "passphrase": PASSPHRASE })).await;
        self.sending("authorization", &format!("Bearer {}", session["token"].as_str().unwrap()))
    }

    pub async fn every_booking(&self) -> Vec<Value> {
        self.as_host().await.get("/api/v1/host/bookings").await.1["bookings"].as_array().unwrap().clone()
    }
}

/// The guest's own address for a booking.
pub fn link(booking: &Value) -> String {
    format!("/api/v1/bookings/{}", booking["id"].as_str().unwrap())
}
