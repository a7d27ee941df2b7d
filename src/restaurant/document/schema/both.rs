//! The two files as one tree.

use super::{Count, MENU, Part, RESTAURANT};

/// What stands above both roots.
pub static BOTH_FILES: Part = Part { name: "", count: Count::One, settings: &[], parts: &[&RESTAURANT, &MENU] };
