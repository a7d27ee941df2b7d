//! What becomes of payments, and the bookings that wait for one.

use base::time::Instant;
use base::versioned;
use booking::deposit::{HearOfPayment, PaymentNews};
use booking::store::StoreError;
use booking::{BookingId, Context};

use super::{Extras, PostgresStore, unavailable};

/// So many are lapsed at a time. The others follow at once.
const MOST_OVERDUE: i64 = 50;

impl PostgresStore {
    /// Keeps news of a payment, and tells its booking if that has the payment yet. Hearing it again alters nothing.
    pub(crate) async fn hear_of_payment(
        &self,
        intent: &str,
        news: &PaymentNews,
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        let keep = sqlx::query("INSERT INTO payment_news (intent, news) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        keep.bind(intent).bind(versioned::encode(news)).execute(&self.pool).await.map_err(unavailable)?;
        self.pass_on_news(intent, context).await
    }

    /// Tells the booking that has a payment all that has been heard of it.
    pub(super) async fn pass_on_news(&self, intent: &str, context: Context<'_>) -> Result<(), StoreError> {
        const SQL: &str = "SELECT id, ARRAY(SELECT news FROM payment_news WHERE intent = $1) FROM bookings \
            WHERE intents <> '{}' AND intents @> ARRAY[$1]";
        let rows: Vec<(String, Vec<String>)> =
            sqlx::query_as(SQL).bind(intent).fetch_all(&self.pool).await.map_err(unavailable)?;
        for (id, stored) in rows.into_iter().filter(|(_, stored)| !stored.is_empty()) {
            let news = stored.iter().filter_map(|news| versioned::decode(news).ok()).collect();
            self.apply(&BookingId(id), &HearOfPayment { intent: intent.into(), news }, context, Extras::default())
                .await?;
        }
        Ok(())
    }

    /// The bookings whose time to pay is up, and whether any other is waiting for its money.
    pub(crate) async fn overdue(&self, now: Instant) -> sqlx::Result<(Vec<BookingId>, bool)> {
        const SQL: &str = "SELECT ARRAY(SELECT id FROM bookings WHERE pay_by <= $1 ORDER BY pay_by LIMIT $2), \
            EXISTS (SELECT FROM bookings WHERE pay_by IS NOT NULL)";
        let (ids, has_any): (Vec<String>, bool) =
            sqlx::query_as(SQL).bind(now.0).bind(MOST_OVERDUE).fetch_one(&self.pool).await?;
        Ok((ids.into_iter().map(BookingId).collect(), has_any))
    }
}
