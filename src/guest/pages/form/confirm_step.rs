//! The summary, the small print, and what stands between the guest and the booking.

use base::t;
use base::time::Instant;
use booking::deposit::Deposit;
use booking::store::StoreError;
use booking::{Booking, Order, Refusal, Status};
use markup::{Tone, notice, own_words, phone_link, t_html};
use restaurant::{Page, Restaurant};
use wording::minutes_in_words;
use yew::prelude::*;

use super::Choices;
use crate::pages::{Addresses, phone_us};
use crate::state::Progress;

/// The card that ends the form. `notices` stand under its lines, and `buttons` last.
pub fn view(form: &Choices<'_>, lines: Html, notices: Html, buttons: Html) -> Html {
    let Choices { draft, situation, .. } = form;
    let asked = draft.deposit(situation);
    let terms = Terms {
        start: draft.sitting(situation).ok().map(|sitting| sitting.span.start),
        changing: situation.changing,
        makes_them_wait: form.has_shared_book && !form.makes_request(),
    };
    html! {
        <section id="summary" class="card stack" aria-label={t!("Summary")}>
            <h2>{ t!("Your booking") }</h2>
            <div class="stack summary-lines">{ lines }</div>
            { request_notices(form) }
            { shortening(form).unwrap_or_default() }
            { notices }
            if let Some(asked) = &asked { { terms.view(asked, situation.restaurant, situation.now) } }
            if let Some(words) = terms.spare(asked.as_ref(), situation.now) { <p class="deposit-due">{ words }</p> }
            { small_print(situation.restaurant, form.addresses) }
            { buttons }
        </section>
    }
}

/// The words on the button that books.
pub fn action(form: &Choices<'_>) -> &'static str {
    match form.situation.changing {
        _ if form.makes_request() => t!("Send request"),
        Some(_) => t!("Save changes"),
        None => t!("Confirm booking"),
    }
}

/// A change may shorten a sitting, as when one that the host has made longer is moved towards closing.
fn shortening(form: &Choices<'_>) -> Option<Html> {
    let sittings = [form.situation.changing?.sitting, form.draft.sitting(&form.situation).ok()?];
    let [was, now] = sittings.map(|sitting| sitting.span.minutes());
    let (before, duration) = (minutes_in_words(was), minutes_in_words(now));
    (now < was)
        .then(|| notice(Tone::Info, t!("You would have the table for {duration}, and not {before}.", duration, before)))
}

fn request_notices(form: &Choices<'_>) -> Html {
    html! {
        if form.makes_request() {
            { notice(Tone::Info, t!("This is a request. It is not a booking until we accept it.")) }
            if form.situation.changing.is_some_and(|own| own.status.holds_tables()) {
                { notice(Tone::Info, t!("Sending it gives up the table that you have now.")) }
            }
        }
    }
}

/// What stands between the guest and the booking. It says "not saved" only when that is known.
pub fn trouble(form: &Choices<'_>, order: &Order) -> Option<Html> {
    let restaurant = form.situation.restaurant;
    let is_change = form.situation.changing.is_some();
    let (phone, button) = (phone_link(&restaurant.phone), action(form));
    let words = match form.progress {
        Progress::Editing | Progress::Saving | Progress::Settling | Progress::Done => return None,
        Progress::Incomplete => phone_us::refused(&form.draft.request(order, &form.situation).err()?, restaurant),
        Progress::Failed(StoreError::Refused(refusal @ Refusal::TotalChanged(_))) => {
            let advice = match is_change {
                true => t!("Your change is not saved yet: press {button} to agree.", button),
                false => t!("Your booking is not saved yet: press {button} to agree.", button),
            };
            format!("{} {advice}", form.say(refusal)).into()
        }
        Progress::Failed(StoreError::Refused(Refusal::KeyReused)) => t_html!(
            "You have booked already, and that booking stands as it was. To change it, open its page or phone {phone}. \
             To make a second one, press {button} again.",
            phone,
            button
        ),
        Progress::Failed(error) if error.leaves_doubt() => t_html!(
            "We could not tell whether your booking went through. It is safe to press {button} again. Or phone {phone}.",
            button,
            phone
        ),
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

/// What decides how a party is told of what it will pay.
pub struct Terms<'a> {
    /// When its sitting starts, if that is chosen.
    pub start: Option<Instant>,
    /// Its booking, if it has one.
    pub changing: Option<&'a Booking>,
    /// Whether the book would wait for the money, if the deposit says so.
    pub makes_them_wait: bool,
}

impl Terms<'_> {
    /// The amount, when it is to be paid, and until when it is refunded.
    pub fn view(&self, asked: &Deposit, restaurant: &Restaurant, now: Instant) -> Html {
        let amount = asked.pricing.show(asked.amount);
        let own = self.changing.and_then(|own| own.deposit.as_ref());
        let cost = match (asked.is_price, own.is_some_and(|own| own.in_hand().0 > 0 || !asked.is_price)) {
            (true, true) => t!("The price is {amount}, less what you have paid.", amount),
            (true, false) => t!("The price is {amount}.", amount),
            (false, true) => t!("This booking needs a deposit of {amount}, less what you have paid.", amount),
            (false, false) if self.minutes(asked).is_some() => t!("This booking needs a deposit of {amount}.", amount),
            (false, false) => t!("This booking needs a deposit of {amount}, to pay once it is confirmed.", amount),
        };
        let costs_more = own.is_none_or(|own| own.amount < asked.amount);
        let next = self.minutes(asked).and_then(|minutes| match self.changing.map(|own| own.status) {
            Some(Status::Confirmed) => {
                costs_more.then(|| t!("You pay the rest next, and your booking changes once you have.").into())
            }
            Some(Status::AwaitingPayment) => None,
            _ => Some(t!(
                "You pay next, and we hold your table for {duration}.",
                duration = minutes_in_words(minutes.into())
            )),
        });
        let refund = self.start.and_then(|start| {
            let mut asked = asked.clone();
            self.changing.into_iter().for_each(|own| asked.carry_deadline(own, start, now));
            wording::payment::refund_terms(&asked, start, &restaurant.hours.zone, now)
        });
        html! {
            <>
                <p class="deposit-due">{ cost }if let Some(next) = next { { " " }{ next } }</p>
                if let Some(refund) = refund { <p class="quiet">{ refund }</p> }
            </>
        }
    }

    /// What becomes of money that has been paid, and that a change would no longer need.
    fn spare(&self, asked: Option<&Deposit>, now: Instant) -> Option<String> {
        let (booking, cost) = (self.changing?, asked.map(|asked| asked.amount).unwrap_or_default());
        let own = booking.deposit.as_ref().filter(|own| !own.waived && !own.returnable)?;
        let amount = own.pricing.show(Some(own.in_hand().min(own.amount).less(cost)).filter(|spare| spare.0 > 0)?);
        Some(match own.refund_deadline(booking.sitting.span.start) >= Some(now) {
            true => t!("We will refund {amount}.", amount),
            false => t!(
                "This costs {amount} less than you have paid. The restaurant decides whether to refund that.",
                amount
            ),
        })
    }

    fn minutes(&self, asked: &Deposit) -> Option<u32> {
        asked.pay_minutes.filter(|_| self.makes_them_wait)
    }
}

/// The house's policy, and the link to its privacy notice.
pub fn small_print(restaurant: &Restaurant, addresses: &Addresses) -> Html {
    let policy = &restaurant.terms.policy;
    let own_page = || restaurant.page(Page::PRIVACY).map(|page| addresses.page(&page.id));
    let privacy = restaurant.terms.privacy.clone().or_else(own_page);
    html! {
        if !policy.is_empty() || privacy.is_some() {
            <p class="small-print quiet">
                { own_words(policy) }{ " " }
                if let Some(href) = privacy {
                    <a {href} target="_blank" rel="noopener">{ t!("Privacy notice") }</a>
                }
            </p>
        }
    }
}
