//! Files from the visitor, and files for the visitor.

use base::t;
use base::text::Problems;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DomException, File, HtmlAnchorElement, Url};

/// How long the browser is given to start reading a download.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

// web-sys keeps these behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type FileHandle;
    type Writable;

    /// Not `async`, whose `catch` misses the error from a browser that lacks the function.
    #[wasm_bindgen(js_name = showSaveFilePicker, catch)]
    fn show_save_file_picker(options: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn name(this: &FileHandle) -> String;

    #[wasm_bindgen(method, js_name = createWritable, catch)]
    async fn create_writable(this: &FileHandle) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn write(this: &Writable, bytes: &Uint8Array) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn close(this: &Writable) -> Result<JsValue, JsValue>;
}

/// A file that the visitor chose.
pub struct Opened {
    /// Its name, without a folder.
    pub name: String,
    /// What it holds, or why it was not read.
    pub bytes: Result<Vec<u8>, Problems>,
}

/// Reads a chosen file, unless it has more than `limit` bytes.
pub async fn open(file: &File, limit: usize) -> Opened {
    let size = file.size();
    let bytes =
        if size > limit as f64 { Err(Problems::too_large(limit)) } else { slice(file, 0.0, size as usize).await };
    Opened { name: file.name(), bytes }
}

/// Why the system's save dialog saved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    /// The visitor closed it.
    Cancelled,
    /// The browser has none, or would not open it.
    NoDialog,
    /// The chosen file could not be written.
    Unwritable,
}

/// Saves bytes through the system's save dialog, and returns the name chosen. Call it soon after a click.
pub async fn save_as(suggested_name: &str, bytes: &[u8]) -> Result<String, NotSaved> {
    let options = Object::new();
    let _ = Reflect::set(&options, &"suggestedName".into(), &suggested_name.into());
    let choice = show_save_file_picker(&options).map_err(|_| NotSaved::NoDialog)?;
    let file: FileHandle = match JsFuture::from(choice).await.map_err(JsValue::dyn_into::<DomException>) {
        Ok(file) => file.unchecked_into(),
        Err(Ok(error)) if error.name() == "AbortError" => return Err(NotSaved::Cancelled),
        Err(_) => return Err(NotSaved::NoDialog),
    };
    write(&file, bytes).await.map(|()| file.name()).map_err(|_| NotSaved::Unwritable)
}

async fn write(file: &FileHandle, bytes: &[u8]) -> Result<(), JsValue> {
    let stream: Writable = file.create_writable().await?.unchecked_into();
    stream.write(&Uint8Array::from(bytes)).await?;
    stream.close().await.map(drop)
}

/// Saves bytes to the visitor's downloads.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    download_pieces(name, media_type, &Array::of1(&Uint8Array::from(bytes)));
}

/// A large download, gathered outside the page's own memory.
#[derive(Default)]
pub struct Gathered(Array);

impl Gathered {
    /// Adds bytes at the end.
    pub fn push(&self, bytes: &[u8]) {
        let piece = Uint8Array::from(bytes);
        self.0.push(&Blob::new_with_u8_array_sequence(&Array::of1(&piece)).map_or(piece.into(), JsValue::from));
    }

    /// Has the browser save all of it under a name.
    pub fn download(&self, name: &str, media_type: &str) {
        download_pieces(name, media_type, &self.0);
    }
}

/// Some of a chosen file, which is less than `length` only at its end.
pub async fn slice(file: &File, start: f64, length: usize) -> Result<Vec<u8>, Problems> {
    let read =
        async { JsFuture::from(file.slice_with_f64_and_f64(start, start + length as f64)?.array_buffer()).await };
    read.await
        .map(|buffer| Uint8Array::new(&buffer).to_vec())
        .map_err(|_| Problems::whole_file(t!("it could not be read")))
}

fn download_pieces(name: &str, media_type: &str, pieces: &Array) {
    if let Err(error) = try_download(name, media_type, pieces) {
        gloo::console::error!("The download could not be started.", error);
    }
}

fn try_download(name: &str, media_type: &str, pieces: &Array) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(pieces, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
