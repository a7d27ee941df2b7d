//! What surrounds every page, and the page for when there is none to show.

use base::language::{Lang, Locale, name_of};
use base::t;
use markup::{Icon, own_words, phone_link, t_html};
use restaurant::Restaurant;
use yew::prelude::*;

use super::{Addresses, Reach};

/// The link of the header that leads to a page, or to the list that the page is reached from.
#[derive(Clone, Default, PartialEq)]
pub struct Here {
    /// The link's place behind `#/`, such as `menu` or `pages/events`.
    pub section: String,
    /// Whether the page lies beyond that link.
    pub is_beyond: bool,
}

/// What the header is drawn from.
pub struct Header<'a> {
    /// The restaurant's name, which may be known even when its file has a mistake.
    pub name: &'a str,
    /// The restaurant, if its file could be read.
    pub restaurant: Option<&'a Restaurant>,
    /// Where the links lead.
    pub addresses: &'a Addresses,
    /// Which link is marked.
    pub here: Here,
    /// The way past the header, for a keyboard.
    pub skip: Html,
    /// The way to another language.
    pub switch: Html,
}

impl Header<'_> {
    /// The header.
    pub fn view(self) -> Html {
        let Self { name, restaurant, addresses, here, skip, switch } = self;
        let link = |section: &str, href: String, words: Html| {
            let current = (here.section == section).then_some(if here.is_beyond { "true" } else { "page" });
            let class =
                (addresses.reach != Reach::Wasm && ["bookings", "games"].contains(&section)).then_some("needs-wasm");
            html! { <a {href} {class} aria-current={current}>{ words }</a> }
        };
        let pages = restaurant.iter().flat_map(|restaurant| &restaurant.pages).filter(|page| page.is_in_header);
        let pages =
            pages.map(|page| link(&format!("pages/{}", page.id), addresses.page(&page.id), own_words(&page.title)));
        html! {
            <header class="site-header" lang={frames_lang()}>
                { skip }
                <a class="brand" href={addresses.front()} lang={restaurant.map(|restaurant| restaurant.name.lang.clone())}>
                    if let Some(logo) = restaurant.and_then(|restaurant| restaurant.look.theme.logo.as_ref()) {
                        <img src={addresses.file(logo)} alt="" height="36" />
                    }
                    { name }
                </a>
                { switch }
                <nav aria-label={t!("Site")}>
                    { link("book", addresses.book(), t!("Book").into()) }
                    { link("menu", addresses.menu(), t!("Menu").into()) }
                    { pages.collect::<Html>() }
                    { link("bookings", addresses.route("#/bookings"), t!("My bookings").into()) }
                    if has_games(restaurant) {
                        { link("games", addresses.route("#/games"), t!("Games").into()) }
                    }
                </nav>
            </header>
        }
    }
}

/// A globe and a language's code.
pub fn language_sign(lang: &Lang) -> Html {
    html! { <>{ Icon::GLOBE.view() }<span aria-hidden="true" translate="no">{ lang.code() }</span></> }
}

/// The way to another language with no script: this page's address in each. It is nothing if there is only one.
pub fn language_links(reading: &Lang, versions: &[(Lang, String)]) -> Html {
    let link = |(lang, href): &(Lang, String)| {
        let (href, code) = (href.clone(), lang.to_string());
        html! { <li><a {href} lang={code.clone()} hreflang={code}>{ name_of(lang, lang) }</a></li> }
    };
    html! {
        if versions.len() > 1 {
            <details class="language-links">
                <summary class="language-switch" aria-label={t!("Language")}>{ language_sign(reading) }</summary>
                <ul>{ for versions.iter().map(link) }</ul>
            </details>
        }
    }
}

/// A page of the staff's may give the document another language.
fn frames_lang() -> String {
    Locale::current().lang().to_string()
}

/// The games need no restaurant, so they stay when its file cannot be read.
pub fn has_games(restaurant: Option<&Restaurant>) -> bool {
    restaurant.is_none_or(|restaurant| restaurant.look.has_games)
}

/// The footer, with every page and link of the owner's.
pub fn footer(restaurant: &Restaurant, addresses: &Addresses) -> Html {
    let link = |href: String, words: &str| html! { <a {href}>{ own_words(words) }</a> };
    let pages = restaurant.pages.iter().map(|page| link(addresses.page(&page.id), &page.title));
    let links = restaurant.links.iter().map(|own| link(own.href.clone(), &own.title));
    html! {
        <footer class="site-footer" lang={frames_lang()}>
            <div>
                <strong lang={restaurant.name.lang.clone()}>{ &restaurant.name.text }</strong>
                <span>{ &restaurant.address }</span>
                { phone_link(&restaurant.phone) }
            </div>
            <div>
                { links.chain(pages).collect::<Html>() }
                <a href={addresses.route("#/host")}>{ t!("Host's desk") }</a>
            </div>
        </footer>
    }
}

/// A whole page that says what went wrong and how to go on.
pub fn trouble(heading: &'static str, words: &'static str, phone: Option<&str>, details: Html) -> Html {
    html! {
        <div class="page narrow stack">
            <h1>{ heading }</h1>
            <p>{ words }</p>
            if let Some(phone) = phone {
                <p>{ t_html!("To book a table, you can always phone us on {phone}.", phone = phone_link(phone)) }</p>
            }
            <div class="stack">{ details }</div>
        </div>
    }
}

/// The page for an address that leads nowhere.
pub fn not_found(phone: Option<&str>, addresses: &Addresses) -> Html {
    let way_out = html! { <a class="button primary" href={addresses.front()}>{ t!("Go to the front page") }</a> };
    trouble(t!("Page not found"), t!("There is no page at this address."), phone, way_out)
}
