//! A player's list of things to collect.

use serde::{Deserialize, Serialize};

use super::{Item, Kind};

/// What a player is collecting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    /// Items of different names. The last must be traded for.
    pub wants: Vec<Kind>,
    /// Whether a swap has brought the last.
    pub has_traded: bool,
}

impl Quest {
    /// The name of the item that is still to be traded for.
    pub fn to_trade_for(&self) -> Option<&str> {
        self.wants.last().filter(|_| !self.has_traded).map(|kind| kind.name.as_str())
    }

    /// Whether something of this name is on the list.
    pub fn includes(&self, name: &str) -> bool {
        self.wants.iter().any(|kind| kind.name == name)
    }

    pub(super) fn note_traded(&mut self, item: &Item) {
        self.has_traded |= self.to_trade_for() == Some(&item.kind.name);
    }
}
