//! The key that all copies share.

use super::PostgresStore;

impl PostgresStore {
    /// The stored key. At the first start, that is `fresh`.
    pub(crate) async fn secret_key(&self, fresh: &[u8]) -> sqlx::Result<Vec<u8>> {
        sqlx::query("INSERT INTO secret (key) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(fresh)
            .execute(&self.pool)
            .await?;
        sqlx::query_scalar("SELECT key FROM secret").fetch_one(&self.pool).await
    }
}
