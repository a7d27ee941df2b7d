//! What a failure of the database is to those who use the book.

use base::t;
use booking::store::StoreError;

/// Logs the failure, and gives the words that a guest may read.
pub fn unavailable(error: sqlx::Error) -> StoreError {
    // Its message leaves out the detail in which PostgreSQL quotes the row.
    tracing::error!(%error, "the database failed");
    StoreError::Unavailable(t!("The book cannot be opened just now. Please try again.").into())
}
