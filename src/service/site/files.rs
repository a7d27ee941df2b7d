//! The site's own files, from disk or from inside this program, compressed ahead where the build has done so.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

use super::{FOR_EVER, media_type, tagged};
use crate::Service;
use crate::folder::{Folder, Packed};

/// `None` if there is no such file.
pub async fn serve(service: &Service, path: &str, request: Request) -> Option<Response> {
    let mut response = match service.site.as_ref()? {
        Folder::Disk(folder) => {
            ServeDir::new(folder).precompressed_br().precompressed_gzip().try_call(request).await.ok()?.into_response()
        }
        Folder::Packed { files, .. } => packed(files, path, request.headers())?,
        Folder::Web { .. } => return None,
    };
    if is_code(path) && (response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED) {
        response.headers_mut().insert(header::CACHE_CONTROL, FOR_EVER);
        response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    }
    (response.status() != StatusCode::NOT_FOUND).then_some(response)
}

/// Whether a path lies in a build's folder of code, which is named after its contents and so never changes.
fn is_code(path: &str) -> bool {
    let build = path.split_once('/').and_then(|(folder, _)| folder.strip_prefix("app-"));
    build.is_some_and(|sum| sum.parse::<u32>().is_ok())
}

fn packed(files: &Packed, path: &str, request: &HeaderMap) -> Option<Response> {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let twin = |(encoding, ending): (&'static str, &str)| {
        let bytes = files
            .get(&format!("{path}.{ending}"))
            .filter(|_| accepted.split(',').any(|item| item.trim() == encoding))?;
        Some(
            ([(header::CONTENT_ENCODING, encoding)], tagged(&media_type(path), bytes.clone(), request)).into_response(),
        )
    };
    let compressed = [("br", "br"), ("gzip", "gz")].into_iter().find_map(twin);
    compressed.or_else(|| Some(tagged(&media_type(path), files.get(path)?.clone(), request)))
}
