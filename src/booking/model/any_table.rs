//! Leaving the choice of table to the house.

use base::time::Date;
use restaurant::{Area, Restaurant, Sitting};
use serde::{Deserialize, Serialize};

/// A table of the house's choosing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AnyTable {
    /// The id of the area that was asked for. Without one, it is any room inside that is not booked by request, has
    /// no deposit of its own, and has a table that is not shared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
}

impl AnyTable {
    /// In the area whose id a request gives, in any letter case. An empty one is none.
    pub fn within(area: Option<&str>) -> Self {
        Self { area: area.filter(|id| !id.is_empty()).map(str::to_ascii_lowercase) }
    }

    /// The areas from which the house may choose.
    pub fn areas<'a>(&self, restaurant: &'a Restaurant) -> impl Iterator<Item = &'a Area> + Clone {
        let is_room = |area: &Area| !area.outside && !area.by_request;
        let is_ordinary = move |area: &Area| is_room(area) && area.deposit.is_none() && !area.is_all_shared();
        // A house that is one counter has nowhere else.
        let has_ordinary = restaurant.areas.iter().any(is_ordinary);
        restaurant.areas.iter().filter(move |area| match &self.area {
            Some(id) => id.eq_ignore_ascii_case(&area.id),
            None => is_ordinary(area) || (is_room(area) && !has_ordinary),
        })
    }

    /// Whether the house may choose this area.
    pub fn allows(&self, area: &Area, restaurant: &Restaurant) -> bool {
        self.areas(restaurant).any(|allowed| allowed.id == area.id)
    }

    /// Whether guests can wait for a table there on a day. An area that is booked by request has a waitlist only for
    /// its events.
    pub fn has_waitlist(&self, restaurant: &Restaurant, date: Date) -> bool {
        restaurant.online.waitlist
            && (!self.is_by_request(restaurant) || !self.sittings_to_wait_for(restaurant, date, 1).is_empty())
    }

    /// A day's sittings there that a party could be offered, in order.
    pub fn sittings_to_wait_for(&self, restaurant: &Restaurant, date: Date, guests: u32) -> Vec<Sitting> {
        let area = self.area.as_deref();
        let mut sittings = restaurant.sittings_in(area, date, guests);
        if self.is_by_request(restaurant) {
            sittings.retain(|sitting| area.and_then(|area| restaurant.event_at(area, date, sitting.time)).is_some());
        }
        sittings
    }

    fn is_by_request(&self, restaurant: &Restaurant) -> bool {
        self.areas(restaurant).any(|area| area.by_request)
    }
}
