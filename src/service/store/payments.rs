//! The provider's payments. Each is kept as it arrives, and then settled once: put on a booking, or set aside.

use base::money::Cents;
use base::t;
use base::time::Instant;
use booking::deposit::{Debit, DropTestPayments, HearOfDebit, Pay, Payment, StrayPayment, Till};
use booking::store::StoreError;
use booking::store::transaction::{self, NotStored, Scope, Storage};
use booking::{Actor, Booking, BookingId, Change, Context, DayBook, Record, Refusal};
use exchange::stripe::{PaidSession, SessionNews};

use super::write::Writer;
use super::{Extras, Holder, PostgresStore, Recipient, unavailable};

/// The most that are listed at once.
const MOST_STRAYS: i64 = 100;

const SETTLE: &str = "UPDATE payments SET is_settled = true, named = '', booking = $2 WHERE id = $1 AND NOT is_settled";

impl PostgresStore {
    /// Takes in what has come of a session. Hearing of it again alters nothing.
    pub(crate) async fn hear_of_session(
        &self,
        news: &SessionNews,
        tell: &[Recipient],
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        let outcome = match news {
            SessionNews::Paid(session) => self.receive_payment(session, tell, context).await,
            SessionNews::Debit { debit, named } => self.note_debit(debit, named, context).await,
        };
        match outcome {
            // It is settled already, or it waits for the host.
            Err(StoreError::Declined(_) | StoreError::Refused(_) | StoreError::Unreadable(_)) => Ok(()),
            outcome => outcome,
        }
    }

    async fn note_debit(&self, debit: &Debit, named: &str, context: Context<'_>) -> Result<(), StoreError> {
        self.apply(&self.named(named).await?, &HearOfDebit(debit.clone()), context, Extras::default()).await.map(drop)
    }

    /// The booking that has this reference or id.
    async fn named(&self, named: &str) -> Result<BookingId, StoreError> {
        const SQL: &str = "SELECT id FROM bookings WHERE id = $1 OR reference IN ($1, upper($1)) ORDER BY id LIMIT 1";
        let id = sqlx::query_scalar(SQL).bind(storable(named.trim())).fetch_optional(&self.pool).await;
        Ok(BookingId(id.map_err(unavailable)?.ok_or(Refusal::UnknownBooking)?))
    }

    /// Keeps a payment, and puts it on the booking that it names if there is one.
    async fn receive_payment(
        &self,
        session: &PaidSession,
        tell: &[Recipient],
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        const KEEP: &str = "INSERT INTO payments (id, currency, amount, received, named, is_test, intent) \
            VALUES ($1, $2, $3, to_timestamp($4), $5, $6, $7) ON CONFLICT DO NOTHING";
        let PaidSession { payment, named } = session;
        let keep = sqlx::query(KEEP)
            .bind(&payment.id)
            .bind(&payment.currency)
            .bind(stored_amount(payment))
            .bind(context.now.0)
            .bind(named)
            .bind(payment.is_test())
            .bind(&payment.intent);
        keep.execute(&self.pool).await.map_err(unavailable)?;
        if !payment.is_test() {
            self.take_back_test_payments(context).await?;
        }
        self.assign_payment(&payment.id, named, Actor::House, tell, context).await.map(drop)
    }

    /// Has the payments that came with a backup treated as those that came from the provider, so that this book too
    /// knows which were tests, and whether real money has come.
    pub(crate) async fn note_restored_payments(
        &self,
        restored: &[Record],
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        const KEEP: &str = "INSERT INTO payments (id, currency, amount, received, named, is_test, is_settled, booking) \
            VALUES ($1, $2, $3, to_timestamp($4), '', $6, true, $5) \
            ON CONFLICT (id) DO UPDATE SET booking = $5 WHERE payments.is_test AND payments.is_settled \
            RETURNING NOT is_test OR EXISTS (SELECT FROM payments WHERE NOT is_test)";
        let mut is_live = false;
        for Record { booking, .. } in restored {
            let payments = booking.deposit.iter().flat_map(|deposit| &deposit.payments);
            for payment in payments.filter(|own| !own.is_by_hand()) {
                let keep = sqlx::query_scalar(KEEP).bind(storable(&payment.id)).bind(storable(&payment.currency));
                let keep =
                    keep.bind(stored_amount(payment)).bind(context.now.0).bind(&booking.id.0).bind(payment.is_test());
                is_live |= keep.fetch_optional(&self.pool).await.map_err(unavailable)?.unwrap_or(false);
            }
        }
        if is_live { self.take_back_test_payments(context).await } else { Ok(()) }
    }

    /// Once real money has come, no deposit stays settled by a test.
    async fn take_back_test_payments(&self, context: Context<'_>) -> Result<(), StoreError> {
        const BOOKINGS: &str = "SELECT DISTINCT booking FROM payments WHERE is_test AND booking IS NOT NULL";
        const TAKEN: &str = "UPDATE payments SET booking = NULL WHERE is_test AND booking = $1";
        for id in
            sqlx::query_scalar(BOOKINGS).fetch_all(&self.pool).await.map_err(unavailable)?.into_iter().map(BookingId)
        {
            match self.apply(&id, &DropTestPayments, context, Extras::default()).await {
                Ok(_) | Err(StoreError::Refused(_) | StoreError::Unreadable(_)) => {}
                Err(error) => return Err(error),
            }
            sqlx::query(TAKEN).bind(&id.0).execute(&self.pool).await.map_err(unavailable)?;
        }
        Ok(())
    }

    /// Puts a payment on the booking that has this reference or id, unless it has been settled in another way.
    pub(crate) async fn assign_payment(
        &self,
        payment_id: &str,
        named: &str,
        by: Actor,
        tell: &[Recipient],
        context: Context<'_>,
    ) -> Result<Booking, StoreError> {
        const PAYMENT: &str = "SELECT currency, amount, intent, extract(epoch FROM received)::bigint, is_test, \
            is_test AND EXISTS (SELECT FROM payments WHERE NOT is_test) FROM payments WHERE id = $1";
        let found =
            sqlx::query_as(PAYMENT).bind(storable(payment_id)).fetch_optional(&self.pool).await.map_err(unavailable)?;
        let (currency, amount, intent, received, test_mode, is_worthless): (
            String,
            i64,
            Option<String>,
            i64,
            bool,
            bool,
        ) = found.ok_or_else(|| StoreError::Declined(t!("There is no such payment.").into()))?;
        if is_worthless {
            let words = t!("That was a test, and no money came. Now that real payments do, it can only be set aside.");
            return Err(StoreError::Declined(words.into()));
        }
        let id = self.named(named).await?;
        let plain = Payment::new(payment_id, &currency, Cents(amount.unsigned_abs()));
        let command = Pay { payment: Payment { test_mode, intent, received: Some(Instant(received)), ..plain }, by };
        // Money that comes late does not get a table that is held for a guest who is filling in the form.
        let holder = Holder { key_hash: None, now: context.now };
        let writer = Writer { store: self, extras: Extras { tell, holder: Some(&holder), ..Extras::default() } };
        let booking =
            transaction::apply(&Settling { writer, payment_id, booking: &id }, &id, &command, context).await?;
        // A booking that came from a backup may have had it all along, and then nothing was written.
        sqlx::query(SETTLE).bind(payment_id).bind(&id.0).execute(&self.pool).await.map_err(unavailable)?;
        self.wake_mail();
        if let Some(intent) = &command.payment.intent {
            self.pass_on_news(intent, context).await?;
        }
        Ok(booking)
    }

    /// Takes a payment off the host's list. Its row stays.
    pub(crate) async fn set_payment_aside(&self, payment_id: &str) -> Result<(), StoreError> {
        sqlx::query(SETTLE)
            .bind(storable(payment_id))
            .bind(None::<&str>)
            .execute(&self.pool)
            .await
            .map_err(unavailable)?;
        Ok(())
    }

    /// The payments that wait for the host, oldest first.
    pub(crate) async fn stray_payments(&self) -> Result<Vec<StrayPayment>, StoreError> {
        const SQL: &str = "SELECT id, currency, amount, named, extract(epoch FROM received)::bigint, is_test, \
            is_test AND EXISTS (SELECT FROM payments WHERE NOT is_test) FROM payments \
            WHERE NOT is_settled ORDER BY received, id LIMIT $1";
        let rows: Vec<(String, String, i64, String, i64, bool, bool)> =
            sqlx::query_as(SQL).bind(MOST_STRAYS).fetch_all(&self.pool).await.map_err(unavailable)?;
        let strays =
            rows.into_iter().map(|(id, currency, amount, named, received, test_mode, is_worthless)| StrayPayment {
                payment: Payment { test_mode, ..Payment::new(&id, &currency, Cents(amount.unsigned_abs())) },
                named,
                received: Instant(received),
                is_worthless,
            });
        Ok(strays.collect())
    }
}

/// The book, where a write also settles a payment. So no payment reaches two bookings, whichever copies are asked.
struct Settling<'a> {
    writer: Writer<'a>,
    payment_id: &'a str,
    booking: &'a BookingId,
}

impl<'a> Storage for Settling<'a> {
    type Transaction = <Writer<'a> as Storage>::Transaction;

    const ENGINE: seating::Engine = Writer::ENGINE;

    fn till(&self) -> Till {
        self.writer.till()
    }

    async fn begin(&self, scope: &Scope) -> Result<(Self::Transaction, DayBook), StoreError> {
        self.writer.begin(scope).await
    }

    async fn commit(&self, mut writing: Self::Transaction, change: &Change) -> Result<(), NotStored> {
        let settle = sqlx::query(SETTLE).bind(self.payment_id).bind(&self.booking.0);
        let settled = settle.execute(&mut *writing.transaction).await.map_err(unavailable)?;
        if settled.rows_affected() == 0 {
            return Err(StoreError::Declined(t!("That payment has been dealt with already.").into()).into());
        }
        self.writer.commit(writing, change).await
    }
}

fn stored_amount(payment: &Payment) -> i64 {
    i64::try_from(payment.amount.0).unwrap_or(i64::MAX)
}

/// PostgreSQL's text cannot hold a NUL, so nothing is stored under a name that has one.
fn storable(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.contains('\0'))
}
