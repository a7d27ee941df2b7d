//! What the plan says about a table, and what a visitor does to one.

use booking::TableState;
use restaurant::TableNumber;

/// What the plan says about one table.
#[derive(Clone, PartialEq)]
pub struct Spot {
    /// What it is to the party.
    pub state: TableState,
    /// Whether it is the guest's own, in another booking.
    pub is_own: bool,
    /// Whether it is marked as the best fit.
    pub is_best: bool,
    /// Whether pressing it does nothing.
    pub is_disabled: bool,
    /// A sentence more, such as why it cannot be chosen. It may be empty.
    pub detail: String,
    /// Two short lines to write on it, in place of its seats and state.
    pub caption: Option<[String; 2]>,
}

/// What a visitor does to the plan.
pub enum Gesture {
    /// The pointer or the focus is on a table.
    Point(TableNumber),
    /// A table is pressed.
    Press(TableNumber),
    /// The pointer or the focus has left the plan.
    Leave,
    /// The plan is to be made larger, or small again.
    Zoom,
}
