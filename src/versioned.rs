//! The envelope around every piece of JSON that is stored: `{"version":1,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A type that is stored, and so must open in every later release.
pub trait Versioned: Serialize + DeserializeOwned {
    /// Raise this when older releases could no longer read what is written.
    const VERSION: u32;

    /// Brings the data of an earlier version up to date.
    fn migrate(_version: u32, _stored: &str) -> Option<Self> {
        None
    }
}

/// Why stored data could not be read. It is then kept and reported, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// Written by a later release.
    #[error("was saved by a newer version of this site")]
    Newer,
    /// Not what any release wrote.
    #[error("is damaged")]
    Damaged,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize)]
struct Body<T> {
    data: T,
}

/// The value as JSON, in its envelope.
pub fn encode<T: Versioned>(value: &T) -> String {
    format!(r#"{{"version":{},"data":{}}}"#, T::VERSION, json(value))
}

/// The value as bare JSON. Only maps with unusual keys can fail, and those give `null`.
pub fn json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

/// The value in an envelope.
pub fn decode<T: Versioned>(stored: &str) -> Result<T, Unreadable> {
    let Header { version } = serde_json::from_str(stored).map_err(|_| Unreadable::Damaged)?;
    if version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    let value = if version == T::VERSION {
        serde_json::from_str(stored).ok().map(|body: Body<T>| body.data)
    } else {
        T::migrate(version, stored)
    };
    value.ok_or(Unreadable::Damaged)
}
