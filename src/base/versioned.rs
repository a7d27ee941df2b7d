//! The envelope around every piece of JSON that is stored: `{"version":1,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json;

/// A type that is stored, and so must open in every later release.
pub trait Versioned: Serialize + DeserializeOwned {
    /// Raise this when older releases could no longer read what is written.
    const VERSION: u32;

    /// Brings the data of an earlier version up to date.
    fn migrate(_version: u32, _data: &Value) -> Option<Self> {
        None
    }
}

/// Why stored data could not be read. It is then kept and reported, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Unreadable {
    /// Written by a later release.
    #[error("was saved by a newer version of this site")]
    Newer,
    /// Not what any release wrote.
    #[error("is damaged")]
    Damaged,
}

/// The value as JSON, in its envelope.
pub fn encode<T: Versioned>(value: &T) -> String {
    format!(r#"{{"version":{},"data":{}}}"#, T::VERSION, json::write(value))
}

/// The value in an envelope.
pub fn decode<T: Versioned>(stored: &str) -> Result<T, Unreadable> {
    let envelope = json::parse(stored.as_bytes()).ok_or(Unreadable::Damaged)?;
    open(json::read(&envelope["version"]).ok_or(Unreadable::Damaged)?, &envelope["data"])
}

/// The value that data of some version describes.
pub fn open<T: Versioned>(version: u32, data: &Value) -> Result<T, Unreadable> {
    if version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    if version == T::VERSION { json::read(data) } else { T::migrate(version, data) }.ok_or(Unreadable::Damaged)
}
