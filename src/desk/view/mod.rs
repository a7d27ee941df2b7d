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
mod diners;
mod drag;
mod editor;
mod events;
mod find_table;
mod first_tables;
mod flag;
mod guests;
mod header;
mod history;
mod import;
mod language;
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
mod terrace;
mod this_device;
mod tiles;
mod timeline;
mod toast;
mod venue;
mod waitlist;
mod ways;

use base::t;
use gloo::utils::{document, document_element};
use restaurant::{Languages, RESTAURANT_FILE};
use web::platform::page;
use web::ui::{Loading, StaffLanguage, file_problems, not_in_a_frame, waiting};
use yew::prelude::*;

use desk::{Desk, DeskProps};
use sign_in::Gate;

/// The host's desk.
#[component]
pub fn Page() -> Html {
    let venue = venue::use_venue();
    let of_the_site = use_memo((), |()| document_element().get_attribute("lang").and_then(|lang| lang.parse().ok()));
    // Until the house's language is known, that of the site around the desk stands in.
    let (key, languages) = match &venue {
        Loading::Done(Ok(venue)) => ("house", venue.restaurant.languages.clone()),
        _ => ("site", Languages { named: (*of_the_site).clone(), ..Languages::default() }),
    };
    html! { <StaffLanguage {key} bundle={language::BUNDLE} {languages}><Content {venue} /></StaffLanguage> }
}

#[derive(Properties, PartialEq)]
struct ContentProps {
    venue: venue::Known,
}

/// It is drawn once the desk's language is in force.
#[component]
fn Content(ContentProps { venue }: &ContentProps) -> Html {
    let title = match venue {
        Loading::Done(Ok(venue)) => Some(format!("{} · {}", t!("Host's desk"), venue.restaurant.name.text)),
        _ => None,
    };
    use_effect_with(title, |title| title.iter().for_each(|title| document().set_title(title)));
    let content = match venue {
        _ if page::is_framed() => return not_in_a_frame(),
        Loading::Waiting => waiting(t!("Opening the book…")),
        Loading::Done(Err(problems)) => {
            html! { <><h1>{ t!("Host's desk") }</h1>{ file_problems(RESTAURANT_FILE, problems) }</> }
        }
        Loading::Done(Ok(venue)) => html! { <Gate {venue} /> },
    };
    html! { <div class="page stack desk">{ content }</div> }
}
