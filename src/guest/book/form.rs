//! What the steps are drawn from, and the pieces that they share.

use yew::prelude::*;

use crate::booking::rules::{Draft, Edit, Order, Refusal, Situation};
use crate::booking::saving::Progress;
use crate::booking::store::StoreError;
use crate::restaurant::{Allergen, Venue};
use crate::ui::{Shared, Tone, notice, phone_link};

/// What the guest can ask of the page.
pub enum Action {
    RetryWeather,
    DismissNews,
    Confirm,
}

/// The page's state as the steps see it, for one render.
pub struct Form<'a> {
    pub venue: &'a Shared<Venue>,
    pub draft: &'a Draft,
    pub situation: Situation<'a>,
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
}

impl Form<'_> {
    /// Says what went wrong with the store and, if it is not the guest's to put right, how else to book.
    pub fn store_notice(&self, effect: &str, error: &StoreError) -> Html {
        let words = format!("{effect} {}", error.in_words(self.situation.restaurant));
        if error.is_verdict() {
            return notice(Tone::Trouble, words);
        }
        let words = words + " Your choices are still here. To book by phone, call ";
        notice(Tone::Trouble, html! { <>{ words }{ phone_link(&self.venue.restaurant.phone) }</> })
    }

    /// A refusal, with any table called by its label.
    pub fn say(&self, refusal: &Refusal) -> String {
        refusal.in_words(self.situation.restaurant)
    }

    /// What the chosen tables are called. Those that the booking has already keep their names.
    pub fn table_names(&self) -> Vec<String> {
        match self.situation.changing {
            Some(own) if own.is_at(&self.draft.tables) => own.table_names(),
            _ => self.situation.restaurant.table_names(&self.draft.tables),
        }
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
        Some(sitting.map_or_else(|| time.to_string(), |sitting| sitting.time_in_words(&hours.zone)))
    }

    /// One of a group of radio buttons, drawn as a chip or a card.
    pub fn choice(&self, group: &'static str, checked: bool, edit: Edit, content: Html) -> Html {
        let onchange = self.edit.reform(move |_| edit.clone());
        html! { <label class="choice"><input type="radio" name={group} {checked} {onchange} />{ content }</label> }
    }
}

/// A group of choices under a legend.
pub fn choices(legend: &'static str, class: &'static str, content: Html) -> Html {
    html! { <fieldset {class}><legend>{ legend }</legend><div>{ content }</div></fieldset> }
}

/// The selector of the place where the guest can put a refusal right.
pub fn place_of(refusal: &Refusal) -> String {
    use Refusal::*;
    let step = match refusal {
        NoDate | DatePassed(_) | TooFarAhead { .. } | Closed { .. } => "when",
        NoTime | NotASitting { .. } | TimePassed(_) | NoGuests | SlotFull(_) => "when",
        ShortNotice { .. } | TooLateForParty { .. } => "when",
        OverLargestParty { .. } | PartyTooSmall { .. } | BeyondForecast(_) => "area",
        NoArea | AreaTooFarAhead { .. } | PartyTooLarge { .. } | Weather { .. } => "area",
        UnknownDish(_) | SoldOut(_) | BadQuantity(_) | NotServed { .. } | NoOption { .. } | UnknownOption { .. } => {
            "food"
        }
        Contact(field, _) => return format!("#guest-{}", field.label()),
        _ => "table",
    };
    format!("#{step} h2")
}
