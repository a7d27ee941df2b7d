//! What has just happened, in words. The pictures use these as their captions.

use kit::transcript::{Line, Voice};

use super::describe::{question, situation, stats};
use crate::controller::{Command, Controller, Place, Refusal};
use crate::rules::{Blow, Event, Field, Hero, Luck, Named, Side, Villain};

/// What came of a command, and what the game asks next.
pub fn outcome(controller: &Controller, command: &Command, result: &Result<Vec<Event>, Refusal>) -> Vec<Line> {
    let mut lines = match (result, command, controller.hero()) {
        (Err(refusal @ (Refusal::PlayedElsewhere | Refusal::Replaced)), ..) => {
            vec![Voice::Trouble.says(refusal.to_string())]
        }
        (Err(refusal), ..) => return vec![Voice::Trouble.says(refusal.to_string()), question(controller)],
        (Ok(events), Command::Act(_), Some(hero)) => {
            events.iter().flat_map(|happened| in_full(hero, happened)).collect()
        }
        (Ok(_), Command::Create(_) | Command::Select(_), Some(hero)) => stats(hero),
        (Ok(_), Command::Retire(id), _) => {
            let retired = controller.roster().get(*id);
            retired.iter().map(|hero| Voice::Good.says(format!("{} retires to the hall of fame.", hero.name))).collect()
        }
        _ => mistakes(controller),
    };
    lines.extend(situation(controller));
    lines
}

/// A field that is still empty is asked for, not complained of.
fn mistakes(controller: &Controller) -> Vec<Line> {
    let Place::Creating(draft, mistakes) = controller.place() else { return Vec::new() };
    let is_filled = |field| !if field == Field::Name { &draft.name } else { &draft.class }.is_empty();
    mistakes
        .iter()
        .filter(|mistake| is_filled(mistake.field))
        .map(|mistake| Voice::Trouble.says(&mistake.advice))
        .collect()
}

fn in_full(hero: &Hero, happened: &Event) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Event::Fought(foe, battle) = happened {
        lines.extend(battle.blows.iter().map(|struck| Voice::Plain.says(blow(hero, *foe, struck))));
    }
    lines.push(event(hero, happened));
    if *happened == Event::SetOut {
        lines.push(Voice::Quiet.says(super::chart::KEY));
    }
    lines
}

/// An event in a sentence. `hero` is the hero after it.
pub fn event(hero: &Hero, event: &Event) -> Line {
    let name = &hero.name;
    match event {
        Event::SetOut => {
            let side = hero.level().map_side();
            Voice::Heading.says(format!("{name} lands on an island of {side} by {side} squares. Reach the beach!"))
        }
        Event::Moved(direction) => Voice::Quiet.says(format!("{name} walks {}.", direction.name())),
        Event::Met(foe) => Voice::Heading.says(format!("A {} is in the way!", foe.species.full_name())),
        Event::Escaped => Voice::Good.says(format!("{name} gets away, back to the last square.")),
        Event::Caught => Voice::Trouble.says(format!("Too slow! {name} has to fight.")),
        Event::Fought(foe, battle) if battle.is_won() => {
            Voice::Good.says(format!("{name} wins! The {} runs off.", foe.species.name()))
        }
        Event::Fought(foe, _) => Voice::Trouble.says(format!("The {} wins.", foe.species.name())),
        Event::Gained(experience) => Voice::Good.says(format!("{name} gains {experience} experience.")),
        Event::Rose(level) => Voice::Good.says(format!("Level up! {name} is now level {level}.")),
        Event::Found(artifact) => Voice::Good.says(format!("It dropped something: {}!", artifact.name())),
        Event::Kept(artifact) => Voice::Good.says(format!("{name} takes the {}.", artifact.name().to_lowercase())),
        Event::Left(artifact) => Voice::Quiet.says(format!("{name} leaves the {}.", artifact.name().to_lowercase())),
        Event::Won => Voice::Good.says(format!("{name} reaches the beach. Mission won!")),
        Event::Fell => Voice::Trouble
            .says(format!("{name} has fallen and the mission is lost. A place in the hall of fame awaits.")),
    }
}

/// One blow of a battle in a sentence.
pub fn blow(hero: &Hero, foe: Villain, blow: &Blow) -> String {
    let name = &hero.name;
    let species = foe.species.name();
    let damage = blow.damage;
    let lucky = if blow.luck == Luck::Double { "Double! " } else { "" };
    match (blow.by, blow.luck) {
        (Side::Hero, _) => format!("{lucky}{name} hits for {damage}. The {species} has {} left.", blow.villain_left),
        (Side::Villain, Luck::Blocked) => format!("{name} blocks the {species}."),
        (Side::Villain, _) => format!("{lucky}The {species} hits for {damage}. {name} has {} left.", blow.hero_left),
    }
}
