//! A booking's history, in words.

use base::language::and_list;
use base::t;
use base::time::{Instant, Zone};
use booking::{Action, Actor, Booking, Event, Part, Record, Status};
use wording::prelude::*;
use yew::prelude::*;

/// Latest first.
pub fn view(record: &Record, zone: &Zone) -> Html {
    let line = |at: Instant, words: String| {
        let (date, time) = zone.local(at);
        html! { <li><small>{ format!("{} {} ", date.short(), time.shown()) }</small><span>{ words }</span></li> }
    };
    let events = record.history.iter().rev().map(|event| {
        let what = in_words(event, zone);
        line(event.at, if event.link.is_some() { t!("From the guest's link: {event}", event = what) } else { what })
    });
    let starts_late = record.history.first().is_none_or(|first| {
        first.link.is_none()
            && (first.booking.revision > 0
                || !matches!(first.action, Action::Booked | Action::Joined | Action::Imported))
    });
    let made = starts_late.then(|| line(record.booking.made, t!("It was made, before a history was kept.").into()));
    html! {
        <details class="history">
            <summary>{ t!("History") }</summary>
            <ol>{ for events.chain(made) }</ol>
        </details>
    }
}

fn in_words(event: &Event, zone: &Zone) -> String {
    let who = match &event.by {
        Actor::Guest => t!(context = "who did something", "The guest"),
        host if *host == Actor::host() => t!(context = "who did something", "Host"),
        Actor::Staff(name) => name,
        Actor::House => t!(context = "who did something", "The house"),
    };
    let part = |part: &Part| part.in_words_for_staff(&event.booking, &event.staff_notes, zone);
    let changes = and_list(&event.changed.iter().map(part).collect::<Vec<_>>());
    let seating = event.booking.seating_in_words(zone);
    match event.action {
        Action::Booked
            if event.booking.status == Status::Requested || event.booking.status == Status::AwaitingPayment =>
        {
            t!("{who} asked for {seating}.", who, seating)
        }
        Action::Booked => t!("{who} booked {seating}.", who, seating),
        Action::Changed if changes.is_empty() => t!("{who} found nothing to change.", who),
        Action::Changed => t!("{who} changed {changes}.", who, changes),
        Action::Swapped => t!("{who} swapped it with another party: {seating}.", who, seating),
        Action::Moved if !event.changed.contains(&Part::Seating) => t!("{who} changed {changes}.", who, changes),
        Action::WeatherDecided if event.booking.is_brought_in() => {
            t!("{who} brought it in from the weather, to {tables}.", who, tables = event.booking.tables_in_sentence())
        }
        Action::WeatherDecided if event.booking.fallback.is_some() => {
            t!("{who} left the weather to be decided later.", who)
        }
        Action::WeatherDecided => t!("{who} decided that it sits outside.", who),
        Action::Moved => {
            t!("{who} moved it to {tables}, to make room.", who, tables = event.booking.tables_in_sentence())
        }
        Action::Pinned if event.booking.pinned => t!("{who} pinned it.", who),
        Action::Pinned => t!("{who} unpinned it.", who),
        Action::Answered if event.booking.coming_on.is_none() => t!("{who} took back that the party is coming.", who),
        Action::Answered => t!("{who} confirmed that the party is coming.", who),
        Action::DinerChose => t!("{who} changed {changes}.", who, changes),
        Action::DinersReminded => t!("The organiser was reminded that not everyone has chosen.").into(),
        Action::ConsentWithdrawn => t!("{who} took back their consent.", who),
        Action::Marked | Action::ConfirmedUnpaid => {
            t!("{who} marked it “{status}”.", who, status = event.booking.status.label())
        }

        Action::Accepted => t!("{who} accepted the request.", who),
        Action::Declined => t!("{who} declined the request.", who),
        Action::Cancelled if event.booking.cancelled_late => t!("{who} cancelled it, late.", who),
        Action::Cancelled => t!("{who} cancelled it.", who),
        Action::Joined => t!("{who} put it on the waitlist.", who),
        Action::Offered => t!("{who} offered {seating}.", who, seating),
        Action::Withdrawn => t!("{who} took it off the waitlist.", who),
        Action::Lapsed if event.booking.is_unpaid() => t!("It was not paid in time, and lapsed.").into(),
        Action::ChangeLapsed => t!("Its change was not paid for in time, and was dropped.").into(),
        Action::PaymentPage if event.booking.payment_url.is_some() => t!("Stripe made a page at which to pay.").into(),
        Action::PaymentPage if event.by == Actor::Guest => t!("The guest asked for a page at which to pay.").into(),
        Action::PaymentPage => t!("Stripe refused to make a page at which to pay.").into(),
        Action::RefundAsked => t!("{who} asked Stripe for a refund.", who),
        Action::HeardFromStripe => t!("{who} changed {changes}.", who = "Stripe", changes),
        Action::Lapsed => t!("Its time on the waitlist ran out.").into(),
        Action::Reinstated => t!("{who} reinstated it.", who),
        Action::Paid => match latest_payment(&event.booking) {
            Some(amount) => t!("{who} recorded a payment of {amount}.", who, amount),
            None => t!("{who} recorded a payment.", who),
        },
        Action::TestsDropped => t!("Its test payments were taken off, since real ones have begun.").into(),
        Action::DepositMarked => t!("{who} changed {changes}.", who, changes),
        Action::Restored => t!("{who} restored it from a backup.", who),
        Action::Imported => t!("{who} imported it from a spreadsheet.", who),
        Action::Realigned => {
            t!("{who} kept it at {time} when the time zone changed.", who, time = event.booking.sitting.time)
        }
        Action::Erased => t!("{who} erased the guest's details.", who),
    }
}

fn latest_payment(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    deposit.payments.last().map(|payment| payment.show(payment.amount, &deposit.pricing))
}
