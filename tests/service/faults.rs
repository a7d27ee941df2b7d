//! Callers that fall silent, and a database that hangs. How soon each is dealt with is for `scripts/bench load`.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::cluster::Cluster;
use crate::harness::{Service, day, dinner, eventually};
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
