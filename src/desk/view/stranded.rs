//! The bookings that the owner's edits have left without their place.

use base::t;
use std::collections::BTreeMap;

use base::time::Date;
use booking::{Booking, Stranded};
use wording::prelude::*;
use yew::prelude::*;

use super::Desk;
use super::flag::flag;

/// One notice for each cause on the day that is shown, since closing a day strands all of it, and one for other days,
/// which the host might not open until it is too late.
pub fn view(desk: &Desk, flagged: &[&Booking]) -> Html {
    let mut by_cause = BTreeMap::<String, Vec<Html>>::new();
    let mut other_days = BTreeMap::<Date, usize>::new();
    for &booking in flagged {
        match Stranded::of(booking, &desk.venue.restaurant, desk.now) {
            Some(why) if desk.floor_of(booking) == desk.date => {
                by_cause.entry(why.in_words()).or_default().push(super::flag::opener(desk, booking));
            }
            Some(_) => *other_days.entry(booking.sitting.date).or_default() += 1,
            None => {}
        }
    }
    for party in desk.board().overfull() {
        by_cause.entry(Stranded::LessToShare.in_words()).or_default().push(super::flag::opener(desk, party));
    }
    let here = by_cause.into_iter().map(|(cause, bookings)| {
        flag(format!("{cause} {}", t!(context = "before a list of bookings", "Sort out:")), bookings)
    });
    let total: usize = other_days.values().sum();
    let words = t!(
        "{count} booking on another day no longer fits the floor plan, the hours or an event:"
            | "{count} bookings on other days no longer fit the floor plan, the hours or an event:",
        count = total
    );
    let days = other_days.into_keys().map(|day| super::flag::button(day.long(), desk.show_day.reform(move |_| day)));
    here.chain((total > 0).then(|| flag(words, days.collect()))).collect()
}
