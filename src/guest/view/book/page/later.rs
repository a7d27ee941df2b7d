//! The page's work whose code comes later: pricing, saving, holding a table and asking about the weather.
//!
//! Until it is here the guest can only choose, since no button that needs it is drawn. A tick follows its arrival.

use base::time::{Date, Zone};
use booking::BookingId;
use booking::store::{Store, StoreError};
use futures_util::FutureExt;
use web::store::Book;

use super::vacancies::Held;
use super::{BookPage, Occupancies, WORK, Work};
use crate::state::Checkout;
use crate::view::my_bookings;

pub fn link() {
    WORK.link(Work {
        take: BookPage::take,
        act: BookPage::act,
        follow_choices: BookPage::follow_choices,
        order: Checkout::order,
        occupancies_in: |book, zone, date, changing| occupancies_with_own(book, zone, date, changing).boxed_local(),
    });
}

/// What is held around a date. Only a guest with a booking on this device around that date waits for the code that reads
/// one. Until that is here, the shared book's occupancies are not known to be the guest's own.
pub async fn occupancies_in(book: &Book, zone: &Zone, date: Date, changing: Option<&BookingId>) -> Occupancies {
    match book {
        Book::Shared(service) if WORK.get().is_none() => {
            Ok(Held { occupancies: service.occupancies(date).await?, own: Vec::new() })
        }
        Book::Device(device) if WORK.get().is_none() && device.is_empty_around(date).await? => Ok(Held::default()),
        _ => {
            let work = WORK.load().await.map_err(|missing| StoreError::Unavailable(missing.to_string()))?;
            (work.occupancies_in)(book, zone, date, changing).await
        }
    }
}

async fn occupancies_with_own(book: &Book, zone: &Zone, date: Date, changing: Option<&BookingId>) -> Occupancies {
    let (occupancies, own) =
        futures_util::future::join(book.occupancies_in(zone, date), my_bookings::on_date(book, zone, date)).await;
    let others = own.iter().filter(|booking| Some(&booking.id) != changing);
    Ok(Held { occupancies: occupancies?, own: others.filter_map(|booking| booking.occupancy()).collect() })
}
