//! A booking's identity.

use std::fmt;

use base::text::{fingerprint, hex};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "import-";
const FINGERPRINT_LENGTH: usize = PREFIX.len() + 32;
const SEALED_LENGTH: usize = FINGERPRINT_LENGTH + 1 + 32;

/// A booking's identity: 128 random bits, so that a link which holds it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BookingId(pub String);

impl BookingId {
    /// The identity made of these random bytes.
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(hex(&bytes))
    }

    /// The fingerprint of an imported row, from what stays the same in each export of it.
    pub fn of_row(likeness: &str) -> Self {
        Self(format!("{PREFIX}{}", fingerprint(likeness)))
    }

    /// The fingerprint of the row that it was imported from, if it was.
    pub fn fingerprint(&self) -> Option<&str> {
        let is_imported = self.0.starts_with(PREFIX) && [FINGERPRINT_LENGTH, SEALED_LENGTH].contains(&self.0.len());
        self.0.get(..FINGERPRINT_LENGTH).filter(|_| is_imported)
    }

    /// The id with a secret added, if it is no more than a fingerprint.
    pub fn sealed(&self, random: impl FnOnce() -> [u8; 16]) -> Option<Self> {
        (self.fingerprint() == Some(&self.0)).then(|| Self(format!("{self}-{}", Self::from_random(random()))))
    }
}

impl fmt::Display for BookingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
