//! A limit on how often something is done.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// A leaky bucket.
pub struct RateLimiter {
    gap: Duration,
    allowance: Duration,
    /// When all the turns so far would have been taken at the steady rate.
    caught_up: Mutex<Instant>,
}

impl RateLimiter {
    /// After a rest, `burst` turns are had at once.
    pub fn new(per_second: u32, burst: u32) -> Self {
        let gap = Duration::from_secs(1) / per_second;
        Self { gap, allowance: gap * burst, caught_up: Mutex::new(Instant::now()) }
    }

    pub async fn wait_for_turn(&self) {
        let delay = self.book_turn(Instant::now(), Duration::MAX);
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
    }

    /// Takes a turn if one is to be had without waiting, and says whether it was.
    pub fn try_turn(&self) -> bool {
        self.book_turn(Instant::now(), Duration::ZERO).is_zero()
    }

    /// The wait for the next turn, which is taken unless that is longer than `time_limit`.
    fn book_turn(&self, now: Instant, time_limit: Duration) -> Duration {
        let mut caught_up = self.caught_up.lock().unwrap_or_else(PoisonError::into_inner);
        let after_turn = now.max(*caught_up) + self.gap;
        let delay = (after_turn - now).saturating_sub(self.allowance);
        if delay <= time_limit {
            *caught_up = after_turn;
        }
        delay
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_past_the_burst_wait_and_a_long_rest_earns_only_one_burst() {
        let rate_limiter = RateLimiter::new(10, 3);
        let start = Instant::now();
        for now in [start, start + Duration::from_secs(60)] {
            assert_eq!([(); 5].map(|()| rate_limiter.book_turn(now, Duration::MAX).as_millis()), [0, 0, 0, 100, 200]);
        }
    }

    #[test]
    fn a_flood_that_is_refused_leaves_no_queue_behind_it() {
        let rate_limiter = RateLimiter::new(10, 3);
        let start = Instant::now();
        let is_granted = |now| rate_limiter.book_turn(now, Duration::ZERO).is_zero();
        assert_eq!((0..1000).filter(|_| is_granted(start)).count(), 3);
        assert!(is_granted(start + Duration::from_millis(100)));
    }
}
