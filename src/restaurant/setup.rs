//! What a restaurant that takes real bookings should have set, though the files are valid without it.

use serde::{Deserialize, Serialize};

use super::Restaurant;

/// One line of the set-up check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub(crate) struct SetupItem {
    pub topic: String,
    /// What is missing, and how to mend it. Absent if nothing is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missing: Option<String>,
}

impl SetupItem {
    pub fn new(topic: &str, is_missing: bool, advice: &str) -> Self {
        Self { topic: topic.into(), missing: is_missing.then(|| advice.into()) }
    }
}

impl Restaurant {
    /// The items that its own file decides. A service may have a weather key apart from the file.
    pub(crate) fn setup(&self, has_other_key: bool) -> Vec<SetupItem> {
        let mut items = vec![
            SetupItem::new(
                "Email address",
                self.email.is_empty(),
                "Bookings cannot be mailed to you. Give one in the studio, under Details.",
            ),
            SetupItem::new(
                "Visitor limit",
                self.online.max_per_visitor.is_none(),
                "One person could book every table. Set the most bookings for one guest in the studio, under Rules.",
            ),
        ];
        if self.areas.iter().any(|area| area.outside) {
            items.push(SetupItem::new(
                "Weather key",
                self.weather.api_key.is_none() && !has_other_key,
                "The keyless forecast is not for commercial use. Give an OpenWeatherMap key in the studio, under Rules.",
            ));
            items.push(SetupItem::new(
                "Location",
                self.weather.latitude == 0.0 && self.weather.longitude == 0.0,
                "The forecast is for the open sea. Give your latitude and longitude in the studio, under Details.",
            ));
        }
        items
    }
}
