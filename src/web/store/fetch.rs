//! The shared book, reached from a page.

use api::{Client, LONG_TIMEOUT_SECONDS, Method, Outgoing, Transport, Unanswered};
use base::t;
use base::time::Instant;
use booking::store::StoreError;

use crate::platform::clock;
use crate::platform::http::{Call, NoAnswer};

/// The header in which each answer gives the service's time, in seconds since 1970.
const SERVICE_TIME: &str = "Service-Time";

/// A service that keeps one book for everyone. It judges each command by its own clock and weather.
pub type SharedStore = Client<Fetch>;

/// The browser's requests. Each answer sets the page's clock by the service's.
#[derive(Clone, PartialEq)]
pub struct Fetch;

impl Transport for Fetch {
    async fn exchange(&self, request: Outgoing) -> Result<(u16, Vec<u8>), Unanswered> {
        let answer = call_for(&request).send_for_header(SERVICE_TIME, request.timeout_seconds).await?;
        if let Some(seconds) = answer.header.and_then(|time| time.parse().ok()) {
            clock::set(Instant(seconds));
        }
        Ok((answer.status, answer.body))
    }
}

impl From<NoAnswer> for Unanswered {
    fn from(cause: NoAnswer) -> Self {
        match cause {
            NoAnswer::TimedOut(seconds) => Self::TimedOut(seconds),
            NoAnswer::Unreachable => Self::Unreachable,
        }
    }
}

fn call_for(request: &Outgoing) -> Call {
    let start = match request.method {
        Method::Get => Call::get,
        Method::Post => Call::post,
        Method::Put => Call::put,
        Method::Delete => Call::delete,
    };
    let call = request.headers.iter().fold(start(&request.url), |call, (name, value)| call.header(name, value));
    request.json.iter().fold(call, |call, body| call.json(body))
}

/// The book at the address that `restaurant.xml` gives.
pub fn shared_store(url: &str) -> SharedStore {
    Client::over(Fetch, url)
}

/// Hands over the backup's bytes as they arrive.
pub async fn stream_backup(book: &SharedStore, take: impl FnMut(&[u8])) -> Result<(), StoreError> {
    let request = book.as_owner(Method::Get, "backup");
    match call_for(&request).stream(LONG_TIMEOUT_SECONDS, take).await {
        Ok(200) => Ok(()),
        Ok(401) => Err(StoreError::SignedOut),
        Ok(403) => Err(StoreError::Declined(t!("Only the owner may download a backup.").into())),
        Ok(status) => Err(Unanswered::Status(status).into()),
        Err(cause) => Err(Unanswered::from(cause).into()),
    }
}
