//! A link that has its answer, with the reply for the guest.

use base::t;
use booking::host::Standing;
use booking::{Booking, SentLink, Status};
use exchange::message::Message;
use restaurant::Restaurant;
use web::platform::language;
use web::t_html;
use web::ui::{Tone, notice, phone_link, send_links};
use yew::prelude::*;

use super::answer::Answer;
use crate::state::labels;
use crate::view::details;

/// The host has just answered it.
pub fn answered(answer: &Answer, booking: &Booking, link: &SentLink, restaurant: &Restaurant) -> Html {
    let reply = |refusal| for_guest(booking, restaurant, || Message::to_guest(booking, link, refusal, restaurant));
    let (heading, reply) = match answer {
        Answer::Accept if booking.status == Status::Cancelled => (t!("Cancelled in the book"), reply(None)),
        Answer::Accept => (t!("Saved in the book"), reply(None)),
        Answer::Decline(refusal) if booking.status.holds_tables() => (
            t!("The booking stays as it was"),
            for_guest(booking, restaurant, || Message::keeping(booking, refusal.as_ref(), restaurant)),
        ),
        Answer::Decline(refusal) => (t!("Declined"), reply(refusal.as_ref())),
    };
    view(heading, None, Some(&reply), booking, restaurant)
}

/// The book had it, or a later one, when it was opened.
pub fn known(
    standing: Standing,
    booking: &Booking,
    is_made_here: bool,
    link: &SentLink,
    restaurant: &Restaurant,
) -> Html {
    if standing == Standing::Outdated {
        let words = t!("The book has a later word from this guest, shown below. Nothing was changed.");
        return view(t!("This link is out of date"), Some(words), None, booking, restaurant);
    }
    let words = if is_made_here {
        t!("This booking was made in this browser, so this browser's book has it. If you are the guest, the \
             restaurant still needs your message: it opens the link where it keeps its own book.")
    } else {
        t!("This link has been answered before. Nothing was changed.")
    };
    let reply = for_guest(booking, restaurant, || Message::to_guest(booking, link, None, restaurant));
    view(t!("Already in the book"), Some(words), Some(&reply), booking, restaurant)
}

fn for_guest(booking: &Booking, restaurant: &Restaurant, word: impl FnOnce() -> Message) -> Message {
    restaurant.languages.for_guest(booking.lang.as_ref(), language::loaded).apply(word)
}

fn view(
    heading: &str,
    words: Option<&str>,
    reply: Option<&Message>,
    booking: &Booking,
    restaurant: &Restaurant,
) -> Html {
    let contact = &booking.contact;
    html! {
        <>
            <h1>{ heading }</h1>
            if let Some(words) = words {
                { notice(Tone::Info, words) }
            }
            if let Some(reply) = reply {
                <section class="send stack" aria-label={t!(context = "a message to a guest", "Reply")}>
                    <h2>{ t!("Reply to {name}", name = labels::title(booking)) }</h2>
                    <blockquote>{ &reply.text }</blockquote>
                    <div class="actions">{ send_links(reply, &contact.email, &contact.phone) }</div>
                    <p class="quiet">
                        { t_html!(
                            "The desk cannot tell whether a reply went. Or phone {phone}.",
                            phone = phone_link(&contact.dialable_phone()),
                        ) }
                    </p>
                </section>
            }
            <section class="card stack" aria-label={t!("Summary")}>
                <h2>{ labels::title(booking) }</h2>
                { details::facts(booking, labels::state(booking), "", &restaurant.hours.zone) }
            </section>
            <a class="button" href={format!("#/host?date={}", booking.sitting.date)}>{ t!("See that day") }</a>
        </>
    }
}
