//! A booking's history, in words.

use base::text::sentence_list;
use base::time::{Instant, Zone};
use booking::{Action, Actor, Booking, Event, Part, Record, Status};
use yew::prelude::*;

/// Latest first.
pub fn view(record: &Record, zone: &Zone) -> Html {
    let line = |at: Instant, words: String| {
        let (date, time) = zone.local(at);
        html! { <li><small>{ format!("{} {time} ", date.short()) }</small><span>{ words }</span></li> }
    };
    let events = record.history.iter().rev().map(|event| {
        let origin = if event.link.is_some() { "From the guest's link: " } else { "" };
        line(event.at, format!("{origin}{}", in_words(event, zone)))
    });
    let starts_late = record.history.first().is_none_or(|first| {
        first.link.is_none()
            && (first.booking.revision > 0
                || !matches!(first.action, Action::Booked | Action::Joined | Action::Imported))
    });
    let made = starts_late.then(|| line(record.booking.made, "It was made, before a history was kept.".into()));
    html! {
        <details class="history">
            <summary>{ "History" }</summary>
            <ol>{ for events.chain(made) }</ol>
        </details>
    }
}

fn in_words(event: &Event, zone: &Zone) -> String {
    let who = match &event.by {
        Actor::Guest => "The guest",
        Actor::Staff(name) => name,
        Actor::House => "The house",
    };
    let part = |part: &Part| part.in_words_for_staff(&event.booking, &event.staff_notes, zone);
    let parts = sentence_list(&event.changed.iter().map(part).collect::<Vec<_>>(), "and");
    match event.action {
        Action::Booked if event.booking.status == Status::Requested => {
            format!("{who} asked for {}.", event.booking.seating_in_words(zone))
        }
        Action::Booked => format!("{who} booked {}.", event.booking.seating_in_words(zone)),
        Action::Changed if parts.is_empty() => format!("{who} found nothing to change."),
        Action::Changed => format!("{who} changed {parts}."),
        Action::Swapped => format!("{who} swapped it with another party: {}.", event.booking.seating_in_words(zone)),
        Action::Moved => format!("{who} moved it to {}, to make room.", event.booking.tables_in_sentence()),
        Action::Pinned => format!("{who} {} it.", if event.booking.pinned { "pinned" } else { "unpinned" }),
        Action::Answered if event.booking.coming_on.is_none() => format!("{who} took back that the party is coming."),
        Action::Answered => format!("{who} confirmed that the party is coming."),
        Action::Marked => format!("{who} marked it “{}”.", event.booking.status.label()),
        Action::Accepted => format!("{who} accepted the request."),
        Action::Declined => format!("{who} declined the request."),
        Action::Cancelled if event.booking.cancelled_late => format!("{who} cancelled it, late."),
        Action::Cancelled => format!("{who} cancelled it."),
        Action::Joined => format!("{who} put it on the waitlist."),
        Action::Offered => format!("{who} offered {}.", event.booking.seating_in_words(zone)),
        Action::Withdrawn => format!("{who} took it off the waitlist."),
        Action::Lapsed => "Its time on the waitlist ran out.".into(),
        Action::Reinstated => format!("{who} reinstated it."),
        Action::Paid => format!("{who} recorded a payment{}.", latest_payment(&event.booking)),
        Action::TestsDropped => "Its test payments were taken off, since real ones have begun.".into(),
        Action::DepositMarked => format!("{who} changed {parts}."),
        Action::Restored => format!("{who} restored it from a backup."),
        Action::Imported => format!("{who} imported it from a spreadsheet."),
        Action::Realigned => format!("{who} kept it at {} when the time zone changed.", event.booking.sitting.time),
        Action::Erased => format!("{who} erased the guest's details."),
    }
}

fn latest_payment(booking: &Booking) -> String {
    let latest = booking.deposit.as_ref().and_then(|deposit| Some((deposit.payments.last()?, &deposit.pricing)));
    latest.map(|(payment, pricing)| format!(" of {}", payment.show(payment.amount, pricing))).unwrap_or_default()
}
