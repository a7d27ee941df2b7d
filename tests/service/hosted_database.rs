//! What hosted PostgreSQL puts in the way: a pooler in transaction mode, and an API of its own over the tables.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use crate::harness::{Service, day, dinner, empty_database, eventually, sql};
use crate::support::RESTAURANT;

struct PgBouncer {
    process: Child,
    url: String,
    _folder: TempDir,
}

impl PgBouncer {
    /// With fewer connections than its clients have, so that no client keeps one.
    async fn before(database: &str) -> Self {
        let (sockets, name) = database.split_once("host=").unwrap().1.split_once("&dbname=").unwrap();
        let folder = tempfile::tempdir().unwrap();
        let place = folder.path().to_str().unwrap();
        let settings = format!(
            "[databases]\nbook = host={sockets} dbname={name} user=hoa_hari\n[pgbouncer]\nunix_socket_dir = {place}\n\
             auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nmax_prepared_statements = 200\n"
        );
        fs::write(folder.path().join("settings.ini"), settings).unwrap();
        fs::set_permissions(place, fs::Permissions::from_mode(0o777)).unwrap();
        // It will not run as root, and must be able to reach the database's socket. Its own folder may be root's.
        let installed =
            String::from_utf8(Command::new("sh").args(["-c", "command -v pgbouncer"]).output().unwrap().stdout)
                .unwrap();
        assert!(Command::new("cp").args([installed.trim(), place]).status().unwrap().success());
        let mut command = Command::new(folder.path().join("pgbouncer"));
        command.uid(fs::metadata(sockets).unwrap().uid()).current_dir(place).arg("settings.ini").stderr(Stdio::null());
        let process = command.spawn().unwrap();
        eventually(async || folder.path().join(".s.PGSQL.6432").exists().then_some(())).await;
        Self { process, url: format!("postgres://hoa_hari@localhost:6432/book?host={place}"), _folder: folder }
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

#[tokio::test]
async fn two_copies_start_together_and_take_bookings_through_pgbouncer() {
    let database = empty_database().await;
    let pooler = PgBouncer::before(&database).await;
    let refusal = PgConnection::connect(&pooler.url).await.unwrap_err().to_string();
    assert!(refusal.contains("extra_float_digits"), "this pooler is not a strict one: {refusal}");

    let copies =
        join_all([(); 2].map(|()| Service::start_on(&pooler.url, RESTAURANT, &[("BOOKINGS_PER_MINUTE", "1000")])))
            .await;
    let book = async |number: usize| {
        copies[number % 2].api.book_in_a_crowd(&number.to_string(), dinner(1 + number as u32 % 3)).await.0
    };
    let statuses = join_all((0..30).map(book)).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 3);
    let (_, occupancies) = copies[0].api.get(&format!("/api/v1/availability?date={}", day(2))).await;
    assert_eq!(occupancies.as_array().unwrap().len(), 3);
    let (status, backup) = copies[1].api.as_host().await.get("/api/v1/owner/backup").await;
    assert_eq!((status, &backup["tally"]["bookings"]), (200, &json!(3)));
    let session_locks = "SELECT FROM pg_locks JOIN pg_stat_activity USING (pid) \
        WHERE locktype = 'advisory' AND datname = current_database() AND state = 'idle'";
    assert_eq!(sql(&database, session_locks).await.unwrap(), 0);
}

#[tokio::test]
async fn the_tables_work_for_an_ordinary_owner_and_show_no_row_to_anyone_else() {
    let database = empty_database().await;
    let name = database.rsplit('=').next().unwrap();
    for statement in [
        format!("CREATE ROLE owner_{name} LOGIN"),
        format!("CREATE ROLE reader_{name} LOGIN"),
        format!("ALTER DATABASE {name} OWNER TO owner_{name}"),
    ] {
        sql(&database, &statement).await.unwrap();
    }
    let as_role = |role: &str| database.replace("hoa_hari@", &format!("{role}_{name}@"));
    let service = Service::start_on(&as_role("owner"), RESTAURANT, &[]).await;
    assert_eq!(service.api.book("key", dinner(4)).await.0, 201);

    sql(&database, &format!("GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader_{name}")).await.unwrap();
    assert_eq!(sql(&as_role("owner"), "SELECT FROM bookings").await.unwrap(), 1);
    assert_eq!(sql(&as_role("reader"), "SELECT FROM bookings").await.unwrap(), 0);
    assert_eq!(
        sql(&database, "SELECT FROM pg_tables WHERE schemaname = 'public' AND NOT rowsecurity").await.unwrap(),
        0
    );
}
