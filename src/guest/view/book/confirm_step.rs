//! The summary, the small print, and the button that books.

use base::t;
use base::time::Instant;
use booking::deposit::{self, Deposit};
use booking::store::StoreError;
use booking::{Booking, Line, Refusal};
use restaurant::{Restaurant, Terms};
use web::t_html;
use web::ui::{Tone, notice, own_words, phone_link};
use wording::allergy_warning;
use wording::prelude::*;
use yew::prelude::*;

use super::form::{Action, Form};
use super::phone_us;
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
        _ if form.makes_request() => t!("Send request"),
        Some(_) => t!("Save changes"),
        None => t!("Confirm booking"),
    };
    html! {
        <section id="summary" class="card stack" aria-label={t!("Summary")}>
            <h2>{ t!("Your booking") }</h2>
            <div class="stack summary-lines">{ summary.view() }</div>
            { cautions(form) }
            { trouble(form, action).unwrap_or_default() }
            { deposit_due(draft.guests, situation.changing, situation.restaurant, situation.now) }
            { small_print(&situation.restaurant.terms) }
            <button type="button" class="button primary" aria-disabled={is_saving.then_some("true")}
                onclick={form.act.reform(|_| Action::Confirm)}>
                { if is_saving { t!("Saving…") } else { action } }
            </button>
            if let Some(booking) = situation.changing {
                <a class="button" href={format!("#/bookings/{}", booking.id)}
                    onclick={let slot = saved_draft::slot(Some(&booking.id)); let id = booking.id.clone();
                        move |_| { let _ = slot.clear(); later_edits::forget(&id); }}>
                    { t!(context = "a booking", "Keep it as it was") }
                </a>
            }
        </section>
    }
}

/// What the guest should know before pressing the button.
fn cautions(form: &Form<'_>) -> Html {
    let not_served = form.left_off.iter().filter(|refusal| matches!(refusal, Refusal::NotServed { .. }));
    let mut words: Vec<_> =
        not_served.map(|refusal| t!("Left off your order: {reason}", reason = form.say(refusal))).collect();
    let warning = |line: &Line| allergy_warning(&line.name_in_words(), &line.allergens, form.avoids());
    words.extend(form.order.lines.iter().filter_map(warning));
    if form.makes_request() {
        words.push(t!("This is a request. It is not a booking until we accept it.").into());
        let holds_tables = form.situation.changing.is_some_and(|own| own.status.holds_tables());
        words.extend(holds_tables.then(|| t!("Sending it gives up the table that you have now.").into()));
    }
    words.into_iter().map(|words| notice(Tone::Info, words)).collect()
}

/// What stands between the guest and the booking. It says "not saved" only when that is known.
fn trouble(form: &Form<'_>, button: &str) -> Option<Html> {
    let restaurant = form.situation.restaurant;
    let is_change = form.situation.changing.is_some();
    let phone = phone_link(&restaurant.phone);
    let words = match form.progress {
        Progress::Editing | Progress::Saving | Progress::Settling | Progress::Done => return None,
        Progress::Incomplete => phone_us::refused(&form.draft.request(&form.order, &form.situation).err()?, restaurant),
        Progress::Failed(StoreError::Refused(refusal @ Refusal::TotalChanged(_))) => {
            let advice = match is_change {
                true => t!("Your change is not saved yet: press {button} to agree.", button),
                false => t!("Your booking is not saved yet: press {button} to agree.", button),
            };
            format!("{} {advice}", form.say(refusal)).into()
        }
        Progress::Failed(error) => {
            let effect =
                if is_change { t!("Your change could not be saved.") } else { t!("Your booking could not be saved.") };
            return Some(form.store_notice(effect, error));
        }
        Progress::NotArrived if is_change => {
            t!("Your change has not reached us. Press {button} to send it again.", button).into()
        }
        Progress::NotArrived => t!("Your booking has not reached us. Press {button} to send it again.", button).into(),
        Progress::Unknown if is_change => t_html!(
            "We could not tell yet whether your change went through. We are still checking, and it is safe to try \
             again. Or phone {phone}.",
            phone
        ),
        Progress::Unknown => t_html!(
            "We could not tell yet whether your booking went through. We are still checking, and it is safe to try \
             again. Or phone {phone}.",
            phone
        ),
    };
    Some(notice(Tone::Trouble, words))
}

/// What a party will be asked for. `changing` is its booking, if it has one.
pub fn deposit_due(guests: u32, changing: Option<&Booking>, restaurant: &Restaurant, now: Instant) -> Html {
    let Some(Deposit { pricing, amount, .. }) = deposit::asked_of(guests, changing, restaurant, now) else {
        return Html::default();
    };
    let amount = pricing.show(amount);
    let words = match changing.is_some_and(|own| own.deposit.is_some()) {
        true => t!("This booking needs a deposit of {amount}, less what you have paid.", amount),
        false => t!("This booking needs a deposit of {amount}, to pay once it is confirmed.", amount),
    };
    html! { <p class="deposit-due">{ words }</p> }
}

pub fn small_print(Terms { policy, privacy, .. }: &Terms) -> Html {
    html! {
        if !policy.is_empty() || privacy.is_some() {
            <p class="small-print quiet">
                { own_words(policy) }{ " " }
                if let Some(href) = privacy.clone() {
                    <a {href} target="_blank" rel="noopener">{ t!("Privacy notice") }</a>
                }
            </p>
        }
    }
}
