//! Which files are made, and making each.

use base::language::Lang;
use base::t;
use restaurant::Restaurant;

use super::{Sources, icon, pages, structured_data};

/// One of the files that are made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnFile {
    /// The front page, the menu or a page of the owner's, by what its name begins with, in one language.
    Page(String, Lang),
    /// The booking page alone, for a frame on another site.
    Framed,
    /// The list of pages for search engines.
    Sitemap,
    /// The page for an address that leads nowhere.
    NotFound,
    /// The web app manifest.
    Manifest,
    /// A PNG, so many pixels square.
    Icon(u32),
}

impl OwnFile {
    /// Each of a restaurant's, with its path in the site.
    pub fn all(restaurant: &Restaurant) -> Vec<(String, Self)> {
        let page = |stem: &str, (lang, name): (Lang, String)| {
            (if name.is_empty() { "index.html".into() } else { name }, Self::Page(stem.into(), lang))
        };
        let pages = pages::stems(restaurant)
            .flat_map(|stem| pages::versions(restaurant, &stem).into_iter().map(move |version| page(&stem, version)));
        let others = [
            ("book.html", Self::Framed),
            ("404.html", Self::NotFound),
            ("sitemap.xml", Self::Sitemap),
            ("manifest.webmanifest", Self::Manifest),
            ("icon-48.png", Self::Icon(48)),
            ("icon-192.png", Self::Icon(192)),
            ("icon-512.png", Self::Icon(512)),
        ];
        pages.chain(others.map(|(name, file)| (name.into(), file))).collect()
    }
}

impl Sources<'_> {
    /// A file, or why it could not be made. A restaurant with no theme has no icons made, and keeps the site's. One
    /// whose address is not known has no sitemap.
    pub fn make(&self, file: &OwnFile) -> Result<Option<Vec<u8>>, String> {
        let reader = |lang| self.venue.restaurant.languages.for_guest(lang, self.catalogues);
        let text = match file {
            OwnFile::Page(stem, lang) => reader(Some(lang)).apply(|| pages::listed(self, stem, lang)),
            OwnFile::Framed => reader(None).apply(|| pages::framed(self)),
            OwnFile::NotFound => reader(None).apply(|| pages::not_found(self)),
            OwnFile::Manifest => reader(None).apply(|| structured_data::manifest(self)),
            OwnFile::Sitemap => return Ok(pages::sitemap(self).map(String::into_bytes)),
            OwnFile::Icon(_) if !self.has_theme() => return Ok(None),
            OwnFile::Icon(side) => {
                let icon = icon::draw(&self.venue.restaurant.look.theme, self.logo, *side);
                return icon.map(Some).ok_or_else(|| t!("the icon could not be drawn").into());
            }
        };
        Ok(Some(text.into_bytes()))
    }

    /// Every file that is made, under its name.
    pub fn make_all(&self) -> Result<Vec<(String, Vec<u8>)>, String> {
        let all = OwnFile::all(&self.venue.restaurant).into_iter();
        all.map(|(name, file)| Ok(self.make(&file)?.map(|bytes| (name, bytes)))).filter_map(Result::transpose).collect()
    }
}
