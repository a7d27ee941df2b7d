//! Sends what the outbox owes. A message leaves the outbox only once the mail server has taken or refused it.

mod cause;
mod delivery;
mod failure;
mod html;
mod mailer;
mod mime;
mod rations;
mod reminders;
mod sender;
mod smtp;
mod status;

pub use mailer::Mailer;
pub use mime::address;
pub use reminders::{queue_reminders, remind_organisers};
pub use sender::borrowed_sender;
pub use status::{notes, status};

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use exchange::letter::Writer;
use lettre::Address;
use tokio::time::timeout;

use super::deadline::bounded;
use super::{Fatal, Service};
use crate::store::outbox;

/// A message that takes longer than this gives up its lane, and goes on by itself.
const STALL: Duration = Duration::from_secs(2);
/// A write wakes its own copy. An idle copy looks this often, for what another left as it died.
const LONGEST_REST: Duration = Duration::from_secs(30);
/// For a message that is due, but that another copy is just now taking.
const SHORTEST_REST: Duration = Duration::from_millis(50);
/// The owner is waiting for the answer.
const TEST_TIMEOUT: Duration = Duration::from_secs(20);

impl Mailer {
    /// Sends each message as it falls due. It returns only when the database fails.
    pub async fn run(self: &Arc<Self>, service: &Arc<Service>) -> Result<(), Fatal> {
        let pool = service.store.pool();
        // A restart is how a wrong password is mended.
        bounded(outbox::retry_failed_now(pool)).await?;
        loop {
            crate::freshening::prepare(service).await;
            let lane = Arc::clone(&self.lanes).acquire_owned().await?;
            let Some(queued) = bounded(outbox::claim(pool)).await? else {
                let rest =
                    bounded(outbox::until_next(pool)).await?.unwrap_or(LONGEST_REST).clamp(SHORTEST_REST, LONGEST_REST);
                let _ = timeout(rest, service.store.mail_woken()).await;
                continue;
            };
            let mailer = Arc::clone(self);
            let service = Arc::clone(service);
            let under_way = self.under_way.subscribe();
            tokio::spawn(async move {
                let mut delivery = pin!(delivery::deliver(&mailer, &service, &queued));
                if timeout(STALL, &mut delivery).await.is_err() {
                    drop(lane);
                    delivery.await;
                }
                // The booking's next message may have been waiting for this one.
                service.store.wake_mail();
                drop(under_way);
            });
        }
    }

    /// Sends a message past the outbox, and says why if it did not go.
    pub async fn send_test(&self, service: &Service, to: Address) -> sqlx::Result<Option<String>> {
        let venue = service.files.venue();
        let letter = Writer { restaurant: &venue.restaurant, site: service.settings.site_url() }.test();
        let id = service.secret.hash(&["test message", &jiff::Timestamp::now().as_nanosecond().to_string()]);
        let outcome = self.send(&letter, &to, id, &venue.restaurant, TEST_TIMEOUT).await;
        status::record(service, &to, &outcome).await?;
        if outcome.is_ok() {
            outbox::retry_failed_now(service.store.pool()).await?;
            service.store.wake_mail();
        }
        Ok(outcome.err().map(|failure| failure.cause.in_words()))
    }
}
