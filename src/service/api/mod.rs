//! The HTTP API. `openapi.json` beside this file describes it.

mod error;
mod guest;
mod host;
mod rate;
mod session;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{delete, get, post};
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;

use super::store::Recipient;
use super::{Fatal, Service, site};
use error::Complaint;

/// The largest request body, in bytes. A booking with the longest notes and the whole menu is under 8 KB.
const BODY_LIMIT: usize = 64 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

type Shared = State<Arc<Service>>;

pub(super) fn router(service: &Arc<Service>) -> Result<Router, Fatal> {
    let host = Router::new()
        .route("/bookings", get(host::list).layer(CompressionLayer::new()))
        .route("/bookings/{id}", post(host::manage))
        .route("/session", delete(session::sign_out))
        .route_layer(middleware::from_fn_with_state(Arc::clone(service), session::require));
    let description = ([(header::CONTENT_TYPE, "application/json")], include_str!("openapi.json"));
    let api = Router::new()
        .route("/availability", get(guest::availability))
        .route("/weather", get(guest::weather))
        .route("/bookings", post(guest::book))
        .route("/bookings/{id}", get(guest::find).put(guest::change).delete(guest::cancel))
        .route("/session", post(session::sign_in))
        .route("/openapi.json", get(description))
        .nest("/host", host)
        .fallback(async || Complaint::new(StatusCode::NOT_FOUND, "not-found", "There is nothing at this address."))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .layer(cross_origin(&service.settings.allowed_origins)?);
    Ok(Router::new()
        .route("/healthz", get(health))
        .nest("/api/v1", api)
        .merge(site::router(service).layer(CompressionLayer::new()).layer(always(header::CACHE_CONTROL, "no-cache")))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, REQUEST_TIMEOUT))
        .layer(middleware::from_fn(log))
        .with_state(Arc::clone(service)))
}

fn always(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}

fn cross_origin(origins: &[String]) -> Result<CorsLayer, String> {
    let origins = origins.iter().map(|origin| origin.trim().trim_end_matches('/')).filter(|origin| !origin.is_empty());
    let parse = |origin: &str| {
        let is_origin = origin.split_once("://").is_some_and(|(_, host)| !host.contains(['/', '*']));
        let value = HeaderValue::from_str(origin).ok().filter(|_| is_origin);
        value.ok_or_else(|| format!("ALLOWED_ORIGINS: {origin} should be like https://example.com, with no path"))
    };
    Ok(CorsLayer::new()
        .allow_origin(origins.map(parse).collect::<Result<Vec<_>, _>>()?)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, IDEMPOTENCY_KEY])
        .max_age(Duration::from_secs(3600)))
}

async fn health(State(service): Shared) -> Result<&'static str, Complaint> {
    sqlx::query("SELECT 1").execute(service.store.pool()).await?;
    Ok("ok\n")
}

/// Logs the route's pattern and never its address, which can hold a booking's id or a name.
async fn log(request: Request, next: Next) -> Response {
    let (started, method, route) =
        (Instant::now(), request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let response = next.run(request).await;
    let (route, status) = (route.as_ref().map_or("(none)", MatchedPath::as_str), response.status().as_u16());
    tracing::info!(%method, route, status, milliseconds = started.elapsed().as_millis() as u64, "request");
    response
}

impl Service {
    /// These recipients, or none if no mail server is set.
    fn if_mailing(&self, recipients: &'static [Recipient]) -> &'static [Recipient] {
        if self.mailer.is_some() { recipients } else { &[] }
    }
}
