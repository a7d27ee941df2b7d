//! What the service does unasked: rereading the XML, keeping the book on its clocks, sending mail, calling Stripe,
//! letting unpaid bookings lapse, deciding the weather, and forgetting what it should.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::deadline::bounded;
use super::realign::realign;
use super::{Fatal, Service, mail, retention, stripe, terrace, test_clock, unpaid, waitlist};
use crate::freshening::prepare;

/// Only after the database has failed. Otherwise the outbox's workers rest by themselves.
const OUTBOX_PAUSE: Duration = Duration::from_secs(2);
const REALIGNING_PAUSE: Duration = Duration::from_secs(1);
const LAPSING_PAUSE: Duration = Duration::from_secs(1);
const DECIDING_PAUSE: Duration = Duration::from_secs(5);
const REMINDING_PAUSE: Duration = Duration::from_secs(60);
const TEST_CLOCK_PAUSE: Duration = Duration::from_millis(25);
const LISTENING_PAUSE: Duration = Duration::from_secs(1);
/// The least time between two looks, however many writes ask for one.
const WAITLIST_PAUSE: Duration = Duration::from_millis(20);
const FORGETTING_PAUSE: Duration = Duration::from_secs(600);

pub fn start(service: &Arc<Service>) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(repeat("reading the XML", service.files.pause(), Arc::clone(service), async |service| {
        Ok(service.files.read_folder().await?)
    }));
    chores.spawn(repeat("following the zone", REALIGNING_PAUSE, Arc::clone(service), async |service| {
        bounded(realign(&service)).await
    }));
    if let Some(mailer) = service.mailer.clone() {
        chores.spawn(repeat("sending mail", OUTBOX_PAUSE, Arc::clone(service), move |service| {
            let mailer = Arc::clone(&mailer);
            async move { mailer.run(&service).await }
        }));
        chores.spawn(repeat("reminding", REMINDING_PAUSE, Arc::clone(service), async |service| {
            prepare(&service).await;
            bounded(mail::queue_reminders(&service)).await.and(bounded(mail::remind_organisers(&service)).await)
        }));
    }
    if service.stripe.is_some() {
        chores.spawn(repeat("calling Stripe", OUTBOX_PAUSE, Arc::clone(service), async |service| {
            stripe::run(&service).await
        }));
    }
    chores.spawn(repeat("lapsing unpaid bookings", LAPSING_PAUSE, Arc::clone(service), async |service| {
        service.rest.until_awake().await;
        bounded(unpaid::lapse_what_is_due(&service)).await
    }));
    chores.spawn(repeat("deciding the weather", DECIDING_PAUSE, Arc::clone(service), async |service| {
        prepare(&service).await;
        bounded(terrace::decide_what_is_due(&service)).await
    }));
    if service.settings.test_clock_file.is_some() {
        chores.spawn(repeat("reading the test's clock", TEST_CLOCK_PAUSE, Arc::clone(service), async |service| {
            test_clock::read(&service).await
        }));
    }
    chores.spawn(repeat("serving the waitlists", WAITLIST_PAUSE, Arc::clone(service), async |service| {
        service.waitlists.rest().await;
        prepare(&service).await;
        bounded(waitlist::serve_what_is_due(&service)).await
    }));
    chores.spawn(repeat("forgetting", FORGETTING_PAUSE, Arc::clone(service), async |service| {
        prepare(&service).await;
        retention::forget(&service).await
    }));
    chores.spawn(repeat("forgetting games", FORGETTING_PAUSE, Arc::clone(service), async |service| {
        service.rest.until_awake().await;
        bounded(service.games.forget()).await
    }));
    chores.spawn(repeat("listening for games", LISTENING_PAUSE, Arc::clone(service), async |service| {
        service.games.listen().await
    }));
    chores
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
