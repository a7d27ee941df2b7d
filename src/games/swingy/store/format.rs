//! What marks a database as Swingy's, and why one may be refused.

use rusqlite::ErrorCode;

/// `PRAGMA application_id`: "Swgy".
pub(super) const APPLICATION_ID: i32 = 0x5377_6779;
/// `PRAGMA user_version`. Raise it with any change to `schema.sql`, and migrate in `vet.rs`.
pub(super) const SCHEMA_VERSION: i32 = 1;
pub(super) const MOST_BYTES: usize = 16 << 20;

/// Why a database cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum StoreError {
    #[error("it is not a SQLite database")]
    NotSqlite,
    #[error("it is another program's database, not Swingy's")]
    Foreign,
    #[error("it was saved by a newer version of Swingy (schema {0}; this one reads {SCHEMA_VERSION})")]
    Newer(i32),
    #[error("it is larger than the limit of {} MB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it cannot be used just now ({0})")]
    Unavailable(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, NotADatabase, ReadOnly, SystemIoFailure};
        match error.sqlite_error_code() {
            Some(NotADatabase) => Self::NotSqlite,
            Some(CannotOpen | DatabaseBusy | DiskFull | ReadOnly | SystemIoFailure) => {
                Self::Unavailable(error.to_string())
            }
            _ => Self::damaged(error),
        }
    }
}

impl StoreError {
    /// The cause may quote the file, so it is cut short and its control codes are dropped.
    pub(super) fn damaged(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Self::Damaged(cause.chars().map(|sign| if sign.is_control() { ' ' } else { sign }).take(160).collect())
    }
}
