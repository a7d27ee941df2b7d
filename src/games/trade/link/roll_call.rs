//! Noticing a tab that has crashed, without throwing out one that is only hidden.
//!
//! A hidden tab's timers may run once a minute, so it cannot be asked to keep a heartbeat. Its
//! messages still arrive at once, so it is asked to answer instead. Silence is counted in calls and
//! not in seconds, so a caller that has itself been asleep accuses nobody when it wakes.

use std::collections::BTreeMap;

use crate::rules::TabId;

/// A tab has gone once it leaves this many calls in a row unanswered.
pub const CALLS_MISSED: u32 = 8;

/// How many calls each tab has not answered.
#[derive(Default)]
pub struct RollCall(BTreeMap<TabId, u32>);

impl RollCall {
    /// Counts one more call to these tabs, and returns those that have been silent for too long.
    pub fn call(&mut self, tabs: impl Iterator<Item = TabId>) -> Vec<TabId> {
        self.0 = tabs.map(|tab| (tab, self.0.get(&tab).map_or(1, |calls| calls + 1))).collect();
        self.0.iter().filter(|&(_, &calls)| calls > CALLS_MISSED).map(|(&tab, _)| tab).collect()
    }

    pub fn answered(&mut self, tab: TabId) {
        self.0.remove(&tab);
    }
}
