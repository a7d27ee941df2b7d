//! The time that a request has. A database that hangs, unlike one that is down, gives no error of its own.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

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
pub async fn excusing<T>(work: impl Future<Output = T>) -> T {
    let started = Instant::now();
    extend();
    let result = work.await;
    shift(|at| at - LONG + started.elapsed());
    result
}

/// A chore has no deadline.
fn shift(change: impl FnOnce(Instant) -> Instant) {
    let _ = DEADLINE.try_with(|deadline| deadline.send_modify(|at| *at = change(*at)));
}
