//! One booking, with the buttons that move it through the evening.

use base::time::Zone;
use booking::board::{Stage, weather_turned};
use booking::guests::Identity;
use booking::host::{HostCommand, Placing};
use booking::store::HostStore;
use booking::{Booking, Record, Source, Status, Wait};
use web::ui::{Dialog, fact, fact_with, phone_link, use_watched};
use yew::prelude::*;

use super::deposit::DepositPanel;
use super::guests::AboutGuest;
use super::reminder::Reminder;
use super::{Desk, badges, history, waitlist};
use crate::state::{FloorCommand, Modal, labels};

/// The step by which a sitting is moved or made longer.
const STEP_MINUTES: i64 = 15;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    /// The booking as it was listed, which is shown until its whole record arrives.
    pub listed: Record,
}

#[component]
pub fn Details(Props { desk, listed }: &Props) -> Html {
    let book = desk.book.clone();
    let stored = use_watched(book.clone(), listed.booking.id.clone(), move |id| {
        let book = book.clone();
        async move { book.record(&id).await }
    });
    let stored = stored.value.as_ref().and_then(Option::as_ref);
    let record = stored.filter(|stored| stored.booking.revision >= listed.booking.revision).unwrap_or(listed);
    let booking = &record.booking;
    let marks = next_steps(booking).iter().enumerate().map(|(index, &(words, status))| {
        let onclick = desk.proposer::<MouseEvent>(booking, Placing::of(booking).marked(status));
        html! {
            <button
                class={if index == 0 && !booking.status.is_entry() { "button primary" } else { "button" }}
                {onclick}
            >
                { words }
            </button>
        }
    });
    let close = desk.show.reform(|()| None);
    html! {
        <Dialog title={labels::title(booking)} on_close={&close}>
            { badges::full(booking, &desk.listing) }
            <div class="actions">
                { waitlist::buttons(desk, booking) }
                <button class="button" onclick={desk.opener(Modal::Edit(record.clone()))}>
                    { if booking.status.is_entry() { "Edit and book" } else { "Move or edit" } }
                </button>
                { marks.collect::<Html>() }
            </div>
            if booking.status.holds_tables() && !booking.status.is_entry() {
                <div class="actions">{ on_the_floor(desk, booking) }</div>
            }
            { facts(
                &desk.listing.with_standing_allergies(booking),
                &Stage::of(booking, desk.now).to_string(),
                &record.staff_notes,
                desk.zone(),
            ) }
            <Reminder desk={desk.clone()} booking={booking.clone()} />
            <DepositPanel desk={desk.clone()} record={record.clone()} />
            <AboutGuest desk={desk.clone()} identity={Identity::of(booking)} />
            { stored.map(|stored| history::view(stored, desk.zone())).unwrap_or_default() }
            <div class="actions details-foot">
                <button class="button" onclick={close.reform(|_| ())}>{ "Close" }</button>
            </div>
        </Dialog>
    }
}

/// All that a drag can do, as buttons.
fn on_the_floor(desk: &Desk, booking: &Booking) -> Html {
    let board = desk.board();
    let propose = |placing: Placing| desk.proposer(booking, placing);
    let is_party = booking.source != Source::Block;
    let is_coming = booking.status == Status::Confirmed;
    let pin = Placing { pinned: !booking.pinned, ..Placing::of(booking) };
    let buttons = [
        weather_turned(booking, board.context)
            .map(|_| ("Move indoors", desk.sender(FloorCommand::new(HostCommand::MoveIndoors, &[booking])))),
        is_party.then(|| ("Change table", desk.opener(Modal::ChangeTable(booking.clone())))),
        Some(("+15 min", propose(board.lengthened(booking, STEP_MINUTES)))),
        Some(("−15 min", propose(board.lengthened(booking, -STEP_MINUTES)))),
        is_coming.then(|| ("Earlier", propose(board.delayed(booking, -STEP_MINUTES)))),
        is_coming.then(|| ("Later", propose(board.delayed(booking, STEP_MINUTES)))),
        (is_coming && booking.movable.is_some()).then(|| (if booking.pinned { "Unpin" } else { "Pin" }, propose(pin))),
    ];
    let button = |(words, onclick): (&'static str, Callback<MouseEvent>)| {
        html! { <button class="button" {onclick}>{ words }</button> }
    };
    buttons.into_iter().flatten().map(button).collect()
}

/// Every step can be taken back, so none asks first.
fn next_steps(booking: &Booking) -> &'static [(&'static str, Status)] {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed | Status::Clash) => &[("Lift the block", Status::Cancelled)],
        (Source::Block, _) => &[("Block again", Status::Confirmed)],
        (_, Status::Confirmed) => {
            &[("Arrived", Status::Arrived), ("No-show", Status::NoShow), ("Cancel booking", Status::Cancelled)]
        }
        (_, Status::Arrived) => &[("Left", Status::Left), ("Not here yet", Status::Confirmed)],
        (_, Status::Requested) => &[("Accept", Status::Confirmed), ("Decline", Status::Declined)],
        (_, Status::Declined) => &[("Accept after all", Status::Confirmed)],
        (_, Status::Left) => &[("Still here", Status::Arrived)],
        (_, Status::NoShow) => &[("Arrived", Status::Arrived), ("Reinstate", Status::Confirmed)],
        (_, Status::Cancelled) => &[("Reinstate", Status::Confirmed)],
        (_, Status::Waiting) => &[("Left the queue", Status::Cancelled)],
        (_, Status::Waitlisted | Status::Offered) => &[("Take off the waitlist", Status::Withdrawn)],
        (_, Status::Withdrawn | Status::Lapsed) => &[("Put back on the waitlist", Status::Waitlisted)],
        (_, Status::Clash) => &[("Reinstate", Status::Confirmed), ("Cancel booking", Status::Cancelled)],
    }
}

/// Who may change its table, where that is not the host alone.
fn table_choice(booking: &Booking) -> &'static str {
    match booking.occupancy().and_then(|occupancy| occupancy.movable) {
        Some(_) => "The house may change it",
        None if booking.pinned => "Pinned",
        None => "",
    }
}

/// Without a `state`, it is a booking that the book does not have like this.
pub fn facts(booking: &Booking, state: &str, staff_notes: &str, zone: &Zone) -> Html {
    let Booking { sitting, order, contact, .. } = booking;
    let sitting = sitting.aligned(zone);
    let clock = |moment| zone.local(moment).1.to_string();
    let ends = clock(sitting.span.end);
    let food: Vec<_> = order.lines.iter().map(ToString::to_string).collect();
    let facts = [
        ("Status", state.into()),
        ("When", format!("{}\n{} until {ends}", sitting.date.long(), sitting.time_in_words(zone))),
        ("Would take", booking.entry().map(Wait::times_in_words).unwrap_or_default()),
        ("Held until", booking.offer_ends().map(clock).unwrap_or_default()),
        ("Sat down", booking.arrived.map(clock).unwrap_or_default()),
        ("Went", booking.left.map(clock).unwrap_or_default()),
        (
            "Where",
            if booking.tables.is_empty() {
                booking.area_name.clone()
            } else {
                format!("{}, {}", booking.area_name, booking.tables_in_sentence())
            },
        ),
        ("Table", table_choice(booking).into()),
        ("People", if booking.guests > 0 { booking.guests.to_string() } else { String::new() }),
        ("Reference", booking.reference.to_string()),
        ("Kind", booking.source.label().into()),
        ("Allergies", booking.allergy_alert().unwrap_or_default()),
        ("Food", food.join("\n")),
        ("Total", if food.is_empty() { String::new() } else { order.pricing.show(order.total()) }),
    ];
    let details =
        [("Phone", contact.dialable_phone()), ("Email", contact.email.clone()), ("Notes", contact.notes.clone())];
    let facts = facts
        .into_iter()
        .chain(details)
        .chain([("Staff note", staff_notes.into())])
        .filter(|(_, value)| !value.is_empty());
    let row = |(name, value): (&'static str, String)| {
        if name == "Phone" { fact_with(name, phone_link(&value)) } else { fact(name, value) }
    };
    html! { <dl class="facts contact">{ for facts.map(row) }</dl> }
}
