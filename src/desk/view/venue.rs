//! The restaurant as the desk knows it. A desk stays open all day, while the owner may publish.

use base::text::Problems;
use gloo::timers::callback::Interval;
use restaurant::Venue;
use web::store::Book;
use web::ui::{Loading, Shared};
use yew::prelude::*;

const REFRESH_MS: u32 = 60_000;

pub type Known = Loading<Result<Shared<Venue>, Problems>>;

#[hook]
pub fn use_venue() -> Known {
    let known = use_state(|| Loading::Waiting);
    let setter = known.setter();
    use_effect_with((), move |()| {
        wasm_bindgen_futures::spawn_local(async move { setter.set(Loading::Done(open().await)) });
    });
    let setter = known.setter();
    use_effect_with((*known).clone(), move |known| {
        let refreshing = match known.clone() {
            Loading::Done(Ok(venue)) if venue.restaurant.service_url.is_some() => {
                Some(Interval::new(REFRESH_MS, move || {
                    wasm_bindgen_futures::spawn_local(refresh(venue.clone(), setter.clone()));
                }))
            }
            _ => None,
        };
        move || drop(refreshing)
    });
    (*known).clone()
}

async fn open() -> Result<Shared<Venue>, Problems> {
    let venue = web::venue::fetch().await.0?;
    Book::of(&venue.restaurant).set_clock().await;
    Ok(Shared::new(venue))
}

/// Files that do not arrive whole change nothing, and the desk never changes its book by itself.
async fn refresh(known: Shared<Venue>, setter: UseStateSetter<Known>) {
    if let (Ok(venue), None) = web::venue::fetch().await
        && venue != *known
        && venue.restaurant.service_url == known.restaurant.service_url
    {
        setter.set(Loading::Done(Ok(Shared::new(venue))));
    }
}
