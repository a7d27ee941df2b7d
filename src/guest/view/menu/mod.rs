//! The menu: alone at `#/menu`, and with quantities on the booking page.

mod dish_card;
mod list;

use restaurant::Venue;
use weather::Weather;
use web::platform::clock;
use web::ui::{Shared, setter};
use yew::prelude::*;

use super::{addresses, first_draft, remembered, saved_draft};
use crate::pages;
use crate::state::{Draft, Edit};

pub use list::{MenuList, Ordering};

/// The properties of [`MenuPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
    /// What is shown in place of a menu that could not be read.
    pub menu_problems: Option<Html>,
}

/// The draft that Book a table would open.
fn draft(venue: &Venue) -> Draft {
    let context = booking::Context { venue, now: clock::now(), weather: Weather::UNKNOWN };
    let mut draft = saved_draft::slot(None)
        .load()
        .ok()
        .flatten()
        .unwrap_or_else(|| first_draft::open(&context.situation(&[], None)).0);
    remembered::fill_in(&mut draft);
    draft
}

/// Every dish, to read. The allergens that are ticked here are those of the booking form.
#[component]
pub fn MenuPage(Props { venue, menu_problems }: &Props) -> Html {
    let avoids = use_state(|| {
        saved_draft::unfinished_change().map_or_else(|| draft(venue), |(_, change)| change).avoids.unwrap_or_default()
    });
    let set_avoids = setter(&avoids);
    let own_venue = venue.clone();
    let edit = move |edit| {
        if let Edit::Avoids(avoids) = edit {
            let _ = saved_draft::slot(None).save(&Draft { avoids: Some(avoids.clone()), ..draft(&own_venue) });
            if let Some((slot, change)) = saved_draft::unfinished_change() {
                let _ = slot.save(&Draft { avoids: Some(avoids.clone()), ..change });
            }
            set_avoids.emit(avoids);
        }
    };
    let list = || html! { <MenuList {venue} avoids={(*avoids).clone()} {edit} /> };
    let list = menu_problems.clone().or_else(|| (!venue.menu.categories.is_empty()).then(list));
    pages::menu::page(venue, &addresses(), list)
}
