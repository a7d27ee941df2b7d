//! What the page hands to one game, and to the cards that lie over it.

use std::cell::RefCell;

use kit::platform::audio::Speaker;
use web::ui::Shared;
use yew::prelude::*;

use super::flight::Flight;
use super::record_book::RecordBook;
use crate::rules::{Outcome, Setup};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub flight: Shared<RefCell<Flight>>,
    pub speaker: Shared<Speaker>,
    pub book: RecordBook,
    pub is_new_best: bool,
    pub on_restart: Callback<()>,
    pub on_finish: Callback<Outcome>,
    pub on_leave: Callback<()>,
}
