//! What is allowed in the owner's files, and yet would look wrong to a guest.

use std::collections::{BTreeMap, BTreeSet};

use base::language::and_list;
use base::money::Pricing;
use base::phone::Phone;
use base::t;
use base::text::{is_email, quoted};
use base::time::{ClockTime, Date};
use booking::Seating;
use restaurant::{Hours, Menu, Opening, Page, Restaurant, Table};
use weather::Provider;

/// No table is drawn narrower than this.
const LEAST_TABLE_WIDTH: u32 = 80;
/// The largest party that the booking page can ask for.
const LARGEST_LIKELY_PARTY: u32 = 999;
/// Hours that run overnight for longer than this are more likely a slip, such as 10:00 for 22:00.
const LONGEST_LIKELY_MINUTES: u32 = 19 * 60;
/// So are those that close later than this in the morning.
const LATEST_LIKELY_CLOSING: u32 = 7 * 60;

/// The part of the owner's files that a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its part")]
pub enum Topic {
    Details,
    Hours,
    Floor,
    Rules,
    Menu,
}

/// Every warning about `restaurant.xml`. Each is a sentence without its capital and its full stop.
pub fn about_restaurant(restaurant: &Restaurant) -> Vec<(Topic, String)> {
    let hours = long_days(&restaurant.hours).map(|words| (Topic::Hours, words));
    let floor = unseated_parties(restaurant).into_iter().chain(beyond_the_forecast(restaurant));
    let rules = unlimited_visitors(restaurant).into_iter().chain(two_privacy_notices(restaurant));
    let rules = rules.map(|words| (Topic::Rules, words));
    let floor = floor.chain(overlapping_tables(restaurant)).map(|words| (Topic::Floor, words));
    let details = unreachable(restaurant).map(|words| (Topic::Details, words));
    details.chain(hours).chain(floor).chain(rules).collect()
}

/// Every warning about `menu.xml`.
pub fn about_menu(menu: &Menu, pricing: &Pricing) -> Vec<(Topic, String)> {
    own_allergens(menu).chain(unpayable_prices(menu, pricing)).map(|words| (Topic::Menu, words)).collect()
}

/// A phone number or an email address that is none. An example is left to the set-up check.
fn unreachable(Restaurant { phone, email, .. }: &Restaurant) -> impl Iterator<Item = String> {
    let phone = Phone::first_in(phone).is_none().then(|| t!("guests cannot call {phone}", phone = quoted(phone)));
    let email =
        (!email.is_empty() && !is_email(email)).then(|| t!("{email} is not an email address", email = quoted(email)));
    phone.into_iter().chain(email)
}

/// The closed days and the days with their own hours that lie before a date. One that has just been typed is a slip.
pub fn past_dates(hours: &Hours, today: Date) -> Vec<(Topic, String)> {
    let dates = hours.closed.iter().map(|(date, _)| *date).chain(hours.special_dates.iter().map(|(date, _)| *date));
    let past: BTreeSet<_> = dates.filter(|date| *date < today).collect();
    let past: Vec<_> = past.into_iter().map(|date| date.full()).collect();
    let words = t!(
        "{dates} is in the past. Check the year, or take it out"
            | "{dates} are in the past. Check the year, or take it out",
        count = past.len(),
        dates = and_list(&past)
    );
    (!past.is_empty()).then_some((Topic::Hours, words)).into_iter().collect()
}

/// One warning for each such opening, on the first day that has it.
fn long_days(hours: &Hours) -> impl Iterator<Item = String> {
    let week = hours.week.iter().enumerate().map(|(day, openings)| (Date::on_weekday(day).weekday_name(), openings));
    let days = week.chain(hours.special_dates.iter().map(|(date, openings)| (date.full(), openings)));
    let mut doubtful = BTreeMap::new();
    for (day, openings) in days {
        for &Opening { from, to, .. } in openings {
            let is_long = to - from > LONGEST_LIKELY_MINUTES || to > ClockTime::DAY + LATEST_LIKELY_CLOSING;
            if to > ClockTime::DAY && is_long && to - from < ClockTime::DAY {
                doubtful.entry([from, to]).or_insert_with(|| day.clone());
            }
        }
    }
    doubtful.into_iter().map(|([from, to], day)| {
        let hours = (to - from + 30) / 60;
        let [from, to] = [from, to].map(|minutes| ClockTime::from_minutes(minutes).to_string());
        t!("{from} to {to} makes {day} a {hours}-hour day. Times are on the 24-hour clock", from, to, day, hours)
    })
}

fn unseated_parties(restaurant: &Restaurant) -> Vec<String> {
    let has_rooms = restaurant.areas.iter().any(|area| !area.outside);
    let rooms = restaurant.areas.iter().filter(|area| !area.outside || !has_rooms);
    let ordinary = rooms.clone().filter(|room| !room.by_request);
    let largest = restaurant.online.max_party.or(ordinary.map(|room| room.largest_party()).max()).unwrap_or(0);
    let is_seated = |guests| rooms.clone().any(|room| Seating::new(room, guests, Vec::new(), None).has_room());
    let unseated: Vec<_> = (1..=largest.min(LARGEST_LIKELY_PARTY)).filter(|&guests| !is_seated(guests)).collect();
    let warning = |run: &[u32]| {
        let sizes = match run {
            [least, .., most] => t!(context = "sizes of party", "{least} to {most}", least, most),
            _ => run.iter().map(u32::to_string).collect(),
        };
        match has_rooms {
            true => t!("no table or join inside can be booked online for a party of {sizes}", sizes),
            false => t!("no table or join can be booked online for a party of {sizes}", sizes),
        }
    };
    unseated.chunk_by(|one, next| one + 1 == *next).map(warning).collect()
}

fn beyond_the_forecast(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    let days = Provider::of(&restaurant.weather).forecast_days();
    restaurant.areas.iter().filter(move |area| area.outside && area.fallback.is_none() && area.days_ahead >= days).map(move |area| {
        t!(
            "{area} has days-ahead=\"{days_ahead}\", but the forecast covers {days} days, so later dates stay closed",
            area = area.name,
            days_ahead = area.days_ahead,
            days
        )
    })
}

fn unlimited_visitors(restaurant: &Restaurant) -> Option<String> {
    let is_unlimited = restaurant.service_url.is_some() && restaurant.online.max_per_visitor.is_none();
    is_unlimited
        .then(|| t!("one visitor can book every table of the shared book. Set max-per-visitor on <online>").into())
}

fn two_privacy_notices(restaurant: &Restaurant) -> Option<String> {
    let address = restaurant.page(Page::PRIVACY).and(restaurant.terms.privacy.as_ref())?;
    Some(t!("there are two privacy notices: your own page, and {address}, which the booking form links to", address))
}

fn own_allergens(menu: &Menu) -> impl Iterator<Item = String> {
    let own = menu.allergens().into_iter().filter(|allergen| !allergen.is_standard());
    own.map(|allergen| {
        t!("{allergen} is not one of the 14 standard allergens. Check its spelling", allergen = quoted(&allergen.0))
    })
}

fn unpayable_prices(menu: &Menu, pricing: &Pricing) -> impl Iterator<Item = String> {
    menu.dishes().filter(|dish| !pricing.is_payable(dish.price)).map(|dish| {
        t!(
            "{dish} costs {price}, but {currency} has no decimals",
            dish = dish.name,
            price = pricing.show(dish.price),
            currency = pricing.currency
        )
    })
}

fn overlapping_tables(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    let overlap = |one: &Table, other: &Table| {
        one.x.abs_diff(other.x).pow(2) + one.y.abs_diff(other.y).pow(2) < LEAST_TABLE_WIDTH.pow(2)
    };
    restaurant.areas.iter().flat_map(move |area| {
        area.tables.iter().enumerate().filter_map(move |(index, table)| {
            let under = area.tables[..index].iter().find(|earlier| overlap(earlier, table))?;
            Some(t!("table {table} is drawn over table {other}", table = table.number.0, other = under.number.0))
        })
    })
}
