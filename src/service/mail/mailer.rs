//! The mail server, and sending one letter through it.

use std::sync::Arc;
use std::time::Duration;

use exchange::letter::Letter;
use lettre::Address;
use lettre::message::Mailbox;
use restaurant::Restaurant;
use tokio::sync::{Semaphore, watch};

use super::super::Fatal;
use super::super::settings::Settings;
use super::address;
use super::cause::Cause;
use super::failure::Failure;
use super::mime::{Envelope, mailbox};
use super::smtp::Server;

/// How many messages one copy sends side by side. Relays allow a client few connections.
pub(super) const LANES: usize = 3;

pub struct Mailer {
    server: Server,
    from: Option<Mailbox>,
    pub(super) lanes: Arc<Semaphore>,
    /// Each message that is being sent holds a receiver.
    pub(super) under_way: watch::Sender<()>,
}

impl Mailer {
    /// The mail server's name.
    pub fn host(&self) -> &str {
        self.server.host()
    }

    /// `None` when no mail server is set.
    pub fn new(settings: &Settings) -> Result<Option<Self>, Fatal> {
        let Some(url) = settings.smtp_url.as_deref() else { return Ok(None) };
        let from = settings.mail_from.as_deref().map(mailbox).transpose();
        let advice = "MAIL_FROM should be like book@example.com, or Trattoria <book@example.com>";
        Ok(Some(Self {
            server: Server::parse(url).map_err(|error| format!("SMTP_URL: {error}"))?,
            from: from.map_err(|_| advice)?,
            lanes: Arc::new(Semaphore::new(LANES)),
            under_way: watch::Sender::default(),
        }))
    }

    /// Lets the messages that are under way finish, so that a restart sends none of them twice.
    pub async fn stop(&self) {
        self.under_way.closed().await;
    }

    pub(crate) fn sender(&self, restaurant: &Restaurant) -> Option<Address> {
        self.from.as_ref().map(|from| from.email.clone()).or_else(|| address(&restaurant.email).ok())
    }

    pub(crate) async fn send(
        &self,
        letter: &Letter,
        to: &Address,
        id: String,
        restaurant: &Restaurant,
        time_limit: Duration,
    ) -> Result<(), Failure> {
        let no_sender = || Failure::broken(Cause::NoSender);
        let from_name = self.from.as_ref().and_then(|from| from.name.clone());
        let envelope = Envelope { from: self.sender(restaurant).ok_or_else(no_sender)?, from_name, to: to.clone(), id };
        let message = envelope.to_message(letter, restaurant);
        let message = message.map_err(|error| Failure::broken(Cause::Unwritable { reason: error.to_string() }))?;
        self.server.send(&envelope, &message.formatted(), time_limit).await
    }
}
