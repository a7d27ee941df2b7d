//! Callers that fall silent, and a database that hangs. How soon each is dealt with is for `scripts/bench load`.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};

use crate::cluster::Cluster;
use crate::harness::{Service, day, dinner, empty_database, eventually, sql, with};
use crate::support::RESTAURANT;

const HALF_A_HEAD: &str = "GET /healthz HTTP/1.1\r\nHost: te";
const HALF_A_BODY: &str =
    "POST /api/v1/session HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{";

fn having_said(service: &Service, words: &str) -> TcpStream {
    let mut stream = TcpStream::connect(service.api.origin.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(words.as_bytes()).unwrap();
    stream
}

#[tokio::test]
async fn a_connection_that_falls_silent_is_closed() {
    let service = Service::start(&[("IDLE_SECONDS", "1")]).await;
    let starts = ["", HALF_A_HEAD, HALF_A_BODY, "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"];
    for (words, mut stream) in starts.map(|words| (words, having_said(&service, words))) {
        assert!(stream.read_to_end(&mut Vec::new()).is_ok(), "still open after {words:?}");
    }
}

#[tokio::test]
async fn a_hung_database_gives_a_clear_answer_and_holds_up_no_shutdown() {
    let cluster = Cluster::new();
    let database = cluster.start().await;
    let mut service = Service::start_on(&database, RESTAURANT, &[("IDLE_SECONDS", "3600")]).await;
    let availability = format!("/api/v1/availability?date={}", day(2));
    assert_eq!(service.api.get(&availability).await.0, 200);

    cluster.signal("STOP");
    let answers =
        tokio::join!(service.api.get(&availability), service.api.get("/healthz"), service.api.book("key", dinner(4)));
    for (status, body) in [answers.0, answers.1, answers.2] {
        assert_eq!((status, body["error"].as_str()), (503, Some("unavailable")));
    }
    cluster.signal("CONT");
    eventually(async || (service.api.book("key", dinner(4)).await.0 == 201).then_some(())).await;
    assert_eq!(service.api.every_booking().await.len(), 1);

    let _silent = ["", HALF_A_HEAD].map(|words| having_said(&service, words));
    cluster.signal("STOP");
    assert!(service.terminate().await);
}

#[tokio::test]
async fn a_copy_that_stalls_inside_a_write_holds_up_its_day_briefly_and_no_other() {
    let often = [("BOOKINGS_PER_MINUTE", "1000")];
    let frozen = Service::start(&often).await;
    let healthy = Service::start_on(&frozen.database, RESTAURANT, &often).await;
    let database = &frozen.database;
    let locks = async |condition| {
        let ours = "database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        sql(database, &format!("SELECT FROM pg_locks WHERE locktype = 'advisory' AND {ours} AND {condition}"))
            .await
            .unwrap()
    };
    // It is stopped while it waits for the day's lock, which it is then given.
    let mut in_the_way = PgConnection::connect(database).await.unwrap();
    let lock = sqlx::query("SELECT pg_advisory_lock(1, $1::date - DATE '1970-01-01')").bind(day(2));
    lock.execute(&mut in_the_way).await.unwrap();
    let _asking = tokio::spawn({
        let api = frozen.api.clone();
        async move { api.book("frozen", dinner(4)).await }
    });
    eventually(async || (locks("NOT granted").await == 1).then_some(())).await;
    frozen.signal("STOP");
    in_the_way.close().await.unwrap();
    eventually(async || (locks("NOT granted").await == 0).then_some(())).await;
    assert_eq!(locks("granted").await, 1);

    let crowd =
        join_all((0..16).map(async |number| healthy.api.book_in_a_crowd(&number.to_string(), dinner(4)).await.0));
    let elsewhere = async {
        eventually(async || (locks("NOT granted").await > 0).then_some(())).await;
        assert_eq!(healthy.api.book("elsewhere", with(dinner(4), json!({ "date": day(1) }))).await.0, 201);
        assert!(locks("NOT granted").await <= 1, "the day's other writes wait without a connection");
    };
    let (statuses, ()) = tokio::join!(crowd, elsewhere);
    assert_eq!([201, 409].map(|status| statuses.iter().filter(|&&own| own == status).count()), [1, 15]);
    frozen.signal("CONT");
    assert_eq!(frozen.api.book_in_a_crowd("frozen", dinner(4)).await.0, 409);
}

#[tokio::test]
async fn requests_are_answered_when_the_log_has_closed_and_polls_are_not_logged() {
    let mut unheard = Service::with_closed_log(&empty_database().await, RESTAURANT, &[]).await;
    for table in [3, 4] {
        assert_eq!(unheard.api.book(&table.to_string(), dinner(table)).await.0, 201);
    }
    assert!(unheard.terminate().await);

    let mut service = Service::start_on(&unheard.database, RESTAURANT, &[]).await;
    let host = service.api.as_host().await;
    for path in ["availability", "host/bookings"] {
        assert_eq!(host.get(&format!("/api/v1/{path}?date={}", day(2))).await.0, 200);
    }
    host.get("/api/v1/host/bookings").await;
    service.terminate().await;
    let log = service.log();
    let quick = log
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
        .filter(|line| line["milliseconds"].as_u64() < Some(1000));
    let routes: Vec<_> = quick.filter(|line| line["method"] == "GET").map(|line| line["route"].clone()).collect();
    assert!(routes.len() <= 1 && log.contains("\"/api/v1/host/bookings\""), "only the export: {log}");
}

#[tokio::test]
async fn a_database_that_takes_no_writes_is_not_healthy() {
    let service = Service::start(&[]).await;
    let owner = service.api.as_host().await;
    assert_eq!(service.api.get("/healthz").await.0, 200);
    let name = service.database.rsplit('=').next().unwrap();
    let set = async |value| {
        let server = std::env::var("TEST_DATABASE_URL").unwrap();
        sql(&server, &format!("ALTER DATABASE {name} SET default_transaction_read_only = {value}")).await.unwrap();
        sql(&server, &format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"))
            .await
            .unwrap();
    };
    set("on").await;
    let says = |answer: Value| answer.to_string().contains("fail, so no one can book").then_some(());
    eventually(async || says(service.api.get("/healthz").await.1)).await;
    eventually(async || says(owner.get("/api/v1/owner/setup").await.1)).await;
    set("off").await;
    eventually(async || (service.api.get("/healthz").await.0 == 200).then_some(())).await;
}
