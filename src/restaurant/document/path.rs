//! Where an element is.

use std::fmt;

use super::schema::{BOTH_FILES, MENU, Part, RESTAURANT};

/// The way to an element, which need not be there yet: at each step a kind of child, and which one of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(Vec<(&'static Part, usize)>);

impl Path {
    /// The root of `restaurant.xml`.
    pub fn restaurant() -> Self {
        Self::default().to(&RESTAURANT)
    }

    /// The root of `menu.xml`.
    pub fn menu() -> Self {
        Self::default().to(&MENU)
    }

    /// Its only child of a kind.
    pub fn to(&self, part: &'static Part) -> Self {
        self.nth(part, 0)
    }

    /// One of its children of a kind, counted from 0.
    pub fn nth(&self, part: &'static Part, index: usize) -> Self {
        Self(self.steps().chain([(part, index)]).collect())
    }

    /// The element that holds it.
    pub fn parent(&self) -> Self {
        Self(self.steps().take(self.0.len().saturating_sub(1)).collect())
    }

    /// What kind of element it is.
    pub fn part(&self) -> &'static Part {
        self.0.last().map_or(&BOTH_FILES, |(part, _)| part)
    }

    /// Its place among its like.
    pub fn index(&self) -> usize {
        self.0.last().map_or(0, |(_, index)| *index)
    }

    /// Whether it is that element, or inside it.
    pub fn is_within(&self, outer: &Self) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// The element of a kind that it is, or is inside.
    pub fn enclosing(&self, part: &Part) -> Option<Self> {
        let depth = self.0.iter().position(|(step, _)| *step == part)?;
        Some(Self(self.0[..=depth].to_vec()))
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = (&'static Part, usize)> {
        self.0.iter().copied()
    }
}

/// `restaurant0-area1-table4`, which can be an id in a page.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> = self.steps().map(|(part, index)| format!("{}{index}", part.name)).collect();
        f.write_str(&steps.join("-"))
    }
}
