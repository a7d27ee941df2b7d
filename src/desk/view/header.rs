//! The desk's two rows: the day and the ways to start a booking, then the tabs and the search.

use base::t;
use base::time::Date;
use booking::Source;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Icon, typed};
use wording::prelude::*;
use yew::prelude::*;

use super::address::{VIEWS, View};
use super::{Desk, language};
use crate::state::{Modal, labels};

const HOME: Icon = Icon("M3 11 12 3l9 8M5 10v10h5v-6h4v6h5V10");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    /// Whether the day's bookings have arrived.
    pub is_loaded: bool,
    pub view: View,
    pub on_view: Callback<View>,
    pub search: AttrValue,
    pub on_search: Callback<String>,
    pub on_signed_out: Callback<()>,
}

#[component]
pub fn Header(Props { desk, is_loaded, view, on_view, search, on_search, on_signed_out }: &Props) -> Html {
    use_effect_with(*view, |_| page::bring_into_view(".desk-header .tabs [aria-pressed=true]"));
    let tabs = VIEWS.iter().filter(|(tab, ..)| tab.is_offered(desk)).map(|&(tab, _, name)| {
        html! {
            <button aria-pressed={(tab == *view).to_string()} onclick={on_view.reform(move |_| tab)}>
                { name.text() }
            </button>
        }
    });
    html! {
        <div class="desk-header">
            <h1 class="visually-hidden">{ t!("Host's desk") }</h1>
            { day_picker(desk) }
            <h2>{ if *is_loaded { labels::headline(desk.day()) } else { desk.date.long() } }</h2>
            { starters(desk) }
            <div class="second-row">
                <div class="tabs" role="group" aria-label={t!(context = "the desk's tabs", "Views")}>{ for tabs }</div>
                <div class="field">
                    <input type="search" aria-label={t!("Search")} placeholder={t!("Name, phone or reference")}
                        value={search} oninput={on_search.reform(|event: InputEvent| typed(&event))} />
                </div>
                { sign_out(&desk.book, on_signed_out) }
                { language::small_picker() }
                <a class="button round" href="#/" aria-label={t!("The restaurant's site")}>
                    if let Some(logo) = desk.venue.restaurant.look.theme.logo.clone() {
                        <img src={logo} alt="" />
                    } else {
                        { HOME.view() }
                    }
                </a>
            </div>
        </div>
    }
}

fn day_picker(desk: &Desk) -> Html {
    let go_to = |day: Date| desk.show_day.reform(move |_| day);
    let show_day = desk.show_day.clone();
    let onchange = move |event| typed(&event).parse().into_iter().for_each(|day| show_day.emit(day));
    html! {
        <div class="day-picker">
            <button class="button round" aria-label={t!("Day before")} onclick={go_to(desk.date.plus_days(-1))}>
                { Icon::BACK.view() }
            </button>
            <div class="field">
                <input type="date" aria-label={t!("Day")} value={desk.date.to_string()} {onchange} />
            </div>
            <button class="button round" aria-label={t!("Day after")} onclick={go_to(desk.date.plus_days(1))}>
                { Icon::FORWARD.view() }
            </button>
            <button
                class="button"
                aria-pressed={desk.is_today().to_string()}
                onclick={go_to(desk.venue.restaurant.hours.service_day(desk.now))}
            >
                { t!("Today") }
            </button>
        </div>
    }
}

fn starters(desk: &Desk) -> Html {
    let start = |source: Source| {
        let desk = desk.clone();
        html! { <button class="button" onclick={move |_| start(&desk, source)}>{ source.label() }</button> }
    };
    html! {
        <div class="starters">
            <button class="button primary" onclick={desk.opener(Modal::FindTable)}>{ t!("Find a table") }</button>
            { start(Source::Phone) }
            { start(Source::WalkIn) }
            { start(Source::Block) }
        </div>
    }
}

/// A walk-in is for this minute. Anything else is for the next start of the day on show.
fn start(desk: &Desk, source: Source) {
    let hours = &desk.venue.restaurant.hours;
    let now = clock::now();
    let (date, time) = match source {
        Source::WalkIn => (hours.service_day(now), desk.clock(now)),
        _ => {
            let next = hours.sittings(desk.date).find(|sitting| sitting.span.start >= now);
            (desk.date, next.map_or(desk.clock(now), |sitting| sitting.time))
        }
    };
    desk.show.emit(Some(Modal::New(source, desk.form(date, time, 2, Vec::new()))));
}

fn sign_out(book: &Book, on_signed_out: &Callback<()>) -> Html {
    let Book::Shared(service) = book.clone() else { return Html::default() };
    let words = service.staff_name().map_or(t!("Sign out").into(), |name| t!("Sign out {name}", name));
    let onclick = on_signed_out.reform(move |_| {
        let service = service.clone();
        // This browser forgets the token whether or not the service can be told.
        wasm_bindgen_futures::spawn_local(async move { drop(service.sign_out().await) });
    });
    html! { <button class="button" {onclick}>{ words }</button> }
}
