//! How many seats an event has left, once the shared book has said.

use booking::Context;
use booking::store::Store;
use restaurant::{SpecialEvent, Venue};
use weather::Weather;
use web::platform::clock;
use web::store::Book;
use web::ui::{Loading, Shared, use_loaded};
use yew::prelude::*;

use crate::pages::events;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    pub event: SpecialEvent,
}

/// A book on the device knows of no one else's seats, and so says nothing.
#[component]
pub fn SeatsLeft(Props { venue, event }: &Props) -> Html {
    let book = Book::of(&venue.restaurant);
    let taken = use_loaded(event.sitting.date, move |&date| async move {
        let Book::Shared(book) = book else { return None };
        book.occupancies(date).await.ok()
    });
    let Loading::Done(Some(occupancies)) = &*taken else { return Html::default() };
    let context = Context { venue, now: clock::now(), weather: Weather::UNKNOWN };
    events::seats_left(&context.situation(occupancies, None), event)
}
