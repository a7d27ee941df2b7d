//! All that the files are made from.

use base::language::Catalogues;
use restaurant::Venue;

/// All that the files are made from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// Whether the shared book serves the site, and so is its book whatever the XML says.
    pub is_served: bool,
    /// The built site's `index.html`, whoever's words are in it.
    pub front: &'a str,
    /// The logo's file, if the site has it.
    pub logo: Option<&'a [u8]>,
    /// The site's public address, which a picture in a shared link needs.
    pub address: Option<&'a str>,
    /// Where the messages in the house's language are found.
    pub catalogues: Catalogues,
}
