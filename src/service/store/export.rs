//! A listing of many days as JSON, a piece at a time, so that no size of book fills the memory.

use base::json;
use base::time::Date;
use base::versioned::{self, Unreadable};
use booking::store::guests::GuestStorage;
use booking::store::{Listing, StoreError};
use booking::{Booking, BookingId};
use futures_util::TryStreamExt;
use sqlx::PgConnection;
use tokio::sync::mpsc;

use super::date::SqlDate;
use super::read::history;
use super::{PostgresStore, unavailable};

/// A piece is sent once it has so many bytes.
const PIECE: usize = 64 * 1024;

/// The SQL for some columns of the bookings from the day `$1` to the day `$2`, either of which may be null.
macro_rules! within {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM bookings WHERE day BETWEEN coalesce($1, DATE '-infinity') AND coalesce($2, DATE 'infinity') ",
            $rest
        )
    };
}

pub(crate) type Piece = Result<String, StoreError>;

/// The days of a listing. With neither end it is the whole book, which has histories and guests' cards too.
#[derive(Clone, Copy)]
pub(crate) struct Days {
    pub first: Option<Date>,
    pub last: Option<Date>,
}

/// The object that is being written.
pub(crate) struct Export {
    pieces: mpsc::Sender<Piece>,
    text: String,
    is_first_member: bool,
    /// The ids of the bookings that are in it.
    pub ids: Vec<BookingId>,
    unreadable: Vec<Unreadable>,
}

impl PostgresStore {
    /// Sends all of a listing that grows with the book, as it was at one moment. It reads no further ahead than the
    /// caller has taken.
    pub(crate) async fn export(&self, days: Days, pieces: mpsc::Sender<Piece>) -> Result<Export, StoreError> {
        let text = String::from("{\"bookings\":[");
        let mut export = Export { pieces, text, is_first_member: true, ids: Vec::new(), unreadable: Vec::new() };
        // It takes no lock, and so may wait for a slow caller.
        let mut snapshot =
            self.pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await.map_err(unavailable)?;
        export.bookings(&mut snapshot, days).await?;
        export.open("],\"staff_notes\":{");
        export.staff_notes(&mut snapshot, days).await?;
        export.open("},\"histories\":{");
        if days.first.is_none() {
            export.histories(&mut snapshot).await?;
        }
        export.open("}");
        snapshot.commit().await.map_err(unavailable)?;
        if days.first.is_none() {
            let cards = self.cards().await?;
            export.unreadable.extend(cards.unreadable);
            export.field("guests", Some(cards.guests).filter(|cards| !cards.is_empty()));
        }
        Ok(export)
    }
}

impl Export {
    /// Adds a field that is small, if it has a value.
    pub fn field(&mut self, name: &str, value: Option<impl serde::Serialize>) {
        self.text.extend(value.map(|value| format!(",\"{name}\":{}", json::write(&value))));
    }

    /// The last piece.
    pub fn finish(self) -> String {
        format!("{},\"unreadable\":{}}}", self.text, json::write(&self.unreadable))
    }

    async fn bookings(&mut self, database: &mut PgConnection, days: Days) -> Result<(), StoreError> {
        let query = sqlx::query_scalar::<_, String>(within!("record", "ORDER BY day"));
        let mut rows = query.bind(days.first.map(SqlDate)).bind(days.last.map(SqlDate)).fetch(database);
        let mut day = Vec::<Booking>::new();
        while let Some(record) = rows.try_next().await.map_err(unavailable)? {
            let Ok(booking) = versioned::decode::<Booking>(&record).map_err(|why| self.unreadable.push(why)) else {
                continue;
            };
            if day.last().is_some_and(|last| last.sitting.date != booking.sitting.date) {
                self.day(std::mem::take(&mut day)).await?;
            }
            day.push(booking);
        }
        self.day(day).await
    }

    async fn day(&mut self, mut bookings: Vec<Booking>) -> Result<(), StoreError> {
        bookings.sort_unstable_by(Listing::order);
        for booking in bookings {
            self.member(&json::write(&booking)).await?;
            self.ids.push(booking.id);
        }
        Ok(())
    }

    async fn staff_notes(&mut self, database: &mut PgConnection, days: Days) -> Result<(), StoreError> {
        let query = sqlx::query_as::<_, (String, String)>(within!("id, staff_notes", "AND staff_notes <> ''"));
        let mut rows = query.bind(days.first.map(SqlDate)).bind(days.last.map(SqlDate)).fetch(database);
        while let Some((id, notes)) = rows.try_next().await.map_err(unavailable)? {
            self.member(&format!("{}:{}", json::write(&id), json::write(&notes))).await?;
        }
        Ok(())
    }

    async fn histories(&mut self, database: &mut PgConnection) -> Result<(), StoreError> {
        const SQL: &str =
            "SELECT id, ARRAY(SELECT event FROM events WHERE booking = bookings.id ORDER BY events.id) FROM bookings";
        let mut rows = sqlx::query_as::<_, (String, Vec<String>)>(SQL).fetch(database);
        while let Some((id, events)) = rows.try_next().await.map_err(unavailable)? {
            let events = history(&events, |why| self.unreadable.push(why));
            if !events.is_empty() {
                self.member(&format!("{}:{}", json::write(&id), json::write(&events))).await?;
            }
        }
        Ok(())
    }

    fn open(&mut self, signs: &str) {
        self.text.push_str(signs);
        self.is_first_member = true;
    }

    async fn member(&mut self, member: &str) -> Result<(), StoreError> {
        self.text.push_str(if std::mem::take(&mut self.is_first_member) { "" } else { "," });
        self.text.push_str(member);
        if self.text.len() >= PIECE {
            let sent = self.pieces.send(Ok(std::mem::take(&mut self.text))).await;
            sent.map_err(|_| StoreError::Unanswered("The download was given up.".into()))?;
        }
        Ok(())
    }
}
