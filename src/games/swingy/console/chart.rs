//! The map in letters, and the same in words.

use std::collections::BTreeMap;

use base::text::count;
use kit::geometry::Compass;
use kit::transcript::{Line, Voice};

use crate::rules::{Hero, Mission, Named, Sight, Square, Terrain};

/// The window on the map. It fits a phone.
const COLUMNS: i32 = 17;
const ROWS: i32 = 9;

pub(super) const KEY: &str =
    "@ you   ~ beach   . clear   ^ woods, where a villain may hide   ? mist   A letter is a villain.";

pub(super) fn chart(hero: &Hero, mission: &Mission) -> Vec<Line> {
    let (columns, rows) = mission.window(COLUMNS, ROWS);
    let mut in_view = BTreeMap::new();
    let mut sign = |square| match hero.sight(square) {
        _ if square == mission.position => '@',
        Sight::Villain(villain) => {
            let initial = villain.species.title().remove(0);
            in_view.insert(villain.power, (initial, villain));
            initial
        }
        Sight::Clear if mission.terrain(square) == Terrain::Beach => '~',
        Sight::Clear => '.',
        Sight::Hidden => '^',
        Sight::Mist => '?',
    };
    let row = |y| columns.clone().flat_map(|x| [' ', sign(Square { x, y })]).collect::<String>();
    let mut lines = vec![Voice::Drawing.says(rows.map(row).collect::<Vec<_>>().join("\n"))];
    let odds = in_view.values().map(|&(sign, foe)| format!("{sign} {} {}", foe.species.name(), hero.odds_against(foe)));
    if !in_view.is_empty() {
        lines.push(Voice::Quiet.says(format!("Your odds: {}", odds.collect::<Vec<_>>().join(", "))));
    }
    let ways: Vec<_> = Compass::ALL.iter().map(|&way| look_towards(hero, mission, way)).collect();
    lines.push(Voice::Plain.says(ways.join("\n")));
    lines
}

/// What one step would lead to: `North: woods, beach in 4 steps`.
pub fn look_towards(hero: &Hero, mission: &Mission, way: Compass) -> String {
    let next = mission.position.step(way);
    let there = match hero.sight(next) {
        _ if mission.terrain(next) == Terrain::Beach => return format!("{}: the beach!", way.label()),
        Sight::Villain(villain) => format!("a {}", villain.species.name()),
        Sight::Clear => "clear".into(),
        Sight::Hidden | Sight::Mist => "woods".into(),
    };
    format!("{}: {there}, beach in {}", way.label(), count(mission.steps_going(way) as usize, "step", "steps"))
}
