//! The classes of PostgreSQL's advisory locks. Copies of different releases may meet, so a number never changes.
//! Class 10 is the shared tables', which a trigger takes.

use sqlx::PgConnection;

#[derive(Clone, Copy)]
pub(crate) enum Lock {
    Migrations = 0,
    /// One day's bookings. Days are locked in order, and before any visitor.
    Day = 1,
    /// A phone number, an email address or a network address.
    Visitor = 2,
    /// The count of Trading Post's worlds.
    Worlds = 5,
    /// The mail to one address.
    Mailbox = 9,
}

impl Lock {
    /// Waits for the one lock of this class, and holds it until the transaction ends.
    pub async fn take(self, transaction: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query("SELECT pg_advisory_xact_lock($1, 0)").bind(self as i32).execute(transaction).await.map(drop)
    }

    /// Takes the lock that has this name within the class, until the transaction ends.
    pub async fn take_for(self, name: &str, transaction: &mut PgConnection) -> sqlx::Result<()> {
        let query = sqlx::query("SELECT pg_advisory_xact_lock($1, hashtext($2))").bind(self as i32).bind(name);
        query.execute(transaction).await.map(drop)
    }
}
