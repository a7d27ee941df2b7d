//! The HTTP API. Its OpenAPI description is generated from the routes.

mod backup;
mod calendar;
mod consent;
mod description;
mod error;
mod guest;
mod guest_records;
mod hold;
mod host;
mod idempotency;
mod language;
mod mail;
mod payments;
mod plain;
mod proof;
mod rate;
mod session;
mod setup;
mod site;
mod sold_out;
mod staff;
mod trade;
mod waitlist;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use booking::store::StoreError;
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa::OpenApi as _;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::freshening::freshen;
use super::{Fatal, Service};
use crate::state::Shared;
use description::{Description, Unavailable};
use error::{ApiError, bounded};
use hold::HOLD_KEY;

/// The largest request body, in bytes. A booking with the longest notes and the whole menu is under 8 KB.
const BODY_LIMIT: usize = 64 * 1024;
/// The same for the host, who may restore a booking with a long history.
const HOST_BODY_LIMIT: usize = 4 * 1024 * 1024;
const SERVICE_TIME: HeaderName = HeaderName::from_static("service-time");

pub(super) fn router(service: &Arc<Service>) -> Result<Router, Fatal> {
    let host = OpenApiRouter::new()
        .routes(routes!(host::list))
        .routes(routes!(host::record, host::manage))
        .routes(routes!(guest_records::list))
        .routes(routes!(guest_records::edit_notes))
        .routes(routes!(guest_records::merge))
        .routes(routes!(guest_records::part))
        .routes(routes!(payments::strays))
        .routes(routes!(payments::assign, payments::set_aside))
        .routes(routes!(sold_out::list))
        .routes(routes!(sold_out::mark, sold_out::unmark))
        .routes(routes!(session::sign_out));
    let owner = OpenApiRouter::new()
        .routes(routes!(guest_records::export))
        .routes(routes!(guest_records::erase))
        .routes(routes!(guest_records::restore))
        .routes(routes!(staff::list, staff::add))
        .routes(routes!(staff::set_passphrase, staff::remove))
        .routes(routes!(mail::status))
        .routes(routes!(mail::test))
        .routes(routes!(site::current, site::publish))
        .routes(routes!(site::version))
        .routes(routes!(site::upload))
        .routes(routes!(setup::check))
        .routes(routes!(host::related))
        .routes(routes!(backup::download))
        .route_layer(middleware::from_fn(session::require_owner));
    let signed_in = |routes: OpenApiRouter<Arc<Service>>| {
        routes
            .layer(CompressionLayer::new())
            .layer(DefaultBodyLimit::max(HOST_BODY_LIMIT))
            .route_layer(middleware::from_fn_with_state(Arc::clone(service), session::require))
    };
    let clock = Arc::clone(service);
    let api = OpenApiRouter::new()
        .routes(routes!(guest::availability))
        .routes(routes!(guest::times))
        .routes(routes!(guest::weather))
        .routes(routes!(guest::time))
        .routes(routes!(hold::hold, hold::release))
        .routes(routes!(guest::book))
        .routes(routes!(guest::look_up))
        .routes(routes!(guest::find, guest::change, guest::cancel))
        .routes(routes!(guest::say_coming))
        .routes(routes!(consent::withdraw))
        .routes(routes!(payments::pay))
        .routes(routes!(proof::confirm))
        .routes(routes!(calendar::file))
        .routes(routes!(waitlist::join))
        .routes(routes!(waitlist::accept))
        .routes(routes!(waitlist::leave))
        .routes(routes!(session::sign_in))
        .routes(routes!(trade::make_world))
        .routes(routes!(trade::play))
        .routes(routes!(describe))
        .merge(
            OpenApiRouter::new().routes(routes!(payments::webhook)).layer(DefaultBodyLimit::max(payments::EVENT_LIMIT)),
        )
        .nest("/host", signed_in(host))
        .nest("/owner", signed_in(owner))
        .fallback(async || ApiError::nothing_here())
        .layer(middleware::from_fn_with_state(Arc::clone(service), waitlist::wake_after_writes))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(Arc::clone(service), prepare))
        .layer(middleware::from_fn(in_time))
        .layer(middleware::from_fn_with_state(Arc::clone(service), language::answer_in_callers))
        .layer(SetResponseHeaderLayer::if_not_present(header::CACHE_CONTROL, HeaderValue::from_static("no-store")))
        .layer(SetResponseHeaderLayer::overriding(SERVICE_TIME, move |_: &Response| Some(clock.now().0.into())))
        .layer(cross_origin(service.settings.allowed_origins())?);
    let described = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(health))
        .layer(middleware::from_fn(in_time))
        .nest("/api/v1", api);
    let (router, description) = described.split_for_parts();
    Ok(router
        .layer(Extension(Arc::new(description)))
        .merge(super::site::router(service, site_routes(service))?)
        .layer(SetResponseHeaderLayer::overriding(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")))
        .layer(middleware::from_fn(super::log::request))
        .with_state(Arc::clone(service)))
}

/// A plain page bounds its own waits, so that a guest gets their form back and never JSON.
fn site_routes(service: &Arc<Service>) -> Router<Arc<Service>> {
    let prepared = || middleware::from_fn_with_state(Arc::clone(service), prepare);
    let diners = Router::new().route("/diners", get(plain::diners::show).post(plain::diners::send).layer(prepared()));
    if service.site.is_none() {
        return diners.layer(DefaultBodyLimit::max(BODY_LIMIT));
    }
    diners
        .route("/{*path}", get(super::site::serve).layer(middleware::from_fn(in_time)))
        .route("/", get(plain::booking::show_or_front))
        .route("/book", get(plain::form::show).post(plain::form::send).layer(prepared()))
        .route("/booking", post(plain::booking::act).layer(prepared()))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
}

async fn prepare(State(service): Shared, request: Request, next: Next) -> Response {
    service.rest.wake();
    freshen(&service).await;
    next.run(request).await
}

async fn in_time(request: Request, next: Next) -> Result<Response, ApiError> {
    Ok(bounded(async { Ok(next.run(request).await) }).await?)
}

fn cross_origin<'a>(origins: impl Iterator<Item = &'a str>) -> Result<CorsLayer, String> {
    let parse = |origin: &str| {
        let is_origin = origin.split_once("://").is_some_and(|(_, host)| !host.contains(['/', '*', ' ', ';']));
        let value = HeaderValue::from_str(origin).ok().filter(|_| is_origin);
        value.ok_or_else(|| format!("ALLOWED_ORIGINS: {origin} should be like https://example.com, with no path"))
    };
    Ok(CorsLayer::new()
        .allow_origin(origins.map(parse).collect::<Result<Vec<_>, _>>()?)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, idempotency::HEADER, HOLD_KEY])
        .expose_headers([SERVICE_TIME])
        .max_age(Duration::from_secs(3600)))
}

/// This description
#[utoipa::path(get, path = "/openapi.json", responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
async fn describe(Extension(description): Extension<Arc<OpenApi>>) -> Json<OpenApi> {
    Json(OpenApi::clone(&description))
}

/// Whether the service can reach its database, and write to it
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "Ready", body = String), Unavailable))]
async fn health(State(service): Shared) -> Result<&'static str, ApiError> {
    if let Some(error) = service.store.write_fault().await? {
        tracing::error!(error, "the database takes no writes");
        return Err(StoreError::Unavailable("Writes to the database fail, so no one can book.".into()).into());
    }
    Ok("ok\n")
}
