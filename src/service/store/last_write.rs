//! When a write was last seen to work.

use tokio::sync::Mutex;
use tokio::time::Instant;

#[derive(Default)]
pub(super) struct LastWrite(pub Mutex<Option<Instant>>);
