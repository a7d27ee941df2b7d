//! Serves the built site, with the owner's XML, pictures and pages in place of its own.

mod caching;
mod files;
mod pages;
mod public_xml;

pub use caching::is_unchanged;
pub use pages::picture;
pub use public_xml::for_guests;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use publishing::{OWN_PICTURES, OwnFile};
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::folder::Folder;
use super::freshening::freshen;
use super::{Fatal, Service};
use caching::{FOR_EVER, media_type, tagged};

pub fn router(service: &Service) -> Result<Router<Arc<Service>>, Fatal> {
    if service.site.is_none() {
        return Ok(Router::new());
    }
    // The desk and the studio are routes of the same page, and refuse any frame themselves.
    let framers =
        format!("frame-ancestors 'self' {}", service.settings.allowed_origins().collect::<Vec<_>>().join(" "));
    Ok(Router::new()
        .route("/", get(async |state, request| serve(state, Path("index.html".into()), request).await))
        .route("/{*path}", get(serve))
        .layer(CompressionLayer::new())
        .layer(SetResponseHeaderLayer::overriding(
            header::CONTENT_SECURITY_POLICY,
            HeaderValue::from_str(framers.trim())?,
        ))
        .layer(SetResponseHeaderLayer::if_not_present(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"))))
}

/// The path is judged after decoding, so that no other spelling of it reaches the copy that may hold the key.
async fn serve(State(service): State<Arc<Service>>, Path(path): Path<String>, request: Request) -> Response {
    let headers = request.headers();
    if path.to_ascii_lowercase().contains("restaurant.xml") || path == "xml/menu.xml" {
        catch_up(&service).await;
        let public = &service.files.edition().public;
        let text = if path == "xml/menu.xml" { &public.menu } else { &public.restaurant };
        return tagged("application/xml", text.clone().into(), headers);
    }
    if let Some(&(name, file)) = OwnFile::ALL.iter().find(|(name, _)| *name == path) {
        catch_up(&service).await;
        if let Some(bytes) = pages::make(&service, file).await {
            let early = preload(&bytes).map(|link| [(header::LINK, link)]);
            return (early, tagged(&media_type(name), bytes.into(), headers)).into_response();
        }
    }
    if path.starts_with(OWN_PICTURES) && !path.contains('\0') {
        match service.store.picture(&path).await {
            Ok(Some(bytes)) => {
                return ([(header::CACHE_CONTROL, FOR_EVER)], tagged(&media_type(&path), bytes.into(), headers))
                    .into_response();
            }
            Ok(None) => {}
            Err(_) => return StatusCode::SERVICE_UNAVAILABLE.into_response(),
        }
    }
    match files::serve(&service, &path, request).await {
        Some(response) => response,
        None => {
            let page = pages::make(&service, OwnFile::NotFound).await.unwrap_or_default();
            (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, media_type("404.html"))], page).into_response()
        }
    }
}

/// An edit on disk shows at the next reload. If it is a mistake, the chore that reads the folder logs it.
async fn catch_up(service: &Arc<Service>) {
    if let Folder::Disk(_) = service.files.folder() {
        let _ = service.files.read_folder().await;
    }
    freshen(service).await;
}

/// A page's hint to fetch the wasm, as a header. A slow phone acts on that well before it has parsed the page.
fn preload(page: &[u8]) -> Option<String> {
    let (_, rest) = str::from_utf8(page).ok()?.split_once(r#"<link rel="preload" href=""#)?;
    Some(format!("<{}>; rel=preload; as=fetch; crossorigin; fetchpriority=low", rest.split_once('"')?.0))
}
