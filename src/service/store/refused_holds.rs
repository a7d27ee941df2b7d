//! The holds that have just been refused. In a rush, many wait in a day's queue to ask for the same last table.

use std::collections::VecDeque;

use booking::{HoldRequest, Refusal};
use tokio::sync::Mutex;
use tokio::time::Instant;

const MOST_KEPT: usize = 500;

/// Each with a moment before the book was read for it, the latest first.
#[derive(Default)]
pub(super) struct RefusedHolds(Mutex<VecDeque<(Instant, HoldRequest, Refusal)>>);

impl RefusedHolds {
    pub async fn note(&self, read: Instant, request: &HoldRequest, refusal: &Refusal) {
        let mut refused = self.0.lock().await;
        refused.push_front((read, request.clone(), refusal.clone()));
        refused.truncate(MOST_KEPT);
    }

    /// The answer that the same request has had since this one came, which is as true of this one unless its visitor
    /// has a hold of their own.
    pub async fn since(&self, asked: Instant, request: &HoldRequest) -> Option<Refusal> {
        let refused = self.0.lock().await;
        refused.iter().find(|(read, other, _)| *read >= asked && other == request).map(|(.., refusal)| refusal.clone())
    }
}
