//! The food that is ordered ahead, and the allergens that a party avoids.

pub(crate) mod allergy;
pub(crate) mod diners;
pub(crate) mod item;
pub(crate) mod options;
pub(crate) mod order;
pub(crate) mod pricing;
pub(crate) mod serving;
