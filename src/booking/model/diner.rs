//! One person of a party, who has chosen their own food.

use restaurant::Allergen;
use serde::{Deserialize, Serialize};

use crate::Order;

/// One person of a party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Diner {
    /// What lets them change their choice. No other diner is told it.
    pub id: String,
    /// What their place card says.
    pub name: String,
    /// Their food.
    pub order: Order,
    /// The allergens that they avoid, in alphabetical order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoids: Vec<Allergen>,
}
