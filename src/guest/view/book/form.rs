//! What the steps are drawn from, and the pieces that they share.

use std::ops::Deref;

use base::language::said;
use booking::store::StoreError;
use booking::{BookingId, Order, Refusal};
use restaurant::{TableNumber, Venue};
use web::store::Book;
use web::ui::{Icon, Shared, own_words};
use yew::prelude::*;

use super::folds::{Fold, Folds};
use crate::pages::contact_fields;
use crate::pages::form::Choices;
use crate::state::{HoldState, Vacancies};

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

/// The page's state as the steps see it, for one render: the choices, and all that only the wasm knows.
pub(crate) struct Form<'a> {
    pub choices: Choices<'a>,
    pub venue: &'a Shared<Venue>,
    pub book: &'a Book,
    pub vacancies: &'a Vacancies,
    pub hold: &'a HoldState,
    pub folds: Folds,
    /// Whether the guest's details are kept on this device.
    pub remembers: bool,
    /// The keys of earlier bookings whose replies were lost. This form is for another.
    pub earlier: &'a [BookingId],
    pub order: Order,
    /// The order whose prices stand in place of the menu's.
    pub priced_by: Option<&'a Order>,
    /// Why any dish of the draft is not on the order.
    pub left_off: Vec<Refusal>,
    /// Why it is not known which tables are free.
    pub store_trouble: Option<&'a StoreError>,
    /// What just happened to the guest's choices.
    pub news: Option<&'a str>,
    pub act: &'a Callback<Action>,
    /// Opens a fold, or closes it.
    pub fold: &'a Callback<(Fold, bool)>,
}

impl<'a> Deref for Form<'a> {
    type Target = Choices<'a>;

    fn deref(&self) -> &Choices<'a> {
        &self.choices
    }
}

impl Form<'_> {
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
        of_tables.map(|(area, _)| own_words(&area.name)).or_else(|| self.wanted_area())
    }
}

/// The selector of the place where the guest can put a refusal right, and the fold that it is in.
pub fn place_of(refusal: &Refusal) -> (String, Option<Fold>) {
    use booking::Refusal::*;
    let (selector, fold) = match refusal {
        NoGuests | OverLargestParty { .. } | PartyTooLarge { .. } | AskForRoom { .. } => ("#party", None),
        NoDate | DatePassed(_) | TooFarAhead { .. } | Closed { .. } => ("#date", None),
        NoTime | NotASitting { .. } | TimePassed(_) | SlotFull(_) | NoRoom { .. } => ("#time", None),
        ShortNotice { .. } | TooLateForParty { .. } | EventFull { .. } => ("#time", None),
        UnknownDish(_) | SoldOut(_) | BadQuantity(_) | NotServed { .. } | NoOption { .. } | UnknownOption { .. } => {
            ("#food h2", Some(Fold::Menu))
        }
        Contact(field, _) => return (contact_fields::selector(*field), None),
        Answer { question, .. } => return (format!("#{}", markup::QuestionField::name_of(question)), None),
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
