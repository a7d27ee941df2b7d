//! Fetches the weather, and keeps a whole answer for ten minutes for all tabs.

use base::json;
use futures_util::future::{OptionFuture, join};
use restaurant::Restaurant;
use weather::{Failure, Provider, Reply, TIMEOUT_SECONDS, Weather};

use super::Book;
use crate::platform::clock;
use crate::platform::http::{Call, NoAnswer};
use crate::platform::storage::Slot;

/// The weather at the restaurant. A failure is part of the answer, and is never kept.
pub async fn weather_at(restaurant: &Restaurant) -> Weather {
    let Book::Shared(service) = Book::of(restaurant) else { return from_provider(restaurant).await };
    let unreachable = |_| Weather { failure: Some(Failure::NoBook), ..Weather::default() };
    // Its age is counted from now, so that an answer which the service has cached is not asked for again at once.
    Weather { asked: Some(clock::now()), ..service.weather().await.unwrap_or_else(unreachable) }
}

async fn from_provider(restaurant: &Restaurant) -> Weather {
    let settings = &restaurant.weather;
    let provider = Provider::for_page(settings, &crate::platform::page::host());
    let (latitude, longitude) = (json::write(&settings.latitude), json::write(&settings.longitude));
    let cache = Slot::<Weather>::lasting(&format!("weather/{}/{latitude},{longitude}", provider.credit().0));
    if let Ok(Some(weather)) = cache.load()
        && !weather.is_stale(clock::now())
    {
        return weather;
    }

    let mut calls = provider.calls(restaurant).into_iter().map(|path| fetch(format!("{}{path}", provider.origin())));
    let (first, second) = join(OptionFuture::from(calls.next()), OptionFuture::from(calls.next())).await;
    let replies: Vec<_> = first.into_iter().chain(second).collect();
    let weather = provider.read(&replies, clock::now());
    if weather.failure.is_none() {
        // Without storage, the page still keeps its own copy.
        let _ = cache.save(&weather);
    }
    weather
}

/// A simple request, which the browser's own cache answers until the provider's `Expires`.
async fn fetch(url: String) -> Reply {
    Call::get(&url).send(TIMEOUT_SECONDS).await.map_err(|cause| match cause {
        NoAnswer::TimedOut(_) => Failure::TimedOut,
        NoAnswer::Unreachable => Failure::Unreachable,
    })
}
