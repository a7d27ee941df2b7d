use proptest::prelude::*;
use rand::SeedableRng;
use swingy::rules::{
    Action, Artifact, Battle, Class, Dice, Event, Fate, Level, Luck, Named, NotNow, Side, Slot, Species, Stage, Stats,
    Villain,
};

use super::{meeting, player};
use crate::harness::seeded;

fn battles(class: Class, species: Species, count: u64) -> impl Iterator<Item = Battle> {
    let (hero, villain) = (player::recruit(class, 0).fighter(), Villain::new(species, Level(1)).fighter());
    (0..count).map(move |seed| Battle::fight(&hero, &villain, &mut Dice::seed_from_u64(seed)))
}

#[test]
fn the_odds_shown_are_the_rate_at_which_battles_are_won() {
    for &class in Class::ALL {
        for species in [Species::Pig, Species::Wolf, Species::Troll] {
            let odds = player::recruit(class, 0).odds_against(Villain::new(species, Level(1))).0;
            let rate = battles(class, species, 4000).filter(Battle::is_won).count() as f64 / 4000.0;
            assert!((odds - rate).abs() < 0.025, "{class:?} and {species:?}: {odds} shown, {rate} won");
        }
    }
}

#[test]
fn each_class_fights_in_its_own_way() {
    let share = |class, by, luck| {
        let blows: Vec<_> = battles(class, Species::Wolf, 500).flat_map(|battle| battle.blows).collect();
        let count = |luck: Option<Luck>| {
            blows.iter().filter(|blow| blow.by == by && luck.is_none_or(|luck| luck == blow.luck)).count() as f64
        };
        (12.0 * count(Some(luck)) / count(None)).round()
    };
    assert_eq!([Class::Knight, Class::Ninja].map(|class| share(class, Side::Villain, Luck::Blocked)), [3.0, 0.0]);
    assert_eq!([Class::Knight, Class::Ninja].map(|class| share(class, Side::Hero, Luck::Double)), [1.0, 4.0]);

    let first = |class, species| battles(class, species, 1).next().unwrap().blows;
    assert_eq!(first(Class::Ranger, Species::Dragon)[1].by, Side::Hero);
    assert_eq!(first(Class::Wizard, Species::Dragon)[0].damage, first(Class::Wizard, Species::Snail)[0].damage);
    assert!(first(Class::Knight, Species::Dragon)[0].damage < first(Class::Knight, Species::Snail)[0].damage);
}

#[test]
fn each_artifact_raises_its_own_stat_and_a_level_raises_all() {
    let mut hero = player::recruit(Class::Knight, 0);
    let Stats { attack, defence, hit_points } = hero.stats();
    let wearing = |&slot| {
        let mut hero = hero.clone();
        hero.gear.wear(Artifact { slot, quality: 4 });
        hero.stats()
    };
    let expected = [
        Stats { attack: attack + 3, defence, hit_points },
        Stats { attack, defence: defence + 3, hit_points },
        Stats { attack, defence, hit_points: hit_points + 8 },
    ];
    assert_eq!(Slot::ALL.iter().map(wearing).collect::<Vec<_>>(), expected);
    hero.experience = Level(5).starts_at();
    assert_eq!(hero.stats(), Stats { attack: attack * 2, defence: defence * 2, hit_points: hit_points * 2 });
}

#[test]
fn losing_ends_the_mission_and_the_hero() {
    let mut hero = meeting(Class::Knight, Species::Dragon, 1);
    assert_eq!(hero.act(Action::Fight).unwrap().last(), Some(&Event::Fell));
    assert_eq!((hero.fate, &hero.mission), (Some(Fate::FellTo(Species::Dragon)), &None));
    assert_eq!(hero.act(Action::Start), Err(NotNow::Over));
}

#[test]
fn one_win_can_give_several_levels() {
    let mut hero = meeting(Class::Knight, Species::Dragon, 1);
    hero.experience = 900;
    hero.gear.wear(Artifact { slot: Slot::Weapon, quality: 200 });
    let events = hero.act(Action::Fight).unwrap();
    assert_eq!(events[1..4], [Event::Gained(1800), Event::Rose(Level(2)), Event::Rose(Level(3))]);
    assert_eq!(hero.experience, 2700);
}

#[test]
fn most_wins_offer_an_artifact_as_good_as_the_villain_to_keep_or_leave() {
    for (species, qualities) in [(Species::Snail, 1..=3), (Species::Bat, 4..=6)] {
        let mut finds = 0;
        for luck in 0..100 {
            let mut keeper = meeting(Class::Knight, species, luck);
            keeper.act(Action::Fight).unwrap();
            let Some(Stage::Choosing(found)) = keeper.mission.as_ref().map(|mission| mission.stage) else { continue };
            let mut leaver = keeper.clone();
            keeper.act(Action::Keep).unwrap();
            leaver.act(Action::Leave).unwrap();
            assert!(qualities.contains(&found.quality));
            assert_eq!((keeper.gear.get(found.slot), leaver.gear.get(found.slot)), (Some(found), None));
            finds += 1;
        }
        assert!((45..=75).contains(&finds), "{finds}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_battle_ends_with_exactly_one_side_standing(
        class in prop::sample::select(Class::ALL),
        level in 1..=Level::HIGHEST.0,
        armour in 1..=Villain::MOST_POWER,
        power in 1..=Villain::MOST_POWER,
        seed: u64,
    ) {
        let mut hero = player::recruit(class, 0);
        hero.experience = Level(level).starts_at();
        hero.gear.wear(Artifact { slot: Slot::Armour, quality: armour });
        let villain = Villain { species: Species::Rat, power }.fighter();
        let battle = Battle::fight(&hero.fighter(), &villain, &mut Dice::seed_from_u64(seed));
        let last = battle.blows.last().unwrap();
        prop_assert_eq!((last.hero_left > 0, last.villain_left == 0), (battle.is_won(), battle.is_won()));
    }
}
