//! Requests that got no usable answer.

use base::t;
use booking::store::StoreError;

/// Why it is not known what came of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// So many seconds passed with no answer.
    TimedOut(u32),
    /// The network failed.
    Unreachable,
    /// The answer had this HTTP status, and was not a definite no.
    Status(u16),
    /// The answer cannot be read.
    NotUnderstood,
}

impl From<Unanswered> for StoreError {
    fn from(cause: Unanswered) -> Self {
        Self::Unanswered(match cause {
            Unanswered::TimedOut(seconds) => {
                t!("The booking service did not answer within {seconds} seconds.", seconds)
            }
            Unanswered::Unreachable => t!("The booking service could not be reached.").into(),
            Unanswered::Status(status) => t!("The booking service is not working just now (HTTP {status}).", status),
            Unanswered::NotUnderstood => t!("The booking service sent an answer that this page cannot read.").into(),
        })
    }
}
