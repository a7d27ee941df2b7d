use booking::Command;
use booking::store::Store;
use service::store::PostgresStore;

use crate::harness::{empty_database, sql};
use crate::support::{FRIDAY, id, on_friday, request, venue};

macro_rules! on_postgres {
    ($suite:ident :: $name:ident) => {
        #[tokio::test]
        async fn $name() {
            crate::suites::$suite::$name(PostgresStore::connect(&empty_database().await, 2).await.unwrap()).await;
        }
    };
}
crate::for_each_store_test!(on_postgres);

#[tokio::test]
async fn the_database_itself_refuses_an_overlap() {
    let database = empty_database().await;
    let store = PostgresStore::connect(&database, 1).await.unwrap();
    store.send(&id(1), &Command::Book(request(FRIDAY, "18:00", 4)), on_friday(&venue())).await.unwrap();
    let copy_to = async |tables: &str| {
        let columns = "day, during, holds_tables, has_personal_details, search, record";
        let insert = format!(
            "INSERT INTO bookings (id, reference, tables, {columns}) SELECT 'x', 'x', '{tables}', {columns} FROM bookings"
        );
        sql(&database, &insert).await.map_err(|error| error.to_string())
    };
    assert!(copy_to("{[1,1],[4,4]}").await.unwrap_err().contains("one_party_at_a_table"));
    assert_eq!(copy_to("{[3,3],[5,5]}").await, Ok(1));
}

#[tokio::test]
async fn a_database_from_a_later_release_is_refused() {
    let database = empty_database().await;
    PostgresStore::connect(&database, 1).await.unwrap();
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (99, '', true, '', 0)";
    sql(&database, later).await.unwrap();
    assert!(PostgresStore::connect(&database, 1).await.err().unwrap().to_string().contains("migration 99"));
}
