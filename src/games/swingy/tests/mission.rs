use kit::geometry::Compass;
use swingy::rules::{Action, Class, Event, Level, Named, NotNow, Sight, Species, Square, Stage, Terrain, Villain};

use super::{alone, meeting, player};

#[test]
fn the_map_side_follows_the_formula() {
    assert_eq!([1, 2, 3, 4, 7].map(|level| Level(level).map_side()), [9, 15, 19, 25, 39]);
}

#[test]
fn a_level_is_left_at_exactly_its_total_of_experience() {
    for (level, total) in (1..).zip([1000, 2450, 4800, 8050, 12200]) {
        assert_eq!(Level(level).ends_at(), total);
        assert_eq!((Level::of(total - 1), Level::of(total)), (Level(level), Level(level + 1)));
    }
}

#[test]
fn the_hero_starts_alone_in_the_centre_among_villains_of_varying_power() {
    let mut hero = player::recruit(Class::Knight, 1);
    hero.experience = Level(7).starts_at();
    hero.act(Action::Start).unwrap();
    let mission = hero.mission.unwrap();
    assert_eq!((mission.position, mission.foe()), (Square { x: 19, y: 19 }, None));
    let powers: std::collections::BTreeSet<_> = mission.villains.values().map(|villain| villain.power).collect();
    assert_eq!(powers.len(), Species::ALL.len());
}

#[test]
fn reaching_any_border_wins() {
    for way in Compass::ALL {
        let mut hero = alone(Class::Wizard, 1);
        let wins = [(); 4].map(|()| hero.act(Action::Move(way)).unwrap().contains(&Event::Won));
        assert_eq!(wins, [false, false, false, true]);
        assert_eq!((hero.mission, hero.missions_won), (None, 1));
    }
}

#[test]
fn the_map_keeps_its_size_until_the_mission_ends() {
    let mut hero = meeting(Class::Knight, Species::Snail, 1);
    hero.experience = 999;
    assert!(hero.act(Action::Fight).unwrap().contains(&Event::Rose(Level(2))));
    assert_eq!(hero.mission.as_ref().unwrap().side(), 9);
    assert!(player::play_mission(&mut hero));
    hero.act(Action::Start).unwrap();
    assert_eq!(hero.mission.unwrap().side(), 15);
}

#[test]
fn running_works_half_the_time_and_otherwise_the_fight_happens() {
    let escapes = (0..4000).filter(|&luck| {
        let mut hero = meeting(Class::Knight, Species::Snail, luck);
        match hero.act(Action::Run).unwrap()[..] {
            [Event::Escaped] => {
                let mission = hero.mission.unwrap();
                assert_eq!((mission.position, mission.stage), (Square { x: 4, y: 4 }, Stage::Walking));
                assert_eq!(mission.villains.len(), 1);
                true
            }
            [Event::Caught, Event::Fought(..), ..] => false,
            ref events => panic!("{events:?}"),
        }
    });
    // Three standard deviations either side of 2,000.
    assert!((1905..=2095).contains(&escapes.count()));
}

#[test]
fn an_action_out_of_turn_changes_nothing() {
    let mut hero = meeting(Class::Ninja, Species::Rat, 1);
    let before = hero.clone();
    for action in [Action::Start, Action::Move(Compass::South), Action::Keep, Action::Leave] {
        assert_eq!(hero.act(action), Err(NotNow::Meeting));
    }
    assert_eq!(hero, before);
}

#[test]
fn woods_hide_a_villain_until_the_hero_has_been_there() {
    let (mut hero, woods) = (alone(Class::Ranger, 1), Square { x: 4, y: 1 });
    let wolf = Villain::new(Species::Wolf, Level(1));
    let mission = hero.mission.as_mut().unwrap();
    assert_eq!(mission.terrain(woods), Terrain::Woods);
    mission.villains.insert(woods, wolf);
    assert_eq!(hero.sight(woods), Sight::Hidden);
    for _ in 0..3 {
        hero.act(Action::Move(Compass::North)).unwrap();
    }
    assert_eq!(hero.sight(woods), Sight::Villain(wolf));
}

#[test]
fn a_ranger_sees_farther_than_a_knight() {
    let far = Square { x: 4, y: 1 };
    assert_eq!([Class::Ranger, Class::Knight].map(|class| alone(class, 1).sight(far)), [Sight::Hidden, Sight::Mist]);
}

#[test]
fn sensible_play_wins_85_to_97_in_100_first_missions_with_every_class() {
    for &class in Class::ALL {
        let wins = (0..400).filter(|&luck| player::play_mission(&mut player::recruit(class, luck))).count();
        assert!((340..=388).contains(&wins), "{class:?} won {wins} of 400");
    }
}
