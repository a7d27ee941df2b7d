//! What the site holds beside booking: the owner's own pages, photos and links.

use base::t;
use base::text::xml::value::{boolean, identifier, short_text, text};
use base::text::xml::{Element, Unique};

/// What the names of the events' published pages begin with.
pub const EVENT_PREFIX: &str = "event-";
const MOST_PAGES: usize = 30;
const MOST_PHOTOS: usize = 60;
const MOST_LINKS: usize = 20;
/// In characters. A long privacy notice has about half as many.
const LONGEST_PAGE: usize = 100_000;

/// A page of the owner's, which is published as `ID.html`.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Its name in addresses.
    pub id: String,
    /// Its heading, and the words of links to it.
    pub title: String,
    /// Whether the header links to it, as every footer does.
    pub is_in_header: bool,
    /// Markdown.
    pub text: String,
}

impl Page {
    /// The names of the site's own files, which no page may take.
    pub const TAKEN_IDS: [&str; 5] = ["index", "book", "booking", "menu", "404"];
    /// The id of the page that is the privacy notice.
    pub const PRIVACY: &str = "privacy";
}

/// A picture and its description.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Its address, from the site's root.
    pub src: String,
    /// It and its smaller copies, as HTML's `srcset` lists them. It may be empty.
    pub srcset: String,
    /// What it shows.
    pub alt: String,
}

/// A link to a map, a social network or the like.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// Where it leads.
    pub href: String,
    /// Its words.
    pub title: String,
}

pub(super) fn read_pages(root: &mut Element<'_>) -> Vec<Page> {
    let mut seen = Unique::default();
    let read = |mut page: Element<'_>| {
        let id = page.required("id", page_id).inspect(|id| seen.claim(&page, format!("<page id=\"{id}\">")));
        let title = page.required("title", short_text(80));
        let is_in_header = page.optional("nav", boolean).unwrap_or(false);
        let text = page.lines(short_text(LONGEST_PAGE));
        Some(Page { id: id?, title: title?, is_in_header, text: text? })
    };
    root.children("page", MOST_PAGES).into_iter().filter_map(read).collect()
}

fn page_id(value: &str) -> Result<String, String> {
    let id = identifier(value)?;
    if id.starts_with(EVENT_PREFIX) {
        return Err(t!("an id that does not start with {start}", start = EVENT_PREFIX));
    }
    let taken = Page::TAKEN_IDS;
    if taken.contains(&id.as_str()) { Err(t!("none of {ids}", ids = taken.join(", "))) } else { Ok(id) }
}

pub(super) fn read_photos(root: &mut Element<'_>) -> Vec<Picture> {
    root.children("photo", MOST_PHOTOS).into_iter().filter_map(read_picture).collect()
}

pub(super) fn read_picture(mut picture: Element<'_>) -> Option<Picture> {
    let alt = picture.optional("alt", text).unwrap_or_default();
    let src = picture.required("src", text);
    let srcset = read_srcset(&mut picture, src.as_deref().unwrap_or_default());
    Some(Picture { src: src?, srcset, alt })
}

/// A list that lacks the picture itself is of an earlier one, whose address has since been changed by hand.
pub(super) fn read_srcset(picture: &mut Element<'_>, src: &str) -> String {
    let names_it = |list: &String| list.split([',', ' ']).any(|address| address == src);
    picture.optional("srcset", text).filter(names_it).unwrap_or_default()
}

pub(super) fn read_links(root: &mut Element<'_>) -> Vec<Link> {
    let read = |mut link: Element<'_>| {
        let (href, title) = (link.required("href", link_address), link.required("title", short_text(80)));
        Some(Link { href: href?, title: title? })
    };
    root.children("link", MOST_LINKS).into_iter().filter_map(read).collect()
}

fn link_address(address: &str) -> Result<String, String> {
    let lower = address.to_ascii_lowercase();
    let is_whole = |start: &&str| lower.strip_prefix(start).is_some_and(|rest| !rest.is_empty());
    match ["https://", "mailto:", "tel:"].iter().any(is_whole) {
        true => Ok(address.into()),
        false => Err(t!("an address that starts with https://, mailto: or tel:").into()),
    }
}
