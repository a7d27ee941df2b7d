//! What the service does unasked: rereading the XML, keeping the book on its clocks, sending mail, and forgetting what it should.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::owner_files::freshen;
use super::store::{Extras, picked_from};
use super::{Fatal, Service, mail, test_clock, waitlist};
use crate::booking::rules::{Booking, BookingId, Erase, Realign};
use crate::booking::store::StoreError;
use crate::time::ClockTime;

/// Only after the database has failed. Otherwise the mailer rests by itself.
const MAIL_PAUSE: Duration = Duration::from_secs(2);
const REMINDING_PAUSE: Duration = Duration::from_secs(60);
const TEST_CLOCK_PAUSE: Duration = Duration::from_millis(25);
const LISTENING_PAUSE: Duration = Duration::from_secs(1);
/// The least time between two looks, however many writes ask for one.
const WAITLIST_PAUSE: Duration = Duration::from_millis(20);
const FORGETTING_PAUSE: Duration = Duration::from_secs(600);

pub fn start(service: &Arc<Service>) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(repeat("reading the XML", service.files.pause(), Arc::clone(service), async |service| {
        service.files.read_folder().await?;
        realign(&service).await
    }));
    if let Some(mailer) = service.mailer.clone() {
        chores.spawn(repeat("sending mail", MAIL_PAUSE, Arc::clone(service), move |service| {
            let mailer = Arc::clone(&mailer);
            async move { mailer.run(&service).await }
        }));
        chores.spawn(repeat("reminding", REMINDING_PAUSE, Arc::clone(service), async |service| {
            prepare(&service).await;
            mail::queue_reminders(&service).await
        }));
    }
    if service.settings.test_clock_file.is_some() {
        chores.spawn(repeat("reading the test's clock", TEST_CLOCK_PAUSE, Arc::clone(service), async |service| {
            test_clock::read(&service).await
        }));
    }
    chores.spawn(repeat("serving the waitlists", WAITLIST_PAUSE, Arc::clone(service), async |service| {
        service.waitlists.rest().await;
        prepare(&service).await;
        waitlist::serve_what_is_due(&service).await
    }));
    chores.spawn(repeat("forgetting", FORGETTING_PAUSE, Arc::clone(service), forget));
    chores.spawn(repeat("forgetting games", FORGETTING_PAUSE, Arc::clone(service), async |service| {
        service.rest.until_awake().await;
        service.games.forget().await
    }));
    chores.spawn(repeat("listening for games", LISTENING_PAUSE, Arc::clone(service), async |service| {
        service.games.listen().await
    }));
    chores
}

/// What a chore does before it turns to the database.
pub async fn prepare(service: &Arc<Service>) {
    service.rest.until_awake().await;
    freshen(service).await;
}

/// A failure is logged when it starts, not each time that it repeats.
async fn repeat<Done>(chore: &str, pause: Duration, service: Arc<Service>, work: impl Fn(Arc<Service>) -> Done)
where
    Done: Future<Output = Result<(), Fatal>>,
{
    let mut last_error = None;
    let mut stopped_clock = service.stopped_clock.subscribe();
    loop {
        let error = work(Arc::clone(&service)).await.err().map(|error| error.to_string());
        if error.is_some() && error != last_error {
            tracing::error!(chore, error, "a chore failed");
        }
        last_error = error;
        let _ = tokio::time::timeout(pause, stopped_clock.changed()).await;
    }
}

async fn forget(service: Arc<Service>) -> Result<(), Fatal> {
    prepare(&service).await;
    let pool = service.store.pool();
    sqlx::query("DELETE FROM sessions WHERE expires < now()").execute(pool).await?;
    sqlx::query("DELETE FROM rates WHERE since < now() - INTERVAL '1 minute'").execute(pool).await?;
    sqlx::query("DELETE FROM holds WHERE expires < to_timestamp($1)").bind(service.now().0).execute(pool).await?;
    sqlx::query("DELETE FROM origins WHERE made < now() - INTERVAL '24 hours'").execute(pool).await?;
    mail::forget_old_rations(pool).await?;
    let cutoff = service.now().plus_minutes(-i64::from(service.settings.keep_days) * i64::from(ClockTime::DAY));
    service.store.age_guests(cutoff).await?;
    let old = "SELECT id FROM bookings WHERE has_personal_details AND upper(during) < to_timestamp($1)";
    let ids: Vec<String> = sqlx::query_scalar(old).bind(cutoff.0).fetch_all(pool).await?;
    let venue = service.files.venue();
    for id in ids.into_iter().map(BookingId) {
        match service.store.apply(&id, &Erase, service.context(&venue), Extras::default()).await {
            // There is no telling which part of it is personal. Its events and messages go with it.
            Err(StoreError::Unreadable(why)) => {
                sqlx::query("DELETE FROM bookings WHERE id = $1").bind(&id.0).execute(pool).await?;
                tracing::warn!(%why, "an old booking cannot be read, so all of it was erased");
            }
            outcome => drop(outcome?),
        }
    }
    Ok(())
}

/// Keeps coming bookings at the times that their guests were told, if the zone is not the one that was last seen.
pub async fn realign(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let context = service.context(&venue);
    let mut aligned_to = service.aligned_to.lock().await;
    if aligned_to.as_ref() == Some(context.zone()) {
        return Ok(());
    }
    let misaligned = |booking: Booking| (booking.sitting != booking.sitting.aligned(context.zone())).then_some(booking);
    let mut bookings = picked_from(service.store.pool(), context.first_open_date(), misaligned).await?;
    bookings.sort_by_key(|booking| booking.made);
    let mut ids = bookings.into_iter().map(|booking| booking.id);
    if let Some(first) = ids.next() {
        service.store.apply(&first, &Realign(ids.collect()), context, Extras::default()).await?;
        tracing::info!(zone = context.zone().name(), "bookings were kept at their times on the clocks");
    }
    *aligned_to = Some(context.zone().clone());
    Ok(())
}
