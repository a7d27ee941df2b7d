//! The next half hour of service: the parties beside the floor, or on a phone one at a time.

mod parties;

use base::t;
use base::time::Span;
use booking::{Booking, Source};
use web::ui::use_rows;
use yew::prelude::*;

use super::address::{PANES, Pane};
use super::{Desk, DeskProps, covers, tiles};
use crate::state::Modal;
use parties::Parties;

const FIRST_TABLES: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub pane: Pane,
    pub on_pane: Callback<Pane>,
}

#[component]
pub fn Now(Props { desk, pane, on_pane }: &Props) -> Html {
    let tabs = PANES.iter().map(|&(tab, word, name)| {
        let parties = desk.listing.bookings.iter().filter(|booking| parties::pane_of(booking) == Some(tab));
        html! {
            <button class={word} aria-pressed={(tab == *pane).to_string()} onclick={on_pane.reform(move |_| tab)}>
                { name.text() }if tab != Pane::Tables { <small>{ format!(" {}", parties.count()) }</small> }
            </button>
        }
    });
    html! {
        <div class={if *pane == Pane::Tables { "now tables" } else { "now" }}>
            <div class="tabs" role="group" aria-label={t!(context = "a choice of lists", "Show")}>{ for tabs }</div>
            <Parties key={desk.date.to_string()} desk={desk.clone()} pane={*pane} />
            <Floor key="floor" desk={desk.clone()} />
        </div>
    }
}

/// Today's is live. Another day's is shown as its first party arrives.
#[component]
fn Floor(DeskProps { desk }: &DeskProps) -> Html {
    let shown = use_rows(FIRST_TABLES);
    let day = desk.day();
    let mut slots: Vec<Span> = day.slots();
    let opens = slots.first().map(|slot| slot.start);
    let first = day.parties().next().map(|party| party.sitting.span.start).or(opens);
    let moment = first.filter(|_| !desk.is_today()).unwrap_or(desk.now);
    slots.retain(|slot| slot.end > moment);
    let is_open_now = desk.is_today() && opens.is_none_or(|opens| opens <= desk.now);
    let (source, start) =
        if is_open_now { (Source::WalkIn, moment) } else { (Source::Phone, moment.max(opens.unwrap_or(moment))) };
    let press = |number, party: Option<&Booking>| match party {
        Some(party) => desk.opener(Modal::Details(party.clone())),
        None => desk.opener(desk.new_booking(source, desk.clock(start), vec![number])),
    };
    html! {
        <section class="floor" aria-label={t!(context = "the dining rooms", "Floor")}>
            if !slots.is_empty() {
                <div class="arrivals" role="group" aria-label={t!("Arrivals")} tabindex="0">
                    <span>{ t!("Covers arriving") }</span>{ covers::view(day, &slots) }
                </div>
            }
            if opens.is_none() {
                <p class="quiet">{ t!("The restaurant is closed on this day.") }</p>
            } else if !desk.is_today() {
                <p class="quiet">{ t!("The floor at {time}.", time = desk.clock(moment)) }</p>
            }
            { tiles::rooms(desk, &desk.listing, moment, shown, &press) }
        </section>
    }
}
