//! The parts of the form that stay folded away on a narrow screen until they are asked for.

use restaurant::{Online, TableChoice};
use web::platform::page;

use crate::state::Draft;

#[derive(Clone, Copy)]
pub enum Fold {
    Plan,
    Menu,
    Calendar,
}

/// Which are open.
#[derive(Clone, Copy)]
pub struct Folds {
    /// On a wide screen the plan and the menu are always in view.
    is_wide: bool,
    open: [bool; 3],
}

impl Folds {
    /// What a draft has chosen from is open.
    pub fn of(draft: &Draft, online: &Online) -> Self {
        let has_table = !draft.tables.is_empty() || online.choose_table == TableChoice::Required;
        Self { is_wide: page::is_wide(), open: [has_table, !draft.items.is_empty(), false] }
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.open[fold as usize] || self.is_fixed(fold)
    }

    pub fn set(&mut self, fold: Fold, is_open: bool) {
        self.open[fold as usize] = is_open;
    }

    pub(crate) fn is_fixed(&self, fold: Fold) -> bool {
        self.is_wide && !matches!(fold, Fold::Calendar)
    }
}
