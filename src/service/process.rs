//! What the process has: a clock, and a way to fail.

use std::error::Error;

use base::time::Instant;

/// Why the service could not start or go on.
pub(crate) type Fatal = Box<dyn Error + Send + Sync>;

pub(crate) fn now() -> Instant {
    Instant(jiff::Timestamp::now().as_second())
}
