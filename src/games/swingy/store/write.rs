//! A hero to rows. Of a mission's many rows, only those that a turn changed are touched.

use rusqlite::{Connection, params};

use crate::rules::{Fate, Hero, Mission, Named, Slot, Square, Stage};

pub(super) fn hero(database: &Connection, before: Option<&Hero>, hero: &Hero) -> rusqlite::Result<()> {
    let id = hero.id.0;
    database.execute(
        "INSERT INTO heroes (id, name, class, experience, missions_won, luck) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET experience = ?4, missions_won = ?5, luck = ?6",
        params![id, hero.name, hero.class.name(), hero.experience, hero.missions_won, hero.luck.cast_signed()],
    )?;
    for artifact in Slot::ALL.iter().filter_map(|&slot| hero.gear.get(slot)) {
        database.execute(
            "REPLACE INTO artifacts (hero_id, slot, quality) VALUES (?1, ?2, ?3)",
            params![id, artifact.slot.name(), artifact.quality],
        )?;
    }
    if let Some(fate) = hero.fate {
        let fell_to = if let Fate::FellTo(species) = fate { Some(species.name()) } else { None };
        database.execute("REPLACE INTO hall_of_fame (hero_id, fell_to) VALUES (?1, ?2)", params![id, fell_to])?;
    }
    match &hero.mission {
        Some(now) => mission(database, id, before.and_then(|hero| hero.mission.as_ref()), now),
        None => database.execute("DELETE FROM missions WHERE hero_id = ?1", [id]).map(drop),
    }
}

/// One mission never follows another within a turn, so `before` is this one or none.
fn mission(database: &Connection, id: u32, before: Option<&Mission>, now: &Mission) -> rusqlite::Result<()> {
    let (from, found) = match now.stage {
        Stage::Walking => (None, None),
        Stage::Meeting { came_from } => (Some((came_from.x, came_from.y)), None),
        Stage::Choosing(artifact) => (None, Some((artifact.slot.name(), artifact.quality))),
    };
    let (Square { x, y }, (from_x, from_y), (slot, quality)) = (now.position, from.unzip(), found.unzip());
    database.execute(
        "INSERT INTO missions (hero_id, level, landscape, x, y, from_x, from_y, found_slot, found_quality)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET x = ?4, y = ?5, from_x = ?6, from_y = ?7, found_slot = ?8, found_quality = ?9",
        params![id, now.level.0, now.landscape.cast_signed(), x, y, from_x, from_y, slot, quality],
    )?;
    if let Some(before) = before {
        for Square { x, y } in before.villains.keys().filter(|square| !now.villains.contains_key(square)) {
            database.execute("DELETE FROM villains WHERE (hero_id, x, y) = (?1, ?2, ?3)", params![id, x, y])?;
        }
    } else {
        let mut add =
            database.prepare("INSERT INTO villains (hero_id, x, y, species, power) VALUES (?1, ?2, ?3, ?4, ?5)")?;
        for (Square { x, y }, villain) in &now.villains {
            add.execute(params![id, x, y, villain.species.name(), villain.power])?;
        }
    }
    for Square { x, y } in now.trail.iter().filter(|square| before.is_none_or(|before| !before.trail.contains(square)))
    {
        database.execute("INSERT INTO footprints (hero_id, x, y) VALUES (?1, ?2, ?3)", params![id, x, y])?;
    }
    Ok(())
}
