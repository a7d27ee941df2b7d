//! What the first release wrote opens whole.

#[path = "../support/released.rs"]
mod files;

use base::versioned::{self, Versioned};
use booking::Booking;
use exchange::backup::Archive;
use guest::state::Draft;
use puzzle::rules::{Level, Progress};
use rusqlite::Connection;
use serde_json::{Value, json};
use spaceship::rules::Records;
use swingy::rules::{Fate, Hero, Mission, Named, Roster, Slot, Stage};
use swingy::store::Store;
use trade::rules::World;
use treasure::rules::{Tomb, link};
use weather::Weather;

use crate::tool::run_tool;
use files::{assert_whole, bookings_in, fixture, json_fixture};

#[track_caller]
fn assert_opens_whole<T: Versioned>(stored: &str) {
    let today: T = versioned::decode(stored).unwrap();
    assert_whole(&json!(today), &serde_json::from_str::<Value>(stored).unwrap()["data"]);
}

fn web_storage(browser: &str, area: &str, name: &str) -> String {
    json_fixture(browser)[area][format!("hoa-hari/{name}")].as_str().unwrap().into()
}

fn records_of(name: &str) -> Value {
    let browser = json_fixture("browser-device.json");
    browser["indexedDB"].as_array().unwrap().iter().find(|database| database["name"] == name).unwrap()["records"]
        .clone()
}

fn link_after(kind: &str, start: &str) -> String {
    json_fixture("links.json")[kind].as_str().unwrap().strip_prefix(start).unwrap().into()
}

#[test]
fn a_backup_keeps_every_field_of_every_booking() {
    let backup = Archive::read(&fixture("backup.json")).unwrap();
    assert_whole(&json!(backup.bookings), &json!(bookings_in("backup.json")));

    let run = run_tool(&["check", "tests/fixtures/release-1/backup.json"], b"");
    assert!(run.status == 0 && run.out.contains("12 bookings"), "{}{}", run.out, run.errors);
}

#[test]
fn a_price_in_yen_keeps_its_value() {
    let [booking] = <[Booking; 1]>::try_from(Archive::read(&fixture("backup-yen.json")).unwrap().bookings).unwrap();
    let order = &booking.order;
    for amount in [order.lines[0].price, order.total()] {
        let shown = order.pricing.show(amount);
        let figure: String = shown.chars().filter(|&letter| letter.is_ascii_digit() || letter == '.').collect();
        assert_eq!(figure.parse(), Ok(1280.0), "{shown}");
    }

    // The unit that the price is counted in may change, but nothing else.
    let mut released = bookings_in("backup-yen.json").remove(0);
    released["order"]["lines"][0].as_object_mut().unwrap().remove("price");
    assert_whole(&json!(booking), &released);
}

#[test]
fn bookings_kept_on_a_device_open_whole() {
    let records = records_of("hoa-hari-bookings");
    let records = records.as_object().unwrap();
    assert_eq!(records.len(), 5);
    for record in records.values() {
        assert_opens_whole::<Booking>(&record.to_string());
    }
}

#[test]
fn a_draft_a_change_and_an_unanswered_attempt_open_whole() {
    let mut opened = 0;
    for browser in ["browser-device.json", "browser-shared.json"] {
        for (key, stored) in json_fixture(browser)["sessionStorage"].as_object().unwrap() {
            if key.starts_with("hoa-hari/draft") {
                assert_opens_whole::<Draft>(stored.as_str().unwrap());
                opened += 1;
            }
        }
    }
    assert_eq!(opened, 3);
}

#[test]
fn the_weather_scores_stars_and_a_design_open_whole() {
    let stored = |name| web_storage("browser-device.json", "localStorage", name);
    assert_opens_whole::<Weather>(&stored("weather/Open-Meteo/-36.8485,174.7633"));
    assert_opens_whole::<Records>(&stored("spaceship"));
    assert_opens_whole::<Progress>(&stored("puzzle/progress"));
    assert_opens_whole::<Level>(&stored("puzzle/draft"));
}

#[test]
fn a_trading_post_world_opens_whole() {
    let records = records_of("hoa-hari-trade");
    let stored = records["world"].as_str().unwrap();
    assert_whole(&json!(World::decode(stored).unwrap()), &serde_json::from_str::<Value>(stored).unwrap()["data"]);
}

#[test]
fn a_shared_tomb_and_a_shared_level_are_the_ones_that_were_shared() {
    let tomb = link::decode(&link_after("treasure", "#/treasure/run?tomb=")).unwrap();
    assert_eq!(tomb.to_csv().as_bytes(), fixture("tomb.csv"));
    assert_eq!(Tomb::read(&fixture("tomb.csv")).unwrap(), tomb);

    let level = Level::from_code(&link_after("puzzle", "#/puzzle/level/")).unwrap();
    assert_eq!(level, Level::drawn("rgby\n###.\nRGBY").unwrap());
}

#[test]
fn every_row_of_a_swingy_file_is_in_its_heroes() {
    let bytes = fixture("swingy.sqlite");
    let Roster(heroes) = Store::from_bytes(&bytes).unwrap().roster().unwrap();
    let mut read: Vec<_> = heroes.iter().flat_map(rows_of_hero).map(|row| row.to_string()).collect();
    read.sort();
    assert_eq!(read, rows_in(&bytes));
}

/// Every row as SQLite itself reads it: the table's name, then the values.
fn rows_in(mut file: &[u8]) -> Vec<String> {
    let mut database = Connection::open_in_memory().unwrap();
    let size = file.len();
    database.deserialize_read_exact("main", &mut file, size, true).unwrap();
    let mut rows = Vec::new();
    for (table, columns) in [
        ("heroes", "id, name, class, experience, missions_won, luck"),
        ("artifacts", "hero_id, slot, quality"),
        ("hall_of_fame", "hero_id, fell_to"),
        ("missions", "hero_id, level, landscape, x, y, from_x, from_y, found_slot, found_quality"),
        ("villains", "hero_id, x, y, species, power"),
        ("footprints", "hero_id, x, y"),
    ] {
        let mut query = database.prepare(&format!("SELECT json_array('{table}', {columns}) FROM {table}")).unwrap();
        let found: Vec<String> = query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        assert!(!found.is_empty(), "{table}");
        rows.extend(found);
    }
    rows.sort();
    rows
}

fn rows_of_hero(hero: &Hero) -> Vec<Value> {
    let id = hero.id.0;
    let luck = hero.luck.cast_signed();
    let mut rows = vec![json!(["heroes", id, hero.name, hero.class.name(), hero.experience, hero.missions_won, luck])];
    let worn = Slot::ALL.iter().filter_map(|&slot| hero.gear.get(slot));
    rows.extend(worn.map(|artifact| json!(["artifacts", id, artifact.slot.name(), artifact.quality])));
    rows.extend(hero.fate.map(|fate| match fate {
        Fate::FellTo(species) => json!(["hall_of_fame", id, species.name()]),
        Fate::Retired => json!(["hall_of_fame", id, null]),
    }));
    rows.extend(hero.mission.iter().flat_map(|mission| rows_of_mission(id, mission)));
    rows
}

fn rows_of_mission(id: u32, mission: &Mission) -> Vec<Value> {
    let stage = match mission.stage {
        Stage::Walking => json!([null, null, null, null]),
        Stage::Meeting { came_from } => json!([came_from.x, came_from.y, null, null]),
        Stage::Choosing(artifact) => json!([null, null, artifact.slot.name(), artifact.quality]),
    };
    let at = mission.position;
    let mut row = json!(["missions", id, mission.level.0, mission.landscape.cast_signed(), at.x, at.y]);
    row.as_array_mut().unwrap().extend_from_slice(stage.as_array().unwrap());
    let villains = mission.villains.iter();
    let villains =
        villains.map(|(at, villain)| json!(["villains", id, at.x, at.y, villain.species.name(), villain.power]));
    let footprints = mission.trail.iter().map(|at| json!(["footprints", id, at.x, at.y]));
    [row].into_iter().chain(villains).chain(footprints).collect()
}
