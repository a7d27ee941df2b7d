//! The way on from a level that has been won.

use yew::Callback;

use crate::view::route::Route;

/// Where the player goes after a win.
#[derive(Clone, PartialEq)]
pub enum Onward {
    Next(Route),
    Levels,
    /// Back to the design that is being tried out.
    Designer(Callback<()>),
}
