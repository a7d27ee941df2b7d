//! The place inside that a party outside has until the weather is decided.

use base::time::Instant;
use restaurant::{Area, TableNumber};
use serde::{Deserialize, Serialize};

/// A place inside. The house may move it within its room, and tells no one of that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Fallback {
    /// The id of the room.
    pub area: String,
    /// The room's name when the place was promised.
    pub area_name: String,
    /// Its tables.
    pub tables: Vec<TableNumber>,
    /// When the house decides.
    pub decide_at: Instant,
}

/// The outside area that a party booked, once its weather has been decided. It is still there, or has been brought in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BookedOutside {
    /// The id of the area.
    pub area: String,
    /// Its name then.
    pub area_name: String,
}

impl Fallback {
    /// A promise of a place in a room, which the write path then finds.
    pub(crate) fn promised(room: &Area, decide_at: Instant) -> Self {
        Self { area: room.id.clone(), area_name: room.name.clone(), tables: Vec::new(), decide_at }
    }
}
