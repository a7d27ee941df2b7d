//! The deposits that need the host, on any day: overdue, short, in another currency or to refund.

use base::t;
use booking::Booking;
use booking::store::Query;
use web::store::Book;
use web::ui::{Loading, use_loaded};
use yew::prelude::*;

use super::strays::Strays;
use crate::state::labels;
use crate::view::DeskProps;
use crate::view::flag::flag;

const LOOK_EVERY_SECONDS: i64 = 60;
/// The earliest are shown, and the others as those are dealt with.
const MOST_SHOWN: usize = 6;

/// The day on show is kept up to date. Other days are looked at less often.
#[component]
pub fn DepositFlags(DeskProps { desk }: &DeskProps) -> Html {
    let (now, look) = (desk.now, desk.now.0 / LOOK_EVERY_SECONDS);
    let reader = desk.clone();
    let open = use_loaded((look, desk.date), move |_| async move {
        // A device has to read its whole book to answer.
        let may_have_any =
            reader.venue.restaurant.deposits().next().is_some() || matches!(reader.book, Book::Shared(_));
        // The day's own list says so if the book cannot be read.
        if may_have_any { reader.list(Query::OpenDeposits(now)).await.ok() } else { None }
    });
    let mut bookings: Vec<&Booking> = desk.listing.bookings.iter().collect();
    if let Loading::Done(Some(open)) = &*open {
        bookings.extend(open.bookings.iter().filter(|booking| booking.sitting.date != desk.date));
    }
    bookings.retain(|booking| !wording::deposit::flags(booking, desk.now).is_empty());
    bookings.sort_by_key(|booking| booking.sitting.span.start);
    let choices = bookings.iter().take(MOST_SHOWN).map(|&booking| {
        let flags = wording::deposit::flags(booking, desk.now).join(", ");
        let words =
            t!("{date}, {party}: {flags}", date = booking.sitting.date.short(), party = labels::party(booking), flags);
        crate::view::flag::opener_on_its_day(words, desk, booking)
    });
    let words = t!("{count} deposit needs you:" | "{count} deposits need you:", count = bookings.len());
    html! {
        <>
            if !bookings.is_empty() { { flag(words, choices.collect()) } }
            if let Book::Shared(service) = &desk.book {
                <Strays desk={desk.clone()} service={service.clone()} {look} />
            }
        </>
    }
}
