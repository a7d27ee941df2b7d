//! The illustrated map. It follows the hero, and only the squares in view are drawn.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::cards::mood;
use super::pictures::{picture, portrait};
use crate::rules::{Action, Hero, Mission, Odds, Sight, Square, Terrain};

/// How many squares are in view each way. `2-island.css` has the same number.
pub const WINDOW: i32 = 9;

/// A tap on any square takes one step towards it.
pub fn island(hero: &Hero, mission: &Mission, act: &Callback<Action>) -> Html {
    let side = mission.side();
    let here = mission.position;
    let (columns, rows) = mission.window(WINDOW, WINDOW);
    let style = format!("--side:{side};--left:{};--top:{}", columns.start, rows.start);
    // One more all round, so that no gap shows while the map slides.
    let (columns, rows) = mission.window(WINDOW + 2, WINDOW + 2);
    let mut odds = BTreeMap::new();
    let tiles = rows.flat_map(|y| columns.clone().map(move |x| Square { x, y }));
    let tiles = tiles.map(|square| tile(hero, mission, square, &mut odds, act));
    let label = format!("The island. {} is at column {}, row {} of {side}.", hero.name, here.x + 1, here.y + 1);
    html! {
        <div class="island" role="img" aria-label={label} tabindex="-1" data-focus="">
            <div class="world" {style}>
                <div>{ for tiles }</div>
                <div class="token" style={place(here)}>{ portrait(hero.class) }</div>
            </div>
        </div>
    }
}

fn tile(
    hero: &Hero,
    mission: &Mission,
    square: Square,
    odds: &mut BTreeMap<u32, Odds>,
    act: &Callback<Action>,
) -> Html {
    let terrain = mission.terrain(square);
    let sight = hero.sight(square);
    let pattern = mission.pattern(square) as usize / 3;
    let one_of = |names: &[&str]| names.get(pattern % 8).map(|name| picture(name)).unwrap_or_default();
    let (ground, scenery) = match terrain {
        Terrain::Beach => ("beach", one_of(&["shell", "palm", "palm"])),
        Terrain::Woods => ("woods", picture(["pine", "tree"][pattern % 2])),
        Terrain::Meadow => ("meadow", one_of(&["blossom", "herb", "mushroom"])),
    };
    let is_trodden = mission.trail.contains(&square);
    let content = match sight {
        Sight::Villain(foe) => {
            let odds = *odds.entry(foe.power).or_insert_with(|| hero.odds_against(foe));
            html! { <span class={classes!("foe", mood(odds))}>{ portrait(foe.species) }{ picture(mood(odds)) }</span> }
        }
        _ if is_trodden => picture("footprints"),
        _ => scenery,
    };
    let class = classes!(
        ground,
        is_trodden.then_some("trodden"),
        (sight == Sight::Mist).then_some("mist"),
        ((square.x + square.y) % 2 == 0).then_some("even"),
    );
    let onclick = mission.position.way_to(square).map(|way| act.reform(move |_: MouseEvent| Action::Move(way)));
    html! {
        <div key={square.y * mission.side() + square.x} {class} style={place(square)} {onclick}>
            { content }
        </div>
    }
}

fn place(Square { x, y }: Square) -> String {
    format!("--x:{x};--y:{y}")
}
