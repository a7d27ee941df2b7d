//! The time that a request has. A database that hangs, unlike one that is down, gives no error of its own.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};

use super::Fatal;

const USUAL: Duration = Duration::from_millis(4500);
/// For work that is long by nature, once the database has shown that it answers.
const LONG: Duration = Duration::from_secs(300);

tokio::task_local! {
    static DEADLINE: watch::Sender<Instant>;
}

/// The work's result, unless its time ran out first.
pub async fn within<T>(work: impl Future<Output = T>) -> Option<T> {
    let (deadline, mut moves) = watch::channel(Instant::now() + USUAL);
    let expiry = async {
        loop {
            let at = *moves.borrow_and_update();
            if timeout_at(at, moves.changed()).await.is_err() {
                break;
            }
        }
    };
    tokio::select! {
        result = DEADLINE.scope(deadline.clone(), work) => Some(result),
        () = expiry => None,
    }
}

/// Gives the request in hand minutes, in place of seconds.
pub fn extend() {
    shift(|at| at + LONG);
}

/// Stops the clock for something that has a time-out of its own, and is not the database.
pub async fn paused<T>(work: impl Future<Output = T>) -> T {
    let started = Instant::now();
    extend();
    let result = work.await;
    shift(|at| at - LONG + started.elapsed());
    result
}

/// In a chore there is no deadline to move.
fn shift(change: impl FnOnce(Instant) -> Instant) {
    let _ = DEADLINE.try_with(|deadline| deadline.send_modify(|at| *at = change(*at)));
}

/// One turn of a chore, which is given up if it outlasts the longest request.
pub async fn bounded<T, Error: Into<Fatal>>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Fatal> {
    timeout(LONG, work).await.map_err(|_| "the database did not answer")?.map_err(Into::into)
}
