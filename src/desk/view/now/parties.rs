//! The parties in the order in which they need the host, each with its next step one press away.

use base::t;
use booking::board::{Quote, Stage};
use booking::host::Placing;
use booking::{Booking, Source, Status};
use web::ui::use_rows;
use wording::minutes_in_words;
use wording::prelude::*;
use yew::prelude::*;

use crate::state::{Modal, labels};
use crate::view::address::Pane;
use crate::view::badges::stage_style;
use crate::view::{Desk, badges, waitlist};

/// A longer list is cut short until the rest is asked for, so that a tap stays quick.
const MOST_ROWS: usize = 60;
const FIRST_ROWS: usize = 14;
/// A second press at the same spot within this long is a slip, and would land on the party that has moved up.
const DOUBLE_PRESS_MS: f64 = 400.0;
const SAME_SPOT_PIXELS: u32 = 16;

pub fn pane_of(booking: &Booking) -> Option<Pane> {
    match booking.status {
        _ if booking.source == Source::Block => None,
        Status::Confirmed | Status::Requested | Status::Waiting | Status::Clash => Some(Pane::Coming),
        Status::AwaitingPayment | Status::Waitlisted | Status::Offered => Some(Pane::Coming),
        Status::Arrived => Some(Pane::Seated),
        Status::Left | Status::NoShow | Status::Cancelled | Status::Declined => Some(Pane::Done),
        Status::Withdrawn | Status::Lapsed => None,
    }
}

struct Row<'a> {
    heading: String,
    booking: &'a Booking,
    quote: Option<Quote>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub pane: Pane,
}

#[component]
pub fn Parties(Props { desk, pane }: &Props) -> Html {
    let shows_all = use_state(|| false);
    let drawn = use_rows(FIRST_ROWS);
    let last_press = use_mut_ref(|| None::<(f64, i32)>);
    let is_deliberate = Callback::from(move |event: MouseEvent| {
        let before = last_press.replace(Some((event.time_stamp(), event.client_y())));
        let is_repeat = |(at, y): (f64, i32)| {
            event.time_stamp() - at < DOUBLE_PRESS_MS && y.abs_diff(event.client_y()) < SAME_SPOT_PIXELS
        };
        // The keyboard's clicks have no count.
        event.detail() == 0 || !before.is_some_and(is_repeat)
    });
    let rows = rows(desk, *pane);
    let listed = if *shows_all { rows.len() } else { rows.len().min(MOST_ROWS) };
    let shown = &rows[..listed.min(drawn)];
    let groups = shown.chunk_by(|one, other| one.heading == other.heading).map(|group| {
        let heading = group.first().map(|row| row.heading.clone()).unwrap_or_default();
        html! { <><h3>{ heading }</h3><ul>{ for group.iter().map(|one| row(desk, one, &is_deliberate)) }</ul></> }
    });
    let nothing = match pane {
        _ if desk.listing.bookings.is_empty() => t!("Nothing is booked for this day."),
        Pane::Seated => t!("No one is seated."),
        Pane::Done => t!("No one has left yet."),
        Pane::Coming | Pane::Tables => t!("No one else is coming."),
    };
    html! {
        <section class="parties" aria-label={t!(context = "groups of guests", "Parties")}>
            { groups.collect::<Html>() }
            if rows.is_empty() { <p class="empty">{ nothing }</p> }
            if listed < rows.len() {
                <button class="button" onclick={move |_| shows_all.set(true)}>
                    { t!("Show all {total}", total = rows.len()) }
                </button>
            }
        </section>
    }
}

/// Those who overstay head the coming parties too, since it is their tables that are wanted.
fn rows(desk: &Desk, pane: Pane) -> Vec<Row<'_>> {
    let stage = |booking: &Booking| Stage::of(booking, desk.now);
    let having = |pane| desk.listing.bookings.iter().filter(move |booking| pane_of(booking) == Some(pane));
    let under = |heading: &'static str| move |booking| Row { heading: heading.into(), booking, quote: None };
    let by_shift = |booking| Row { heading: shift_name(desk, booking), booking, quote: None };
    let mut seated: Vec<&Booking> = having(Pane::Seated).collect();
    seated.sort_by_key(|booking| booking.sitting.span.end);
    let (over, in_time): (Vec<_>, Vec<_>) =
        seated.into_iter().partition(|booking| matches!(stage(booking), Stage::Overstaying(_)));
    let overstaying = over.into_iter().map(under(t!(context = "a heading over parties", "Overstaying")));
    match pane {
        Pane::Seated => overstaying.chain(in_time.into_iter().map(under(t!("Next to leave")))).collect(),
        Pane::Done => having(Pane::Done).rev().map(by_shift).collect(),
        Pane::Coming | Pane::Tables => {
            let booked =
                having(Pane::Coming).filter(|booking| booking.status != Status::Waiting && !booking.status.is_entry());
            let (late, coming): (Vec<_>, Vec<_>) = booked.partition(|booking| matches!(stage(booking), Stage::Late(_)));
            let queue = desk.board().queue(desk.date).into_iter().map(|(booking, quote)| Row {
                quote,
                ..under(t!(context = "a heading over parties", "Queue"))(booking)
            });
            let late = late.into_iter().rev().map(under(t!(context = "a heading over parties", "Late")));
            let entries = desk.board().waitlist();
            let heading = t!("Waitlist ({total})", total = entries.len());
            let entries = entries.into_iter().map(|booking| Row { heading: heading.clone(), booking, quote: None });
            overstaying.chain(late).chain(queue).chain(entries).chain(coming.into_iter().map(by_shift)).collect()
        }
    }
}

fn shift_name(desk: &Desk, booking: &Booking) -> String {
    let shift = desk.venue.restaurant.hours.shift_at(desk.date, booking.sitting.time);
    shift
        .map(|shift| shift.name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| t!(context = "a heading over parties", "Booked").into())
}

fn row(desk: &Desk, Row { booking, quote, .. }: &Row<'_>, is_deliberate: &Callback<MouseEvent, bool>) -> Html {
    let stage = Stage::of(booking, desk.now);
    let place = match (booking.status, quote) {
        (Status::Waiting, Some(Quote { wait_minutes: 0, .. })) => t!("A table is ready").into(),
        (Status::Waiting, Some(quote)) => t!("About {duration} more", duration = minutes_in_words(quote.wait_minutes)),
        (Status::Waiting, None) => t!("No table in sight").into(),
        (Status::Arrived, _) => {
            t!("{tables} to {end}", tables = booking.tables_in_words(), end = desk.clock(booking.sitting.span.end))
        }
        (Status::Waitlisted | Status::Offered, _) => waitlist::standing(desk, booking),
        _ => booking.tables_in_words(),
    };
    let step = next_step(desk, booking, quote.as_ref()).map(|Step { words, label, take }| {
        let is_deliberate = is_deliberate.clone();
        let onclick = move |event| {
            if is_deliberate.emit(event) {
                take.emit(());
            }
        };
        html! {
            <button class="button step" aria-label={label} {onclick}>
                { words }
            </button>
        }
    });
    html! {
        <li key={booking.id.0.clone()} data-stage={stage_style(stage)}>
            <button
                class="party"
                data-party={booking.status.holds_tables().then(|| booking.id.0.clone())}
                onclick={desk.opener(Modal::Details((*booking).clone()))}
            >
                <strong>{ labels::party(booking) }</strong>{ " " }
                <b>{ booking.sitting.time.shown() }</b>{ " " }
                <small>
                    if stage != Stage::Expected && !booking.status.is_entry() {
                        <span class="tag" data-stage={stage_style(stage)}>{ stage.in_words() }</span>{ " " }
                    }
                    { place }{ " " }{ badges::full(booking, &desk.listing, &desk.venue.restaurant) }
                </small>
            </button>
            { step.unwrap_or_default() }
        </li>
    }
}

/// The button beside a party.
struct Step {
    words: &'static str,
    /// The same with the party's name, for a screen reader.
    label: String,
    take: Callback<()>,
}

fn next_step(desk: &Desk, booking: &Booking, quote: Option<&Quote>) -> Option<Step> {
    let name = &labels::title(booking);
    let seat = |placing| Step {
        words: t!(context = "a short button: show a party to its table", "Seat"),
        label: t!("Seat {name}", name),
        take: desk.proposer(booking, placing),
    };
    match booking.status {
        Status::Confirmed if desk.is_today() => Some(seat(Placing::of(booking).marked(Status::Arrived))),
        Status::Waiting if desk.is_today() => Some(seat(desk.board().seated_from_queue(booking, quote))),
        Status::Arrived => Some(Step {
            words: t!(context = "a short button: the party has left its table", "Clear"),
            label: t!(context = "the party has left its table", "Clear {name}", name),
            take: desk.proposer(booking, Placing::of(booking).marked(Status::Left)),
        }),
        Status::Waitlisted | Status::Offered => Some(Step {
            words: t!(context = "a short button: give a waiting party a table", "Book"),
            label: t!(context = "give a waiting party a table", "Book {name}", name),
            take: waitlist::booker(desk, booking),
        }),
        _ => None,
    }
}
