//! Sensible play of Swingy, from what the views show and nothing else.
//!
//! It takes the least risky way to the beach, fights at odds of 90% or better, runs from a worse
//! surprise, and keeps an artifact that is better than its own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use kit::geometry::Compass;
use swingy::rules::{Action, Class, Hero, HeroId, Mission, Sight, Square, Stage, Terrain, Villain};

const GOOD_ODDS: u32 = 90;
/// Guesses at the risk of a square, in thousandths.
const STEP_RISK: u32 = 5;
const WOODS_RISK: u32 = 60;
const MIST_RISK: u32 = 40;

/// A new hero.
pub fn recruit(class: Class, luck: u64) -> Hero {
    Hero::new(HeroId(1), "Aroha".into(), class, luck)
}

/// Plays one mission to its end, and says whether it was won.
pub fn play_mission(hero: &mut Hero) -> bool {
    let mut player = Player::default();
    while hero.act(player.choose(hero)).is_ok() && hero.mission.is_some() {}
    hero.fate.is_none()
}

#[derive(Default)]
pub struct Player {
    /// Whether the last step was towards a villain in plain view.
    means_to_fight: bool,
    /// The odds against each power, until the hero next grows.
    odds: BTreeMap<u32, u32>,
}

impl Player {
    pub fn choose(&mut self, hero: &Hero) -> Action {
        let Some(mission) = &hero.mission else { return Action::Start };
        let action = match (mission.stage, mission.foe()) {
            (Stage::Choosing(found), _) if hero.gear.gain_from(found) > 0 => Action::Keep,
            (Stage::Choosing(_), _) => Action::Leave,
            (_, Some(foe)) if self.means_to_fight || self.odds(hero, foe) >= GOOD_ODDS => Action::Fight,
            (_, Some(_)) => Action::Run,
            (_, None) => {
                let way = self.safest_way(hero, mission);
                self.means_to_fight = matches!(hero.sight(mission.position.step(way)), Sight::Villain(_));
                return Action::Move(way);
            }
        };
        self.odds.clear();
        action
    }

    fn odds(&mut self, hero: &Hero, foe: Villain) -> u32 {
        *self.odds.entry(foe.power).or_insert_with(|| hero.odds_against(foe).percent())
    }

    /// Dijkstra's search, as far as the beach or the mist.
    fn safest_way(&mut self, hero: &Hero, mission: &Mission) -> Compass {
        let mut done = BTreeSet::<Square>::new();
        let mut queue = BinaryHeap::from([Reverse((0, mission.position, None))]);
        while let Some(Reverse((risk, square, first_way))) = queue.pop() {
            if mission.terrain(square) == Terrain::Beach || hero.sight(square) == Sight::Mist {
                return Compass::ALL[first_way.unwrap_or_default()];
            }
            if !done.insert(square) {
                continue;
            }
            for (index, next) in Compass::ALL.iter().map(|&way| square.step(way)).enumerate() {
                let more = match hero.sight(next) {
                    Sight::Clear => 0,
                    Sight::Villain(foe) => (100 - self.odds(hero, foe)) * 10,
                    Sight::Hidden => WOODS_RISK,
                    Sight::Mist => WOODS_RISK + MIST_RISK * mission.steps_to_beach(next).unsigned_abs(),
                };
                queue.push(Reverse((risk + STEP_RISK + more, next, first_way.or(Some(index)))));
            }
        }
        Compass::North
    }
}
