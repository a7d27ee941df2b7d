//! Signing in, and the staff who may.

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A name and a passphrase.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// Absent or empty for the owner.
    #[serde(default)]
    pub name: String,
    /// The passphrase.
    pub passphrase: String,
    /// At sign-in, the `device` of an earlier session. Its tries are then counted apart from its network's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

/// A passphrase in place of the one that someone has.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPassphrase {
    /// The new passphrase.
    pub passphrase: String,
}

/// A sign-in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    /// It goes in the `Authorization` header, after `Bearer`.
    pub token: String,
    /// The name of the member of staff. The owner has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff: Option<String>,
    /// Keep it for the next sign-in, so that others' wrong guesses cannot shut this device out. It admits no one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

/// Someone whom the owner lets run the desk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Member {
    /// It is never used again.
    pub id: i64,
    /// What they sign in with, and what histories call them.
    pub name: String,
}

impl Versioned for Session {
    const VERSION: u32 = 2;

    /// The first version was the owner's token alone.
    fn migrate(_: u32, data: &Value) -> Option<Self> {
        Some(Self { token: data.as_str()?.into(), ..Self::default() })
    }
}
