//! JSON in and out.
//!
//! Read straight from text, every struct would get its own copy of the parser. So text is parsed to a [`Value`] first.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The value as JSON. Only maps with unusual keys can fail, and those give `null`.
pub fn write<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

/// The JSON that these bytes hold, if they do.
pub fn parse(bytes: &[u8]) -> Option<Value> {
    serde_json::from_str(str::from_utf8(bytes).ok()?).ok()
}

/// The value that this JSON describes, if it does.
pub fn read<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(json).ok()
}

/// [`parse`] and then [`read`].
pub fn decode<T: DeserializeOwned>(text: impl AsRef<[u8]>) -> Option<T> {
    read(&parse(text.as_ref())?)
}
