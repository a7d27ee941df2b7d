//! The bookings that a publication would leave without what they were promised.

use api::wire::site::StrandedBooking;
use base::t;
use booking::Context;
use booking::store::{HostStore, Query, StoreError};
use restaurant::Venue;
use restaurant::document::Files;
use weather::Weather;
use web::platform::clock::{self, browser_zones};
use web::store::DeviceStore;
use web::ui::{Loading, Shared, Tone, notice, use_loaded};
use wording::prelude::*;
use yew::prelude::*;

pub(super) fn heading(bookings: &[StrandedBooking]) -> String {
    t!("{count} booking would no longer fit" | "{count} bookings would no longer fit", count = bookings.len())
}

pub(super) fn list(bookings: &[StrandedBooking]) -> Html {
    let item = |StrandedBooking { reference, summary, why }: &StrandedBooking| {
        html! { <li>{ summary }<small>{ format!(" {reference} · {why}") }</small></li> }
    };
    html! {
        <>
            <p>{ t!("No booking is cancelled, and no guest is told. Move or phone each of them from the desk.") }</p>
            <ul class="problems stranded" aria-label={t!("Bookings that would not fit")}>{ for bookings.iter().map(item) }</ul>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The files of the live site.
    pub live: Files,
    pub draft: Shared<Venue>,
}

/// A static site's studio can see only the book that the desk keeps in the same browser.
#[component]
pub fn StrandedOnDevice(Props { live, draft }: &Props) -> Html {
    let found = use_loaded((live.clone(), draft.clone()), |(live, draft)| on_device(live.clone(), draft.clone()));
    match &*found {
        Loading::Done(Ok(bookings)) if !bookings.is_empty() => {
            notice(Tone::Trouble, html! { <><p><strong>{ heading(bookings) }</strong></p>{ list(bookings) }</> })
        }
        Loading::Done(Err(error)) => notice(
            Tone::Info,
            t!("The bookings in this browser could not be checked. {error}", error = error.in_words()),
        ),
        _ => Html::default(),
    }
}

async fn on_device(live: Files, after: Shared<Venue>) -> Result<Vec<StrandedBooking>, StoreError> {
    let before = live.read(browser_zones).ok().filter(|before| !before.restaurant.seats_as(&after.restaurant));
    let Some(before) = before else { return Ok(Vec::new()) };
    let context = Context { venue: &after, now: clock::now(), weather: Weather::UNKNOWN };
    let coming =
        DeviceStore::default().list(&Query::From(Context { venue: &before, ..context }.first_open_date())).await?;
    Ok(StrandedBooking::among(&coming.bookings, &before, context))
}
