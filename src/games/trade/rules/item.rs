//! One thing in the world, and finding it by name.

use serde::{Deserialize, Serialize};

use super::Kind;
use super::words::{self, Miss};

/// One thing. It is not `Copy`, and the rules only ever move it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// Its number, which no other item in the world has had.
    pub id: u64,
    /// What it is. An item keeps this when the items file changes.
    pub kind: Kind,
}

/// The place of the first item of a name.
pub(super) fn find_item(items: &[Item], name: &str) -> Result<usize, Miss> {
    words::find(name, items.iter().map(|item| item.kind.name.as_str()))
}
