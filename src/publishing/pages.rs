//! The pages that are published, each drawn by the guest's own views.

use askama::Template;
use base::language::{Lang, said};
use base::t;
use booking::Situation;
use guest::pages::form::plain::{Day, PlainForm, Sending};
use guest::pages::frame::{self, Here};
use guest::pages::front::Front;
use guest::pages::own_page::{self, prose};
use guest::pages::{Addresses, events, menu};
use guest::state::{PlainFields, Progress};
use restaurant::{Restaurant, SpecialEvent};
use weather::Weather;
use yew::Html;

use super::{Document, Sources, structured_data};

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    home: String,
    pages: Vec<Vec<(Lang, String)>>,
}

/// What the names of the pages that search engines list begin with.
pub fn stems(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    ["index", "menu"].map(String::from).into_iter().chain(restaurant.own_pages())
}

/// A page's file in each offered language, the house's first.
pub fn versions(restaurant: &Restaurant, stem: &str) -> Vec<(Lang, String)> {
    let version = |(place, lang): (usize, Lang)| {
        let name = Addresses::file_name(stem, (place > 0).then(|| lang.code()));
        (lang, name)
    };
    restaurant.languages.offered().into_iter().enumerate().map(version).collect()
}

/// One of the pages that [`stems`] names.
pub fn listed(sources: &Sources<'_>, stem: &str, lang: &Lang) -> String {
    let (venue, restaurant) = (sources.venue, &sources.venue.restaurant);
    let addresses = sources.addresses(lang, stem == "index");
    let at = |section: String| Document {
        place: Some(format!("#/{section}")),
        here: Here { section, is_beyond: false },
        versions: versions(restaurant, stem),
        is_listed: true,
        ..Document::default()
    };
    let event = stem.strip_prefix(restaurant::EVENT_PREFIX).and_then(|id| restaurant.event(id));
    if let Some(event) = event {
        let content = events::view(event, restaurant, sources.now, &addresses, Html::default());
        let (title, data) = (Some(said(&event.name)), Some(structured_data::event(event, sources)));
        let (description, picture) = (Some(said(&event.description)), event.picture.clone());
        let description = description.filter(|text| !text.is_empty());
        let document = Document { title, content, data, description, picture, ..at(format!("events/{}", event.id)) };
        return sources.write(&document, &addresses);
    }
    let document = match restaurant.page(stem) {
        Some(page) => {
            let content = own_page::view(page, prose(&page.text, true, restaurant, markdown::to_html));
            Document { title: Some(said(&page.title)), content, ..at(format!("pages/{stem}")) }
        }
        None if stem == "menu" => {
            let (content, data) = (menu::plain(venue, &addresses), Some(structured_data::menu(sources)));
            Document { title: Some(t!("Menu").into()), content, data, ..at("menu".into()) }
        }
        None => {
            let about = prose(&restaurant.about, false, restaurant, markdown::to_html);
            let (now, seats_left) = (sources.now, &|_: &SpecialEvent| Html::default());
            let front = Front { venue, addresses: &addresses, now, name: None, about, menu_problems: None, seats_left };
            let (form, data) = (Some(form(sources, &addresses)), Some(structured_data::restaurant(sources)));
            Document { content: front.view(), form, data, ..at(String::new()) }
        }
    };
    sources.write(&document, &addresses)
}

pub fn framed(sources: &Sources<'_>) -> String {
    let addresses = sources.addresses(&sources.venue.restaurant.languages.house(), true);
    let (title, place) = (Some(t!("Book a table").into()), Some("#/book".into()));
    let document =
        Document { title, place, is_framed: true, content: form(sources, &addresses), ..Document::default() };
    sources.write(&document, &addresses)
}

pub fn not_found(sources: &Sources<'_>) -> String {
    let restaurant = &sources.venue.restaurant;
    // Only the path, since a site may be reached under more than one name.
    let root = format!("/{}", sources.home().unwrap_or_default().splitn(4, '/').nth(3).unwrap_or_default());
    let addresses = Addresses { root, ..sources.addresses(&restaurant.languages.house(), false) };
    let content = frame::not_found(Some(&restaurant.phone), &addresses);
    sources.write(&Document { title: Some(t!("Page not found").into()), content, ..Document::default() }, &addresses)
}

/// A sitemap's addresses must be whole, so there is none unless the site's is known.
pub fn sitemap(sources: &Sources<'_>) -> Option<String> {
    let restaurant = &sources.venue.restaurant;
    let pages = stems(restaurant).map(|stem| versions(restaurant, &stem)).collect();
    Some(Sitemap { home: sources.home()?, pages }.to_string())
}

/// The booking form for no day in particular.
fn form(sources: &Sources<'_>, addresses: &Addresses) -> Html {
    let restaurant = &sources.venue.restaurant;
    let situation =
        Situation { restaurant, now: sources.now, weather: Weather::UNKNOWN, occupancies: &[], changing: None };
    let mut fields = PlainFields::read(&[], &situation);
    fields.draft.date = None;
    let lang = addresses.lang.clone().unwrap_or_else(|| restaurant.languages.house().code().into());
    let action = sources.is_served.then(|| format!("book?lang={lang}"));
    let form = PlainForm { fields: &fields, situation, day: Day::Unknown, progress: &Progress::Editing, addresses };
    form.view(&sources.venue.menu, Sending { action, key: "", store_trouble: None })
}
