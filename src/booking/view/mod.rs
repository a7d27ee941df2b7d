//! The guest's pages: making a booking, seeing one, and the list of them.

mod book;
mod booking_page;
mod bookings_page;
mod cancel_button;
mod plan;
mod receipt;
mod summary;
mod weather_source;

pub use book::BookPage;
pub use booking_page::BookingPage;
pub use bookings_page::BookingsPage;

use yew::prelude::*;

use super::store::DeviceStore;

/// A number that rises whenever any tab changes the book.
#[hook]
fn use_book_revision() -> u32 {
    let revision = use_state(|| 0);
    let setter = revision.setter();
    use_effect_with((), move |()| {
        let changes = std::cell::Cell::new(0);
        let watcher = DeviceStore::default().watch(move || {
            changes.update(|changes| changes + 1);
            setter.set(changes.get());
        });
        move || drop(watcher)
    });
    *revision
}
