//! Where a page's links lead, which depends on what has drawn the page.

use base::time::{ClockTime, Date};
use booking::AnyTable;
use restaurant::{Sitting, SpecialEvent};

/// What stands behind a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The wasm, which has every page behind a `#`.
    Wasm,
    /// A static host, which has only the published files.
    Files,
    /// The shared book, which also draws the booking form and each booking.
    Service,
}

/// The site's addresses, as one page writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Addresses {
    /// What stands behind the page.
    pub reach: Reach,
    /// What goes before every address. Only a page that may be shown at any depth needs it.
    pub root: String,
    /// The code of the page's language, if that has published files apart from the house's.
    pub lang: Option<String>,
    /// Whether this document is where the routes behind `#` are to be opened.
    pub has_routes: bool,
    /// What the names of the owner's published pages begin with, the events' among them.
    pub pages: Vec<String>,
}

impl Addresses {
    /// The name of a published page's file: `menu.html`, or `menu.fr.html`. The house's front page has none.
    pub fn file_name(stem: &str, lang: Option<&str>) -> String {
        match (stem, lang) {
            ("index", None) => String::new(),
            (_, None) => format!("{stem}.html"),
            (_, Some(lang)) => format!("{stem}.{lang}.html"),
        }
    }

    /// A place behind `#`, such as `#/bookings`.
    pub fn route(&self, hash: &str) -> String {
        if self.has_routes { hash.into() } else { self.published("index") + hash }
    }

    /// The front page.
    pub fn front(&self) -> String {
        if self.has_routes { "#/".into() } else { self.published("index") }
    }

    /// The booking form.
    pub fn book(&self) -> String {
        match (self.reach, &self.lang) {
            (Reach::Service, None) => format!("{}book", self.root),
            (Reach::Service, Some(lang)) => format!("{}book?lang={lang}", self.root),
            _ => self.route("#/book"),
        }
    }

    /// The menu.
    pub fn menu(&self) -> String {
        if self.reach == Reach::Wasm { "#/menu".into() } else { self.published("menu") }
    }

    /// One of the owner's pages. One that was added by hand has no file until the site is published again.
    pub fn page(&self, id: &str) -> String {
        if self.pages.iter().any(|known| known == id) {
            self.published(id)
        } else {
            self.route(&format!("#/pages/{id}"))
        }
    }

    /// An event's page.
    pub fn event(&self, event: &SpecialEvent) -> String {
        let stem = event.page_stem();
        if self.pages.contains(&stem) { self.published(&stem) } else { self.route(&format!("#/events/{}", event.id)) }
    }

    /// The booking form, with an event chosen.
    pub fn book_event(&self, SpecialEvent { sitting: Sitting { date, time, .. }, area, .. }: &SpecialEvent) -> String {
        let form = self.book();
        format!("{form}{}date={date}&time={time}&area={area}", if form.contains('?') { '&' } else { '?' })
    }

    /// A page such as `waitlist` that opens with these choices made.
    pub fn with_choices(
        &self,
        page: &str,
        date: Date,
        time: Option<ClockTime>,
        guests: u32,
        within: &AnyTable,
    ) -> String {
        let time = time.map(|time| format!("&time={time}")).unwrap_or_default();
        let area = within.area.as_ref().map(|area| format!("&area={area}")).unwrap_or_default();
        self.route(&format!("#/{page}?date={date}{time}&guests={guests}{area}"))
    }

    /// One of the site's files, or an address of the owner's that may be whole already.
    pub fn file(&self, path: &str) -> String {
        if path.starts_with('/') || path.contains(':') { path.into() } else { format!("{}{path}", self.root) }
    }

    fn published(&self, stem: &str) -> String {
        let address = self.file(&Self::file_name(stem, self.lang.as_deref()));
        if address.is_empty() { "./".into() } else { address }
    }
}
