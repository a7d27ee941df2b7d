//! The connections, and what this copy remembers of the book.

use std::sync::Arc;

use booking::deposit::Till;
use sqlx::PgPool;
use tokio::sync::Notify;

use super::{DayQueues, day_cache, flagged_days, last_write, refused_holds};

/// Bookings in PostgreSQL.
#[derive(Clone)]
pub struct PostgresStore {
    pub(super) pool: PgPool,
    /// Told when this process may have made a message due.
    pub(super) mail_bell: Arc<Notify>,
    /// Told when it may have made a call to Stripe due.
    pub(crate) stripe_bell: Arc<Notify>,
    pub(super) till: Till,
    pub(super) days: Arc<day_cache::DayCache>,
    pub(super) flagged: Arc<flagged_days::FlaggedDays>,
    pub(super) writers: Arc<DayQueues>,
    pub(super) refused_holds: Arc<refused_holds::RefusedHolds>,
    pub(super) last_write: Arc<last_write::LastWrite>,
}
