//! The requests that wait for the host's answer, on any coming day.

use yew::prelude::*;

use super::flag::{self, flag};
use super::{Desk, DeskProps, labels};
use crate::booking::rules::{Booking, Status};
use crate::booking::store::Query;
use crate::text::count;
use crate::ui::{Loading, use_loaded};

const LOOK_EVERY_SECONDS: i64 = 60;

/// The day on show is kept up to date. Other days are looked at less often.
#[component]
pub fn Requests(DeskProps { desk }: &DeskProps) -> Html {
    let Desk { date, listing, now, .. } = desk;
    let is_waiting = |booking: &&Booking| booking.status == Status::Requested && booking.is_open(*now);
    let reader = desk.clone();
    let coming = use_loaded((now.0 / LOOK_EVERY_SECONDS, *date), |_| async move {
        reader.venue.restaurant.areas.iter().find(|area| area.by_request)?;
        // The day's own list says so if the book cannot be read.
        reader.clone().list(Query::Flagged(reader.context().first_open_date())).await.ok()
    });
    let mut waiting: Vec<_> = listing.bookings.iter().filter(is_waiting).collect();
    if let Loading::Done(Some(coming)) = &*coming {
        waiting.extend(coming.bookings.iter().filter(is_waiting).filter(|booking| booking.sitting.date != *date));
    }
    let choices = waiting.iter().map(|&booking| {
        let words = format!("{} {}, {}", booking.sitting.date.short(), booking.sitting.time, labels::party(booking));
        flag::opener_on_its_day(words, desk, booking)
    });
    let words = count(waiting.len(), "request waits for an answer:", "requests wait for an answer:");
    if waiting.is_empty() { Html::default() } else { flag(words, choices.collect()) }
}
