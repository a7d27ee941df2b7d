//! Files from the visitor, and files for the visitor.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::text::Problems;

/// How long the browser is given to start reading a download.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

/// A file that the visitor chose.
pub struct Opened {
    /// Its name, without a folder.
    pub name: String,
    /// What it holds, or why it was not read.
    pub bytes: Result<Vec<u8>, Problems>,
}

/// Reads a chosen file, unless it has more than `limit` bytes.
pub async fn open(file: &File, limit: usize) -> Opened {
    let bytes = if file.size() > limit as f64 {
        Err(Problems::too_large(limit))
    } else {
        let buffer = JsFuture::from(file.array_buffer()).await;
        buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| Problems::whole_file("it could not be read"))
    };
    Opened { name: file.name(), bytes }
}

/// Saves bytes to the visitor's downloads.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    if let Err(error) = try_download(name, media_type, bytes) {
        gloo::console::error!("The download could not be started.", error);
    }
}

fn try_download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
