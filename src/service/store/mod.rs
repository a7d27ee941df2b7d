//! The book in PostgreSQL.

mod availability;
mod backup;
pub(crate) mod calls;
mod clock;
mod columns;
mod date;
mod day_cache;
mod export;
mod extras;
mod failure;
mod flagged;
mod flagged_days;
mod guests;
mod health;
mod holder;
mod holds;
mod lapsed;
mod last_write;
mod locks;
pub(crate) mod mail_status;
pub(crate) mod outbox;
mod payment_news;
mod payments;
mod postgres;
mod rates;
mod read;
mod refused_holds;
mod reminders;
mod search;
mod secret;
mod site;
mod staff;
mod transaction;
mod undecided;
mod visitors;
mod waitlist;
pub(crate) mod worlds;
mod write;

pub(crate) use failure::unavailable;
pub(crate) use lapsed::Cutoffs;

pub(super) use day_cache::Stamp;
pub(super) use export::Days;
pub use extras::{Extras, Recipient};
pub use holder::Holder;
pub(super) use locks::Lock;
pub use postgres::PostgresStore;
pub(super) use read::picked_from;
pub(super) use site::Published;
pub(super) use staff::Caller;
pub(super) use transaction::{DayQueues, begin};

use std::sync::Arc;
use std::time::Duration;

use base::time::Date;
use booking::deposit::Till;
use booking::host::HostCommand;
use booking::store::guests::{after_managing, with_cards};
use booking::store::{HostStore, Listing, Query, Store, StoreError};
use booking::{Booking, BookingId, Command, Context, Occupancy, Record};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{PgPool, SqlSafeStr};

/// Each stays as it is once released. sqlx refuses a database that has one which is not listed here.
const MIGRATIONS: &[(i64, &str, &str)] = &[
    (1, "book", include_str!("../migrations/0001_book.sql")),
    (2, "history", include_str!("../migrations/0002_history.sql")),
    (3, "visitors", include_str!("../migrations/0003_visitors.sql")),
    (4, "seating", include_str!("../migrations/0004_seating.sql")),
    (5, "trade", include_str!("../migrations/0005_trade.sql")),
    (6, "holds", include_str!("../migrations/0006_holds.sql")),
    (7, "seated", include_str!("../migrations/0007_seated.sql")),
    (8, "people", include_str!("../migrations/0008_people.sql")),
    (9, "mail", include_str!("../migrations/0009_mail.sql")),
    (10, "waitlist", include_str!("../migrations/0010_waitlist.sql")),
    (11, "deposits", include_str!("../migrations/0011_deposits.sql")),
    (12, "site", include_str!("../migrations/0012_site.sql")),
    (13, "guests", include_str!("../migrations/0013_guests.sql")),
    (14, "fairness", include_str!("../migrations/0014_fairness.sql")),
    (15, "seats", include_str!("../migrations/0015_seats.sql")),
    (16, "moved_events", include_str!("../migrations/0016_moved_events.sql")),
    (17, "terrace", include_str!("../migrations/0017_terrace.sql")),
];

/// How long a chore waits for a connection. A request's deadline comes sooner.
const TIMEOUT: Duration = Duration::from_secs(5);

impl PostgresStore {
    /// Connects, and brings the tables up to date.
    pub async fn connect(url: &str, connections: u32) -> Result<Self, sqlx::Error> {
        let options = PgPoolOptions::new().max_connections(connections).acquire_timeout(TIMEOUT);
        // A busy connection is known to be alive, so only one that has been idle is pinged.
        let options = options.test_before_acquire(false).before_acquire(|connection, history| {
            Box::pin(async move {
                if history.idle_for > Duration::from_secs(1) {
                    sqlx::Connection::ping(connection).await?;
                }
                Ok(true)
            })
        });
        let pool = options.connect_with(connect_options(url)?).await?;
        migrate(&pool).await?;
        columns::derive_again(&pool).await?;
        guests::derive_keys(&pool).await?;
        Ok(Self {
            pool,
            till: Till::ByLink,
            mail_bell: Arc::default(),
            stripe_bell: Arc::default(),
            days: Arc::default(),
            flagged: Arc::default(),
            writers: Arc::default(),
            refused_holds: Arc::default(),
            last_write: Arc::default(),
        })
    }

    /// The same book, taking money in another way.
    pub fn with_till(self, till: Till) -> Self {
        Self { till, ..self }
    }

    /// The connections, for the service's other tables.
    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// Has the outbox looked at now. Call it after the commit that queues a message.
    pub(super) fn wake_mail(&self) {
        self.mail_bell.notify_one();
    }

    pub(super) async fn mail_woken(&self) {
        self.mail_bell.notified().await;
    }
}

/// PgBouncer refuses the start-up parameter that sqlx sends unless told not to. No float is stored.
pub(super) fn connect_options(url: &str) -> sqlx::Result<PgConnectOptions> {
    Ok(url.parse::<PgConnectOptions>()?.extra_float_digits(None))
}

/// One transaction under a lock of its own, since a pooler in transaction mode cannot keep a session's lock.
async fn migrate(pool: &PgPool) -> sqlx::Result<()> {
    let migrations = MIGRATIONS.iter().map(|&(version, name, sql)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    migrator.set_locking(false);
    let mut transaction = begin(pool).await?;
    Lock::Migrations.take(&mut transaction).await?;
    migrator.run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await
}

impl Store for PostgresStore {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        self.occupancies_at(&self.stamp_of_days(date, None).await.map_err(unavailable)?).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        read::booking(&self.pool, id).await
    }

    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context, Extras::default()).await
    }
}

impl HostStore for PostgresStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        with_cards(self, query, read::listing(&self.pool, query).await?).await
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        read::record(&self.pool, id).await
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        let booking = self.apply(id, command, context, Extras::default()).await?;
        after_managing(self, command, booking, context).await
    }
}

#[test]
fn every_migration_in_the_folder_is_listed() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).into_iter().flatten();
    assert_eq!(files.count(), MIGRATIONS.len());
}
