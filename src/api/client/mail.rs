//! What the shared book says of its mail, and the calls that go with reminders.

use base::time::Instant;
use booking::store::StoreError;
use booking::{Booking, BookingId};
use serde::{Deserialize, Serialize};

use super::{Client, Method, Outgoing, Transport, booking_path};

/// Longer than the service waits for its mail server.
const TEST_TIMEOUT_SECONDS: u32 = 30;

/// How mail is going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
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
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MailFailure {
    /// When it began.
    pub since: Instant,
    /// The latest cause, as the end of a sentence.
    pub cause: String,
}

/// A message to try the mail with.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TestMessage {
    /// Where it goes.
    pub to: String,
}

/// What came of a test message.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TestOutcome {
    /// Why the mail server did not take it. Null if it did.
    pub failure: Option<String>,
}

/// What shows that a request's mail has been read.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Proof {
    /// The `proof` in the link.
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
