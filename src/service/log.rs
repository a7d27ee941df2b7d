//! The log: JSON lines on standard error. No answer depends on its being written.

use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

/// While no one reads the log, lines past so many are dropped.
const MOST_WAITING: usize = 10_000;
/// A poll that takes longer is logged all the same.
const QUICK: Duration = Duration::from_secs(1);
/// What open pages and monitors ask for again and again.
const POLLED: [&str; 8] = [
    "/healthz",
    "/api/v1/availability",
    "/api/v1/time",
    "/api/v1/weather",
    "/api/v1/bookings/{id}",
    "/api/v1/host/bookings/{id}",
    "/api/v1/host/payments",
    "/api/v1/host/sold-out",
];
/// The filters with which a desk polls its list. Any other list is an export or a search.
const POLLED_FILTERS: [&str; 3] = ["date=", "flagged=true", "open-deposits=true"];

/// What is still waiting is written when the guard is dropped.
pub fn start() -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default().buffered_lines_limit(MOST_WAITING).finish(std::io::stderr());
    let lines = tracing_subscriber::fmt().log_internal_errors(false).json().flatten_event(true).with_target(false);
    lines.with_writer(writer).init();
    guard
}

/// Logs the route's pattern and never its address, which can hold a booking's id or a name.
pub async fn request(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("(none)", MatchedPath::as_str);
    let mut filters = request.uri().query().unwrap_or_default().split('&');
    let is_desks = route == "/api/v1/host/bookings"
        && filters.any(|filter| POLLED_FILTERS.iter().any(|polled| filter.starts_with(polled)));
    let is_poll = method == Method::OPTIONS || (method == Method::GET && (is_desks || POLLED.contains(&route)));
    let response = next.run(request).await;
    let (status, taken) = (response.status(), started.elapsed());
    let is_routine = status == StatusCode::NOT_MODIFIED || (is_poll && status.is_success());
    if !is_routine || taken > QUICK {
        tracing::info!(%method, route, status = status.as_u16(), milliseconds = taken.as_millis() as u64, "request");
    }
    response
}
