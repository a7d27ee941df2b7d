//! What the booking page asks the shared book for before the site is first drawn, so that it is drawn only once.
//!
//! The plain form stays in use meanwhile, and its times do not go back to being unchecked.

use std::cell::Cell;
use std::pin::pin;

use base::time::Date;
use booking::Occupancy;
use booking::store::Store;
use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use restaurant::Restaurant;
use web::platform::location::Location;
use web::store::Book;
use web::ui::Shared;
use yew::Callback;

use super::HeldTable;

/// How long after the book's clock the day's tables may come. After that the page is drawn, and says that it is checking.
const GRACE_MS: u32 = 100;

/// What is taken on the date in the address, if it came in time. The first page that is drawn takes it out.
pub type HeadStart = Shared<Cell<Option<(Date, Vec<Occupancy>)>>>;

/// Sets the clock by the book's, and fetches what is taken on the date in the address.
pub async fn fetch(restaurant: &Restaurant, place: &Location) -> HeadStart {
    let found = HeadStart::new(Cell::default());
    // Where tables are held, the page asks under its visitor's key.
    let book = Book::of(restaurant);
    let book =
        HeldTable::open(&book, &restaurant.online, Callback::noop()).map_or(book, |held| Book::Shared(held.service));
    let mut clock = pin!(book.set_clock());
    let (Book::Shared(service), Some(Ok(date))) = (&book, place.get("date").map(str::parse)) else {
        clock.await;
        return found;
    };
    let occupancies =
        pin!(async { found.set(service.occupancies(date).await.ok().map(|occupancies| (date, occupancies))) });
    match select(occupancies, clock.as_mut()).await {
        Either::Left(_) => clock.await,
        Either::Right(((), occupancies)) => drop(select(occupancies, TimeoutFuture::new(GRACE_MS)).await),
    }
    found.clone()
}
