//! Joining the waitlist when any reply may be lost.

use api::{Client, Transport};
use base::versioned::Versioned;
use booking::store::StoreError;
use booking::{Booking, BookingId, Refusal, WaitRequest};
use serde::{Deserialize, Serialize};
use wording::prelude::*;

/// One party's tries at joining. They share a key, under which the book takes one entry at most, however the form
/// is edited between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joining {
    key: BookingId,
    /// Those that got no answer, oldest first.
    unanswered: Vec<WaitRequest>,
}

impl Versioned for Joining {
    const VERSION: u32 = 1;
}

impl Joining {
    /// With a random key, and nothing sent.
    pub fn new(key: BookingId) -> Self {
        Self { key, unanswered: Vec::new() }
    }

    /// The key that its tries share.
    pub fn key(&self) -> &BookingId {
        &self.key
    }

    /// The latest try that may have gone through.
    pub fn in_doubt(&self) -> Option<&WaitRequest> {
        self.unanswered.last()
    }

    /// How things stand while a request is on its way. This is what to keep, should the page be closed.
    pub fn sending(&self, request: &WaitRequest) -> Self {
        let mut next = self.clone();
        next.unanswered.retain(|earlier| earlier != request);
        next.unanswered.push(request.clone());
        next
    }

    /// Sends a request, and returns the entry that it or an earlier try has made.
    pub async fn send(&mut self, book: &Client<impl Transport>, request: &WaitRequest) -> Result<Booking, StoreError> {
        match book.join_waitlist(&self.key, request).await {
            Err(StoreError::Refused(Refusal::KeyReused)) => self.look_up(book).await?.ok_or(Refusal::KeyReused.into()),
            Err(error @ StoreError::Unanswered(_)) => {
                *self = self.sending(request);
                self.look_up(book).await.ok().flatten().ok_or(error)
            }
            // The book looks at the key before any rule, so no earlier try has gone through either.
            Err(error) if error.is_verdict() => Err(error),
            Err(error) if self.in_doubt().is_some() => Err(StoreError::Unanswered(error.in_words())),
            outcome => outcome,
        }
    }

    /// The entry that an unanswered try has made, if any has.
    pub async fn look_up(&self, book: &Client<impl Transport>) -> Result<Option<Booking>, StoreError> {
        for request in self.unanswered.iter().rev() {
            if let Some(entry) = book.look_up_entry(&self.key, request).await? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }
}
