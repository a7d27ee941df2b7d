//! What the front page is drawn from.

use base::time::Instant;
use restaurant::Venue;
use yew::Html;

use crate::pages::Addresses;
use crate::pages::events::SeatsLeft;

/// What the front page is drawn from.
pub struct Front<'a> {
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// Where its links lead.
    pub addresses: &'a Addresses,
    /// When it is drawn. A file on a static host is read long after, so it does not say whether the doors are open.
    pub now: Instant,
    /// The name that translates itself, where the wasm can make it do so.
    pub name: Option<Html>,
    /// The owner's welcome, as `own_page::prose` gives it.
    pub about: Html,
    /// What is shown in place of a menu that could not be read.
    pub menu_problems: Option<Html>,
    /// Says how many seats an event has left, where the wasm can ask.
    pub seats_left: SeatsLeft<'a>,
}
