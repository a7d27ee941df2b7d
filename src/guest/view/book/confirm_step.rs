//! The summary, the small print, and the button that books.

use base::time::Instant;
use booking::deposit::{self, Deposit};
use booking::store::StoreError;
use booking::{Booking, Refusal, allergy_warning};
use restaurant::{Restaurant, Terms};
use web::ui::{Tone, notice, phone_link};
use yew::prelude::*;

use super::form::{Action, Form};
use super::with_phone;
use crate::state::Progress;
use crate::view::summary::Summary;
use crate::view::{later_edits, saved_draft};

pub fn view(form: &Form<'_>) -> Html {
    let Form { draft, situation, order, .. } = form;
    let summary = Summary {
        date: draft.date,
        time: form.time_in_words(),
        area: form.area_name(),
        tables: form.table_names(),
        is_left_to_the_house: draft.any_table(situation).is_some(),
        avoids: form.avoids(),
        guests: draft.guests,
        order,
    };
    let is_saving = matches!(form.progress, Progress::Saving | Progress::Settling | Progress::Done);
    let action = match situation.changing {
        _ if form.makes_request() => "Send request",
        Some(_) => "Save changes",
        None => "Confirm booking",
    };
    html! {
        <section id="summary" class="card stack" aria-label="Summary">
            <h2>{ "Your booking" }</h2>
            <div class="stack summary-lines">{ summary.view() }</div>
            { cautions(form) }
            { trouble(form, action).unwrap_or_default() }
            { deposit_due(draft.guests, situation.changing, situation.restaurant, situation.now) }
            { small_print(&situation.restaurant.terms) }
            <button type="button" class="button primary" aria-disabled={is_saving.then_some("true")}
                onclick={form.act.reform(|_| Action::Confirm)}>
                { if is_saving { "Saving…" } else { action } }
            </button>
            if let Some(booking) = situation.changing {
                <a class="button" href={format!("#/bookings/{}", booking.id)}
                    onclick={let slot = saved_draft::slot(Some(&booking.id)); let id = booking.id.clone();
                        move |_| { let _ = slot.clear(); later_edits::forget(&id); }}>
                    { "Keep it as it was" }
                </a>
            }
        </section>
    }
}

/// What the guest should know before pressing the button.
fn cautions(form: &Form<'_>) -> Html {
    let not_served = form.left_off.iter().filter(|refusal| matches!(refusal, Refusal::NotServed { .. }));
    let mut words: Vec<_> = not_served.map(|refusal| format!("Left off your order: {refusal}")).collect();
    words
        .extend(form.order.lines.iter().filter_map(|line| allergy_warning(&line.name, &line.allergens, form.avoids())));
    if form.makes_request() {
        words.push("This is a request. It is not a booking until we accept it.".into());
        let holds_tables = form.situation.changing.is_some_and(|own| own.status.holds_tables());
        words.extend(holds_tables.then(|| "Sending it gives up the table that you have now.".into()));
    }
    words.into_iter().map(|words| notice(Tone::Info, words)).collect()
}

/// What stands between the guest and the booking. It says "not saved" only when that is known.
fn trouble(form: &Form<'_>, action: &str) -> Option<Html> {
    let what = if form.situation.changing.is_some() { "change" } else { "booking" };
    let words = match form.progress {
        Progress::Editing | Progress::Saving | Progress::Settling | Progress::Done => return None,
        Progress::Incomplete => form.say(&form.draft.request(&form.order, &form.situation).err()?),
        Progress::Failed(StoreError::Refused(refusal @ Refusal::TotalChanged(_))) => {
            format!("{refusal} Your {what} is not saved yet: press {action} to agree.")
        }
        Progress::Failed(error) => return Some(form.store_notice(&format!("Your {what} could not be saved."), error)),
        Progress::NotArrived => format!("Your {what} has not reached us. Press {action} to send it again."),
        Progress::Unknown => {
            let words = format!(
                "We could not tell yet whether your {what} went through. We are still checking, and it is safe to try \
                 again. Or phone "
            );
            let phone = phone_link(&form.venue.restaurant.phone);
            return Some(notice(Tone::Trouble, html! { <>{ words }{ phone }{ "." }</> }));
        }
    };
    Some(notice(Tone::Trouble, with_phone(&words, form.situation.restaurant)))
}

/// What a party will be asked for. `changing` is its booking, if it has one.
pub fn deposit_due(guests: u32, changing: Option<&Booking>, restaurant: &Restaurant, now: Instant) -> Html {
    let asked = deposit::asked_of(guests, changing, restaurant, now);
    let when = if changing.is_some_and(|own| own.deposit.is_some()) {
        "less what you have paid"
    } else {
        "to pay once it is confirmed"
    };
    html! {
        if let Some(Deposit { pricing, amount, .. }) = asked {
            <p class="deposit-due">{ format!("This booking needs a deposit of {}, {when}.", pricing.show(amount)) }</p>
        }
    }
}

pub fn small_print(Terms { policy, privacy, .. }: &Terms) -> Html {
    html! {
        if !policy.is_empty() || privacy.is_some() {
            <p class="small-print quiet">
                { policy }{ " " }
                if let Some(href) = privacy.clone() {
                    <a {href} target="_blank" rel="noopener">{ "Privacy notice" }</a>
                }
            </p>
        }
    }
}
