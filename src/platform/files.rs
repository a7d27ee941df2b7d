//! Files from the visitor, and files for the visitor.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DomException, File, HtmlAnchorElement, Url};

use crate::text::Problems;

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
    let bytes = if file.size() > limit as f64 {
        Err(Problems::too_large(limit))
    } else {
        let buffer = JsFuture::from(file.array_buffer()).await;
        buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| Problems::whole_file("it could not be read"))
    };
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
