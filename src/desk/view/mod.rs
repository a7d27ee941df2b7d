//! `#/host`: the host's desk. It is a bundle of its own, and works with either store.

mod address;
mod alerts;
mod back;
mod backup_file;
mod backup_flag;
mod badges;
mod commands;
mod covers;
mod day_page;
mod deposit;
mod desk;
mod details;
mod drag;
mod editor;
mod find_table;
mod first_tables;
mod flag;
mod guests;
mod header;
mod history;
mod import;
mod last_known;
mod list;
mod live;
mod merging;
mod needs_table;
mod now;
mod party_size;
mod pickers;
mod plan_at;
mod records;
mod reminder;
mod reports;
mod requests;
mod restore;
mod run_sheet;
mod screen;
mod search;
mod sent;
mod settings;
mod sign_in;
mod sold_out;
mod stranded;
mod this_device;
mod tiles;
mod timeline;
mod toast;
mod venue;
mod waitlist;
mod ways;

use base::t;
use restaurant::RESTAURANT_FILE;
use web::platform::page;
use web::ui::{Loading, file_problems, not_in_a_frame, waiting};
use yew::prelude::*;

use desk::{Desk, DeskProps};
use sign_in::Gate;

/// The host's desk.
#[component]
pub fn Page() -> Html {
    let venue = venue::use_venue();
    let content = match &venue {
        _ if page::is_framed() => return not_in_a_frame(),
        Loading::Waiting => waiting(t!("Opening the book…")),
        Loading::Done(Err(problems)) => {
            html! { <><h1>{ t!("Host's desk") }</h1>{ file_problems(RESTAURANT_FILE, problems) }</> }
        }
        Loading::Done(Ok(venue)) => html! { <Gate {venue} /> },
    };
    html! { <div class="page stack desk">{ content }</div> }
}
