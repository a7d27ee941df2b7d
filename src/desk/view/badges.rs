//! What staff should know about a party, as the same small marks wherever it is shown.

use base::t;
use booking::board::Stage;
use booking::deposit::DepositState;
use booking::store::Listing;
use booking::{Answer, Booking, Status};
use restaurant::{Allergen, Restaurant};
use web::platform::clock;
use web::ui::Icon;
use wording::prelude::*;
use yew::prelude::*;

use super::language;
use crate::state::labels::labelled;

const STAFF_NOTE: Icon = Icon::EDIT;
const STANDING_NOTE: Icon = Icon("M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0");
const FOOD: Icon = Icon("M5 3v6a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 2-4 6-4 10h4");
const MONEY: Icon = Icon("M2 6h20v12H2zm10 3.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5");
const PAID: Icon = Icon("M2 6h20v12H2zm6 6 3 3 5-6");
const PIN: Icon = Icon("M8 3h8l-1 7 4 4H5l4-4zm4 11v7");
const ANSWER: Icon = Icon("M4 4h16v16H4zm4 8 3 3 5-6");
const REQUEST: Icon = Icon("M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.1");

struct Badge {
    icon: Icon,
    words: String,
    /// Whether it must not be missed.
    is_urgent: bool,
}

fn of(booking: &Booking, listing: &Listing, restaurant: &Restaurant) -> impl Iterator<Item = Badge> {
    let plain = |icon: Icon, words: &str| Badge { icon, words: words.into(), is_urgent: false };
    let allergies = listing.with_standing_allergies(booking).avoids.clone();
    let avoids = || Badge {
        is_urgent: true,
        ..plain(Icon::ALERT, &t!("Allergy: {allergens}", allergens = Allergen::list(&allergies)))
    };
    let foreign = booking.lang.as_ref().filter(|lang| !lang.is_like(&restaurant.languages.house()));
    [
        (!allergies.is_empty()).then(avoids),
        (booking.status == Status::Requested)
            .then(|| plain(REQUEST, t!(context = "a booking that awaits the host's answer", "Request"))),
        (booking.event.is_some() && booking.guests > 0).then(|| plain(Icon::CALENDAR, &booking.event_name)),
        wording::terrace::for_staff(booking, restaurant).map(|words| plain(Icon::RAIN, &words)),
        deposit(booking),
        foreign.map(|lang| plain(language::GLOBE, &language::name(lang))),
        booking.has_confirmed().then(|| plain(Icon::TICK, t!(context = "the guest has said so", "Coming"))),
        listing.mail.refused.contains_key(&booking.id).then(|| plain(Icon::MAIL, t!("Email refused"))),
        (!listing.staff_notes(&booking.id).is_empty()).then(|| plain(STAFF_NOTE, t!("Staff note"))),
        (!listing.standing_notes(&booking.id).is_empty()).then(|| plain(STANDING_NOTE, t!("Standing note"))),
        (!booking.contact.notes.is_empty()).then(|| plain(Icon::SPEECH, t!("Guest's note"))),
        booking
            .all_lines()
            .next()
            .is_some()
            .then(|| plain(FOOD, t!(context = "a badge: food ordered ahead", "Pre-order"))),
        booking
            .extra_chairs
            .map(|chairs| plain(Icon::PLUS, &t!("{count} extra chair" | "{count} extra chairs", count = chairs))),
        booking.pinned.then(|| plain(PIN, t!(context = "kept at its table", "Pinned"))),
    ]
    .into_iter()
    .flatten()
    .chain(answers(booking))
}

/// A no says nothing that staff must act on, and nor does a consent.
fn answers(booking: &Booking) -> Vec<Badge> {
    let told = booking
        .answered()
        .filter(|(question, answer)| question.consented.is_none() && **answer != Answer::YesNo(false));
    told.map(|(question, answer)| Badge {
        icon: ANSWER,
        words: wording::answer::line(question, answer),
        is_urgent: false,
    })
    .collect()
}

/// Money that is still to come and money that is in hand have different icons.
fn deposit(booking: &Booking) -> Option<Badge> {
    let flags = wording::deposit::flags(booking, clock::now());
    let is_urgent = !flags.is_empty();
    let state = if is_urgent { flags.join(", ") } else { wording::deposit::in_words(booking)? };
    let icon = if matches!(booking.deposit_state(), Some(DepositState::Paid(_))) && !is_urgent { PAID } else { MONEY };
    Some(Badge { icon, words: labelled(wording::deposit::name(booking), &state), is_urgent })
}

/// With their words.
pub fn full(booking: &Booking, listing: &Listing, restaurant: &Restaurant) -> Html {
    view(booking, listing, restaurant, None)
}

/// As icons alone, where there is no room for more.
pub fn small(booking: &Booking, listing: &Listing, restaurant: &Restaurant) -> Html {
    view(booking, listing, restaurant, Some("visually-hidden"))
}

fn view(booking: &Booking, listing: &Listing, restaurant: &Restaurant, words_class: Option<&'static str>) -> Html {
    let badge = |Badge { icon, words, is_urgent }| {
        html! {
            <span class={if is_urgent { "badge urgent" } else { "badge" }} title={words.clone()}>
                { icon.view() }<span class={words_class}>{ format!(" {words} ") }</span>
            </span>
        }
    };
    let badges: Vec<Html> = of(booking, listing, restaurant).map(badge).collect();
    html! { if !badges.is_empty() { <span class="badges">{ for badges }</span> } }
}

/// What the style sheets call a stage, in `data-stage`.
pub fn stage_style(stage: Stage) -> &'static str {
    match stage {
        Stage::Expected => "confirmed",
        Stage::Due => "due",
        Stage::Late(_) => "late",
        Stage::Waiting(_) => "waiting",
        Stage::Seated => "seated",
        Stage::Overstaying(_) => "overstaying",
        Stage::Blocked => "blocked",
        Stage::Other(Status::Requested) => "requested",
        Stage::Other(Status::Offered | Status::AwaitingPayment) => "offered",
        Stage::Other(Status::Clash) => "clash",
        Stage::Done | Stage::Lifted | Stage::CancelledLate | Stage::Unpaid | Stage::Other(_) => "plain",
    }
}
