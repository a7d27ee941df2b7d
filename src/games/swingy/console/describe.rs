//! How things stand, in words.

use base::text::count;
use kit::transcript::{Line, Voice};

use super::chart::chart;
use crate::controller::{Controller, Place};
use crate::rules::{Artifact, Class, Fate, Field, Hero, Level, Named, NewHero, Roster, Slot, Stage, Stats, Villain};

/// What the player is looking at, ending with what the game asks of them.
pub fn situation(controller: &Controller) -> Vec<Line> {
    let mut lines = match (controller.place(), controller.hero()) {
        (Place::Creating(draft, _), _) if wanted_field(controller, draft) == Field::Class => classes(),
        (Place::Heroes, _) => heroes(controller.roster()),
        (_, Some(hero @ Hero { mission: Some(mission), .. })) => match (mission.stage, mission.foe()) {
            (Stage::Choosing(found), _) => comparison(hero, found),
            (_, Some(foe)) => meeting(hero, foe),
            (_, None) => chart(hero, mission),
        },
        _ => Vec::new(),
    };
    lines.push(question(controller));
    lines
}

pub(super) fn question(controller: &Controller) -> Line {
    Voice::Question.says(match (controller.place(), controller.hero()) {
        (Place::Creating(draft, _), _) => match wanted_field(controller, draft) {
            Field::Name => "What is your hero's name? (Or type cancel.)",
            Field::Class => "Which class? Type its name or number.",
        },
        (_, Some(Hero { fate: Some(_), .. })) => "Type new for a new hero, or heroes for the list.",
        (_, Some(Hero { mission: None, .. })) => "Type start to begin a mission.",
        (_, Some(Hero { mission: Some(mission), .. })) => match mission.stage {
            Stage::Walking => "Which way: north, east, south or west?",
            Stage::Meeting { .. } => "Fight or run?",
            Stage::Choosing(_) => "Keep or leave?",
        },
        (_, None) if controller.roster().living().next().is_none() => "Type new to make a hero.",
        (_, None) => "Type a hero's number to play, or new to make another.",
    })
}

/// The console asks for one field at a time: the name, until that is right.
pub(super) fn wanted_field(controller: &Controller, draft: &NewHero) -> Field {
    let mistakes = draft.check(controller.roster()).err().unwrap_or_default();
    mistakes.first().map_or(Field::Class, |mistake| mistake.field)
}

/// A hero's figures and artifacts.
pub fn stats(hero: &Hero) -> Vec<Line> {
    let (level, Stats { attack, defence, hit_points }) = (hero.level(), hero.stats());
    let mut rows = vec![
        ("Class".into(), hero.class.title()),
        ("Level".into(), level.to_string()),
        ("Experience".into(), format!("{} of {}", hero.experience, level.ends_at())),
        ("Attack".into(), attack.to_string()),
        ("Defence".into(), defence.to_string()),
        ("Hit points".into(), hit_points.to_string()),
    ];
    let worn = |slot| hero.gear.get(slot).map_or("none".into(), |worn| format!("{} +{}", worn.name(), worn.bonus()));
    rows.extend(Slot::ALL.iter().map(|&slot| (slot.title(), worn(slot))));
    let table: Vec<_> = rows.iter().map(|(label, value)| format!("{label:<12}{value}")).collect();
    vec![Voice::Heading.says(&hero.name), Voice::Drawing.says(table.join("\n"))]
}

pub(super) fn hall_of_fame(roster: &Roster) -> Vec<Line> {
    let famous = roster.hall_of_fame();
    let mut lines = vec![Voice::Heading.says("Hall of fame")];
    lines.extend(famous.is_empty().then(|| Voice::Plain.says("Nobody is here yet.")));
    let entry =
        |(place, hero): (u32, &Hero)| Voice::Plain.says(format!("{place}. {}. {}", summary(hero), epitaph(hero)));
    lines.extend((1..).zip(famous).map(entry));
    lines
}

/// What a hero in the hall of fame is remembered for.
pub fn epitaph(hero: &Hero) -> String {
    let end = match hero.fate {
        Some(Fate::FellTo(species)) => format!("Fell to a {}.", species.full_name()),
        _ => "Retired in peace.".into(),
    };
    format!("{} won, {} experience. {end}", count(hero.missions_won as usize, "mission", "missions"), hero.experience)
}

fn summary(hero: &Hero) -> String {
    format!("{}, level {} {}", hero.name, hero.level(), hero.class.name())
}

fn heroes(roster: &Roster) -> Vec<Line> {
    let entry = |(number, hero): (u32, &Hero)| {
        let doing = if hero.mission.is_some() { ", on a mission" } else { "" };
        Voice::Plain.says(format!("{number}. {}{doing}", summary(hero)))
    };
    (1..).zip(roster.living()).map(entry).collect()
}

fn classes() -> Vec<Line> {
    let entry = |(number, class): (u32, &Class)| {
        Voice::Plain.says(format!(
            "{number}. {}: {}. {}",
            class.title(),
            figures(class.stats(Level(1))),
            class.talent()
        ))
    };
    (1..).zip(Class::ALL).map(entry).collect()
}

fn figures(Stats { attack, defence, hit_points }: Stats) -> String {
    format!("attack {attack}, defence {defence}, hit points {hit_points}")
}

fn meeting(hero: &Hero, foe: Villain) -> Vec<Line> {
    vec![
        Voice::Plain.says(format!("{} of power {}: {}", foe.species.title(), foe.power, figures(foe.fighter().stats))),
        Voice::Plain.says(format!("{}: {}", hero.name, figures(hero.stats()))),
        Voice::Plain.says(format!("Your chance to win is {}. Running works half the time.", hero.odds_against(foe))),
    ]
}

fn comparison(hero: &Hero, found: Artifact) -> Vec<Line> {
    let described =
        |artifact: Artifact| format!("{}, +{} {}", artifact.name(), artifact.bonus(), artifact.slot.raises());
    let worn = hero.gear.get(found.slot).map_or(format!("no {}", found.slot.name()), described);
    vec![Voice::Plain.says(format!("Found: {}\nYours: {worn}", described(found)))]
}
