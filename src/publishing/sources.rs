//! All that the files are made from.

use base::language::Catalogues;
use base::t;
use base::time::Instant;
use restaurant::Theme;
use restaurant::Venue;

use super::{Build, is_inside_site};

/// All that the files are made from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// Whether the shared book serves the site, and so is its book whatever the XML says.
    pub is_served: bool,
    /// The built site that the pages are for.
    pub build: &'a Build,
    /// The logo's file, if the site has it.
    pub logo: Option<&'a [u8]>,
    /// The site's public address, which the sitemap and a picture in a shared link need.
    pub address: Option<&'a str>,
    /// Where the messages in each offered language are found.
    pub catalogues: Catalogues,
    /// From when special dates are announced.
    pub now: Instant,
}

impl Sources<'_> {
    pub(super) fn has_theme(&self) -> bool {
        self.venue.restaurant.look.theme != Theme::default()
    }

    pub(super) fn icon(&self, side: u32) -> String {
        format!("{}icon-{side}.png", if self.has_theme() { "" } else { "static/images/" })
    }

    /// The site's address with a `/` at its end, if it is known and is on the web.
    pub(super) fn home(&self) -> Option<String> {
        let address = self.address?.trim().split(['#', '?']).next()?.trim_end_matches("index.html");
        let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
        is_on_the_web.then(|| format!("{}/", address.trim_end_matches('/')))
    }

    /// The whole address of one of the site's files, as far as it is known. The front page's path is empty.
    pub(super) fn locate(&self, path: &str) -> String {
        match self.home().filter(|_| path.is_empty() || is_inside_site(path)) {
            None if path.is_empty() => "./".into(),
            home => home.unwrap_or_default() + path,
        }
    }

    pub(super) fn description(&self) -> String {
        let restaurant = &self.venue.restaurant;
        let said = base::language::said;
        let own = [said(&restaurant.tagline), markdown::to_words(&said(&restaurant.about))];
        own.into_iter().find(|words| !words.is_empty()).unwrap_or_else(|| {
            t!(
                "Book a table at {restaurant}, {address}.",
                restaurant = &restaurant.name.text,
                address = &restaurant.address
            )
        })
    }
}
