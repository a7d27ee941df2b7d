//! What the shared book says of its mail.

use base::time::Instant;
use serde::{Deserialize, Serialize};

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
