//! Whether a database is Swingy's, of a version that can be read, and in one piece.

use rusqlite::{Connection, OptionalExtension};

use super::format::{APPLICATION_ID, SCHEMA_VERSION, StoreError};

const TABLES: [&str; 6] = ["heroes", "artifacts", "hall_of_fame", "missions", "villains", "footprints"];

pub(super) fn check(database: &Connection) -> Result<(), StoreError> {
    let pragma = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let first = |query| database.query_row(query, [], |row| row.get::<_, String>(0)).optional();
    if pragma("application_id")? != APPLICATION_ID {
        return Err(StoreError::Foreign);
    }
    match pragma("user_version")? {
        SCHEMA_VERSION => {}
        version if version > SCHEMA_VERSION => return Err(StoreError::Newer(version)),
        version => return Err(StoreError::damaged(format_args!("there was never a schema {version}"))),
    }
    // A view in a table's place, or a trigger, would run the file's own SQL, perhaps for ever.
    let mut is_table = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?1 AND rootpage > 0")?;
    for table in TABLES {
        if !is_table.exists([table])? {
            return Err(StoreError::damaged(format_args!("the table {table} is missing")));
        }
    }
    if let Some(trigger) = first("SELECT name FROM sqlite_schema WHERE type = 'trigger'")? {
        return Err(StoreError::damaged(format_args!("it has a trigger, {trigger}, and Swingy has none")));
    }
    if let Some(fault) = first("PRAGMA quick_check(1)")?.filter(|verdict| verdict != "ok") {
        return Err(StoreError::damaged(fault));
    }
    match first("PRAGMA foreign_key_check")? {
        Some(table) => Err(StoreError::damaged(format_args!("a row of {table} belongs to nobody"))),
        None => Ok(()),
    }
}
