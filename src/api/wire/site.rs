//! What the studio and the shared book say to each other about the owner's site.

use base::text::people;
use base::time::Instant;
use booking::board::Board;
use booking::{Booking, Context, Status, Stranded};
use restaurant::Venue;
use restaurant::document::Files;
use serde::{Deserialize, Serialize};
use wording::prelude::*;

/// The version that stands for the files in `XML_DIR`.
pub const FOLDER_VERSION: i64 = 0;

/// The files in use, and the versions that can be brought back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Site {
    /// It changes whenever the files do. A publication names the one that it was made from.
    pub revision: String,
    /// The files in use.
    pub files: Files,
    /// Newest first. The first is in use.
    pub versions: Vec<SiteVersion>,
    /// What a privacy notice must say of this service.
    #[serde(default)]
    pub keeping: Option<Keeping>,
}

/// How a service is set up, as far as its guests' privacy goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Keeping {
    /// How many days after a sitting its personal details are erased.
    pub days: u16,
    /// How many days after a guest's last sitting their standing notes are erased.
    pub guest_days: u16,
    /// Whether a mail server is set.
    pub sends_mail: bool,
    /// Whether it has an OpenWeatherMap key apart from the XML.
    pub has_weather_key: bool,
}

/// One publication.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SiteVersion {
    /// Its number, counted from 1.
    pub id: i64,
    /// When it was published.
    pub published: Instant,
    /// The owner's few words about it.
    pub note: String,
    /// Whether it went back to the files in `XML_DIR`.
    pub follows_folder: bool,
}

/// A new version of the site.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Publication {
    /// The site's revision when these changes were begun.
    pub revision: String,
    /// Null to follow the files in `XML_DIR` again.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub files: Option<Files>,
    /// A few words for the list of versions.
    #[serde(default)]
    pub note: String,
    /// The references of the bookings that may be stranded.
    #[serde(default)]
    pub may_strand: Vec<String>,
}

/// What came of a publication.
#[derive(Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum PublishOutcome {
    /// It is live.
    Published {
        /// The site as it now is.
        site: Site,
    },
    /// Nothing was published. Send it again with their references to go ahead.
    WouldStrand {
        /// The bookings.
        bookings: Vec<StrandedBooking>,
    },
}

/// A booking, request or waitlist entry that the new site would take something from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StrandedBooking {
    /// Its reference.
    pub reference: String,
    /// Its day, time, name and size.
    pub summary: String,
    /// What it would lose.
    pub why: String,
}

impl StrandedBooking {
    /// Those of some bookings, in the order of their days, that the context's restaurant leaves worse off than `before`.
    pub fn among(bookings: &[Booking], before: &Venue, context: Context<'_>) -> Vec<Self> {
        let days = bookings.chunk_by(|one, next| one.sitting.date == next.sitting.date);
        days.flat_map(|bookings| Board { context, bookings }.stranded_since(before)).map(Self::of).collect()
    }

    fn of((booking, causes): (&Booking, Vec<Stranded>)) -> Self {
        let Booking { sitting, contact, .. } = booking;
        let mut summary = vec![sitting.date.full(), sitting.time.shown(), contact.name.clone(), people(booking.guests)];
        summary.extend((booking.status != Status::Confirmed).then(|| booking.status_in_words().into()));
        summary.retain(|part| !part.is_empty());
        let why: Vec<_> = causes.iter().map(InWords::in_words).collect();
        Self { reference: booking.reference.to_string(), summary: summary.join(", "), why: why.join(" ") }
    }
}

/// A picture to store.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Upload {
    /// A PNG or a JPEG.
    pub base64: String,
}

/// A picture that is stored.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Uploaded {
    /// What to call it in the XML.
    pub address: String,
}
