//! The levels that come with the game, which are drawn in `levels.txt`.

use super::Level;

/// One of the game's own levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shipped {
    /// What it is called.
    pub name: &'static str,
    /// The fewest moves that win it. A test proves each.
    pub par: usize,
    /// Its grid.
    pub level: Level,
}

/// Every shipped level, easiest first.
pub fn shipped_levels() -> Vec<Shipped> {
    include_str!("levels.txt").split("= ").filter_map(read).collect()
}

fn read(entry: &'static str) -> Option<Shipped> {
    let (heading, picture) = entry.split_once('\n')?;
    let (name, par) = heading.split_once(", par ")?;
    Some(Shipped { name, par: par.trim().parse().ok()?, level: Level::drawn(picture)? })
}
