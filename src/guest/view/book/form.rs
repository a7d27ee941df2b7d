//! What the steps are drawn from, and the pieces that they share.

use base::language::said;
use base::t;
use base::text::people;
use booking::store::StoreError;
use booking::{BookingId, Order, Refusal, Situation};
use restaurant::{Allergen, Area, TableNumber, Venue};
use web::store::Book;
use web::t_html;
use web::ui::{Icon, Shared, Tone, notice, own_words, phone_link};
use wording::prelude::*;
use yew::prelude::*;

use super::folds::{Fold, Folds};
use super::page::Vacancies;
use super::phone_us;
use crate::state::{Draft, Edit, HoldState, Progress};
use crate::view::contact_fields;

/// What the guest can ask of the page.
pub enum Action {
    RetryWeather,
    DismissNews,
    HoldAgain,
    CheckClock,
    Remember(bool),
    /// Opens the earlier attempt that has this key.
    TakeUp(BookingId),
    Confirm,
}

/// The page's state as the steps see it, for one render.
pub struct Form<'a> {
    pub venue: &'a Shared<Venue>,
    pub book: &'a Book,
    pub draft: &'a Draft,
    pub situation: Situation<'a>,
    pub vacancies: &'a Vacancies,
    pub hold: &'a HoldState,
    pub folds: Folds,
    /// Whether the guest's details are kept on this device.
    pub remembers: bool,
    /// The keys of earlier bookings whose replies were lost. This form is for another.
    pub earlier: &'a [BookingId],
    /// Empty until the code that comes later is here.
    pub order: Order,
    /// The order whose prices stand in place of the menu's.
    pub priced_by: Option<&'a Order>,
    /// Why any dish of the draft is not on the order.
    pub left_off: Vec<Refusal>,
    pub is_fetching_weather: bool,
    pub progress: &'a Progress,
    /// Why it is not known which tables are free.
    pub store_trouble: Option<&'a StoreError>,
    /// What just happened to the guest's choices.
    pub news: Option<&'a str>,
    pub act: &'a Callback<Action>,
    pub edit: &'a Callback<Edit>,
    /// Opens a fold, or closes it.
    pub fold: &'a Callback<(Fold, bool)>,
}

impl Form<'_> {
    /// Says what went wrong with the store and, if it is not the guest's to put right, how else to book.
    pub fn store_notice(&self, effect: &str, error: &StoreError) -> Html {
        let words = format!("{effect} {}", error.in_words_at(self.situation.restaurant));
        if error.is_verdict() {
            return notice(Tone::Trouble, phone_us::failed(&words, error, self.situation.restaurant));
        }
        let phone = phone_link(&self.venue.restaurant.phone);
        let advice = t_html!("Your choices are still here. To book by phone, call {phone}", phone);
        notice(Tone::Trouble, html! { <>{ words }{ " " }{ advice }</> })
    }

    /// A refusal, with any table called by its label.
    pub fn say(&self, refusal: &Refusal) -> String {
        refusal.in_words_at(self.situation.restaurant)
    }

    /// The tables that Confirm would book: those picked, or else the house's choice once that is known.
    pub fn tables(&self) -> &[TableNumber] {
        match (self.situation.changing, self.hold) {
            _ if self.draft.any_table(&self.situation).is_none() => &self.draft.tables,
            (Some(own), _) if self.draft.keeps_seats(&self.situation) => &own.tables,
            (_, HoldState::Held(hold)) => &hold.tables,
            _ => &self.vacancies.house_choice,
        }
    }

    /// What the guest knows them as. Those that the booking has already keep their names.
    pub fn table_names(&self) -> Vec<String> {
        let names = match self.situation.changing {
            Some(own) if own.is_at(self.tables()) => own.table_names(),
            _ => self.situation.restaurant.table_names(self.tables()),
        };
        names.iter().map(|name| said(name)).collect()
    }

    /// The name of their area, or of that in which they will be.
    pub fn area_name(&self) -> Option<Html> {
        let of_tables = self.tables().first().and_then(|&first| self.situation.restaurant.table(first));
        let own = self.situation.changing.filter(|own| own.area == self.draft.area).map(|own| own.area_name.as_str());
        match of_tables {
            Some((area, _)) => Some(own_words(&area.name)),
            None if self.is_any_room() => Some(t!("Any room inside").into()),
            None => self.draft.area(&self.situation).ok().map(|area| area.name.as_str()).or(own).map(own_words),
        }
    }

    /// Whether the room is left to the house.
    pub fn is_any_room(&self) -> bool {
        self.draft.any_room && self.draft.any_table(&self.situation).is_some()
    }

    /// Whether the guest has asked for this area, or picked a table there.
    pub fn is_in(&self, area: &Area) -> bool {
        self.draft.area == area.id && !self.is_any_room()
    }

    /// The allergens that the party avoids.
    pub fn avoids(&self) -> &[Allergen] {
        self.draft.avoids.as_deref().or(self.situation.changing.map(|own| own.avoids.as_slice())).unwrap_or_default()
    }

    /// Whether saving would ask the restaurant for a table, and not book one.
    pub fn makes_request(&self) -> bool {
        self.draft.area(&self.situation).is_ok_and(|area| area.by_request) && !self.draft.keeps_seats(&self.situation)
    }

    /// The chosen time, and the day that it falls on if that is the next.
    pub fn time_in_words(&self) -> Option<String> {
        let hours = &self.situation.restaurant.hours;
        let time = self.draft.time?;
        let sitting = self.draft.sitting(&self.situation).ok().or_else(|| hours.sitting_at(self.draft.date?, time));
        Some(sitting.map_or_else(|| time.shown(), |sitting| sitting.time_in_words(&hours.zone)))
    }
}

/// One of a group of radio buttons, drawn as a chip or a card.
pub fn choice(on_edit: &Callback<Edit>, checked: bool, edit: Edit, content: Html) -> Html {
    let (name, value) = match &edit {
        Edit::Guests(guests) => ("guests", guests.to_string()),
        Edit::Date(date) => ("date", date.to_string()),
        Edit::Time(time) => ("time", time.to_string()),
        Edit::Area(area) => ("area", area.clone()),
        _ => ("area", String::new()),
    };
    // A party's chip shows only its number.
    let label = if let Edit::Guests(guests) = edit { Some(people(guests)) } else { None };
    let onchange = on_edit.reform(move |_| edit.clone());
    html! {
        <label class="choice">
            <input type="radio" aria-label={label} {name} {value} {checked} {onchange} />{ content }
        </label>
    }
}

/// The selector of the place where the guest can put a refusal right, and the fold that it is in.
pub fn place_of(refusal: &Refusal) -> (String, Option<Fold>) {
    use booking::Refusal::*;
    let (selector, fold) = match refusal {
        NoGuests | OverLargestParty { .. } | PartyTooLarge { .. } => ("#party", None),
        NoDate | DatePassed(_) | TooFarAhead { .. } | Closed { .. } => ("#date", None),
        NoTime | NotASitting { .. } | TimePassed(_) | SlotFull(_) | NoRoom { .. } => ("#time", None),
        ShortNotice { .. } | TooLateForParty { .. } => ("#time", None),
        UnknownDish(_) | SoldOut(_) | BadQuantity(_) | NotServed { .. } | NoOption { .. } | UnknownOption { .. } => {
            ("#food h2", Some(Fold::Menu))
        }
        Contact(field, _) => return (contact_fields::selector(*field), None),
        _ => ("#table h2", Some(Fold::Plan)),
    };
    (selector.into(), fold)
}

/// The button that opens and closes a fold, unless it is always open.
pub fn toggle(form: &Form<'_>, fold: Fold, words: &'static str) -> Html {
    let is_open = form.folds.is_open(fold);
    html! {
        if !form.folds.is_fixed(fold) {
            <button type="button" class="button fold" aria-expanded={is_open.to_string()}
                onclick={form.fold.reform(move |_| (fold, !is_open))}>
                { words }{ Icon::FORWARD.view() }
            </button>
        }
    }
}
