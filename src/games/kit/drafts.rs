//! What a child has made in an editor. A change replaces only the draft that it was made to.

/// Every draft, the last to be changed first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drafts<T>(pub Vec<T>);

impl<T: PartialEq> Drafts<T> {
    /// How many are kept. Past this, the one that has gone longest unchanged is dropped.
    pub const MOST: usize = 12;

    /// Puts `after` in the place of `before`. If `before` is not here, because it came from elsewhere or another tab
    /// has changed it since, `after` is a draft of its own.
    pub fn revise(&mut self, before: Option<&T>, after: T) {
        self.0.retain(|draft| Some(draft) != before && *draft != after);
        self.0.insert(0, after);
        self.0.truncate(Self::MOST);
    }
}
