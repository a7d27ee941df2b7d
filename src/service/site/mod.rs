//! Serves the built site, with the owner's XML, pictures and pages in place of its own.

mod caching;
mod files;
mod pages;
mod public_xml;

pub use caching::is_unchanged;
pub use pages::{build, form_build, picture, sources};
pub use public_xml::for_guests;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base::language::Lang;
use publishing::{OWN_PICTURES, OwnFile};
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::folder::Folder;
use super::freshening::freshen;
use super::{Fatal, Service};
use caching::{FOR_EVER, media_type, tagged};

/// Gives the routes of the site's files and pages the headers that they share.
pub fn router(service: &Service, pages: Router<Arc<Service>>) -> Result<Router<Arc<Service>>, Fatal> {
    // The desk and the studio are routes of the same page, and refuse any frame themselves.
    let framers =
        format!("frame-ancestors 'self' {}", service.settings.allowed_origins().collect::<Vec<_>>().join(" "));
    Ok(pages
        .layer(CompressionLayer::new())
        .layer(SetResponseHeaderLayer::overriding(
            header::CONTENT_SECURITY_POLICY,
            HeaderValue::from_str(framers.trim())?,
        ))
        .layer(SetResponseHeaderLayer::if_not_present(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"))))
}

/// The path is judged after decoding, so that no other spelling of it reaches the copy that may hold the key.
pub async fn serve(State(service): State<Arc<Service>>, Path(path): Path<String>, request: Request) -> Response {
    let headers = request.headers();
    if path.to_ascii_lowercase().contains("restaurant.xml") || path == "xml/menu.xml" {
        catch_up(&service).await;
        let public = &service.files.edition().public;
        let text = if path == "xml/menu.xml" { &public.menu } else { &public.restaurant };
        return tagged("application/xml", text.clone().into(), headers);
    }
    if !path.contains('/') {
        catch_up(&service).await;
        let all = OwnFile::all(&service.files.venue().restaurant);
        let named = |wanted: &str| all.iter().find(|(name, _)| name == wanted);
        if let Some((name, file)) =
            in_linked_language(&path, request.uri()).and_then(|own| named(&own)).or(named(&path))
            && let Some(bytes) = pages::make(&service, file).await
        {
            return (preload(&bytes), tagged(&media_type(name), bytes.into(), headers)).into_response();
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
    // The folder may hold the pages of other XML than that in use.
    let is_outdated = path.ends_with(".html") && path != "index.html" && path != "menu.html";
    if is_outdated && pages::build(&service).await.is_some_and(|build| build.pages.contains(&path)) {
        return not_found(&service).await;
    }
    match files::serve(&service, &path, request).await {
        Some(response) => response,
        None => not_found(&service).await,
    }
}

/// The name of a page's version in the language that `?lang=` gives, for a browser that runs no script.
fn in_linked_language(path: &str, address: &Uri) -> Option<String> {
    let lang: Lang = address.query()?.split('&').find_map(|pair| pair.strip_prefix("lang="))?.parse().ok()?;
    Some(format!("{}.{}.html", path.strip_suffix(".html")?, lang.code()))
}

pub async fn not_found(service: &Service) -> Response {
    let page = pages::make(service, &OwnFile::NotFound).await.unwrap_or_default();
    (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, media_type("404.html"))], page).into_response()
}

/// An edit on disk shows at the next reload. If it is a mistake, the chore that reads the folder logs it.
async fn catch_up(service: &Arc<Service>) {
    if let Folder::Disk(_) = service.files.folder() {
        let _ = service.files.read_folder().await;
    }
    freshen(service).await;
}

/// A page's hint to fetch the wasm, as a header. A slow phone acts on that well before it has parsed the page.
pub fn preload(page: &[u8]) -> Option<[(header::HeaderName, String); 1]> {
    let (_, rest) = str::from_utf8(page).ok()?.split_once(r#"<link rel="preload" href=""#)?;
    Some([(
        header::LINK,
        format!("<{}>; rel=preload; as=fetch; crossorigin; fetchpriority=low", rest.split_once('"')?.0),
    )])
}
