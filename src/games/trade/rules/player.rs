//! A player: where they are, what they carry and what they have been told.

use std::collections::VecDeque;

use base::text::is_invisible;
use kit::transcript::{Line, Voice};
use serde::{Deserialize, Serialize};

use super::{Item, Millis, Quest, Question, RoomId};

/// The most items that anyone can carry, counting those out on offer.
pub const BAG_LIMIT: usize = 10;
/// A screen keeps the whole story. The world keeps only enough for a screen to catch up.
const JOURNAL_LIMIT: usize = 40;
pub(super) const LONGEST_NAME: usize = 16;

/// A player's place in [`World::players`](super::World::players).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

/// One opening of the game's page. A reload makes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TabId(pub u64);

/// Who is playing a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// Someone at this tab.
    Online(TabId),
    /// Nobody, since this tab closed or fell silent. The tab may take them up again.
    Dropped(TabId),
    /// Nobody, since they quit.
    Away,
    /// The computer, whose next turn is at this time.
    Computer(Millis),
}

/// A person or a computer trader.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// One word, which no other player has.
    pub name: String,
    /// The address of their picture.
    pub image: String,
    /// Who is playing them.
    pub presence: Presence,
    /// Where they are.
    pub room: RoomId,
    /// Their inventory, without what is out on offer.
    pub bag: Vec<Item>,
    /// What they are collecting. Computer traders collect nothing.
    pub quest: Quest,
    /// How many quests they have finished.
    pub stars: u32,
    /// What `sort` is waiting to hear.
    pub question: Option<Question>,
    /// The last things that they were told.
    pub journal: VecDeque<Line>,
    /// How many things they have ever been told.
    pub told: usize,
}

impl Player {
    pub(super) fn new(name: String, image: String, room: RoomId) -> Self {
        let presence = Presence::Away;
        let quest = Quest::default();
        let journal = VecDeque::new();
        Self { name, image, presence, room, bag: Vec::new(), quest, stars: 0, question: None, journal, told: 0 }
    }

    /// Whether they are in the game now.
    pub fn is_present(&self) -> bool {
        self.tab().is_some() || self.is_computer()
    }

    /// Whether the computer plays them.
    pub fn is_computer(&self) -> bool {
        matches!(self.presence, Presence::Computer(_))
    }

    /// Whether they are a person who has left, and whom this screen could take up again.
    pub fn can_carry_on(&self) -> bool {
        !self.is_present() && !self.quest.wants.is_empty()
    }

    /// The tab that they are playing at.
    pub fn tab(&self) -> Option<TabId> {
        match self.presence {
            Presence::Online(tab) => Some(tab),
            _ => None,
        }
    }

    /// Whether they carry something of this name.
    pub fn holds(&self, name: &str) -> bool {
        self.bag.iter().any(|item| item.kind.name == name)
    }

    /// What they have been told since [`told`](Self::told) was `earlier`.
    pub fn told_since(&self, earlier: usize) -> impl Iterator<Item = &Line> {
        self.journal.iter().skip((self.journal.len() + earlier).saturating_sub(self.told))
    }

    pub(super) fn tell(&mut self, voice: Voice, text: impl Into<String>) {
        if self.tab().is_some() {
            self.told += 1;
            self.journal.push_back(voice.says(text));
            if self.journal.len() > JOURNAL_LIMIT {
                self.journal.pop_front();
            }
        }
    }
}

/// A name is one word, so that `offer PLAYER ITEM` can be read. The error finishes "it should be …".
pub(super) fn player_name(typed: &str) -> Result<String, String> {
    // Some scripts need their joiners. Any other invisible character could hide a name, or turn a line round.
    let is_hidden = |sign: char| is_invisible(sign) && !matches!(sign, '\u{200c}' | '\u{200d}');
    let name = typed.replace(is_hidden, "");
    let name = name.trim();
    let fits = |sign: char| !sign.is_whitespace() && !sign.is_control();
    if name.chars().count() <= LONGEST_NAME && name.chars().all(fits) && name.chars().any(char::is_alphanumeric) {
        Ok(name.into())
    } else {
        Err(format!("one word of up to {LONGEST_NAME} letters that can be seen"))
    }
}
