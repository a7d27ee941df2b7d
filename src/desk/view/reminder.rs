//! Whether a party has heard from the house and said that it is coming, with a text for one that mail does not reach.

use base::t;
use booking::Booking;
use booking::host::HostCommand;
use exchange::message::{Message, short_page_of};
use web::platform::location;
use web::store::Book;
use web::ui::{Icon, Tone, link, notice, text_link, trouble, use_task};
use yew::prelude::*;

use super::Desk;
use super::language::use_catalogues;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub booking: Booking,
}

#[component]
pub fn Reminder(Props { desk, booking }: &Props) -> Html {
    let task = use_task();
    // It may not have come when the desk started, or be on offer no longer.
    use_catalogues(vec![booking.lang.clone().unwrap_or_else(|| desk.venue.restaurant.languages.house())]);
    let mail = &desk.listing.mail;
    let refused = mail.refused.get(&booking.id).map(|why| {
        notice(
            Tone::Trouble,
            t!(
                "Mail to {email} was refused, and no more is sent: {reason}",
                email = &booking.contact.email,
                reason = why
            ),
        )
    });
    let has_confirmed = booking.has_confirmed();
    let is_asked = desk.venue.restaurant.terms.reminder_hours.is_some() && booking.awaits_answer(desk.now);
    if !has_confirmed && !is_asked {
        return refused.unwrap_or_default();
    }
    let state = match (has_confirmed, mail.reminded.contains(&booking.id)) {
        (true, _) => t!("They have said that they are coming."),
        (false, true) => t!("Reminded by email. No answer yet."),
        (false, false) => t!("They have not said yet that they are coming."),
    };
    let onclick = {
        let task = task.clone();
        let desk = desk.clone();
        let id = booking.id.clone();
        move |_| {
            let desk = desk.clone();
            let id = id.clone();
            task.run(async move {
                desk.manage(&id, &HostCommand::Coming(!has_confirmed)).await.map(|_| String::new()).map_err(trouble)
            });
        }
    };
    html! {
        <section class="reminder" aria-label={t!("Reminder")}>
            { refused.unwrap_or_default() }
            <p aria-live="polite">{ state }</p>
            if !task.has_succeeded() { { task.outcome() } }
            <div class="actions">
                if is_asked && !mail.reaches(booking) { { by_text(desk, booking) } }
                <button class="button" aria-disabled={task.busy()} {onclick}>
                    { if has_confirmed { t!("Take that back") } else { t!("They are coming") } }
                </button>
            </div>
        </section>
    }
}

/// Only the shared book has a page for the guest to answer on.
fn by_text(desk: &Desk, booking: &Booking) -> Html {
    let page = matches!(desk.book, Book::Shared(_)).then(|| location::full_link(&short_page_of(booking)));
    let message = desk.for_guest(booking).apply(|| Message::reminder(booking, &desk.venue.restaurant, page.as_deref()));
    let text = text_link(&message, &booking.contact.phone);
    text.map(|href| link("button", Icon::SPEECH, t!("Remind by text"), href)).unwrap_or_default()
}
