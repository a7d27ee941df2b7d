//! What the studio and the shared book say to each other about the owner's site.

use serde::{Deserialize, Serialize};

use crate::restaurant::document::Files;
use crate::time::Instant;

/// The version that stands for the files in `XML_DIR`.
pub const FOLDER_VERSION: i64 = 0;

/// The files in use, and the versions that can be brought back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Site {
    /// It changes whenever the files do. A publication names the one that it was made from.
    pub revision: String,
    pub files: Files,
    /// Newest first. The first is in use.
    pub versions: Vec<SiteVersion>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct SiteVersion {
    pub id: i64,
    pub published: Instant,
    pub note: String,
    /// Whether it went back to the files in `XML_DIR`.
    pub follows_folder: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Publication {
    /// The site's revision when these changes were begun.
    pub revision: String,
    /// Null to follow the files in `XML_DIR` again.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "service", schema(required))]
    pub files: Option<Files>,
    /// A few words for the list of versions.
    #[serde(default)]
    pub note: String,
    /// The references of the bookings that may be stranded.
    #[serde(default)]
    pub may_strand: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub enum PublishOutcome {
    Published {
        site: Site,
    },
    /// Nothing was published. Send it again with their references to go ahead.
    WouldStrand {
        bookings: Vec<StrandedBooking>,
    },
}

/// A booking, request or waitlist entry that the new site would take something from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct StrandedBooking {
    pub reference: String,
    /// Its day, time, name and size.
    pub summary: String,
    pub why: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Upload {
    /// A PNG or a JPEG.
    pub base64: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Uploaded {
    /// What to call it in the XML.
    pub address: String,
}
