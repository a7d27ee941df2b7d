//! Swingy's balance: 10,000 heroes of each class, played sensibly until level 5 or their fall.

#[path = "../src/games/swingy/tests/player.rs"]
mod player;

use swingy::rules::{Class, Level, Named};

const HEROES: u32 = 10_000;

fn main() {
    println!(
        "| Class | First missions won | Reach level 5 | Missions that takes (median) |\n| --- | --- | --- | --- |"
    );
    for &class in Class::ALL {
        let (mut first_wins, mut missions_taken) = (0, Vec::new());
        for luck in 0..HEROES {
            let mut hero = player::recruit(class, luck.into());
            first_wins += usize::from(player::play_mission(&mut hero));
            while hero.fate.is_none() && hero.level() < Level(5) {
                player::play_mission(&mut hero);
            }
            if hero.level() >= Level(5) {
                missions_taken.push(hero.missions_won + u32::from(hero.fate.is_some()));
            }
        }
        missions_taken.sort_unstable();
        let [first, fifth] = [first_wins, missions_taken.len()].map(|heroes| 100.0 * heroes as f64 / f64::from(HEROES));
        let median = missions_taken.get(missions_taken.len() / 2).unwrap_or(&0);
        println!("| {} | {first:.1}% | {fifth:.1}% | {median} |", class.title());
    }
}
