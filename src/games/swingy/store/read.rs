//! Rows to heroes. Nothing that was read is used until garde has passed it.

use base::text::quoted;
use garde::Validate;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row};

use super::StoreError;
use crate::rules::{Artifact, Fate, Hero, HeroId, Level, Mission, Named, Roster, Square, Stage, Villain};

pub(super) fn roster(database: &Connection) -> Result<Roster, StoreError> {
    let mut heroes = database.prepare_cached(
        "SELECT id, name, class, experience, missions_won, luck, hero_id IS NOT NULL AS is_famous, fell_to
         FROM heroes LEFT JOIN hall_of_fame ON hero_id = id ORDER BY id",
    )?;
    let checked = heroes.query_and_then([], |row| {
        let id: i64 = row.get("id")?;
        let blame = |cause: String| StoreError::damaged(format_args!("hero {id}, {}", cause.trim()));
        let hero = hero(database, row).map_err(|error| blame(explain(error)))?;
        hero.validate().map_err(|report| blame(report.to_string()))?;
        Ok(hero)
    })?;
    checked.collect::<Result<_, _>>().map(Roster)
}

fn explain(error: rusqlite::Error) -> String {
    match error {
        rusqlite::Error::IntegralValueOutOfRange(_, value) => format!("the number {value} is out of range"),
        rusqlite::Error::FromSqlConversionFailure(_, _, cause) => cause.to_string(),
        other => other.to_string(),
    }
}

fn hero(database: &Connection, row: &Row) -> rusqlite::Result<Hero> {
    let id = HeroId(row.get("id")?);
    let mut hero = Hero::new(id, row.get("name")?, named(row, "class")?, seed(row, "luck")?);
    (hero.experience, hero.missions_won) = (row.get("experience")?, row.get("missions_won")?);
    let fell_to: Option<ByName<_>> = row.get("fell_to")?;
    let fate = fell_to.map_or(Fate::Retired, |ByName(species)| Fate::FellTo(species));
    hero.fate = row.get::<_, bool>("is_famous")?.then_some(fate);
    let worn: Vec<_> = rows(database, "SELECT slot, quality FROM artifacts WHERE hero_id = ?1", id, |row| {
        Ok(Artifact { slot: named(row, "slot")?, quality: row.get("quality")? })
    })?;
    worn.into_iter().for_each(|artifact| hero.gear.wear(artifact));
    let mut missions = database.prepare_cached("SELECT * FROM missions WHERE hero_id = ?1")?;
    hero.mission = missions.query_row([id.0], |row| mission(database, id, row)).optional()?;
    Ok(hero)
}

fn mission(database: &Connection, id: HeroId, row: &Row) -> rusqlite::Result<Mission> {
    let stage = match (row.get("from_x")?, row.get("found_slot")?) {
        (Some(x), _) => Stage::Meeting { came_from: Square { x, y: row.get("from_y")? } },
        (None, Some(ByName(slot))) => Stage::Choosing(Artifact { slot, quality: row.get("found_quality")? }),
        (None, None) => Stage::Walking,
    };
    let villain = |row: &Row| Ok((square(row)?, Villain { species: named(row, "species")?, power: row.get("power")? }));
    Ok(Mission {
        level: Level(row.get("level")?),
        landscape: seed(row, "landscape")?,
        position: square(row)?,
        stage,
        villains: rows(database, "SELECT x, y, species, power FROM villains WHERE hero_id = ?1", id, villain)?,
        trail: rows(database, "SELECT x, y FROM footprints WHERE hero_id = ?1", id, square)?,
    })
}

fn rows<T, All: FromIterator<T>>(
    database: &Connection,
    query: &str,
    id: HeroId,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<All> {
    database.prepare_cached(query)?.query_map([id.0], read)?.collect()
}

fn square(row: &Row) -> rusqlite::Result<Square> {
    Ok(Square { x: row.get("x")?, y: row.get("y")? })
}

/// SQLite's integers are signed.
fn seed(row: &Row, column: &str) -> rusqlite::Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

fn named<T: Named>(row: &Row, column: &str) -> rusqlite::Result<T> {
    row.get(column).map(|ByName(one)| one)
}

struct ByName<T>(T);

impl<T: Named> FromSql for ByName<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        T::named(name).map(Self).ok_or_else(|| {
            let known: Vec<_> = T::ALL.iter().map(|one| one.name()).collect();
            FromSqlError::Other(format!("{} is none of {}", quoted(name), known.join(", ")).into())
        })
    }
}
