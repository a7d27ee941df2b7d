//! Lets a database that is paid for by the hour go to sleep: while no one calls, the chores leave it alone.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout};

/// The chores go on for this long after a request, which is time for the mail that it causes.
const AWAKE_FOR: Duration = Duration::from_secs(90);

pub struct Rest {
    /// How often the chores are done all the same. With 0 they never rest.
    minutes: u16,
    last_called: watch::Sender<Instant>,
}

impl Rest {
    pub fn new(minutes: u16) -> Self {
        Self { minutes, last_called: watch::Sender::new(Instant::now()) }
    }

    pub fn wake(&self) {
        self.last_called.send_replace(Instant::now());
    }

    /// Returns when there is reason to use the database. Every copy wakes by the same clock.
    pub async fn until_awake(&self) {
        let mut calls = self.last_called.subscribe();
        if self.minutes == 0 || calls.borrow().elapsed() < AWAKE_FOR {
            return;
        }
        let period = u64::from(self.minutes) * 60;
        let left = Duration::from_secs(period - super::now().0.unsigned_abs() % period);
        if timeout(left, calls.changed()).await.is_err() {
            self.wake();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn chores_wait_only_when_rest_is_asked_for_and_no_one_has_called() {
        let long_quiet = |minutes| Rest { minutes, last_called: watch::Sender::new(Instant::now() - AWAKE_FOR) };
        assert!(long_quiet(0).until_awake().now_or_never().is_some());
        let rest = long_quiet(60);
        let mut waiting = Box::pin(rest.until_awake());
        assert!(waiting.as_mut().now_or_never().is_none());
        rest.wake();
        assert!(waiting.now_or_never().is_some());
        assert!(rest.until_awake().now_or_never().is_some());
    }
}
