//! The whole book as a backup, a line at a time.

use booking::store::StoreError;
use booking::store::guests::GuestStorage;
use exchange::backup::parts::Writer;
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;

use super::read::{EVERYTHING_BY_DAY, RecordColumns, decode_counting};
use super::{PostgresStore, unavailable};

type Line = Result<String, StoreError>;

impl PostgresStore {
    /// The bookings are those of one moment. It reads no further ahead than the caller has taken.
    pub(crate) fn backup(&self) -> impl Stream<Item = Line> + use<> {
        let (lines, mut taken) = mpsc::channel(1);
        let store = self.clone();
        tokio::spawn(async move { lines.send(store.write_backup(&lines).await).await });
        stream::poll_fn(move |context| taken.poll_recv(context))
    }

    /// Sends every line but the last, which it returns.
    async fn write_backup(&self, lines: &mpsc::Sender<Line>) -> Line {
        let mut writer = Writer::default();
        let mut rows = sqlx::query_as::<_, RecordColumns>(EVERYTHING_BY_DAY).fetch(&self.pool);
        while let Some(row) = rows.next().await {
            let record = decode_counting(row.map_err(unavailable)?, &mut writer.tally.unreadable);
            if let Some(line) = record.and_then(|record| writer.add(record)) {
                lines.send(Ok(line)).await.map_err(|_| StoreError::Unanswered("The download was given up.".into()))?;
            }
        }
        drop(rows);
        let cards = self.cards().await?;
        writer.tally.unreadable += cards.unreadable.len();
        Ok(writer.finish(cards.guests))
    }
}
