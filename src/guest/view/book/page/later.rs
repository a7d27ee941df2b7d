//! The page's work whose code comes later: pricing, saving, holding a table and asking about the weather.
//!
//! Until it is here the guest can only choose, since no button that needs it is drawn. A tick follows its arrival.

use base::time::{Date, Zone};
use booking::store::{Store, StoreError};
use booking::{BookingId, Order, Refusal};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use restaurant::Venue;
use web::platform::later::Later;
use web::store::Book;
use yew::Context;

use super::BookPage;
use super::vacancies::Held;
use crate::state::{Checkout, Input};
use crate::view::book::form::Action;
use crate::view::my_bookings;

type Holds = Result<Held, StoreError>;

#[derive(Clone, Copy)]
pub struct Work {
    pub take: fn(&mut BookPage, &Context<BookPage>, Input),
    pub act: fn(&mut BookPage, &Context<BookPage>, Action),
    pub follow_choices: fn(&mut BookPage, &Context<BookPage>),
    pub order: fn(&Checkout, &Venue) -> (Order, Vec<Refusal>),
    holds_in: for<'a> fn(&'a Book, &'a Zone, Date, Option<&'a BookingId>) -> LocalBoxFuture<'a, Holds>,
}

pub static WORK: Later<Work> = Later::new();

pub fn link() {
    WORK.link(Work {
        take: BookPage::take,
        act: BookPage::act,
        follow_choices: BookPage::follow_choices,
        order: Checkout::order,
        holds_in: |book, zone, date, changing| holds_with_own(book, zone, date, changing).boxed_local(),
    });
}

/// What is held around a date. Only a guest with a booking on this device around that date waits for the code that reads
/// one. Until that is here, the shared book's holds are not known to be the guest's own.
pub async fn holds_in(book: &Book, zone: &Zone, date: Date, changing: Option<&BookingId>) -> Holds {
    match book {
        Book::Shared(service) if WORK.get().is_none() => {
            Ok(Held { holds: service.holds(date).await?, own: Vec::new() })
        }
        Book::Device(device) if WORK.get().is_none() && device.is_empty_around(date).await? => Ok(Held::default()),
        _ => {
            let work = WORK.load().await.map_err(|missing| StoreError::Unavailable(missing.to_string()))?;
            (work.holds_in)(book, zone, date, changing).await
        }
    }
}

async fn holds_with_own(book: &Book, zone: &Zone, date: Date, changing: Option<&BookingId>) -> Holds {
    let (holds, own) =
        futures_util::future::join(book.holds_in(zone, date), my_bookings::on_date(book, zone, date)).await;
    let others = own.iter().filter(|booking| Some(&booking.id) != changing);
    Ok(Held { holds: holds?, own: others.filter_map(|booking| booking.hold()).collect() })
}
