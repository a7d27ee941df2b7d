//! With no shared book, the desk decides the weather while it is open.

use base::t;
use booking::store::{HostStore, Query, StoreError, transaction};
use booking::{Context, DecideByForecast};
use web::store::{Book, DeviceStore, Follower, weather_at};
use wording::prelude::*;
use yew::prelude::*;

use crate::state::Toast;
use crate::view::Desk;

/// No area decides further ahead.
const MOST_DAYS_AHEAD: i64 = 4;

/// It looks each minute.
#[hook]
pub fn use_deciding(desk: &Desk) {
    let own = desk.clone();
    use_effect_with(desk.now.0 / 60, move |_| {
        let Book::Device(store) = own.book else { return };
        if own.venue.restaurant.areas.iter().any(|area| area.outside) {
            wasm_bindgen_futures::spawn_local(async move {
                if let Err(error) = decide(&own, store).await {
                    let words = t!("The weather could not be decided. {reason}", reason = error.in_words());
                    own.announce.emit(Toast::Trouble(words, None));
                }
            });
        }
    });
}

async fn decide(desk: &Desk, store: DeviceStore) -> Result<(), StoreError> {
    let first = desk.context().first_open_date();
    // The day's own list says so if the book cannot be read.
    let mut due =
        store.list(&Query::Between(first, first.plus_days(1 + MOST_DAYS_AHEAD))).await.unwrap_or_default().bookings;
    due.retain(|booking| booking.is_due_a_decision(desk.context()));
    let Some((one, others)) = due.split_first() else { return Ok(()) };
    let weather = weather_at(&desk.venue.restaurant).await;
    let command = DecideByForecast(others.iter().map(|booking| booking.id.clone()).collect());
    transaction::apply(&store, &one.id, &command, Context { weather: &weather, ..desk.context() }).await?;
    Follower::tell_all();
    Ok(())
}
