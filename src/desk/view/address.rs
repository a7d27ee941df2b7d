//! What the desk shows, kept in the address so that it survives a reload.

use base::language::Phrase;
use base::phrase;
use base::time::Date;
use web::platform::location::{self, Location};
use web::store::Book;
use yew::prelude::*;

use super::Desk;

/// One of the desk's tabs.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Now,
    Timeline,
    List,
    Plan,
    RunSheet,
    Weather,
    Events,
    Guests,
    SoldOut,
    Reports,
    Records,
    Settings,
}

impl View {
    /// Whether a desk has this tab.
    pub fn is_offered(self, desk: &Desk) -> bool {
        match self {
            Self::Reports | Self::Records | Self::Settings => desk.is_owner(),
            Self::Weather => desk.venue.restaurant.has_fallbacks(),
            Self::Events => !desk.venue.restaurant.events.is_empty(),
            Self::SoldOut => matches!(desk.book, Book::Shared(_)),
            _ => true,
        }
    }
}

/// Each tab, with its word in the address and its name.
pub const VIEWS: &[(View, &str, Phrase)] = &[
    (View::Now, "now", phrase!("Now")),
    (View::Timeline, "timeline", phrase!("Timeline")),
    (View::List, "list", phrase!("List")),
    (View::Plan, "plan", phrase!("Floor plan")),
    (View::RunSheet, "run-sheet", phrase!("Run sheet")),
    (View::Weather, "weather", phrase!(context = "a tab of the desk, kept short", "Weather")),
    (View::Events, "events", phrase!(context = "a tab of the desk, kept short", "Events")),
    (View::Guests, "guests", phrase!("Guests")),
    (View::SoldOut, "sold-out", phrase!("Sold out")),
    (View::Reports, "reports", phrase!("Reports")),
    (View::Records, "records", phrase!("Export and backup")),
    (View::Settings, "settings", phrase!("Settings")),
];

/// One of the tabs of Now.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Coming,
    Seated,
    Done,
    /// The floor, which a wide screen shows beside the others.
    Tables,
}

/// Each pane, with its word in the address and its name on the page.
pub const PANES: &[(Pane, &str, Phrase)] = &[
    (Pane::Coming, "coming", phrase!(context = "a tab: parties still to arrive", "Coming")),
    (Pane::Seated, "seated", phrase!(context = "a tab: parties at their tables", "Seated")),
    (Pane::Done, "done", phrase!(context = "a tab: parties that have gone", "Done")),
    (Pane::Tables, "tables", phrase!("Tables")),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Address {
    /// Without one it is today, which moves on with the clock.
    pub date: Option<Date>,
    pub view: View,
    pub pane: Pane,
}

impl Address {
    fn current() -> Self {
        let location = Location::current();
        Self {
            date: location.get("date").and_then(|date| date.parse().ok()),
            view: named(VIEWS, location.get("view")).unwrap_or(View::Now),
            pane: named(PANES, location.get("show")).unwrap_or(Pane::Coming),
        }
    }

    fn hash(self) -> String {
        let parts = [
            self.date.map(|date| format!("date={date}")),
            word(VIEWS, self.view).map(|word| format!("view={word}")),
            word(PANES, self.pane).map(|word| format!("show={word}")),
        ];
        let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&");
        if query.is_empty() { "#/host".into() } else { format!("#/host?{query}") }
    }
}

fn named<Tab: Copy>(tabs: &[(Tab, &str, Phrase)], wanted: Option<&str>) -> Option<Tab> {
    tabs.iter().find(|(_, word, _)| Some(*word) == wanted).map(|(tab, ..)| *tab)
}

/// The first tab needs none.
fn word<Tab: PartialEq>(tabs: &[(Tab, &'static str, Phrase)], wanted: Tab) -> Option<&'static str> {
    tabs.iter().skip(1).find(|(tab, ..)| *tab == wanted).map(|(_, word, _)| *word)
}

/// A change to one part of the address.
pub enum Move {
    Day(Option<Date>),
    View(View),
    Pane(Pane),
    /// The browser has gone to another.
    Away,
}

impl Reducible for Address {
    type Action = Move;

    fn reduce(self: std::rc::Rc<Self>, action: Move) -> std::rc::Rc<Self> {
        match action {
            Move::Day(date) => Self { date, ..*self },
            Move::View(view) => Self { view, ..*self },
            Move::Pane(pane) => Self { pane, ..*self },
            Move::Away => Self::current(),
        }
        .into()
    }
}

/// The address, and the way to change it.
#[hook]
pub fn use_address(today: Date) -> (Address, Callback<Move>) {
    let address = use_reducer_eq(Address::current);
    let go = use_callback(address.dispatcher(), |change, dispatcher| dispatcher.dispatch(change));
    use_effect_with(go.clone(), |go| {
        let go = go.clone();
        let listener = location::watch(move |place| {
            if place.path == ["host"] {
                go.emit(Move::Away);
            }
        });
        move || drop(listener)
    });
    let dispatcher = address.dispatcher();
    use_effect_with((*address, today), move |&(address, today)| match address.date {
        // The day that was chosen is today, and is followed from now on.
        Some(date) if date == today => dispatcher.dispatch(Move::Day(None)),
        _ => location::rewrite(&address.hash()),
    });
    (*address, go)
}
