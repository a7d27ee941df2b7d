//! One booking, with the buttons that move it through the evening.

use base::t;
use base::time::Zone;
use booking::board::{Stage, weather_turned};
use booking::guests::Identity;
use booking::host::{HostCommand, Placing};
use booking::store::HostStore;
use booking::{Booking, Record, Source, Status, Wait};
use web::ui::{Dialog, fact, fact_with, phone_link, use_watched};
use wording::prelude::*;
use yew::prelude::*;

use super::deposit::DepositPanel;
use super::diners::Diners;
use super::guests::AboutGuest;
use super::reminder::Reminder;
use super::{Desk, badges, history, language, terrace, waitlist};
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
    let marks = next_steps(booking).into_iter().enumerate().map(|(index, (words, status))| {
        let onclick = desk.proposer::<MouseEvent>(booking, Placing::of(booking).marked(status));
        html! {
            <button
                class={if index == 0 && !booking.status.is_entry() && booking.status != Status::AwaitingPayment { "button primary" } else { "button" }}
                {onclick}
            >
                { words }
            </button>
        }
    });
    let close = desk.show.reform(|()| None);
    html! {
        <Dialog title={labels::title(booking)} on_close={&close}>
            { badges::full(booking, &desk.listing, &desk.venue.restaurant) }
            if booking.status == Status::Requested && booking.needs_proof {
                <p class="quiet">{ t!("It is a request because many bookings came from its network. It holds no table yet.") }</p>
            }
            <div class="actions">
                if !booking.is_unpaid() { { waitlist::buttons(desk, booking) } }
                <button class="button" onclick={desk.opener(Modal::Edit(record.clone()))}>
                    { if booking.status.is_entry() { t!("Edit and book") } else { t!("Move or edit") } }
                </button>
                { marks.collect::<Html>() }
            </div>
            if booking.status.holds_tables() && !booking.status.is_entry() {
                <div class="actions">{ terrace::buttons(desk, &[booking]) }{ on_the_floor(desk, booking) }</div>
            }
            { facts(
                &desk.listing.with_standing_allergies(booking),
                &Stage::of(booking, desk.now).in_words(),
                &record.staff_notes,
                desk.zone(),
            ) }
            <Diners desk={desk.clone()} booking={booking.clone()} />
            { terrace::telling(desk, booking) }
            <Reminder desk={desk.clone()} booking={booking.clone()} />
            <DepositPanel desk={desk.clone()} record={record.clone()} />
            <AboutGuest desk={desk.clone()} identity={Identity::of(booking)} />
            { stored.map(|stored| history::view(stored, desk.zone())).unwrap_or_default() }
            <div class="actions details-foot">
                <button class="button" onclick={close.reform(|_| ())}>{ t!(context = "a dialog", "Close") }</button>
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
            .map(|_| (t!("Move indoors"), desk.sender(FloorCommand::new(HostCommand::MoveIndoors, &[booking])))),
        is_party.then(|| (t!("Change table"), desk.opener(Modal::ChangeTable(booking.clone())))),
        Some((t!("+15 min"), propose(board.lengthened(booking, STEP_MINUTES)))),
        Some((t!("−15 min"), propose(board.lengthened(booking, -STEP_MINUTES)))),
        is_coming.then(|| (t!("Earlier"), propose(board.delayed(booking, -STEP_MINUTES)))),
        is_coming.then(|| (t!("Later"), propose(board.delayed(booking, STEP_MINUTES)))),
        (is_coming && booking.movable.is_some() && booking.shared_seats.is_none()).then(|| {
            (
                if booking.pinned {
                    t!(context = "let the house change its table", "Unpin")
                } else {
                    t!(context = "keep it at its table", "Pin")
                },
                propose(pin),
            )
        }),
    ];
    let button = |(words, onclick): (&'static str, Callback<MouseEvent>)| {
        html! { <button class="button" {onclick}>{ words }</button> }
    };
    buttons.into_iter().flatten().map(button).collect()
}

/// Every step can be taken back, so none asks first.
fn next_steps(booking: &Booking) -> Vec<(&'static str, Status)> {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed | Status::Clash) => vec![(t!("Lift the block"), Status::Cancelled)],
        (Source::Block, _) => vec![(t!("Block again"), Status::Confirmed)],
        (_, Status::Confirmed) => {
            vec![
                (t!(context = "a button that marks a party so", "Arrived"), Status::Arrived),
                (t!(context = "a button that marks a party so", "No-show"), Status::NoShow),
                (t!("Cancel booking"), Status::Cancelled),
            ]
        }
        (_, Status::AwaitingPayment) => {
            vec![(t!("Confirm unpaid"), Status::Confirmed), (t!("Cancel booking"), Status::Cancelled)]
        }
        _ if booking.is_unpaid() => vec![(t!("Confirm unpaid"), Status::Confirmed)],
        (_, Status::Arrived) => vec![
            (t!(context = "a button that marks a party so", "Left"), Status::Left),
            (t!("Not here yet"), Status::Confirmed),
        ],
        (_, Status::Requested) => vec![(t!("Accept"), Status::Confirmed), (t!("Decline"), Status::Declined)],
        (_, Status::Declined) => vec![(t!("Accept after all"), Status::Confirmed)],
        (_, Status::Left) => vec![(t!("Still here"), Status::Arrived)],
        (_, Status::NoShow) => vec![
            (t!(context = "a button that marks a party so", "Arrived"), Status::Arrived),
            (t!("Reinstate"), Status::Confirmed),
        ],
        (_, Status::Cancelled) => vec![(t!("Reinstate"), Status::Confirmed)],
        (_, Status::Waiting) => vec![(t!("Left the queue"), Status::Cancelled)],
        (_, Status::Waitlisted | Status::Offered) => vec![(t!("Take off the waitlist"), Status::Withdrawn)],
        (_, Status::Withdrawn | Status::Lapsed) => vec![(t!("Put back on the waitlist"), Status::Waitlisted)],
        (_, Status::Clash) => {
            vec![(t!("Give it a table"), Status::Confirmed), (t!("Cancel booking"), Status::Cancelled)]
        }
    }
}

/// Who may change its table, where that is not the host alone.
fn table_choice(booking: &Booking) -> &'static str {
    match booking.occupancy().and_then(|occupancy| occupancy.movable) {
        Some(_) => t!("The house may change it"),
        None if booking.pinned => t!(context = "kept at its table", "Pinned"),
        None if booking.shared_seats.is_some() => t!(context = "a table", "shared"),
        None => "",
    }
}

/// Without a `state`, it is a booking that the book does not have like this.
pub fn facts(booking: &Booking, state: &str, staff_notes: &str, zone: &Zone) -> Html {
    let Booking { sitting, order, contact, .. } = booking;
    let sitting = sitting.aligned(zone);
    let clock = |moment| zone.local(moment).1.shown();
    let times = t!("{start} until {end}", start = sitting.time_in_words(zone), end = clock(sitting.span.end));
    let food: Vec<_> = order.lines.iter().map(InWords::in_words).collect();
    let facts = [
        (t!("Status"), state.into()),
        (t!("Event"), booking.event_name.clone()),
        (t!("When"), format!("{}\n{times}", sitting.date.long())),
        (
            t!(context = "the times that a waiting party accepts", "Would take"),
            booking.entry().map(Wait::times_in_words).unwrap_or_default(),
        ),
        (t!("Held until"), booking.offer_ends().map(clock).unwrap_or_default()),
        (t!(context = "the time of arriving", "Sat down"), booking.arrived.map(clock).unwrap_or_default()),
        (t!(context = "the time of leaving", "Went"), booking.left.map(clock).unwrap_or_default()),
        (
            t!("Where"),
            if booking.tables.is_empty() {
                booking.area_in_words()
            } else {
                format!("{}, {}", booking.area_name, booking.tables_in_sentence())
            },
        ),
        (t!("Table"), table_choice(booking).into()),
        (t!("People"), if booking.guests > 0 { booking.guests.to_string() } else { String::new() }),
        (t!("Language"), booking.lang.as_ref().map(language::name).unwrap_or_default()),
        (t!("Reference"), booking.reference.to_string()),
        (t!(context = "of booking", "Kind"), booking.source.label().into()),
        (t!("Allergies"), booking.allergy_alert().unwrap_or_default()),
        (t!("Food"), food.join("\n")),
        (t!("Total"), if food.is_empty() { String::new() } else { order.pricing.show(order.total()) }),
    ];
    let phone = contact.dialable_phone();
    let after_phone = [
        (t!("Email"), contact.email.clone()),
        (t!("Notes"), contact.notes.clone()),
        (t!("Answers"), wording::answer::lines(booking).join("\n")),
        (t!("Staff note"), staff_notes.into()),
    ];
    let row = |(name, value): (&'static str, String)| (!value.is_empty()).then(|| fact(name, value));
    html! {
        <dl class="facts contact">
            { facts.into_iter().filter_map(row).collect::<Html>() }
            if !phone.is_empty() { { fact_with(t!("Phone"), phone_link(&phone)) } }
            { after_phone.into_iter().filter_map(row).collect::<Html>() }
        </dl>
    }
}
