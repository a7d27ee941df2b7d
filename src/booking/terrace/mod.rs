//! An outside area that can be booked in any weather, because each of its parties also has a place inside.
//!
//! `promise` says who is given one, `keeping` has it follow every change, and `deciding` frees the place that is not needed.

pub(crate) mod deciding;
mod keeping;
mod promise;
