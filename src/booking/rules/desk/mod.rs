//! The rules of the host's desk.

mod backup;
mod command;
mod day;
mod rebase;
mod search;
mod spreadsheet;

pub use backup::{BACKUP_LIMIT, Backup, Outcome, Step, is_plain};
pub use command::{Entry, HostCommand};
pub use day::{Day, KitchenTotal, weather_turned};
pub use rebase::Part;
pub use search::{search_text, search_wanted};
pub use spreadsheet::spreadsheet;
