//! One page as a whole document: the guest's views in the site's frame, under what it says of itself.

use askama::Template;
use base::language::{Lang, Locale};
use base::t;
use guest::pages::frame::{self, Header, Here};
use guest::pages::{Addresses, Reach, failure};
use markup::{to_text, waiting};
use restaurant::{Picture, Restaurant, Swatch};
use yew::{Html, html};

use super::Sources;

/// What one page has of its own. It is worded in the language that is in force.
#[derive(Default)]
pub struct Document {
    /// What stands before the restaurant's name in the tab.
    pub title: Option<String>,
    /// The place behind `#` that shows the same, to which the wasm goes on. A page with none runs no script.
    pub place: Option<String>,
    /// Which link of the header is marked.
    pub here: Here,
    /// Its address in each offered language, the house's first.
    pub versions: Vec<(Lang, String)>,
    /// Whether search engines should list it. Its versions are then files of the site.
    pub is_listed: bool,
    /// Whether it leaves out the header and the footer, for a frame on another site.
    pub is_framed: bool,
    /// What it shows.
    pub content: Html,
    /// The booking form, which it shows at `#/book`.
    pub form: Option<Html>,
    /// The name, with no ending, of a style sheet and a script in the build that only this kind of page loads.
    pub own_code: Option<&'static str>,
    /// What apps that show a shared link say of it, in place of the restaurant's own words.
    pub description: Option<String>,
    /// The picture that they show, in place of the restaurant's.
    pub picture: Option<Picture>,
    /// Its schema.org description.
    pub data: Option<serde_json::Value>,
}

#[derive(Template)]
#[template(path = "root.html")]
struct Root<'a> {
    page: &'a Page<'a>,
}

#[derive(Template)]
#[template(path = "head.html")]
struct Head<'a> {
    page: &'a Page<'a>,
}

/// What the templates ask.
struct Page<'a> {
    sources: &'a Sources<'a>,
    restaurant: &'a Restaurant,
    document: &'a Document,
    addresses: &'a Addresses,
}

impl Sources<'_> {
    /// The addresses that a page in a language has. `has_routes` is for the front page and the like.
    pub fn addresses(&self, lang: &Lang, has_routes: bool) -> Addresses {
        let restaurant = &self.venue.restaurant;
        Addresses {
            reach: if self.is_served { Reach::Service } else { Reach::Files },
            root: String::new(),
            lang: (!lang.is_like(&restaurant.languages.house())).then(|| lang.code().into()),
            has_routes,
            pages: restaurant.own_pages().collect(),
        }
    }

    /// The whole text of a page.
    pub fn write(&self, document: &Document, addresses: &Addresses) -> String {
        let page = Page { sources: self, restaurant: &self.venue.restaurant, document, addresses };
        self.build.filled([
            &Root { page: &page }.to_string(),
            &Head { page: &page }.to_string(),
            &to_text(&page.body()),
        ])
    }
}

impl Page<'_> {
    fn body(&self) -> Html {
        let &Self { restaurant, document, addresses, .. } = self;
        let house = restaurant.languages.house();
        // The house's own address names no language, so a browser that prefers another would turn back to that.
        let link = |(lang, address): &(Lang, String)| match document.is_listed && *lang == house {
            true => (lang.clone(), format!("./{address}?lang={}", lang.code())),
            false => (lang.clone(), address.clone()),
        };
        let reading = self.version().map_or(&house, |(lang, _)| lang);
        let switch = frame::language_links(reading, &document.versions.iter().map(link).collect::<Vec<_>>());
        let (name, here) = (&restaurant.name.text, document.here.clone());
        let header = Header { name, restaurant: Some(restaurant), addresses, here, skip: Html::default(), switch };
        html! {
            <>
                <div id="app" class="before-wasm">
                    { header.view() }
                    <main>
                        <div data-view="own">{ document.content.clone() }</div>
                        if let Some(form) = document.form.clone() {
                            <template id="plain-form"><div data-view="book">{ form }</div></template>
                        }
                        if document.place.is_some() { { waiting(t!("Loading…")) } }
                    </main>
                    { frame::footer(restaurant, addresses) }
                </div>
                if document.place.is_some() { <template id="failure">{ failure::view(&restaurant.phone, addresses) }</template> }
            </>
        }
    }

    fn version(&self) -> Option<&(Lang, String)> {
        let is_own = |(lang, _): &&(Lang, String)| self.addresses.lang.as_deref().is_none_or(|own| own == lang.code());
        self.document.versions.iter().find(is_own)
    }

    fn lang(&self) -> String {
        Locale::current().lang().to_string()
    }

    fn other_languages(&self) -> String {
        self.restaurant.languages.others.iter().map(|other| other.lang.code()).collect::<Vec<_>>().join(" ")
    }

    fn title(&self) -> String {
        let name = &self.restaurant.name.text;
        self.document.title.as_ref().map_or_else(|| name.clone(), |title| format!("{title} · {name}"))
    }

    fn description(&self) -> String {
        self.document.description.clone().unwrap_or_else(|| self.sources.description())
    }

    fn banner(&self) -> Swatch {
        Swatch::banner(&self.restaurant.look.theme)
    }

    fn canonical(&self) -> Option<String> {
        Some(self.sources.home().filter(|_| self.document.is_listed)? + &self.version()?.1)
    }

    /// Apps that show a shared link take no SVG.
    fn shared_picture(&self) -> String {
        let mut photos = self
            .document
            .picture
            .iter()
            .chain(&self.restaurant.picture)
            .chain(&self.restaurant.photos)
            .map(|picture| picture.src.clone());
        self.sources.locate(&photos.find(|src| !is_svg(src)).unwrap_or_else(|| self.sources.icon(512)))
    }

    fn tab_icon(&self) -> String {
        self.addresses.file(&match &self.restaurant.look.theme.logo {
            Some(logo) if is_svg(logo) => logo.clone(),
            _ if self.sources.has_theme() => self.sources.icon(48),
            _ => "static/images/icon.svg".into(),
        })
    }

    /// The style sheet, whose fonts are found from any depth that the page may be shown at.
    fn styles(&self) -> String {
        let root = self.addresses.root.replace(['<', '"', '\'', '(', ')', '\\', ' '], "");
        self.sources.build.styles.replace("static/fonts/", &format!("{root}static/fonts/"))
    }

    fn own_code(&self) -> Option<String> {
        let folder = Some(&self.sources.build.folder).filter(|folder| !folder.is_empty())?;
        Some(format!("{folder}/{}", self.document.own_code?))
    }

    /// Fit to stand in a `<script>`. These signs occur only inside JSON's strings, where an escape means the same.
    fn data(&self) -> Option<String> {
        let data = self.document.data.as_ref()?.to_string();
        Some(data.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"))
    }
}

fn is_svg(address: &str) -> bool {
    address.to_ascii_lowercase().ends_with(".svg")
}
