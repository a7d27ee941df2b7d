//! The controller: each command is checked, carried out and saved in one transaction.

use super::rules::{Action, Event, Fate, Hero, HeroId, Mistake, NewHero, NotNow, Roster};
use super::store::{Store, StoreError};

/// What a view can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Go to the list of heroes. A mission waits where it is.
    Heroes,
    /// Begin a new hero, or note what has been filled in so far.
    Draft(NewHero),
    /// Create a hero, or find out what is wrong with them.
    Create(NewHero),
    /// Play a saved hero.
    Select(HeroId),
    /// Move a hero to the hall of fame.
    Retire(HeroId),
    /// Take a turn with the selected hero.
    Act(Action),
}

/// Why a command was not carried out. Nothing was saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("Choose a hero first.")]
    NoHero,
    #[error("You have {} heroes, which is the most. Retire one to make room.", Roster::MOST_LIVING)]
    TooManyHeroes,
    #[error("This hero has moved on in another window. Here is where they are now.")]
    PlayedElsewhere,
    #[error("Your heroes were replaced in another window. Choose one again.")]
    Replaced,
    #[error(transparent)]
    NotNow(#[from] NotNow),
    #[error("The saved game was not changed, because {0}.")]
    Store(#[from] StoreError),
}

/// Where the player is. Both views show this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// At the list of heroes.
    Heroes,
    /// Making a hero. The mistakes are those of the last try.
    Creating(NewHero, Vec<Mistake>),
    /// With a hero.
    Playing(HeroId),
}

/// One player's seat at a database that others may share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controller {
    roster: Roster,
    place: Place,
    seed: u64,
}

impl Controller {
    /// A player at the list of heroes. The seed decides the luck of the heroes whom they create.
    pub fn new(seed: u64) -> Self {
        Self { roster: Roster::default(), place: Place::Heroes, seed }
    }

    /// The heroes as last seen.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Where the player is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The hero being played.
    pub fn hero(&self) -> Option<&Hero> {
        if let Place::Playing(id) = self.place { self.roster.get(id) } else { None }
    }

    /// Catches up with the database, and says whether the hero being played has changed.
    pub fn refresh(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        Ok(self.see(store.roster()?))
    }

    /// Carries out a command, and returns what happened in the mission once that is saved.
    /// An action is refused if the hero is no longer as this player last saw them.
    pub fn execute(&mut self, store: &mut Store, command: Command) -> Result<Vec<Event>, Refusal> {
        let turn = store.begin()?;
        let meant = match command {
            Command::Select(id) | Command::Retire(id) => self.roster.get(id),
            Command::Act(_) => self.hero(),
            _ => None,
        };
        let is_replaced = meant.is_some_and(|meant| !turn.roster.has(meant));
        let has_moved_on = self.see(turn.roster.clone());
        if is_replaced {
            return Err(Refusal::Replaced);
        }
        let mut events = Vec::new();
        let mut changed = None;
        let place = match command {
            Command::Heroes => Place::Heroes,
            Command::Select(id) => Place::Playing(self.living(id)?.id),
            Command::Draft(_) | Command::Create(_) if self.roster.living().count() >= Roster::MOST_LIVING => {
                return Err(Refusal::TooManyHeroes);
            }
            Command::Draft(draft) => self.redraft(draft),
            Command::Create(draft) => match draft.check(&self.roster) {
                Ok((name, class)) => {
                    let id = self.roster.next_id();
                    changed = Some(Hero::new(id, name, class, self.seed ^ u64::from(id.0) << 32));
                    Place::Playing(id)
                }
                Err(mistakes) => Place::Creating(draft, mistakes),
            },
            Command::Retire(id) => {
                changed.insert(self.living(id)?.clone()).meet_fate(Fate::Retired);
                Place::Heroes
            }
            Command::Act(_) if has_moved_on => return Err(Refusal::PlayedElsewhere),
            Command::Act(action) => {
                events = changed.insert(self.hero().ok_or(Refusal::NoHero)?.clone()).act(action)?;
                self.place.clone()
            }
        };
        if let Some(hero) = changed {
            self.roster = turn.commit(hero)?;
        }
        self.place = place;
        Ok(events)
    }

    fn see(&mut self, roster: Roster) -> bool {
        let has_changed = self.hero().is_some_and(|seen| roster.get(seen.id) != Some(seen));
        if self.hero().is_some_and(|seen| !roster.has(seen)) {
            self.place = Place::Heroes;
        }
        self.roster = roster;
        has_changed
    }

    fn living(&self, id: HeroId) -> Result<&Hero, Refusal> {
        self.roster.living().find(|hero| hero.id == id).ok_or(Refusal::NoHero)
    }

    /// A field that was marked stays marked until it is right. No new mark appears while typing.
    fn redraft(&self, draft: NewHero) -> Place {
        let marked = if let Place::Creating(_, marked) = &self.place { &marked[..] } else { &[] };
        let mut mistakes = draft.check(&self.roster).err().unwrap_or_default();
        mistakes.retain(|mistake| marked.iter().any(|old| old.field == mistake.field));
        Place::Creating(draft, mistakes)
    }
}
