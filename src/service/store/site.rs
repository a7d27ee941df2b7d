//! What the owner publishes: versions of the XML, and pictures. And the dishes that the desk has marked.

use api::wire::site::SiteVersion;
use base::time::Instant;
use restaurant::document::Files;

use super::PostgresStore;

/// The newest version's number, which is 0 if there is none, and the dishes that are sold out.
#[derive(Clone, Default, PartialEq)]
pub struct Published {
    pub version: i64,
    pub sold_out: Vec<String>,
}

impl PostgresStore {
    pub(crate) async fn published(&self) -> sqlx::Result<Published> {
        const SQL: &str =
            "SELECT coalesce(max(id), 0), ARRAY(SELECT dish FROM sold_out ORDER BY dish) FROM site_versions";
        let (version, sold_out) = sqlx::query_as(SQL).fetch_one(&self.pool).await?;
        Ok(Published { version, sold_out })
    }

    /// `None` if there is no such version, or it has no files of its own.
    pub(crate) async fn site_files(&self, version: i64) -> sqlx::Result<Option<Files>> {
        let query = sqlx::query_as("SELECT restaurant, menu FROM site_versions WHERE id = $1 AND menu IS NOT NULL");
        Ok(query.bind(version).fetch_optional(&self.pool).await?.map(|(restaurant, menu)| Files { restaurant, menu }))
    }

    pub(crate) async fn site_versions(&self) -> sqlx::Result<Vec<SiteVersion>> {
        const SQL: &str =
            "SELECT id, extract(epoch FROM published)::bigint, note, menu IS NULL FROM site_versions ORDER BY id DESC";
        let version =
            |(id, seconds, note, follows_folder)| SiteVersion { id, published: Instant(seconds), note, follows_folder };
        Ok(sqlx::query_as(SQL).fetch_all(&self.pool).await?.into_iter().map(version).collect())
    }

    /// Adds a version, unless someone else has just taken its number.
    pub(crate) async fn add_site_version(&self, version: &SiteVersion, files: Option<&Files>) -> sqlx::Result<bool> {
        let query = sqlx::query(
            "INSERT INTO site_versions (id, published, note, restaurant, menu) \
             VALUES ($1, to_timestamp($2), $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(version.id)
        .bind(version.published.0)
        .bind(&version.note)
        .bind(files.map(|files| &files.restaurant))
        .bind(files.map(|files| &files.menu));
        Ok(query.execute(&self.pool).await?.rows_affected() == 1)
    }

    pub(crate) async fn picture(&self, address: &str) -> sqlx::Result<Option<Vec<u8>>> {
        sqlx::query_scalar("SELECT bytes FROM pictures WHERE address = $1")
            .bind(address)
            .fetch_optional(&self.pool)
            .await
    }

    /// Returns whether the picture is now there. It is not, if all of them would come to more than `room` bytes.
    pub(crate) async fn add_picture(&self, address: &str, bytes: &[u8], room: i64) -> sqlx::Result<bool> {
        const SQL: &str = "INSERT INTO pictures (address, bytes) SELECT $1, $2 \
            WHERE (SELECT coalesce(sum(length(bytes)), 0) FROM pictures) + length($2) <= $3 ON CONFLICT DO NOTHING";
        sqlx::query(SQL).bind(address).bind(bytes).bind(room).execute(&self.pool).await?;
        Ok(self.picture(address).await?.is_some_and(|stored| stored == bytes))
    }

    pub(crate) async fn mark_sold_out(&self, dish: &str, is_sold_out: bool) -> sqlx::Result<()> {
        let sql = if is_sold_out {
            "INSERT INTO sold_out (dish) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM sold_out WHERE dish = $1"
        };
        sqlx::query(sql).bind(dish).execute(&self.pool).await.map(drop)
    }
}
