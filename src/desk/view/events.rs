//! Events: each one's guest list and takings, and cancelling it.

use base::money::Cents;
use base::t;
use base::text::people;
use booking::host::{CancelEvent, HostCommand, HostForm};
use booking::report::Takings;
use booking::store::Query;
use booking::{Booking, BookingId, Source, Status, Stranded};
use restaurant::{Restaurant, SpecialEvent};
use web::platform::random;
use web::ui::{Confirm, Tone, fact, notice, phone_link, setter, use_task, use_watched};
use wording::deposit::marked_as_test;
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps, list};
use crate::state::{Modal, failed_write, labels};

/// An event stays on the list for so many days after it.
const DAYS_LISTED: i64 = 30;

#[component]
pub fn Events(DeskProps { desk }: &DeskProps) -> Html {
    let restaurant = &desk.venue.restaurant;
    let first = restaurant.hours.today(desk.now).plus_days(-DAYS_LISTED).min(desk.date);
    let choice = |event: &SpecialEvent| {
        let date = event.sitting.date;
        html! {
            <button class="button" aria-pressed={(date == desk.date).to_string()} onclick={desk.show_day.reform(move |_| date)}>
                { format!("{}, {}", event.name, date.short()) }
            </button>
        }
    };
    let panel =
        |event: &SpecialEvent| html! { <Panel key={event.id.clone()} desk={desk.clone()} event={event.clone()} /> };
    let panels: Vec<_> = restaurant.events.iter().filter(|event| event.sitting.date == desk.date).map(panel).collect();
    html! {
        <>
            <div class="actions" role="group" aria-label={t!("Events")}>
                { for restaurant.events.iter().filter(|event| event.sitting.date >= first).map(choice) }
            </div>
            if panels.is_empty() { <p class="empty">{ t!("There is no event on this day. Choose one above.") }</p> }
            <>{ for panels }</>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    event: SpecialEvent,
}

#[component]
fn Panel(Props { desk, event }: &Props) -> Html {
    let restaurant = &desk.venue.restaurant;
    let is_at_it = |booking: &&Booking| booking.event.as_ref() == Some(&event.id);
    let today = desk.listing.bookings.iter().filter(is_at_it);
    let (reader, query) = (desk.clone(), Query::Event(event.id.clone(), restaurant.hours.today(desk.now)));
    let all = use_watched(desk.book.clone(), query, move |query| reader.clone().list(query));
    // The event has been moved from their day.
    let elsewhere = all.value.as_ref().map_or(&[][..], |listing| &listing.bookings);
    let own = today.chain(elsewhere.iter().filter(|own| own.sitting.date != desk.date && own.guests > 0));
    let is_behind = |own: &&Booking| {
        (own.status.is_expected() || own.status.is_on_waitlist())
            && (own.sitting.date != desk.date || Stranded::of(own, restaurant, desk.now) == Some(Stranded::EventMoved))
    };
    let behind: Vec<_> = own.clone().filter(is_behind).cloned().collect();
    let bookings: Vec<_> = own.clone().cloned().collect();
    let (markers, mut parties): (Vec<_>, Vec<_>) = own.partition(|booking| booking.source == Source::Block);
    parties.sort_by_key(|party| (!party.status.holds_tables(), party.contact.name.to_lowercase()));
    let is_cancelled = markers.iter().any(|marker| marker.status.holds_tables());
    let guests = |statuses: &[Status]| -> u32 {
        parties.iter().filter(|party| statuses.contains(&party.status)).map(|party| party.guests).sum()
    };
    let sold = guests(&[Status::Confirmed, Status::Arrived, Status::Left, Status::NoShow]);
    let Takings { taken, refunded, kept, held } = Takings::of(parties.iter().copied(), &restaurant.pricing);
    let money = [
        (t!(context = "an amount", "Taken"), taken),
        (t!(context = "an amount", "Refunded"), refunded),
        (t!(context = "an amount, by the restaurant", "Kept"), kept),
        (t!(context = "an amount that the restaurant has", "Held"), held),
    ];
    html! {
        <section class="stack event-panel" aria-label={event.name.clone()}>
            <h3>{ &event.name }{ ", " }{ event.sitting.in_words(desk.zone()) }</h3>
            if is_cancelled {
                { notice(Tone::Info, t!("This event is cancelled. To sell it again, lift its block. To take it off the site, remove it in the studio.")) }
            }
            if !behind.is_empty() && !is_cancelled {
                <Follow desk={desk.clone()} event={event.clone()} bookings={behind} />
            }
            <dl class="facts card">
                { fact(t!("Seats sold"), t!("{sold} of {seats}", sold, seats = event.seats)) }
                { fact(Status::AwaitingPayment.label(), people(guests(&[Status::AwaitingPayment]))) }
                { for money.map(|(name, amount)| fact(name, show(amount, &parties, restaurant))) }
            </dl>
            if !is_cancelled {
                <div class="actions">
                    <button class="button" onclick={desk.opener(new_party(desk, event))}>{ t!("Add guests") }</button>
                    <Cancel desk={desk.clone()} event={event.clone()} {bookings} />
                </div>
            }
            if parties.is_empty() { <p class="empty">{ t!("No one has booked it yet.") }</p> }
            { list::rows(desk, &desk.listing, parties.into_iter().chain(markers), false) }
        </section>
    }
}

/// A sum of some parties' money, which is marked if it may count a test.
fn show(amount: Cents, parties: &[&Booking], restaurant: &Restaurant) -> String {
    let has_tests = parties.iter().flat_map(|party| &party.deposit).any(|deposit| deposit.counts_a_test());
    marked_as_test(restaurant.pricing.show(amount), has_tests && amount.0 > 0)
}

/// The form for a phone booking at an event, at the table that suits two.
fn new_party(desk: &Desk, event: &SpecialEvent) -> Modal {
    let (sitting, within) = (event.sitting, booking::AnyTable { area: Some(event.area.clone()) });
    let first = || desk.venue.restaurant.area(&event.area)?.tables.first().map(|table| vec![table.number]);
    let tables = desk.board().best_tables(2, sitting.span, &within, &[], &[]).or_else(first).unwrap_or_default();
    let form = desk.form(sitting.date, sitting.time, 2, tables);
    Modal::New(Source::Phone, HostForm { minutes: sitting.span.minutes() as u32, ..form })
}

/// An event with some of its bookings.
#[derive(Properties, PartialEq)]
struct PartiesProps {
    desk: Desk,
    event: SpecialEvent,
    bookings: Vec<Booking>,
}

/// Brings over the bookings and the waitlist from where the event was before it was moved. Each is an edit of its own, so one
/// that finds no table holds up no other.
#[component]
fn Follow(PartiesProps { desk, event, bookings }: &PartiesProps) -> Html {
    let is_asking = use_state(|| false);
    let task = use_task();
    let on_yes = {
        let edit = |own: &Booking| (own.id.clone(), HostCommand::Edit(HostForm::following(own, event)));
        let (desk, edits, task) = (desk.clone(), bookings.iter().map(edit).collect::<Vec<_>>(), task.clone());
        move |()| {
            let (desk, edits) = (desk.clone(), edits.clone());
            task.run(async move {
                let mut outcome = Ok(String::new());
                for (id, edit) in &edits {
                    if let Err(error) = desk.manage(id, edit).await {
                        outcome = Err(t!("Not all were moved. {cause}", cause = error.in_words()));
                    }
                }
                outcome
            });
        }
    };
    let words = t!(
        "{count} party still has the event's earlier day, time or room."
            | "{count} parties still have the event's earlier day, time or room.",
        count = bookings.len()
    );
    let action = t!(
        context = "bookings, to their event's new day",
        "Move to {date}",
        date = event.sitting.in_words(desk.zone())
    );
    let button = html! { <button class="button" onclick={setter(&is_asking).reform(|_| true)}>{ &action }</button> };
    html! {
        <>
            { notice(Tone::Trouble, html! { <><p>{ &words }</p><div class="actions">{ button }</div></> }) }
            if *is_asking {
                <Confirm title={action.clone()} no={t!(context = "a dialog", "Close")} yes={t!(context = "bookings, to their event's new day", "Move them")}
                    on_no={setter(&is_asking).reform(|()| false)} {on_yes}>
                    <p>{ &words }</p>
                    { who_is_told(desk, &bookings.iter().collect::<Vec<_>>()) }
                    { task.outcome() }
                </Confirm>
            }
        </>
    }
}

fn who_is_told(desk: &Desk, parties: &[&Booking]) -> Html {
    let untold = parties.iter().filter(|own| !desk.listing.mail.is_on || own.contact.email.is_empty());
    let line = |own: &&Booking| html! { <li>{ labels::party(own) }{ " " }{ phone_link(&own.contact.phone) }</li> };
    let untold: Vec<_> = untold.map(line).collect();
    html! {
        if !untold.is_empty() {
            <p>{ t!("{count} party gets no mail, so you must tell it." | "{count} parties get no mail, so you must tell them.", count = untold.len()) }</p>
            <ul class="long-list" tabindex="0">{ for untold }</ul>
        } else if !parties.is_empty() {
            <p>{ t!("Every party is told by mail.") }</p>
        }
    }
}

/// The id is made once, so that a second try after a lost reply is the same command.
#[component]
fn Cancel(PartiesProps { desk, event, bookings: own }: &PartiesProps) -> Html {
    let is_asking = use_state(|| false);
    let id = use_state(|| BookingId::from_random(random::bytes()));
    let task = use_task();
    let standing: Vec<_> = own.iter().filter(|own| own.status.holds_tables() || own.status.is_expected()).collect();
    let deposits = || standing.iter().flat_map(|own| &own.deposit);
    let by_stripe: Cents = deposits().filter(|own| own.through_stripe).map(|own| own.refundable()).sum();
    let by_hand = deposits().map(|own| own.in_hand()).sum::<Cents>().less(by_stripe);
    let show = |amount| show(amount, &standing, &desk.venue.restaurant);
    let on_yes = {
        let bookings = own.iter().map(|own| own.id.clone()).collect();
        let command = HostCommand::CancelEvent(CancelEvent { event: event.id.clone(), bookings });
        let (desk, id, task) = (desk.clone(), (*id).clone(), task.clone());
        move |()| {
            let (desk, id, command) = (desk.clone(), id.clone(), command.clone());
            task.run(async move {
                let outcome = desk.manage(&id, &command).await;
                outcome.map(|_| String::new()).map_err(|error| failed_write(&error, &desk.venue.restaurant))
            });
        }
    };
    html! {
        <>
            <button class="button" onclick={setter(&is_asking).reform(|_| true)}>{ t!("Cancel event") }</button>
            if *is_asking {
                <Confirm title={t!("Cancel {event}?", event = event.name)} no={t!(context = "an event", "Keep it")} yes={t!("Cancel event")} is_final=true
                    on_no={setter(&is_asking).reform(|()| false)} {on_yes}>
                    <p>{ t!("{count} booking will be cancelled. This cannot be undone." | "{count} bookings will be cancelled. This cannot be undone.", count = standing.len()) }</p>
                    if by_stripe.0 > 0 { <p>{ t!("Stripe will refund {amount}.", amount = show(by_stripe)) }</p> }
                    if by_hand.0 > 0 { <p>{ t!("{amount} will be flagged for you to refund.", amount = show(by_hand)) }</p> }
                    { who_is_told(desk, &standing) }
                    { task.outcome() }
                </Confirm>
            }
        </>
    }
}
