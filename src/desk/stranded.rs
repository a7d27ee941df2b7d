//! The bookings that the owner's edits have left without their place.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::Desk;
use super::flag::{self, flag};
use crate::booking::rules::desk::Stranded;
use crate::booking::rules::{Booking, Context};
use crate::booking::store::{Listing, Query};
use crate::text::count;
use crate::time::Date;
use crate::ui::{Loading, use_loaded};

/// One notice for each cause on the day that is shown, since closing a day strands all of it, and one for other days.
pub fn view(desk: &Desk) -> Html {
    let mut by_cause = BTreeMap::<String, Vec<Html>>::new();
    for (booking, why) in stranded(&desk.listing, desk.context()) {
        by_cause.entry(why.to_string()).or_default().push(flag::opener(desk, booking));
    }
    let stranded_here = by_cause.values().map(Vec::len).sum::<usize>();
    let here: Html =
        by_cause.into_iter().map(|(cause, bookings)| flag(format!("{cause} Sort out:"), bookings)).collect();
    html! { <>{ here }<OtherDays desk={desk.clone()} {stranded_here} /></> }
}

fn stranded<'a>(listing: &'a Listing, context: Context<'a>) -> impl Iterator<Item = (&'a Booking, Stranded)> {
    listing
        .bookings
        .iter()
        .filter_map(move |booking| Some((booking, Stranded::of(booking, &context.venue.restaurant, context.now)?)))
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    /// How many the day on show has, in its own alerts. The other days are looked at again when that changes.
    stranded_here: usize,
}

/// The other coming days that have such bookings, which the host might not open until it is too late.
#[component]
fn OtherDays(Props { desk, stranded_here }: &Props) -> Html {
    let Desk { date, now, show_day, .. } = desk;
    const LOOK_EVERY_SECONDS: i64 = 600;
    let reader = desk.clone();
    let days = use_loaded((now.0 / LOOK_EVERY_SECONDS, *stranded_here), |_| async move {
        let mut days = BTreeMap::<Date, usize>::new();
        // The day's own list says so if the book cannot be read.
        if let Ok(coming) = reader.clone().list(Query::Flagged(reader.context().first_open_date())).await {
            stranded(&coming, reader.context())
                .for_each(|(booking, _)| *days.entry(booking.sitting.date).or_default() += 1);
        }
        days
    });
    let Loading::Done(days) = &*days else { return Html::default() };
    let others = days.iter().filter(|(day, _)| *day != date);
    let total: usize = others.clone().map(|(_, bookings)| bookings).sum();
    let choices = others.map(|(&day, _)| flag::button(day.long(), show_day.reform(move |_| day))).collect();
    let which = count(total, "booking on another day no longer fits", "bookings on other days no longer fit");
    if total == 0 { Html::default() } else { flag(format!("{which} the floor plan or the hours:"), choices) }
}
