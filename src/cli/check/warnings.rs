//! What is allowed in the owner's files, and yet would look wrong to a guest.

use std::path::Path;

use crate::booking::rules::Seating;
use crate::booking::rules::weather::Provider;
use crate::money::Pricing;
use crate::restaurant::{Hours, Menu, Opening, Restaurant, Table};
use crate::text::quoted;
use crate::time::{ClockTime, WEEKDAYS};

/// No table is drawn narrower than this.
const LEAST_TABLE_WIDTH: u32 = 80;
/// The largest party that the booking page can ask for.
const LARGEST_LIKELY_PARTY: u32 = 999;
/// Hours that run overnight for longer than this are more likely a slip, such as 10:00 for 22:00.
const LONGEST_LIKELY_MINUTES: u32 = 19 * 60;

pub fn long_days(hours: &Hours) -> impl Iterator<Item = String> {
    let openings =
        WEEKDAYS.iter().zip(&hours.week).flat_map(|(day, openings)| openings.iter().map(move |one| (day, one)));
    openings.filter_map(|(day, &Opening { from, to, .. })| {
        let is_doubtful = to > ClockTime::DAY && (LONGEST_LIKELY_MINUTES + 1..ClockTime::DAY).contains(&(to - from));
        let length = f64::from(to - from) / 60.0;
        let [from, to] = [from, to].map(ClockTime::from_minutes);
        is_doubtful.then(|| {
            format!("Warning: {from} to {to} makes {day} a {length:.0}-hour day. Times are on the 24-hour clock")
        })
    })
}

/// Sizes up to the largest party, or else up to the most that a room seats, for which no table or join will do.
/// An outside area counts only where there is no room, since the weather may close it.
pub fn unseated_parties(restaurant: &Restaurant) -> Vec<String> {
    let has_rooms = restaurant.areas.iter().any(|area| !area.outside);
    let rooms = restaurant.areas.iter().filter(|area| !area.outside || !has_rooms);
    let ordinary = rooms.clone().filter(|room| !room.by_request);
    let largest = restaurant.online.max_party.or(ordinary.map(|room| room.largest_party()).max()).unwrap_or(0);
    let is_seated = |guests| rooms.clone().any(|room| Seating::new(room, guests, Vec::new(), None).has_room());
    let place = if has_rooms { " inside" } else { "" };
    let unseated: Vec<_> = (1..=largest.min(LARGEST_LIKELY_PARTY)).filter(|&guests| !is_seated(guests)).collect();
    let warning = |run: &[u32]| {
        let sizes = match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run.iter().map(u32::to_string).collect(),
        };
        format!("Warning: no table or join{place} can be booked online for a party of {sizes}")
    };
    unseated.chunk_by(|one, next| one + 1 == *next).map(warning).collect()
}

pub fn beyond_the_forecast(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    let days = Provider::of(&restaurant.weather).forecast_days();
    restaurant.areas.iter().filter(move |area| area.outside && area.days_ahead >= days).map(move |area| {
        format!(
            "Warning: {} has days-ahead=\"{}\", but the forecast covers {days} days, so later dates stay closed",
            area.name, area.days_ahead
        )
    })
}

pub fn unlimited_visitors(restaurant: &Restaurant) -> Option<String> {
    let is_unlimited = restaurant.service_url.is_some() && restaurant.online.max_per_visitor.is_none();
    is_unlimited
        .then(|| "Warning: one visitor can book every table of the shared book. Set max-per-visitor on <online>".into())
}

pub fn own_allergens(menu: &Menu) -> impl Iterator<Item = String> {
    let own = menu.allergens().into_iter().filter(|allergen| !allergen.is_standard());
    own.map(|allergen| {
        format!("Warning: {} is not one of the 14 standard allergens. Check its spelling", quoted(&allergen.0))
    })
}

pub fn unpayable_prices(menu: &Menu, pricing: &Pricing) -> impl Iterator<Item = String> {
    menu.dishes().filter(|dish| !pricing.is_payable(dish.price)).map(|dish| {
        format!("Warning: {} costs {}, but {} has no decimals", dish.name, pricing.show(dish.price), pricing.currency)
    })
}

pub fn overlapping_tables(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    let overlap = |one: &Table, other: &Table| {
        one.x.abs_diff(other.x).pow(2) + one.y.abs_diff(other.y).pow(2) < LEAST_TABLE_WIDTH.pow(2)
    };
    restaurant.areas.iter().flat_map(move |area| {
        area.tables.iter().enumerate().filter_map(move |(index, table)| {
            let under = area.tables[..index].iter().find(|earlier| overlap(earlier, table))?;
            Some(format!("Warning: table {} is drawn over table {}", table.number, under.number))
        })
    })
}

/// Pictures are looked for only when the file lies in the `xml` folder of a site.
pub fn missing_pictures<'a>(file: &Path, addresses: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let site = file.with_file_name("..");
    let is_missing = |address: &&String| site.join("static/images").is_dir() && !site.join(address).exists();
    let missing = addresses.into_iter().filter(|address| !address.starts_with('/')).filter(is_missing);
    missing.map(|address| format!("Warning: the site has no picture at {address}")).collect()
}
