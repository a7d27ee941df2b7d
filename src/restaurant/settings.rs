//! `restaurant.xml`: who and where the restaurant is.

use base::money::{Pricing, hundredths};
use base::phone::{Country, Phone};
use base::t;
use base::text::Problems;
use base::text::xml::value::{boolean, decimal, identifier, one_of, text};
use base::text::xml::{self, Element};
use base::time::{ClockTime, Date, Instant, Span, Zone, ZoneRules};

use super::area::read_areas;
use super::event::read_events;
use super::pages::{read_links, read_pages, read_photos, read_picture};
use super::question::{Question, read_questions};
use super::{Area, Deposit, Hours, Languages, Link, Look, Online, Page, Picture, Sitting, SpecialEvent, Terms};
use crate::{Table, TableNumber};

/// Everything in `restaurant.xml`.
#[derive(Clone, Debug, PartialEq)]
pub struct Restaurant {
    /// What it is called.
    pub name: Name,
    /// What the name means, in a second language.
    pub translation: Option<Name>,
    /// Words of another language that the owner's text uses, with spaces between them.
    pub words: Option<Name>,
    /// One line under the name.
    pub tagline: String,
    /// Markdown for the front page.
    pub about: String,
    /// The front page's picture.
    pub picture: Option<Picture>,
    /// The front page's gallery.
    pub photos: Vec<Picture>,
    /// The owner's own pages.
    pub pages: Vec<Page>,
    /// Links to a map, social networks and the like.
    pub links: Vec<Link>,
    /// The street address.
    pub address: String,
    /// The phone number, as it is shown.
    pub phone: String,
    /// The email address, which may be empty.
    pub email: String,
    /// When guests can come.
    pub hours: Hours,
    /// The events, earliest first.
    pub events: Vec<SpecialEvent>,
    /// What guests may do online.
    pub online: Online,
    /// What guests are asked beside their details.
    pub questions: Vec<Question>,
    /// The reminder, the deposit and the small print.
    pub terms: Terms,
    /// The languages in which the site can be read.
    pub languages: Languages,
    /// The site's colours and games.
    pub look: Look,
    /// Currency and tax.
    pub pricing: Pricing,
    /// Where the weather is looked up, and how good it must be.
    pub weather: WeatherSettings,
    /// The shared book's address. Without one, bookings stay on each device.
    pub service_url: Option<String>,
    /// Whether the front page links to the site's documentation.
    pub links_documentation: bool,
    /// The rooms and outdoor areas: at least one.
    pub areas: Vec<Area>,
}

/// A name in a language.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    /// The name.
    pub text: String,
    /// A language tag, such as `mi`.
    pub lang: String,
}

/// What decides whether outdoor areas open.
#[derive(Clone, Debug, PartialEq)]
pub struct WeatherSettings {
    /// Degrees north.
    pub latitude: f64,
    /// Degrees east.
    pub longitude: f64,
    /// The OpenWeatherMap key. Without one, MET Norway is asked.
    pub api_key: Option<String>,
    /// Whether Open-Meteo is asked in MET Norway's place.
    pub prefers_open_meteo: bool,
    /// The temperature in °C that must be exceeded.
    pub warmer_than: f64,
}

impl Restaurant {
    /// Reads the file, or lists everything that is wrong with it.
    pub fn read(bytes: &[u8], zones: ZoneRules) -> Result<Self, Problems> {
        xml::read(bytes, "restaurant", |root| read_restaurant(root, zones))
    }

    /// The country by which phone numbers are read: the one that its own number names, or else that of its time zone.
    pub fn country(&self) -> Country {
        let named = Phone::first_in(&self.phone).and_then(|phone| phone.country());
        named.or_else(|| Country::of_zone(self.hours.zone.name())).unwrap_or_default()
    }

    /// Whether it has the hours, the events and the floor of another, so that whatever booking fits one fits both.
    pub fn seats_as(&self, other: &Self) -> bool {
        self.hours == other.hours && self.areas == other.areas && self.events == other.events
    }

    /// The event with this id, in any letter case.
    pub fn event(&self, id: &str) -> Option<&SpecialEvent> {
        self.events.iter().find(|event| event.id.eq_ignore_ascii_case(id))
    }

    /// The event that starts in an area at this time of a day's service.
    pub fn event_at(&self, area: &str, date: Date, time: ClockTime) -> Option<&SpecialEvent> {
        self.events.iter().find(|event| event.area == area && (event.sitting.date, event.sitting.time) == (date, time))
    }

    /// The first event that has an area for any of a span.
    pub fn event_during(&self, area: &str, span: Span) -> Option<&SpecialEvent> {
        self.events.iter().find(|event| event.sitting.span.overlaps(span) && event.area == area)
    }

    /// The events that have not begun.
    pub fn coming_events(&self, now: Instant) -> impl Iterator<Item = &SpecialEvent> {
        self.events.iter().filter(move |event| now <= event.sitting.span.start)
    }

    /// A day's sittings for a party, in order. In a named area, each event there takes the place of the sitting that
    /// starts with it.
    pub fn sittings_in(&self, area: Option<&str>, date: Date, guests: u32) -> Vec<Sitting> {
        let mut sittings: Vec<_> = self.hours.sittings_for(date, guests).collect();
        for event in self.events.iter().filter(|event| event.sitting.date == date && Some(&*event.area) == area) {
            sittings.retain(|sitting| sitting.time != event.sitting.time);
            let place = sittings.partition_point(|sitting| sitting.span.start < event.sitting.span.start);
            sittings.insert(place, event.sitting);
        }
        sittings
    }

    /// What is paid ahead for a place: an event's price, or else the deposit of the area, the shift or the house.
    pub fn deposit_for(&self, event: Option<&str>, area: &str, date: Date, time: ClockTime) -> Option<&Deposit> {
        if let Some(event) = event {
            return self.event(event)?.price.as_ref();
        }
        let of_shift = || self.hours.shift_at(date, time)?.deposit.as_ref();
        self.area(area).and_then(|area| area.deposit.as_ref()).or_else(of_shift).or(self.terms.deposit.as_ref())
    }

    /// Every deposit and every event's price.
    pub fn deposits(&self) -> impl Iterator<Item = &Deposit> {
        let areas = self.areas.iter().flat_map(|area| &area.deposit);
        let shifts = self.hours.shifts.iter().flat_map(|shift| &shift.deposit);
        self.terms.deposit.iter().chain(areas).chain(shifts).chain(self.events.iter().flat_map(|event| &event.price))
    }

    /// The question with this id.
    pub fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.id == id)
    }

    /// The owner's page with this id.
    pub fn page(&self, id: &str) -> Option<&Page> {
        self.pages.iter().find(|page| page.id == id)
    }

    /// What the names of the owner's pages, and of the events', begin with.
    pub fn own_pages(&self) -> impl Iterator<Item = String> {
        self.pages.iter().map(|page| page.id.clone()).chain(self.events.iter().map(SpecialEvent::page_stem))
    }

    /// The one shared table that these numbers name, in whichever area, if they do.
    pub fn shared_table(&self, numbers: &[TableNumber]) -> Option<&Table> {
        self.areas.iter().find_map(|area| area.shared_table(numbers))
    }

    /// The area with this id.
    pub fn area(&self, id: &str) -> Option<&Area> {
        self.areas.iter().find(|area| area.id == id)
    }

    /// The room in which the parties of an outside area keep a place, if they do.
    pub fn fallback_of(&self, area: &Area) -> Option<&Area> {
        self.area(area.fallback.as_ref()?)
    }

    /// Whether any area has such a room.
    pub fn has_fallbacks(&self) -> bool {
        self.areas.iter().any(|area| area.fallback.is_some())
    }

    /// The table with this number, and the area that it stands in.
    pub fn table(&self, number: TableNumber) -> Option<(&Area, &Table)> {
        self.areas.iter().find_map(|area| Some((area, area.table(number)?)))
    }

    /// How many these tables seat, in whichever areas they stand.
    pub fn seats_at(&self, numbers: &[TableNumber]) -> u32 {
        self.areas.iter().map(|area| area.seats_at(numbers)).sum()
    }

    /// What each of these tables is called: its label, or else its number.
    pub fn table_names(&self, numbers: &[TableNumber]) -> Vec<String> {
        numbers.iter().map(|&number| self.table_name(number)).collect()
    }

    /// What one table is called.
    pub fn table_name(&self, number: TableNumber) -> String {
        self.table(number).map_or_else(|| number.to_string(), |(_, table)| table.name())
    }
}

// Every part is read before any `?`, so that one run reports every problem.
fn read_restaurant(root: &mut Element<'_>, zones: ZoneRules) -> Option<Restaurant> {
    let languages = Languages::read(root);
    let name = root.required_child("name").and_then(|name| read_name(name, languages.house().code()));
    let translation = root.child("translation").and_then(|name| read_name(name, "en"));
    let words = root.child("words").and_then(|name| read_name(name, "en"));
    let tagline = root.child_text("tagline");
    let about = root.child("about").and_then(|mut about| about.lines(|text: &str| Ok(text.to_owned())));
    let (photos, pages, links) = (read_photos(root), read_pages(root), read_links(root));
    let picture = root.child("picture").and_then(read_picture);
    let address = root.required_child("address").and_then(|mut address| address.value(text));
    let phone = root.required_child("phone").and_then(|mut phone| phone.value(text));
    let email = root.child_text("email");
    let (place, zone) = root.required_child("location").map(|place| read_location(place, zones)).unwrap_or_default();
    let pricing = root.child("prices").map(read_pricing).unwrap_or_default();
    let hours = root.required_child("hours").and_then(|hours| Hours::read(hours, zone, &pricing));
    let online = root.child("online").map(Online::read).unwrap_or_default();
    let terms = Terms::read(root, &pricing);
    let questions = read_questions(root);
    let look = Look::read(root);
    let (api_key, prefers_open_meteo, warmer_than) = root.child("weather").map(read_weather).unwrap_or_default();
    let service_url = root.child("service").and_then(|mut service| service.optional("url", service_address));
    let links_documentation = root.child("documentation").and_then(|mut links| links.optional("links", boolean));
    let areas = read_areas(root, &pricing);
    let events = read_events(root, hours.as_ref(), &areas, &pricing);
    let (latitude, longitude) = place?;
    Some(Restaurant {
        name: name?,
        translation,
        words,
        tagline,
        about: about.unwrap_or_default(),
        picture,
        photos,
        pages,
        links,
        address: address?,
        phone: phone?,
        email,
        hours: hours?,
        events,
        online,
        questions,
        terms,
        languages,
        look,
        pricing,
        weather: WeatherSettings {
            latitude,
            longitude,
            api_key,
            prefers_open_meteo,
            warmer_than: warmer_than.unwrap_or(18.0),
        },
        service_url,
        links_documentation: links_documentation.unwrap_or(true),
        areas,
    })
}

fn read_name(mut name: Element<'_>, usual_lang: &str) -> Option<Name> {
    let lang = name.optional("lang", identifier).unwrap_or_else(|| usual_lang.into());
    Some(Name { text: name.value(text)?, lang })
}

fn read_location(mut location: Element<'_>, zones: ZoneRules) -> (Option<(f64, f64)>, Option<Zone>) {
    let latitude = location.required("latitude", decimal(-90..=90));
    let longitude = location.required("longitude", decimal(-180..=180));
    let zone = |name: &str| Zone::new(name, zones).ok_or_else(|| t!("a time zone like Pacific/Auckland").to_owned());
    (latitude.zip(longitude), location.required("zone", zone))
}

fn read_pricing(mut prices: Element<'_>) -> Pricing {
    let percent = |value: &str| match hundredths(value.trim_end_matches(['%', '％', '٪'])) {
        Some(rate @ 0..=10_000) => Ok(rate as u32),
        _ => Err(t!("a percentage from 0 to 100").to_owned()),
    };
    let usual = prices.optional("currency", text).map(Pricing::in_currency).unwrap_or_default();
    Pricing {
        symbol: prices.optional("symbol", text).unwrap_or(usual.symbol),
        tax_name: prices.optional("tax-name", text).unwrap_or(usual.tax_name),
        tax_rate: prices.optional("tax-percent", percent).unwrap_or(usual.tax_rate),
        ..usual
    }
}

fn read_weather(mut weather: Element<'_>) -> (Option<String>, bool, Option<f64>) {
    let provider = weather.optional("provider", one_of(&[("met-norway", false), ("open-meteo", true)]));
    (weather.optional("api-key", text), provider == Some(true), weather.optional("warmer-than", decimal(-50..=50)))
}

fn service_address(url: &str) -> Result<String, String> {
    if ["https://", "http://", "/", "."].iter().any(|start| url.starts_with(start)) {
        Ok(url.into())
    } else {
        Err(t!("an address like https://book.example.com").into())
    }
}
