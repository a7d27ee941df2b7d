//! One turn: an action is checked against the stage, carried out, and told as events.

use kit::geometry::Compass;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Artifact, Battle, Dice, Fate, Hero, Level, Mission, Named, Slot, Stage, Terrain, Villain};

/// What a hero can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Begin a mission.
    Start,
    /// Take a step.
    Move(Compass),
    /// Take on the villain.
    Fight,
    /// Try to get away. It works half the time.
    Run,
    /// Wear the artifact.
    Keep,
    /// Walk on without it.
    Leave,
}

/// Something that happened in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A mission began.
    SetOut,
    /// The hero took a step.
    Moved(Compass),
    /// The step led to a villain.
    Met(Villain),
    /// Running worked.
    Escaped,
    /// Running did not, so a battle follows.
    Caught,
    /// There was a battle.
    Fought(Villain, Battle),
    /// The hero gained this much experience.
    Gained(u32),
    /// The hero rose to this level. One event is told for each level.
    Rose(Level),
    /// The villain left something.
    Found(Artifact),
    /// The hero put it on.
    Kept(Artifact),
    /// The hero did not.
    Left(Artifact),
    /// The hero reached the border.
    Won,
    /// The hero lost the battle, and the mission with it.
    Fell,
}

/// Why an action does not fit the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum NotNow {
    #[error("This hero's adventures are over.")]
    Over,
    #[error("The mission has not started.")]
    NoMission,
    #[error("The mission has already started.")]
    OnMission,
    #[error("There is no villain here.")]
    NoVillain,
    #[error("There is no artifact here.")]
    NoArtifact,
    #[error("A villain is in the way.")]
    Meeting,
    #[error("Decide about the artifact first.")]
    Choosing,
}

impl Hero {
    /// Takes a turn. A refused action changes nothing, not even the luck to come.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, NotNow> {
        if self.fate.is_some() {
            return Err(NotNow::Over);
        }
        let dice = &mut Dice::seed_from_u64(self.luck);
        let events = match (&mut self.mission, action) {
            (None, Action::Start) => {
                self.mission = Some(Mission::new(self.level(), dice));
                vec![Event::SetOut]
            }
            (None, _) => return Err(NotNow::NoMission),
            (Some(mission), _) => match (mission.stage, mission.foe(), action) {
                (Stage::Walking, _, Action::Move(direction)) => mission.walk(direction),
                (Stage::Meeting { .. }, Some(foe), Action::Fight) => self.fight(foe, dice),
                (Stage::Meeting { came_from }, Some(foe), Action::Run) => {
                    if dice.random_ratio(1, 2) {
                        (mission.position, mission.stage) = (came_from, Stage::Walking);
                        vec![Event::Escaped]
                    } else {
                        [vec![Event::Caught], self.fight(foe, dice)].concat()
                    }
                }
                (Stage::Choosing(artifact), _, Action::Keep) => {
                    mission.stage = Stage::Walking;
                    self.gear.wear(artifact);
                    vec![Event::Kept(artifact)]
                }
                (Stage::Choosing(artifact), _, Action::Leave) => {
                    mission.stage = Stage::Walking;
                    vec![Event::Left(artifact)]
                }
                (Stage::Meeting { .. }, ..) => return Err(NotNow::Meeting),
                (Stage::Choosing(_), ..) => return Err(NotNow::Choosing),
                (Stage::Walking, _, Action::Start) => return Err(NotNow::OnMission),
                (Stage::Walking, _, Action::Fight | Action::Run) => return Err(NotNow::NoVillain),
                (Stage::Walking, _, Action::Keep | Action::Leave) => return Err(NotNow::NoArtifact),
            },
        };
        if events.contains(&Event::Won) {
            (self.mission, self.missions_won) = (None, self.missions_won.saturating_add(1));
        }
        self.luck = dice.random();
        Ok(events)
    }

    /// Ends their adventures, and any mission.
    pub fn meet_fate(&mut self, fate: Fate) {
        (self.fate, self.mission) = (Some(fate), None);
    }

    fn fight(&mut self, foe: Villain, dice: &mut Dice) -> Vec<Event> {
        let battle = Battle::fight(&self.fighter(), &foe.fighter(), dice);
        if !battle.is_won() {
            self.meet_fate(Fate::FellTo(foe.species));
            return vec![Event::Fought(foe, battle), Event::Fell];
        }
        let mut events = vec![Event::Fought(foe, battle), Event::Gained(foe.experience())];
        let level_before = self.level();
        self.experience = (self.experience + foe.experience()).min(Self::MOST_EXPERIENCE);
        events.extend((level_before.0 + 1..=self.level().0).map(Level).map(Event::Rose));

        let slot = Slot::ALL.choose(dice).filter(|_| dice.random_ratio(self.class.finds_in_ten(), 10));
        let found =
            slot.map(|&slot| Artifact { slot, quality: foe.power + dice.random_range(0..=Artifact::MOST_LUCK) });
        events.extend(found.map(Event::Found));
        if let Some(mission) = &mut self.mission {
            mission.villains.remove(&mission.position);
            mission.stage = found.map_or(Stage::Walking, Stage::Choosing);
        }
        events
    }
}

impl Mission {
    fn walk(&mut self, direction: Compass) -> Vec<Event> {
        let came_from = self.position;
        self.position = came_from.step(direction);
        self.trail.insert(self.position);
        let mut events = vec![Event::Moved(direction)];
        if self.terrain(self.position) == Terrain::Beach {
            events.push(Event::Won);
        } else if let Some(foe) = self.foe() {
            self.stage = Stage::Meeting { came_from };
            events.push(Event::Met(foe));
        }
        events
    }
}
