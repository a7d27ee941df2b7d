//! The calls about mail, and those that the links in it make.

use booking::store::StoreError;
use booking::{Booking, BookingId};

use super::{Client, Method, Outgoing, Transport, booking_path};
use crate::wire::{MailStatus, Proof, TestMessage, TestOutcome};

/// Longer than the service waits for its mail server.
const TEST_TIMEOUT_SECONDS: u32 = 30;

impl<T: Transport> Client<T> {
    /// Answers a reminder with "I'm coming".
    pub async fn say_coming(&self, id: &BookingId) -> Result<Booking, StoreError> {
        self.ask(self.request(Method::Post, &format!("{}/coming", booking_path(id)))).await
    }

    /// Takes back the consents of a booking's guest.
    pub async fn withdraw_consents(&self, id: &BookingId) -> Result<Booking, StoreError> {
        self.ask(self.request(Method::Delete, &format!("{}/consents", booking_path(id)))).await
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
