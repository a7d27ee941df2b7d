use kit::geometry::Compass;
use proptest::prelude::*;
use rusqlite::Connection;
use swingy::controller::{Command, Controller, Refusal};
use swingy::rules::{Action, HeroId, Roster, Stage};
use swingy::store::{Store, StoreError};

use super::{Game, player};
use crate::harness::seeded;

fn read(bytes: &[u8]) -> Result<Roster, StoreError> {
    Store::from_bytes(bytes)?.roster()
}

/// A saved game, after some SQL from a database editor.
fn edited(sql: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("edited.sqlite");
    std::fs::write(&path, Game::started(1).store.to_bytes().unwrap()).unwrap();
    Connection::open(&path).unwrap().execute_batch(&format!("PRAGMA foreign_keys = OFF; {sql}")).unwrap();
    std::fs::read(path).unwrap()
}

#[test]
fn a_reload_at_any_stage_resumes_and_cannot_roll_again() {
    let (mut game, mut player, mut stages) = (Game::started(15), player::Player::default(), [0; 3]);
    // With this seed, a bat with an artifact waits to the north.
    game.enter("north");
    while game.hero().fate.is_none() && game.hero().missions_won < 3 {
        let mut store = Store::from_bytes(&game.store.to_bytes().unwrap()).unwrap();
        let mut reloaded = Controller::new(999);
        reloaded.execute(&mut store, Command::Select(HeroId(1))).unwrap();
        stages[match game.hero().mission.as_ref().map(|mission| mission.stage) {
            Some(Stage::Meeting { .. }) => 0,
            Some(Stage::Choosing(_)) => 1,
            _ => 2,
        }] += 1;
        let command = Command::Act(player.choose(game.hero()));
        assert_eq!(reloaded.execute(&mut store, command.clone()), game.controller.execute(&mut game.store, command));
        assert_eq!(reloaded.hero(), game.controller.hero());
    }
    assert!(!stages.contains(&0), "{stages:?}");
}

#[test]
fn a_turn_from_a_stale_window_is_refused_and_that_window_catches_up() {
    let (mut game, mut other) = (Game::started(1), Controller::new(2));
    other.execute(&mut game.store, Command::Select(HeroId(1))).unwrap();
    game.enter("north");
    let stale = other.execute(&mut game.store, Command::Act(Action::Move(Compass::South)));
    assert_eq!((stale, other.hero()), (Err(Refusal::PlayedElsewhere), Some(game.hero())));
    assert_eq!(&game.store.roster().unwrap(), game.controller.roster());
}

#[test]
fn after_an_import_elsewhere_no_command_falls_on_the_hero_who_now_has_that_number() {
    let mut imported = Game::new(2);
    imported.enter("new Pip ninja");
    for command in [Command::Act(Action::Start), Command::Select(HeroId(1)), Command::Retire(HeroId(1))] {
        let mut stale = Game::started(1).controller;
        assert_eq!(stale.execute(&mut imported.store, command), Err(Refusal::Replaced));
        assert_eq!((stale.hero(), stale.roster()), (None, imported.controller.roster()));
    }
    let mut told = Game::started(1);
    told.enter("retire Aroha");
    told.store = imported.store;
    assert_eq!((told.controller.refresh(&mut told.store), told.controller.hero()), (Ok(true), None));
    assert!(told.enter("yes").starts_with(&Refusal::Replaced.to_string()));
}

#[test]
fn a_saved_hero_whose_name_cannot_be_seen_still_loads() {
    assert_eq!(read(&edited("UPDATE heroes SET name = char(12644)")).unwrap().0[0].name, "\u{3164}");
}

#[test]
fn two_windows_play_different_heroes_without_hindrance() {
    let (mut game, mut other) = (Game::started(1), Controller::new(2));
    game.enter("new Pip ninja");
    other.execute(&mut game.store, Command::Select(HeroId(1))).unwrap();
    game.enter("start");
    other.execute(&mut game.store, Command::Act(Action::Move(Compass::South))).unwrap();
    game.enter("north");
    let rows = game.store.roster().unwrap().0.into_iter().map(|hero| hero.mission.unwrap().position.y);
    assert_eq!(rows.collect::<Vec<_>>(), [5, 3]);
}

#[test]
fn a_name_stays_text() {
    let mut game = Game::new(1);
    game.enter("new '); DROP TABLE x;-- knight");
    assert_eq!(read(&game.store.to_bytes().unwrap()).unwrap().0[0].name, "'); DROP TABLE x;--");
}

#[test]
fn a_file_is_read_after_harmless_work_in_a_database_editor() {
    let clean = read(&edited("")).unwrap();
    for sql in ["PRAGMA journal_mode = WAL", "PRAGMA page_size = 8192; VACUUM", "CREATE VIEW v AS SELECT * FROM heroes"]
    {
        assert_eq!(read(&edited(sql)).as_ref(), Ok(&clean), "{sql}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (sql, cause) in [
        ("PRAGMA application_id = 0", "another program's database"),
        ("PRAGMA user_version = 2", "newer version of Swingy (schema 2"),
        ("DROP TABLE footprints", "the table footprints is missing"),
        ("DROP TABLE artifacts; CREATE VIEW artifacts AS SELECT 1", "the table artifacts is missing"),
        ("CREATE TRIGGER t AFTER UPDATE ON heroes BEGIN SELECT 1; END", "it has a trigger"),
        ("DELETE FROM heroes", "a row of missions belongs to nobody"),
        ("UPDATE heroes SET name = ''", "hero 1, name: Give your hero a name."),
        ("UPDATE heroes SET class = 'pirate'", "hero 1, \"pirate\" is none of knight"),
        ("UPDATE heroes SET experience = -5", "hero 1, the number -5 is out of range"),
        ("UPDATE heroes SET experience = 4000000000", "hero 1, experience: greater than"),
        ("UPDATE missions SET level = 0", "mission.level: lower than 1"),
        ("UPDATE missions SET x = -2147483648", "mission.position: -2147483648, 4 is not inside the map"),
        ("UPDATE missions SET from_x = 4, from_y = 5", "mission.stage: there is no villain to meet"),
        ("UPDATE missions SET found_slot = 'helm', found_quality = 999", "quality: greater than"),
        ("UPDATE villains SET power = 0", "mission.villains: power: lower than 1"),
        ("INSERT INTO artifacts VALUES (1, 'helm', 0)", "quality: lower than 1"),
        ("INSERT INTO hall_of_fame VALUES (1, NULL)", "fate: still on a mission"),
    ] {
        let said = read(&edited(sql)).unwrap_err().to_string();
        assert!(said.contains(cause), "{sql}: {said}");
    }
    let whole = edited("");
    assert_eq!(read(b""), Err(StoreError::NotSqlite));
    assert_eq!(read(&vec![0; Store::LIMIT + 1]), Err(StoreError::TooLarge));
    assert!(matches!(read(&whole[..whole.len() / 2]), Err(StoreError::Damaged(_))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_file_with_flipped_bytes_is_refused_or_can_be_played(flips in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..20)) {
        let mut bytes = Game::started(1).store.to_bytes().unwrap();
        for (place, byte) in flips {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(store) = Store::from_bytes(&bytes) {
            let mut game = Game { store, ..Game::new(1) };
            for line in ["heroes", "1", "north", "fight", "keep", "map"] {
                prop_assert!(!game.enter(line).is_empty());
            }
        }
    }
}
