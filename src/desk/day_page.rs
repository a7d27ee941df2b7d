//! The desk once it is open: one day's bookings, kept up to date, in the chosen view.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::details::Details;
use super::editor::Editor;
use super::plan_at::PlanAt;
use super::records::Records;
use super::search::Search;
use super::{Desk, Panel, alerts, list, run_sheet, timeline, toolbar};
use crate::booking::rules::Context;
use crate::booking::rules::desk::{Day, Entry};
use crate::booking::rules::weather::{FRESH_MINUTES, Weather};
use crate::booking::store::weather_at;
use crate::booking::store::{Book, HostStore, Listing, Query, StoreError};
use crate::platform::clock;
use crate::platform::location::{self, Location};
use crate::restaurant::Venue;
use crate::time::{Date, Instant};
use crate::ui::use_watched;
use crate::ui::{Loading, Shared, Tone, notice, use_loaded, waiting};

const TICK_MS: u32 = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Timeline,
    List,
    Plan,
    RunSheet,
    Records,
}

const VIEWS: [(View, &str); 5] = [
    (View::Timeline, "Timeline"),
    (View::List, "List"),
    (View::Plan, "Floor plan"),
    (View::RunSheet, "Run sheet"),
    (View::Records, "Export and backup"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    pub book: Book,
    pub on_signed_out: Callback<()>,
}

#[component]
pub fn DayPage(Props { venue, book, on_signed_out }: &Props) -> Html {
    let (hours, now) = (&venue.restaurant.hours, use_now());
    let (date, view) = (use_day(hours.service_day(now)), use_state(|| View::Timeline));
    let (panel, news) = (use_state(|| None), use_state(String::new));
    let show = use_callback(panel.setter(), |panel, setter| setter.set(panel));
    let announce = use_callback(news.setter(), |news, setter| setter.set(news));
    let desk = Desk { venue: venue.clone(), book: book.clone(), show, announce };
    let listed = {
        let book = book.clone();
        use_watched(book.clone(), *date, move |date| list_day(book.clone(), date))
    };
    let weather = use_weather(venue.clone(), now);
    let on_expiry = on_signed_out.clone();
    use_effect_with(listed.trouble == Some(StoreError::SignedOut), move |&expired| {
        if expired {
            on_expiry.emit(());
        }
    });

    // What was loaded for another date is not shown under this one.
    let listing = listed.value.as_ref().filter(|(loaded, _)| *loaded == *date).map(|(_, listing)| listing);
    let content = listing.map(|listing| {
        let day = Day { date: *date, hours, bookings: &listing.bookings };
        let body = match *view {
            View::Timeline => timeline::view(&desk, day, now),
            View::List => list::day(&desk, day),
            View::Plan => html! { <PlanAt key={date.to_string()} desk={desk.clone()} date={*date} {listing} /> },
            View::RunSheet => run_sheet::view(day, &venue.restaurant),
            View::Records => html! { <Records desk={desk.clone()} date={*date} /> },
        };
        let context = Context { venue, now, weather: &weather };
        html! { <>{ alerts::view(&desk, listing, context) }{ views(&view, day) }{ body }</> }
    });
    html! {
        <>
            { toolbar::view(&desk, &date, now, on_signed_out) }
            <Search desk={desk.clone()} />
            <p class="announcement" role="status">{ &*news }</p>
            if let Some(trouble) = &listed.trouble {
                { notice(Tone::Trouble, format!("This page may be out of date. {trouble}")) }
            }
            { content.unwrap_or_else(|| if listed.trouble.is_some() { Html::default() } else { waiting("Opening the book…") }) }
            { dialog(&desk, panel.as_ref(), listing) }
        </>
    }
}

async fn list_day(book: Book, date: Date) -> Result<(Date, Shared<Listing>), StoreError> {
    Ok((date, Shared::new(book.list(&Query::Day(date)).await?)))
}

fn views(chosen: &UseStateHandle<View>, day: Day<'_>) -> Html {
    let buttons = VIEWS.map(|(view, name)| {
        let (pressed, chosen) = (**chosen == view, chosen.setter());
        html! { <button class="button" aria-pressed={pressed.to_string()} onclick={move |_| chosen.set(view)}>{ name }</button> }
    });
    html! { <div class="actions views"><h2>{ list::headline(day) }</h2><>{ for buttons }</></div> }
}

fn dialog(desk: &Desk, panel: Option<&Panel>, listing: Option<&Shared<Listing>>) -> Html {
    let desk = desk.clone();
    match panel.cloned() {
        None => Html::default(),
        Some(Panel::Details(opened)) => {
            let latest = listing.and_then(|listing| listing.bookings.iter().find(|booking| booking.id == opened.id));
            html! { <Details {desk} booking={latest.cloned().unwrap_or(opened)} /> }
        }
        Some(Panel::New(source, entry)) => html! { <Editor {desk} {source} {entry} /> },
        Some(Panel::Edit(booking)) => {
            let entry = Entry::of(&booking);
            html! { <Editor {desk} source={booking.source} {entry} changing={booking.clone()} /> }
        }
    }
}

/// The day on show. Any other than today is kept in the address, so that it survives a reload.
#[hook]
fn use_day(today: Date) -> UseStateHandle<Date> {
    let date = use_state(|| Location::current().get("date").and_then(|date| date.parse().ok()).unwrap_or(today));
    use_effect_with(*date, move |&date| {
        location::rewrite(&if date == today { "#/host".into() } else { format!("#/host?date={date}") });
    });
    date
}

/// The time, for a component that renders again as it passes.
#[hook]
fn use_now() -> Instant {
    let render = use_force_update();
    use_effect_with((), move |()| {
        let ticks = Interval::new(TICK_MS, move || render.force_update());
        move || drop(ticks)
    });
    clock::now()
}

/// The weather, asked for twice in each of its lifetimes. A restaurant with no outside area never asks.
#[hook]
fn use_weather(venue: Shared<Venue>, now: Instant) -> Shared<Weather> {
    let loaded = use_loaded(now.0 / (FRESH_MINUTES * 30), |_| async move {
        let matters = venue.restaurant.areas.iter().any(|area| area.outside);
        Shared::new(if matters { weather_at(&venue.restaurant).await } else { Weather::default() })
    });
    match &*loaded {
        Loading::Done(weather) => weather.clone(),
        Loading::Waiting => Shared::new(Weather::default()),
    }
}
