//! What the service does unasked: rereading the XML, sending mail, and forgetting what it should.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::store::Extras;
use super::{Fatal, Service, now};
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, BookingId, Contact, Context, Decision, Hold, Refusal};
use crate::booking::store::StoreError;
use crate::time::Date;

const MAIL_PAUSE: Duration = Duration::from_secs(1);
const FORGETTING_PAUSE: Duration = Duration::from_secs(600);

pub fn start(service: &Arc<Service>) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(repeat("reading the XML", service.files.pause(), Arc::clone(service), async |service| {
        Ok(service.files.refresh().await?)
    }));
    chores.spawn(repeat("sending mail", MAIL_PAUSE, Arc::clone(service), async |service| match &service.mailer {
        Some(mailer) => mailer.send_what_is_due(&service).await,
        None => Ok(()),
    }));
    chores.spawn(repeat("forgetting", FORGETTING_PAUSE, Arc::clone(service), forget));
    chores
}

/// A failure is logged when it starts, not each time that it repeats.
async fn repeat<Done>(chore: &str, pause: Duration, service: Arc<Service>, work: impl Fn(Arc<Service>) -> Done)
where
    Done: Future<Output = Result<(), Fatal>>,
{
    let mut last_error = None;
    loop {
        let error = work(Arc::clone(&service)).await.err().map(|error| error.to_string());
        if error.is_some() && error != last_error {
            tracing::error!(chore, error, "a chore failed");
        }
        last_error = error;
        tokio::time::sleep(pause).await;
    }
}

async fn forget(service: Arc<Service>) -> Result<(), Fatal> {
    let pool = service.store.pool();
    sqlx::query("DELETE FROM sessions WHERE expires < now()").execute(pool).await?;
    sqlx::query("DELETE FROM rates WHERE since < now() - INTERVAL '1 minute'").execute(pool).await?;
    let old = "SELECT id FROM bookings WHERE has_personal_details AND upper(during) < now() - $1 * INTERVAL '1 day'";
    let ids: Vec<String> = sqlx::query_scalar(old).bind(i32::from(service.settings.keep_days)).fetch_all(pool).await?;
    let context = Context { venue: &service.files.venue(), now: now(), weather: Weather::UNKNOWN };
    for id in ids {
        match service.store.apply(&BookingId(id), &Erase, context, Extras::default()).await {
            Err(StoreError::Unreadable(why)) => {
                tracing::error!(%why, "an old booking cannot be read, so it was not erased");
            }
            outcome => drop(outcome?),
        }
    }
    Ok(())
}

/// Takes the guest out of a booking. The new revision keeps an old backup from putting them back.
struct Erase;

impl Decision for Erase {
    fn date(&self, _: Option<&Booking>) -> Option<Date> {
        None
    }

    fn decide(
        &self,
        _: &BookingId,
        existing: Option<&Booking>,
        _: &[Hold],
        _: Context<'_>,
    ) -> Result<Booking, Refusal> {
        let booking = existing.ok_or(Refusal::UnknownBooking)?;
        Ok(Booking { contact: Contact::default(), ..booking.marked(booking.status) })
    }
}
