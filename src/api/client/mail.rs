//! What the shared book says of its mail, and the calls that go with reminders.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::client::booking_path;
use super::{Client, Method, Outgoing, StoreError, Transport};
use crate::booking::rules::{Booking, BookingId};
use crate::time::Instant;

/// Longer than the service waits for its mail server.
const TEST_TIMEOUT_SECONDS: u32 = 30;

/// What the desk shows of the mail, beside some bookings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct MailNotes {
    /// Whether a mail server is set.
    pub is_on: bool,
    /// Whether there is trouble for the owner to look into.
    pub is_failing: bool,
    /// Why the guest's address was refused, by the id of each booking that still has such an address.
    pub refused: BTreeMap<BookingId, String>,
    /// The bookings whose reminder has been sent.
    pub reminded: Vec<BookingId>,
}

impl MailNotes {
    pub(super) fn is_off(&self) -> bool {
        !self.is_on
    }

    /// Whether mail can reach a booking's guest, as far as is known.
    pub fn reaches(&self, booking: &Booking) -> bool {
        self.is_on && !booking.contact.email.is_empty() && !self.refused.contains_key(&booking.id)
    }
}

/// How mail is going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct MailStatus {
    /// The mail server's name. Without one, no mail is sent.
    pub server: Option<String>,
    /// The address that mail comes from.
    pub sender: Option<String>,
    /// Whether the site's address is known. Without it, messages have no buttons.
    pub has_links: bool,
    /// How many messages have yet to go.
    pub waiting: u64,
    /// When the server last took one.
    pub last_sent: Option<Instant>,
    /// What has gone wrong since.
    pub failure: Option<MailFailure>,
    /// Why the restaurant's own address was refused, if it was.
    pub own_address_refused: Option<String>,
}

/// Trouble with the mail server or its settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct MailFailure {
    /// When it began.
    pub since: Instant,
    /// The latest cause, as the end of a sentence.
    pub cause: String,
}

/// A message to try the mail with.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub(crate) struct TestMessage {
    /// Where it goes.
    pub to: String,
}

/// What came of a test message.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub(crate) struct TestOutcome {
    /// Why the mail server did not take it. Null if it did.
    pub failure: Option<String>,
}

/// What shows that a request's mail has been read.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub(crate) struct Proof {
    pub proof: String,
}

impl<T: Transport> Client<T> {
    /// Answers a reminder with "I'm coming".
    pub async fn say_coming(&self, id: &BookingId) -> Result<Booking, StoreError> {
        self.ask(self.request(Method::Post, &format!("{}/coming", booking_path(id)))).await
    }

    /// Confirms a request by what the link in its mail holds.
    pub async fn confirm_request(&self, id: &BookingId, proof: &str) -> Result<Booking, StoreError> {
        let request = self.request(Method::Post, &format!("{}/confirm", booking_path(id)));
        self.ask(request.with_json(&Proof { proof: proof.into() })).await
    }

    /// How mail is going. It is for an owner.
    pub async fn mail_status(&self) -> Result<MailStatus, StoreError> {
        self.ask(self.as_owner(Method::Get, "mail")).await
    }

    /// Sends a test message, and says why if the mail server did not take it. It is for an owner.
    pub async fn test_mail(&self, to: &str) -> Result<Option<String>, StoreError> {
        let request = self.as_owner(Method::Post, "mail/test").with_json(&TestMessage { to: to.into() });
        self.ask(Outgoing { timeout_seconds: TEST_TIMEOUT_SECONDS, ..request })
            .await
            .map(|TestOutcome { failure }| failure)
    }
}
