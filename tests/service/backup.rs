//! The streamed backup.

use std::process::Command;

use booking::store::Listing;
use exchange::backup::Archive;
use serde_json::{Value, json};

use crate::harness::{Api, Service, day, dinner, sql, with};

async fn download(owner: &Api) -> String {
    owner.raw("GET /api/v1/owner/backup", &Value::Null).await.unwrap().text().await.unwrap()
}

fn check(text: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_hoa-hari")).arg("check").arg(file.path()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn a_small_book_is_one_ordinary_backup_and_a_large_one_is_whole_only_with_every_line() {
    let service = Service::start(&[]).await;
    let owner = service.api.as_host().await;
    for offset in 1..=3 {
        assert_eq!(service.api.book(&offset.to_string(), with(dinner(4), json!({ "date": day(offset) }))).await.0, 201);
    }
    let small = download(&owner).await;
    let listing: Listing = serde_json::from_value(owner.get("/api/v1/host/bookings").await.1).unwrap();
    assert_eq!(base::versioned::decode::<Archive>(&small).unwrap(), crate::suites::archive_of(listing));

    let long_history = "INSERT INTO events (booking, event) SELECT booking, event FROM events, generate_series(1, 10000) \
        WHERE booking = (SELECT id FROM bookings ORDER BY day LIMIT 1)";
    sql(&service.database, long_history).await.unwrap();
    let large = download(&owner).await;
    let lines: Vec<_> = large.lines().collect();
    assert_eq!(lines.len(), 2);
    let whole = Archive::read(large.as_bytes()).unwrap();
    assert_eq!((whole.bookings.len(), whole.histories.values().flatten().count()), (3, 10_003));
    assert!(check(&format!("\u{FEFF}{}\r\n\r\n{}\r\n", lines[0], lines[1])).contains("a backup of 3 bookings"));
    assert!(check(lines[0]).contains("not a whole backup of bookings: its end is missing"));
    assert!(check(&[lines[0], lines[0], lines[1]].join("\n")).contains("it should hold 3, and holds 4"));
    assert!(check(&large[..large.len() - 100]).contains("line 2: this is not a whole backup"));
}
