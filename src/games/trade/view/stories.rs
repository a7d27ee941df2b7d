//! Each player's console, kept up to date from their journal.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::transcript::Transcript;

use crate::rules::Player;

/// For each name, the story so far and how much of the journal it holds.
#[derive(Default)]
pub struct Stories(BTreeMap<String, (Rc<Transcript>, usize)>);

impl Stories {
    pub fn catch_up(&mut self, player: &Player) -> Rc<Transcript> {
        // Being told less than before means a namesake in a new world.
        if self.0.get(&player.name).is_some_and(|&(_, told)| told > player.told) {
            self.0.remove(&player.name);
        }
        let (story, told) = self.0.entry(player.name.clone()).or_default();
        if *told < player.told {
            Rc::make_mut(story).extend(player.told_since(*told).cloned());
            *told = player.told;
        }
        Rc::clone(story)
    }
}
