//! The files that are made from the owner's XML, for search engines, shared links and the first paint.
//!
//! The build, `hoa-hari publish`, the studio and the service all make them here, in the house's language.

pub mod archive;
mod icon;
mod pages;
mod sources;
mod structured_data;
pub mod warnings;
mod wording;

pub use archive::{FILE_LIST, zip};
pub use sources::Sources;

use base::t;
use restaurant::Theme;

/// Where the studio's pictures lie in a site.
pub const OWN_PICTURES: &str = "static/images/own/";

/// One of the files that are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnFile {
    /// The front page.
    Front,
    /// The booking page alone, for a frame on another site.
    Framed,
    /// The menu as a page of its own.
    Menu,
    /// The page for an address that leads nowhere.
    NotFound,
    /// The web app manifest.
    Manifest,
    /// A PNG, so many pixels square.
    Icon(u32),
}

impl OwnFile {
    /// Each, with its path in the site.
    pub const ALL: [(&str, Self); 7] = [
        ("index.html", Self::Front),
        ("book.html", Self::Framed),
        ("menu.html", Self::Menu),
        ("404.html", Self::NotFound),
        ("manifest.webmanifest", Self::Manifest),
        ("icon-192.png", Self::Icon(192)),
        ("icon-512.png", Self::Icon(512)),
    ];
}

impl Sources<'_> {
    /// A file, or why it could not be made. A restaurant with no theme has no icons made, and keeps the site's.
    pub fn make(&self, file: OwnFile) -> Result<Option<Vec<u8>>, String> {
        let house = self.venue.restaurant.languages.for_guest(None, self.catalogues);
        let text = match file {
            OwnFile::Front => house.apply(|| pages::front(self, false)),
            OwnFile::Framed => house.apply(|| pages::front(self, true)),
            OwnFile::Menu => house.apply(|| pages::menu(self)),
            OwnFile::NotFound => house.apply(|| pages::not_found(self)),
            OwnFile::Manifest => Ok(house.apply(|| structured_data::manifest(self))),
            OwnFile::Icon(_) if !self.has_theme() => return Ok(None),
            OwnFile::Icon(side) => {
                let icon = icon::draw(&self.venue.restaurant.look.theme, self.logo, side);
                return icon.map(Some).ok_or_else(|| t!("the icon could not be drawn").into());
            }
        };
        text.map(|text| Some(text.into_bytes())).map_err(|error| error.to_string())
    }

    /// Every file that is made, under its name.
    pub fn make_all(&self) -> Result<Vec<(&'static str, Vec<u8>)>, String> {
        let made = OwnFile::ALL.into_iter().map(|(name, file)| Ok(self.make(file)?.map(|bytes| (name, bytes))));
        made.filter_map(Result::transpose).collect()
    }

    fn has_theme(&self) -> bool {
        self.venue.restaurant.look.theme != Theme::default()
    }

    fn icon(&self, side: u32) -> String {
        format!("{}icon-{side}.png", if self.has_theme() { "" } else { "static/images/" })
    }

    /// The site's address with a `/` at its end, if it is known and is on the web.
    fn home(&self) -> Option<String> {
        let address = self.address?.trim().split(['#', '?']).next()?.trim_end_matches("index.html");
        let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
        is_on_the_web.then(|| format!("{}/", address.trim_end_matches('/')))
    }

    /// The whole address of one of the site's files, as far as it is known.
    fn locate(&self, path: &str) -> String {
        self.home().filter(|_| is_inside_site(path)).unwrap_or_default() + path
    }

    fn description(&self) -> String {
        let restaurant = &self.venue.restaurant;
        let own = [&restaurant.tagline, &restaurant.about].into_iter().find(|words| !words.is_empty());
        own.cloned().unwrap_or_else(|| {
            t!(
                "Book a table at {restaurant}, {address}.",
                restaurant = &restaurant.name.text,
                address = &restaurant.address
            )
        })
    }
}

/// Whether an address from the XML names a file under the site's own folder.
pub fn is_inside_site(path: &str) -> bool {
    !path.contains([':', '\\']) && path.split('/').all(|piece| !["", ".."].contains(&piece))
}

/// Whether a page was built with places for the owner's words. The first release's was not.
pub fn has_places(front: &str) -> bool {
    front.contains(pages::START)
}

/// The address of an uploaded picture, which follows from its contents. `None` unless it is a PNG or a JPEG: an SVG
/// could carry script.
pub fn picture_address(bytes: &[u8]) -> Option<String> {
    let ending = match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpg",
        _ => return None,
    };
    Some(format!("{OWN_PICTURES}{:08x}{:x}.{ending}", crc32fast::hash(bytes), bytes.len()))
}
