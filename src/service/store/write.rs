//! Storing a change, with the messages and the calls to Stripe that its events owe.
//!
//! Each write holds the lock of every day that it touches, so one day's writes take turns and different days' do not.
//! Where two days' services meet after midnight, the exclusion constraint sends the later write round again.

use base::time::Date;
use base::{json, versioned};
use booking::deposit::{StripeCall, Till};
use booking::store::StoreError;
use booking::store::transaction::{self, NotStored, Scope, Storage};
use booking::{
    Actor, Booking, BookingId, Change, Context, DayBook, Decide, Hold, News, Status, VisitorBookings, Write, WriteKind,
};
use seating::Engine;
use sqlx::{PgConnection, Postgres, Transaction};
use tokio::runtime::{Handle, RuntimeFlavor};

use super::columns::{Row, changing_columns, row_from_json};
use super::transaction::{Turn, begin_on, patiently};
use super::{Extras, PostgresStore, Recipient, calls, columns, holder, read, unavailable, visitors};

/// PostgreSQL's codes for a unique violation, an exclusion violation, a deadlock and a lock that was not had in time.
const RACES: [&str; 4] = ["23505", "23P01", "40P01", "55P03"];

/// A little longer than the desk offers Undo.
pub(super) const UNDO_SECONDS: i32 = 15;

/// Wraps a statement that writes the row `new`, so that it adds the events `$2` and queues the last of them for `$3`,
/// in `$4` seconds. `$5` is what the guest knew before, if their message tells of all that has changed since.
/// `$6` is who sent the command.
macro_rules! with_events {
    ($($write:expr),+) => {
        concat!(
            "WITH new AS (",
            row_from_json!(),
            "), written AS (",
            $($write),+,
            " RETURNING bookings.id), happened AS (INSERT INTO events (booking, event) SELECT id, event \
             FROM written, unnest($2::text[]) WITH ORDINALITY AS given (event, place) ORDER BY place RETURNING booking, id) \
             INSERT INTO outbox (booking, event, recipient, due, told, sender_hash) \
             SELECT booking, id, recipient, now() + $4 * INTERVAL '1 second', CASE recipient WHEN 'guest' THEN $5::text END, $6 \
             FROM (SELECT * FROM happened ORDER BY id DESC LIMIT 1) AS last, unnest($3::text[]) AS recipient"
        )
    };
}

const INSERT: &str =
    with_events!("INSERT INTO bookings (id, reference, retry_key, ", changing_columns!(), ") SELECT * FROM new");
const UPDATE: &str = with_events!(
    "UPDATE bookings SET (",
    changing_columns!(),
    ") = (SELECT ",
    changing_columns!(),
    " FROM new) WHERE id = (SELECT id FROM new)"
);
/// Takes back the message that waits for Undo, if there is one. It returns what the guest knew before that, and the
/// booking as it is stored.
const UNSEND: &str = "WITH unsent AS (DELETE FROM outbox WHERE booking = $1 AND told IS NOT NULL AND attempts = 0 \
    AND due > now() AND pause IS NULL RETURNING id, told) \
    SELECT (SELECT told FROM unsent ORDER BY id LIMIT 1), record FROM bookings WHERE id = $1";
const FORGET: &str = "WITH unsent AS (DELETE FROM outbox WHERE booking = $1 AND kind = 'mail'), \
    refused AS (DELETE FROM mail_refusals WHERE booking = $1) DELETE FROM events WHERE booking = $1";

impl PostgresStore {
    /// Decides a command and stores the result with its extras, wholly or not at all.
    pub async fn apply(
        &self,
        id: &BookingId,
        command: &(impl Decide + Sync),
        context: Context<'_>,
        extras: Extras<'_>,
    ) -> Result<Booking, StoreError> {
        let by = extras.staff.map_or_else(|| command.actor(), |name| Actor::Staff(name.into()));
        let booking = transaction::apply_as(&Writer { store: self, extras }, by, id, command, context).await?;
        if !extras.tell.is_empty() {
            self.wake_mail();
        }
        Ok(booking)
    }
}

pub(super) struct Writer<'a> {
    pub store: &'a PostgresStore,
    pub extras: Extras<'a>,
}

/// A transaction, and this copy's turn at each of its days.
pub(super) struct Writing {
    pub transaction: Transaction<'static, Postgres>,
    _turns: Vec<Turn>,
}

impl Storage for Writer<'_> {
    type Transaction = Writing;

    const ENGINE: Engine = Engine {
        seat: |places, parties| off_the_runtime(|| seating::seat(places, parties)),
        fits: |places, parties| off_the_runtime(|| seating::fits(places, parties)),
    };

    fn till(&self) -> Till {
        self.store.till
    }

    async fn begin(&self, scope: &Scope) -> Result<(Writing, DayBook), StoreError> {
        let days = scope.days();
        let mut turns = Vec::new();
        for &day in &days {
            turns.push(self.store.writers.turn(day).await);
        }
        let (mut transaction, visitor_bookings) =
            patiently(&self.store.pool, || self.lock(scope, &days)).await.map_err(unavailable)?;
        let book = self.read(&mut transaction, scope, !scope.may_skip_movable).await?;
        Ok((Writing { transaction, _turns: turns }, DayBook { visitor_bookings, ..book }))
    }

    async fn with_movable(&self, writing: &mut Writing, scope: &Scope) -> Result<Option<DayBook>, StoreError> {
        if !scope.may_skip_movable {
            return Ok(None);
        }
        self.read(&mut writing.transaction, scope, true).await.map(Some)
    }

    async fn commit(&self, writing: Writing, change: &Change) -> Result<(), NotStored> {
        let Writing { mut transaction, _turns } = writing;
        for write in &change.writes {
            self.write(&mut transaction, write).await.map_err(|error| match error.as_database_error() {
                Some(cause) if cause.constraint() == Some("bookings_reference_key") => {
                    NotStored::ReferenceInUse(write.record.booking.id.clone())
                }
                _ => explain(error),
            })?;
        }
        let mut owes_calls = false;
        for write in &change.writes {
            for call in StripeCall::owed_by(write) {
                calls::queue(&mut transaction, &write.record.booking.id, &call).await.map_err(explain)?;
                owes_calls = true;
            }
        }
        transaction.commit().await.map_err(|error| match explain(error) {
            NotStored::Failed(StoreError::Unavailable(cause)) => NotStored::Failed(StoreError::Unanswered(cause)),
            other => other,
        })?;
        if owes_calls {
            self.store.stripe_bell.notify_one();
        }
        Ok(())
    }
}

/// A full floor keeps the engine too long for a thread that other requests are waiting on.
fn off_the_runtime<T>(work: impl FnOnce() -> T) -> T {
    match Handle::current().runtime_flavor() {
        RuntimeFlavor::MultiThread => tokio::task::block_in_place(work),
        _ => work(),
    }
}

impl Writer<'_> {
    async fn read(
        &self,
        database: &mut PgConnection,
        scope: &Scope,
        with_movable: bool,
    ) -> Result<DayBook, StoreError> {
        let mut book = read::day_book(database, scope, self.extras.retry_key).await?;
        if with_movable {
            read::add_movable(database, scope, &mut book).await.map_err(unavailable)?;
        }
        let left_behind = read::left_behind(&mut *database, &scope.left_behind).await;
        book.add_allocations(left_behind.and_then(columns::allocations).map_err(unavailable)?);
        if let Some(holder) = self.extras.holder {
            let held = holder::of_others(database, holder, &scope.days()).await.map_err(unavailable)?;
            book.allocations.extend(Hold::allocations(&held, &book.allocations));
        }
        Ok(book)
    }

    async fn lock(
        &self,
        scope: &Scope,
        days: &[Date],
    ) -> sqlx::Result<(Transaction<'static, Postgres>, VisitorBookings)> {
        let mut transaction = begin_on(&self.store.pool, days).await?;
        let visitor_bookings = match &scope.visitor {
            Some((visitor, first)) => visitors::read(&mut transaction, visitor, *first, &self.extras).await?,
            None if scope.with_waitlists => visitors::waiting_on(&mut transaction, days).await?,
            None => VisitorBookings::default(),
        };
        Ok((transaction, visitor_bookings))
    }

    async fn write(&self, database: &mut PgConnection, write: &Write) -> sqlx::Result<()> {
        if write.kind == WriteKind::Erase {
            sqlx::query(FORGET).bind(&write.record.booking.id.0).execute(&mut *database).await?;
        }
        if let (WriteKind::Insert, Some(address_hash)) = (write.kind, self.extras.address_hash) {
            visitors::add_origin(database, address_hash).await?;
        }
        if let (WriteKind::Insert, Some(holder)) = (write.kind, self.extras.holder) {
            holder::release(database, holder).await?;
        }
        let events = write.new_events();
        let mut told = self.extras.tell.to_vec();
        told.retain(|recipient| events.last().is_some_and(|last| recipient.is_told_of(last)));
        let known = self.known_to_guest(database, write).await?;
        if let Some(known) = &known {
            let booking = &write.record.booking;
            // A seated party is told nothing, but seating it may be undone too.
            let is_owed = News::between(known, booking).is_some() || booking.status == Status::Arrived;
            told.retain(|recipient| *recipient != Recipient::Guest);
            told.extend((is_owed && !booking.contact.email.is_empty()).then_some(Recipient::Guest));
        }
        let query = sqlx::query(if write.kind == WriteKind::Insert { INSERT } else { UPDATE })
            .bind(json::write(&Row::of(&write.record, self.extras.retry_key)))
            .bind(events.iter().map(versioned::encode).collect::<Vec<_>>())
            .bind(told.iter().map(|recipient| recipient.name()).collect::<Vec<_>>())
            .bind(if self.extras.may_be_undone && known.is_some() { UNDO_SECONDS } else { 0 })
            .bind(known.as_ref().map(versioned::encode))
            .bind(self.extras.sender_hash);
        query.execute(database).await.map(drop)
    }

    /// The booking as its guest knows it, if one message is to tell of all that has changed since. So it is for what the
    /// staff change, and for whatever follows a message that is still waiting for Undo, which is taken back.
    async fn known_to_guest(&self, database: &mut PgConnection, write: &Write) -> sqlx::Result<Option<Booking>> {
        let is_mailed = matches!(write.kind, WriteKind::Update { .. }) && self.extras.tell.contains(&Recipient::Guest);
        let Some(event) = write.new_events().last().filter(|_| is_mailed) else { return Ok(None) };
        let is_by_staff = matches!(event.by, Actor::Staff(_));
        if !is_by_staff && event.news().is_none() {
            return Ok(None);
        }
        let unsend = sqlx::query_as(UNSEND).bind(&event.booking.id.0);
        let (waiting, stored): (Option<String>, String) = unsend.fetch_one(database).await?;
        let known = waiting.or((is_by_staff && event.news().is_some()).then_some(stored));
        Ok(known.and_then(|known| versioned::decode(&known).ok()))
    }
}

fn explain(error: sqlx::Error) -> NotStored {
    match error.as_database_error() {
        Some(cause) if cause.code().is_some_and(|code| RACES.contains(&&*code)) => NotStored::Raced,
        _ => unavailable(error).into(),
    }
}
