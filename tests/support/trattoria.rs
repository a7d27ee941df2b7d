//! The second example restaurant, which has nearly every house rule.

use booking::{Context, Item, Request};
use restaurant::{Menu, Restaurant, Venue};
use serde_json::json;
use weather::{Provider, Weather};

use super::{request, tables, utc, zones};

pub const RESTAURANT: &str = include_str!("../../examples/trattoria/restaurant.xml");
pub const MENU: &str = include_str!("../../examples/trattoria/menu.xml");
pub const PHONE: &str = "020 7946 0123";
/// A Tuesday morning. London's clocks show UTC until the end of March.
pub const MORNING: &str = "2027-03-02T10:00";
pub const TODAY: &str = "2027-03-02";
pub const SATURDAY: &str = "2027-03-06";

pub fn trattoria() -> Venue {
    trattoria_with(&[])
}

/// With each `(from, to)` replaced once in whichever file has it.
pub fn trattoria_with(edits: &[(&str, &str)]) -> Venue {
    assert!(edits.iter().all(|(from, _)| RESTAURANT.contains(from) || MENU.contains(from)));
    let edit = |file: &str| edits.iter().fold(file.to_owned(), |file, (from, to)| file.replacen(from, to, 1));
    let restaurant = Restaurant::read(edit(RESTAURANT).as_bytes(), zones).unwrap();
    Venue { menu: Menu::read_for(edit(MENU).as_bytes(), &restaurant).unwrap(), restaurant }
}

pub fn at<'a>(venue: &'a Venue, moment: &str) -> Context<'a> {
    Context { venue, now: utc(moment), weather: Weather::UNKNOWN }
}

/// A party on Saturday.
pub fn party(guests: u32, time: &str, numbers: &[u32]) -> Request {
    Request { guests, tables: tables(numbers), ..request(SATURDAY, time, 0) }
}

pub fn with_options(dish: &str, options: &[&str], quantity: u32) -> Item {
    serde_json::from_value(json!({ "dish": dish, "options": options, "quantity": quantity })).unwrap()
}

/// Open-Meteo's answer for a day of unchanging weather, by its WMO code.
pub fn steady_weather(celsius: f64, code: u32) -> Weather {
    let times: Vec<_> = (0..24).map(|hours| utc(MORNING).plus_minutes(hours * 60).0).collect();
    let hourly = json!({ "time": times, "temperature_2m": vec![celsius; 24], "weather_code": vec![code; 24] });
    let reply = json!({ "current": { "temperature_2m": celsius, "weather_code": code }, "hourly": hourly });
    Provider::OpenMeteo.read(&[Ok((200, reply.to_string().into_bytes()))], utc(MORNING))
}

/// Three bookings, as OpenTable exports them.
pub const OPEN_TABLE: &str = "\
Visit Date,Visit Time,Guest Name,Phone Number,Size,Status,Table
2027-03-06,06:00 PM,Zoë Ng,07700 900123,2,Confirmed,3
2027-03-14,07:30 PM,\"O'Neil, Sam\",07700 900124,4,Done,7
2027-03-14,12:30 PM,Al Bright,07700 900125,4,No Show,8
";
