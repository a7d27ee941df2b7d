//! The rules of the host's desk.

mod backup;
pub(crate) mod backup_parts;
mod batch;
mod board;
mod caution;
mod command;
mod day;
mod entry;
mod form;
pub mod guests;
mod import;
mod indoors;
mod placing;
mod preview;
mod related;
mod report;
mod restore;
mod search;
mod sent;
mod shifts;
mod spreadsheet;
mod staff;
mod stage;
mod stranded;

pub use super::Part;
pub use backup::{Archive, BACKUP_LIMIT, Backup};
pub use batch::Batch;
pub use board::{Board, Quote, TableUse, Verdict, Way, WayOut};
pub use command::{HostCommand, Swap};
pub use day::{Day, KitchenTotal, weather_turned};
pub use entry::Entry;
pub use form::Form;
pub use import::{
    Column, DateOrder, Import, Meaning, Question, Remark, RowName, RowOutcome, SHEET_LIMIT, Sheet, UnknownStatus,
};
pub use placing::Placing;
pub use preview::{Outcome, Step};
pub use related::Related;
pub use report::{Period, Report, Service, Share, Tally};
pub use restore::is_plain;
pub(crate) use search::search_form;
pub use search::{Search, search_text, search_wanted};
pub use sent::{Proposal, Review, Standing};
pub use shifts::DayShift;
pub use spreadsheet::{spreadsheet, spreadsheet_in};
pub use staff::{SHORTEST_PASSPHRASE, StaffName, passphrase_problem};
pub use stage::{Stage, minutes_in_words};
pub use stranded::Stranded;
