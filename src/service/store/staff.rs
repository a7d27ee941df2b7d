//! The staff, and everyone's sign-ins. Only hashes of passphrases and tokens come here.

use api::wire::Member;
use booking::host::StaffName;

use super::PostgresStore;

/// Whoever is signed in.
#[derive(Clone)]
pub enum Caller {
    Owner,
    /// A member of staff, by name.
    Staff(String),
}

impl Caller {
    /// The name that goes into a history, if it is not the host's.
    pub fn staff_name(&self) -> Option<&str> {
        match self {
            Self::Owner => None,
            Self::Staff(name) => Some(name),
        }
    }
}

impl PostgresStore {
    pub(crate) async fn staff(&self) -> sqlx::Result<Vec<Member>> {
        let rows = sqlx::query_as("SELECT id, name FROM staff ORDER BY name_key").fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(id, name)| Member { id, name }).collect())
    }

    /// `None` if someone already has the name.
    pub(crate) async fn add_member(&self, name: &str, passphrase_hash: &str) -> sqlx::Result<Option<Member>> {
        const SQL: &str = "INSERT INTO staff (name, name_key, passphrase_hash) VALUES ($1, $2, $3) \
            ON CONFLICT (name_key) DO NOTHING RETURNING id";
        let insert = sqlx::query_scalar(SQL).bind(name).bind(StaffName::key_of(name)).bind(passphrase_hash);
        Ok(insert.fetch_optional(&self.pool).await?.map(|id| Member { id, name: name.into() }))
    }

    /// It ends their sign-ins. Returns whether they are on the staff.
    pub(crate) async fn set_passphrase_hash(&self, id: i64, hash: &str) -> sqlx::Result<bool> {
        let mut transaction = super::begin(&self.pool).await?;
        // The update waits for any sign-in that is being stored, so the statement after it sees that one too.
        let update = sqlx::query("UPDATE staff SET passphrase_hash = $2 WHERE id = $1").bind(id).bind(hash);
        let is_member = update.execute(&mut *transaction).await?.rows_affected() > 0;
        sqlx::query("DELETE FROM sessions WHERE staff = $1").bind(id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(is_member)
    }

    /// Their sign-ins go with them.
    pub(crate) async fn remove_member(&self, id: i64) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM staff WHERE id = $1").bind(id).execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn passphrase_hash(&self, name: &str) -> sqlx::Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT passphrase_hash FROM staff WHERE name_key = $1");
        query.bind(StaffName::key_of(name)).fetch_optional(&self.pool).await
    }

    pub(crate) async fn admit_owner(&self, token_hash: &str, minutes: u16) -> sqlx::Result<()> {
        const SQL: &str = "INSERT INTO sessions (token_hash, expires) VALUES ($1, now() + $2 * INTERVAL '1 minute')";
        sqlx::query(SQL).bind(token_hash).bind(i32::from(minutes)).execute(&self.pool).await.map(drop)
    }

    /// Returns the name as the owner wrote it. `None` if they were removed, or given another passphrase, while
    /// `checked_hash` was being checked.
    pub(crate) async fn admit_member(
        &self,
        token_hash: &str,
        minutes: u16,
        name: &str,
        checked_hash: Option<&str>,
    ) -> sqlx::Result<Option<String>> {
        const SQL: &str = "WITH \
            member AS (SELECT id, name FROM staff WHERE name_key = $3 AND passphrase_hash = $4 FOR SHARE), \
            admitted AS (INSERT INTO sessions (token_hash, expires, staff) \
                SELECT $1, now() + $2 * INTERVAL '1 minute', id FROM member) \
            SELECT name FROM member";
        let admit = sqlx::query_scalar(SQL).bind(token_hash).bind(i32::from(minutes));
        admit.bind(StaffName::key_of(name)).bind(checked_hash).fetch_optional(&self.pool).await
    }

    /// Whose token it is, if it is still good.
    pub(crate) async fn caller(&self, token_hash: &str) -> sqlx::Result<Option<Caller>> {
        const SQL: &str = "SELECT name FROM sessions LEFT JOIN staff ON staff.id = sessions.staff \
            WHERE token_hash = $1 AND expires > now()";
        let name: Option<Option<String>> = sqlx::query_scalar(SQL).bind(token_hash).fetch_optional(&self.pool).await?;
        Ok(name.map(|name| name.map_or(Caller::Owner, Caller::Staff)))
    }

    pub(crate) async fn end_session(&self, token_hash: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(token_hash).execute(&self.pool).await.map(drop)
    }
}
