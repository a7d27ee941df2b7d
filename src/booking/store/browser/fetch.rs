//! The shared book, reached from a page.

use crate::booking::store::{Client, Method, Outgoing, Transport};
use crate::platform::clock;
use crate::platform::http::Call;
use crate::time::Instant;

/// The header in which each answer gives the service's time, in seconds since 1970.
const SERVICE_TIME: &str = "Service-Time";

/// A service that keeps one book for everyone. It judges each command by its own clock and weather.
pub type SharedStore = Client<Fetch>;

/// The browser's requests. Each answer sets the page's clock by the service's.
#[derive(Clone, PartialEq)]
pub struct Fetch;

impl SharedStore {
    /// The book at the address that `restaurant.xml` gives.
    pub fn at(url: &str) -> Self {
        Self::over(Fetch, url)
    }
}

impl Transport for Fetch {
    async fn exchange(&self, request: Outgoing) -> Result<(u16, Vec<u8>), String> {
        let start = match request.method {
            Method::Get => Call::get,
            Method::Post => Call::post,
            Method::Put => Call::put,
            Method::Delete => Call::delete,
        };
        let mut call = request.headers.iter().fold(start(&request.url), |call, (name, value)| call.header(name, value));
        if let Some(body) = &request.json {
            call = call.json(body);
        }
        let answer =
            call.send_for_header(SERVICE_TIME, request.patience_seconds).await.map_err(|cause| cause.to_string())?;
        if let Some(seconds) = answer.header.and_then(|time| time.parse().ok()) {
            clock::set(Instant(seconds));
        }
        Ok((answer.status, answer.body))
    }
}
