//! The links from a booking to the form. They start it from that booking, and ask before replacing anything.

use base::t;
use booking::Booking;
use web::platform::location;
use web::ui::{Dialog, Icon, Shared, setter};
use yew::prelude::*;

use super::{later_edits, saved_draft};
use crate::state::Draft;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
}

#[component]
pub fn AnotherTableLink(Props { booking }: &Props) -> Html {
    let left = use_state(|| None::<Draft>);
    // The link carries the sitting. The draft carries the guest's details, which stay out of addresses.
    let href = format!("#/book?date={}&time={}&area={}", booking.sitting.date, booking.sitting.time, booking.area);
    let start = {
        let booking = booking.clone();
        Callback::from(move |()| {
            let _ = saved_draft::slot(None).save(&Draft::beside(&booking));
        })
    };
    let onclick = {
        let booking = booking.clone();
        let left = left.setter();
        let start = start.clone();
        move |event: MouseEvent| match saved_draft::slot(None).load().ok().flatten() {
            Some(draft) if has_work_of_its_own(&draft, &booking) => {
                event.prevent_default();
                left.set(Some(draft));
            }
            _ => start.emit(()),
        }
    };
    html! {
        <>
            <a class="button" href={href.clone()} {onclick}>{ Icon::PLUS.view() }{ t!("Add another table") }</a>
            if let Some(draft) = &*left {
                <Dialog title={t!("You have an unfinished booking")} on_close={setter(&left).reform(|()| None)}>
                    if draft.unanswered.is_some() {
                        <p>
                            { t!("We could not tell yet whether it went through. Please look at it before you add another \
                               table.") }
                        </p>
                        <div class="actions">
                            { choice("button primary", t!(context = "an unfinished booking", "Go on with it"), "#/book", Callback::noop()) }
                        </div>
                    } else {
                        <p>{ in_words(draft) }{ " " }{ t!("Starting from this booking discards it.") }</p>
                        <div class="actions">
                            { choice("button", t!(context = "an unfinished booking", "Go on with it"), "#/book", Callback::noop()) }
                            { choice("button primary", t!("Start from this booking"), &href, start) }
                        </div>
                    }
                </Dialog>
            }
        </>
    }
}

/// A reload, or the browser's Back, opens the form without this link, and so keeps the edits with no question.
/// What was typed after a lost reply is always carried, since the guest meant to send it.
#[component]
pub fn ChangeLink(Props { booking }: &Props) -> Html {
    let is_asking = use_state(|| false);
    let href = format!("#/bookings/{}/change", booking.id);
    let onclick = {
        let booking = booking.clone();
        let is_asking = is_asking.setter();
        move |event: MouseEvent| {
            let slot = saved_draft::slot(Some(&booking.id));
            if later_edits::of(&booking.id).is_some() {
                // The form then starts from those, which it has kept up to date in whichever tab.
                let _ = slot.clear();
            } else if slot.load().ok().flatten().is_some_and(|draft| is_abandoned(&draft, &booking)) {
                event.prevent_default();
                is_asking.set(true);
            }
        }
    };
    let id = booking.id.clone();
    let discard = Callback::from(move |()| {
        let _ = saved_draft::slot(Some(&id)).clear();
    });
    html! {
        <>
            <a class="button" href={href.clone()} {onclick}>{ t!(context = "a button, for a booking", "Change") }</a>
            if *is_asking {
                <Dialog title={t!("You have unsaved edits")} on_close={setter(&is_asking).reform(|()| false)}>
                    <p>
                        { t!("You began to change this booking and did not save. Starting from the booking discards those \
                           edits.") }
                    </p>
                    <div class="actions">
                        { choice("button", t!(context = "unsaved edits", "Go on with them"), &href, Callback::noop()) }
                        { choice("button primary", t!("Start from this booking"), &href, discard) }
                    </div>
                </Dialog>
            }
        </>
    }
}

/// Whether a draft has more than a date and a time, and the details that the booking has too.
fn has_work_of_its_own(draft: &Draft, booking: &Booking) -> bool {
    let has_other_details = draft.contact != Default::default() && draft.contact != Draft::beside(booking).contact;
    let has_allergies = draft.avoids.as_ref().is_some_and(|avoids| !avoids.is_empty() && *avoids != booking.avoids);
    let has_answers = draft.answers.as_ref().is_some_and(|answers| !answers.is_empty());
    draft.unanswered.is_some() || !draft.items.is_empty() || has_answers || has_allergies || has_other_details
}

/// An unanswered change is not, since the form must settle it. Nor is a draft of the first release, which has no base
/// to tell its edits by.
fn is_abandoned(draft: &Draft, booking: &Booking) -> bool {
    draft.unanswered.is_none() && draft.base.is_some() && *draft != Draft::of(booking)
}

/// `It is for Ann on Friday 15 January, with food.`
fn in_words(draft: &Draft) -> String {
    let date = draft.date.map(|date| date.long());
    match (draft.contact.name.trim(), date, draft.items.is_empty()) {
        ("", None, true) => t!("It is for you.").into(),
        ("", None, false) => t!("It is for you, with food.").into(),
        ("", Some(date), true) => t!("It is for you on {date}.", date),
        ("", Some(date), false) => t!("It is for you on {date}, with food.", date),
        (name, None, true) => t!("It is for {name}.", name),
        (name, None, false) => t!("It is for {name}, with food.", name),
        (name, Some(date), true) => t!("It is for {name} on {date}.", name, date),
        (name, Some(date), false) => t!("It is for {name} on {date}, with food.", name, date),
    }
}

/// A button that does something, then goes to a place.
fn choice(class: &'static str, words: &'static str, place: &str, first: Callback<()>) -> Html {
    let place = place.to_owned();
    let onclick = move |_| {
        first.emit(());
        location::go(&place);
    };
    html! { <button {class} {onclick}>{ words }</button> }
}
