//! `hoa-hari check`: what a file holds, or everything that is wrong with it.

mod bookings;
mod house_rules;
mod languages;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use base::money::Pricing;
use base::text::{Problems, count, decode, xml};
use base::time::{Instant, bundled_zones};
use exchange::backup::{Archive, BACKUP_LIMIT};
use exchange::import::Sheet;
use publishing::warnings::{self, Topic};
use restaurant::{Menu, Restaurant};
use trade::rules::{Atlas, Catalogue, Kind};

use super::{Failure, bytes_within, read, unreadable};

pub(super) fn run(files: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for file in files {
        match open(file, files) {
            Ok(lines) => writeln!(out, "{}: {}", file.display(), lines.join("\n  "))?,
            Err(problems) => failures.push(Failure::in_file(file, &problems).to_string()),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(Failure::Explained(failures)) }
}

/// It is opened once, since it may be a pipe.
fn open(file: &Path, files: &[PathBuf]) -> Result<Vec<String>, Problems> {
    let mut source = BufReader::new(File::open(file).map_err(unreadable)?);
    if exchange::backup::parts::is_in_parts(source.fill_buf().map_err(unreadable)?) {
        return bookings::describe_parts(source);
    }
    describe(file, &bytes_within(source, BACKUP_LIMIT)?, files)
}

/// A file is known by what it holds, not by its name.
fn describe(file: &Path, bytes: &[u8], files: &[PathBuf]) -> Result<Vec<String>, Problems> {
    if Archive::is_format_of(bytes) {
        return Archive::read(bytes).map(|backup| bookings::describe_backup(&backup));
    }
    if Sheet::is_format_of(bytes) {
        return bookings::describe_sheet(&Sheet::read(bytes)?);
    }
    if !decode(bytes)?.trim_start().starts_with('<') {
        let (catalogue, bad_rows) = Catalogue::read(bytes)?;
        return bad_rows.or(describe_items(&catalogue));
    }
    match xml::root_name(bytes)?.as_str() {
        "restaurant" => {
            let restaurant = Restaurant::read(bytes, bundled_zones)?;
            let languages = languages::describe(file, bytes, &restaurant.languages);
            Ok([describe_restaurant(file, &restaurant), languages].concat())
        }
        "menu" => {
            let restaurant = restaurant_for(file, files);
            let menu = restaurant.as_ref().map_or_else(|| Menu::read(bytes), |own| Menu::read_for(bytes, own))?;
            Ok(describe_menu(file, &menu, &restaurant.map(|restaurant| restaurant.pricing).unwrap_or_default()))
        }
        "world" => Atlas::read(bytes).map(|atlas| describe_world(&atlas)),
        other => {
            Err(Problems::at(1, format!("expected <restaurant>, <menu> or <world>, but this file holds <{other}>")))
        }
    }
}

/// A menu's restaurant is the one beside it, or else one that is being checked with it.
fn restaurant_for(menu: &Path, files: &[PathBuf]) -> Option<Restaurant> {
    let beside = menu.with_file_name("restaurant.xml");
    let mut candidates = std::iter::once(&beside).chain(files).filter(|file| file.is_file());
    candidates.find_map(|file| read(file, |bytes| Restaurant::read(bytes, bundled_zones)).ok())
}

fn describe_restaurant(file: &Path, restaurant: &Restaurant) -> Vec<String> {
    let Restaurant { name, areas, hours, .. } = restaurant;
    let tables = areas.iter().map(|area| area.tables.len()).sum();
    let taken = tables - areas.iter().map(|area| area.bookable().count()).sum::<usize>();
    let area_count = count(areas.len(), "area", "areas");
    let tables = count(tables, "table", "tables");
    let mut lines = vec![format!("{}, {area_count}, {tables} ({taken} taken)", name.text)];
    lines.extend(areas.iter().map(|area| {
        let tables = count(area.tables.len(), "table", "tables");
        let place = if area.outside { "outside" } else { "inside" };
        let seats = area.capacity();
        let days = area.days_ahead;
        format!("{} ({}, {place}): {tables}, {seats} seats to book, {days} days ahead", area.name, area.id)
    }));
    lines.extend(hours.week_summary().into_iter().map(|(days, open)| format!("{days}: {open}")));
    lines.extend(house_rules::special_dates(hours));
    let length = hours.sitting_minutes;
    let every = hours.every_minutes;
    let zone = hours.zone.name();
    lines.push(format!("Sittings of {length} minutes, every {every} minutes, {zone} time"));
    lines.extend(hours.max_arrivals.map(|cap| format!("At most {cap} people arrive for any one sitting")));
    lines.extend(house_rules::shifts(hours));
    lines.extend(house_rules::areas(restaurant));
    lines.extend(house_rules::online(restaurant));
    lines.extend(house_rules::questions(restaurant));
    lines.extend(house_rules::deposits(restaurant));
    lines.extend(house_rules::events(restaurant));
    let weather = weather::Provider::of(&restaurant.weather).credit().0;
    lines.push(format!("Weather from {weather}; outside opens above {} °C", restaurant.weather.warmer_than));
    lines.push(format!(
        "Bookings are kept {}",
        restaurant.service_url.as_ref().map_or("on each device".into(), |url| format!("at {url}"))
    ));
    lines.extend(house_rules::coming_week(restaurant, Instant(jiff::Timestamp::now().as_second())));
    lines.extend(as_lines(warnings::about_restaurant(restaurant)));
    lines.extend(missing_pictures(
        file,
        restaurant.picture.iter().chain(&restaurant.photos).map(|picture| &picture.src),
    ));
    lines.extend(
        restaurant.pages.iter().map(|page| format!("The page {} is published as {}.html", page.title, page.id)),
    );
    lines
}

fn describe_menu(file: &Path, menu: &Menu, pricing: &Pricing) -> Vec<String> {
    let dishes = count(menu.dishes().count(), "dish", "dishes");
    let mut lines = vec![format!("a menu of {dishes} in {}", count(menu.categories.len(), "category", "categories"))];
    for category in &menu.categories {
        lines.push(category.name.clone());
        lines.extend(category.dishes.iter().map(|dish| {
            let sold_out = if dish.sold_out { " (sold out)" } else { "" };
            format!("  {:>7}  {}{sold_out}{}", pricing.figures(dish.price), dish.name, house_rules::dish(dish, pricing))
        }));
    }
    lines.extend(as_lines(warnings::about_menu(menu, pricing)));
    lines.extend(missing_pictures(file, menu.dishes().map(|dish| &dish.image)));
    lines
}

fn as_lines(warnings: Vec<(Topic, String)>) -> impl Iterator<Item = String> {
    warnings.into_iter().map(|(_, words)| format!("Warning: {words}"))
}

/// Pictures are looked for only when the file lies in the `xml` folder of a site.
fn missing_pictures<'a>(file: &Path, addresses: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let site = file.with_file_name("..");
    let is_missing = |address: &&String| site.join("static/images").is_dir() && !site.join(address).exists();
    let missing = addresses.into_iter().filter(|address| !address.starts_with('/')).filter(is_missing);
    missing.map(|address| format!("Warning: the site has no picture at {address}")).collect()
}

fn describe_world(atlas: &Atlas) -> Vec<String> {
    let rooms = count(atlas.rooms.len(), "room", "rooms");
    let traders = count(atlas.traders.len(), "trader", "traders");
    let mut lines = vec![format!("a world of {rooms} and {traders}")];
    lines.extend(atlas.rooms.iter().map(|room| {
        let exits: Vec<_> = room.exits.iter().map(|&(way, to)| format!("{way} to {}", atlas.room(to).id)).collect();
        format!("{} ({}): {}", room.name, room.id, if exits.is_empty() { "no exits".into() } else { exits.join(", ") })
    }));
    lines
        .extend(atlas.traders.iter().map(|trader| format!("{} starts in {}", trader.name, atlas.room(trader.room).id)));
    lines
}

fn describe_items(Catalogue(kinds): &Catalogue) -> Vec<String> {
    let mut lines = vec![count(kinds.len(), "item", "items")];
    lines.extend(kinds.iter().map(|Kind { name, weight, price }| format!("{name}: weight {weight}, price {price}")));
    lines
}
