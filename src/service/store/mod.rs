//! The book in PostgreSQL.

mod write;

pub use write::{Extras, Recipient};

use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgPoolOptions;
use sqlx::{PgExecutor, PgPool, SqlSafeStr};

use crate::booking::rules::desk::{HostCommand, search_wanted};
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold};
use crate::booking::store::{HostStore, Listing, MOST_FOUND, Query, Store, StoreError};
use crate::time::Date;
use crate::versioned;

/// Each stays as it is once released. sqlx refuses a database that has one which is not listed here.
const MIGRATIONS: &[(i64, &str, &str)] = &[(1, "book", include_str!("../migrations/0001_book.sql"))];

/// How long a request waits for a connection before it is told to try again.
const PATIENCE: Duration = Duration::from_secs(5);

/// Bookings in PostgreSQL.
#[derive(Clone)]
pub struct PostgresStore {
    pool: PgPool,
}

impl PostgresStore {
    /// Connects, and brings the tables up to date.
    pub async fn connect(url: &str, connections: u32) -> Result<Self, sqlx::Error> {
        let options = PgPoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE);
        // A busy connection is known to be alive, so only one that has been idle is pinged.
        let options = options.test_before_acquire(false).before_acquire(|connection, history| {
            Box::pin(async move {
                if history.idle_for > Duration::from_secs(1) {
                    sqlx::Connection::ping(connection).await?;
                }
                Ok(true)
            })
        });
        let pool = options.connect(url).await?;
        let migrations = MIGRATIONS.iter().map(|&(version, name, sql)| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        Migrator::with_migrations(migrations.collect()).run(&pool).await?;
        Ok(Self { pool })
    }

    /// The connections, for the service's other tables.
    pub fn pool(&self) -> &PgPool {
        &self.pool
    }
}

impl Store for PostgresStore {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        holds_around(&self.pool, date).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        find(&self.pool, "SELECT record FROM bookings WHERE id = $1", id).await
    }

    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context, Extras::default()).await
    }
}

impl HostStore for PostgresStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let query = match query {
            Query::Day(date) => {
                sqlx::query_scalar("SELECT record FROM bookings WHERE day = $1 + DATE '1970-01-01' ORDER BY during")
                    .bind(date.days_since_1970())
            }
            Query::Search(words) => sqlx::query_scalar(
                "SELECT record FROM bookings WHERE $1 <> '' AND strpos(search, $1) > 0 ORDER BY during DESC LIMIT $2",
            )
            .bind(search_wanted(words))
            .bind(MOST_FOUND as i64),
            Query::Everything => sqlx::query_scalar("SELECT record FROM bookings ORDER BY during"),
        };
        Ok(listing(&query.fetch_all(&self.pool).await?))
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context, Extras::default()).await
    }
}

fn listing(records: &[String]) -> Listing {
    records.iter().map(|record| versioned::decode(record)).collect()
}

async fn find(database: impl PgExecutor<'_>, sql: &'static str, id: &BookingId) -> Result<Option<Booking>, StoreError> {
    // PostgreSQL's text cannot hold a NUL, so no booking has one in its id.
    if id.0.contains('\0') {
        return Ok(None);
    }
    let record: Option<String> = sqlx::query_scalar(sql).bind(&id.0).fetch_optional(database).await?;
    Ok(record.as_deref().map(versioned::decode).transpose()?)
}

async fn holds_around(database: impl PgExecutor<'_>, date: Date) -> Result<Vec<Hold>, StoreError> {
    let sql = "SELECT record FROM bookings \
               WHERE holds_tables AND day BETWEEN $1 - 1 + DATE '1970-01-01' AND $1 + 1 + DATE '1970-01-01' ORDER BY during";
    listing(&sqlx::query_scalar(sql).bind(date.days_since_1970()).fetch_all(database).await?).holds()
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        // Its message leaves out the detail in which PostgreSQL quotes the row.
        tracing::error!(%error, "the database failed");
        Self::Unavailable("The book cannot be opened just now. Please try again.".into())
    }
}
