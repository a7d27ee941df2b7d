//! What a new restaurant starts from: an example, or a few answers.

use api::wire::site::Keeping;
use base::language::{Catalogues, Lang, Phrase};
use base::t;
use restaurant::Languages;
use restaurant::document::schema::*;
use restaurant::document::{Document, Files, Path, TEXT};

use super::{floor, privacy};

/// A whole restaurant to learn from.
#[derive(PartialEq)]
pub struct Example {
    /// Its name.
    pub name: &'static str,
    /// What it shows.
    pub about: Phrase,
    /// Its `restaurant.xml`.
    pub restaurant: &'static str,
    /// Its `menu.xml`.
    pub menu: &'static str,
}

impl Example {
    /// Its files.
    pub fn files(&self) -> Files {
        Files { restaurant: self.restaurant.into(), menu: self.menu.into() }
    }
}

/// The seats at each kind of table that the owner is asked to count.
pub const TABLE_SIZES: [u32; 3] = [2, 4, 6];

/// The little that makes a restaurant which can be booked.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "each is the setting of its name")]
pub struct Answers {
    pub name: String,
    pub address: String,
    pub phone: String,
    pub email: String,
    pub currency: String,
    pub zone: String,
    pub lang: Option<Lang>,
    /// From Monday.
    pub days: [bool; 7],
    pub has_lunch: bool,
    pub has_dinner: bool,
    /// How many of each of [`TABLE_SIZES`].
    pub tables: [u32; 3],
    /// How the shared book is set up, if it serves the site.
    pub served: Option<Keeping>,
}

impl Answers {
    /// The restaurant, with usual hours and cautious rules to be changed later. Its names are in its own language.
    pub fn document(&self, catalogues: Catalogues) -> Document {
        let languages = Languages { named: self.lang.clone(), ..Languages::default() };
        languages.for_guest(None, catalogues).apply(|| self.worded())
    }

    fn worded(&self) -> Document {
        let mut document = Document::default();
        let root = Path::restaurant();
        let currency = self.currency.trim().to_ascii_uppercase();
        let settings: [(&'static Part, &str, &str); 15] = [
            (&NAME, TEXT, &self.name),
            (&ADDRESS, TEXT, &self.address),
            (&PHONE, TEXT, &self.phone),
            (&EMAIL, TEXT, &self.email),
            (&LOCATION, "latitude", "0"),
            (&LOCATION, "longitude", "0"),
            (&LOCATION, "zone", &self.zone),
            (&GAMES, "enabled", "false"),
            (&DOCUMENTATION, "links", "false"),
            (&HOURS, "sitting-minutes", "90"),
            (&ONLINE, "notice-minutes", "60"),
            (&ONLINE, "max-per-visitor", "4"),
            (&PRICES, "currency", &currency),
            (&PRICES, "tax-name", t!(context = "the name of the tax on a bill, such as VAT", "Tax")),
            (&PRICES, "tax-percent", "0"),
        ];
        settings.into_iter().for_each(|(part, setting, value)| document.set(&root.to(part), setting, value));
        document.set(&root, "lang", self.lang.as_ref().map_or("", Lang::as_str));

        self.add_shifts(&mut document);
        self.add_room(&mut document);
        privacy::write(&mut document, self.served);
        document
    }

    fn add_shifts(&self, document: &mut Document) {
        let days: Vec<_> = DAYS.iter().zip(self.days).filter(|(_, is_open)| *is_open).map(|(day, _)| *day).collect();
        let shifts = [
            (self.has_lunch, ["lunch", t!("Lunch"), "12:00", "15:00"]),
            (self.has_dinner, ["dinner", t!("Dinner"), "17:30", "22:30"]),
        ];
        for (_, [id, name, from, to]) in shifts.into_iter().filter(|(is_served, _)| *is_served) {
            let values = [("id", id), ("name", name), ("days", &days.join(" ")), ("from", from), ("to", to)];
            document.add(&Path::restaurant().to(&HOURS), &SHIFT, &values);
        }
    }

    /// A room about as wide as it is deep.
    fn add_room(&self, document: &mut Document) {
        let columns = self.tables.iter().sum::<u32>().isqrt() + 1;
        let width = (columns * 140 + 60).to_string();
        let values = [
            ("id", "dining-room"),
            ("name", t!("Dining room")),
            ("days-ahead", "60"),
            ("width", &width),
            ("height", "300"),
        ];
        let area = document.add(&Path::restaurant(), &AREA, &values);
        for (seats, count) in TABLE_SIZES.into_iter().zip(self.tables) {
            for _ in 0..count {
                floor::add_table(document, &area, seats);
            }
        }
    }
}
