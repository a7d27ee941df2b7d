//! A booking of the shared book with no script. Each thing that can be done with it is a small form.

use base::t;
use base::time::Instant;
use booking::store::StoreError;
use booking::{Booking, Status};
use markup::{Icon, Tone, link, notice};
use restaurant::Restaurant;
use wording::prelude::*;
use wording::write_failure;
use yew::prelude::*;

use super::receipt::{self, Controls, Standing, question};
use super::{Addresses, deposit, entry, phone_us};

/// What a booking's plain page is drawn from.
pub struct PlainBooking<'a> {
    /// The booking, or an entry of the waitlist.
    pub booking: &'a Booking,
    /// Whose it is.
    pub restaurant: &'a Restaurant,
    /// The present moment.
    pub now: Instant,
    /// Where its links lead.
    pub addresses: &'a Addresses,
    /// The code of the page's language, which its forms pass on.
    pub lang: &'a str,
    /// What a reminder's link, or the Cancel button, has asked about: `coming`, `cancel` or `consent`.
    pub reply: Option<&'a str>,
    /// What the link in a request's mail proves.
    pub proof: Option<&'a str>,
    /// Why the last thing that the guest asked for was not done.
    pub failure: Option<&'a StoreError>,
}

/// The page for a booking that was not found, or could not be read.
pub fn not_shown(error: &StoreError, restaurant: &Restaurant, addresses: &Addresses) -> Html {
    receipt::not_shown(error.in_words(), restaurant, addresses)
}

impl PlainBooking<'_> {
    /// The page.
    pub fn view(&self) -> Html {
        let &Self { booking, restaurant, now, addresses, .. } = self;
        let standing = Standing { booking, restaurant, now, is_on_device: false };
        let next_step = booking.awaits_proof(restaurant).then(|| match self.proof {
            Some(_) if self.failure.is_some_and(StoreError::is_verdict) => self.other_times(),
            Some(_) => standing.confirming(self.deed("confirm", t!("Confirm my booking")), Html::default()),
            None => standing.awaiting_its_link(None),
        });
        if booking.entry().is_some() {
            return entry::view(standing, addresses, self.entry_controls(next_step));
        }
        let calendar =
            |class, words| link(class, Icon::CALENDAR, words, format!("api/v1/bookings/{}/calendar.ics", booking.id));
        let is_off = matches!(booking.status, Status::Cancelled | Status::Declined) && booking.pay_by.is_none();
        let actions = html! {
            <>
                if booking.status != Status::AwaitingPayment {
                    { calendar(if booking.status.holds_tables() { "button primary" } else { "button" }, t!("Add to calendar")) }
                    { receipt::google_calendar(booking, restaurant) }
                }
                if booking.is_open(now) && !self.asks_to_cancel() {
                    if booking.can_be_changed(&restaurant.online, now) { { self.change_link() } }
                    { self.asking(t!(context = "a booking", "Cancel")) }
                }
            </>
        };
        let controls = Controls {
            questions: html! { <>{ self.failure() }{ self.consent() }{ self.question(standing) }</> },
            next_step,
            news: html! { if is_off { { receipt::calendar_removal(calendar("button", t!("Remove from calendar"))) } } },
            paying: deposit::Controls {
                pay: self.deed("pay", wording::deposit::pay(booking)),
                time_left: Html::default(),
            },
            actions,
        };
        standing.view(addresses, controls)
    }

    /// For a request that cannot be confirmed. Changing it needs the wasm, so its guest books anew.
    fn other_times(&self) -> Html {
        let Booking { sitting, guests, .. } = self.booking;
        let href = format!("book?date={}&guests={guests}&lang={}", sitting.date, self.lang);
        html! { <div class="actions"><a class="button primary" {href}>{ t!("Show free times") }</a></div> }
    }

    fn asks_to_cancel(&self) -> bool {
        matches!(self.reply, Some("cancel" | receipt::ASKS_TO_CANCEL))
    }

    /// Opening a link changes nothing, since mail scanners follow links.
    fn question(&self, standing: Standing<'_>) -> Html {
        match self
            .reply
            .filter(|&reply| !reply.starts_with(receipt::ASKS_TO_WITHDRAW) && self.booking.is_open(self.now))
        {
            Some(_) if self.asks_to_cancel() => {
                let answers = self.answers(t!("Keep booking"), "cancel", t!("Cancel booking"));
                question(
                    "cancel",
                    t!("Cancel this booking?"),
                    html! { <>{ standing.effect_of_cancelling() }{ answers }</> },
                )
            }
            Some(_) if self.booking.status != Status::Confirmed => Html::default(),
            Some(_) if self.booking.has_confirmed() => {
                standing.still_coming(Html::default(), receipt::thanks_for_coming())
            }
            Some(_) => standing.still_coming(self.deed("coming", t!("I'm coming")), Html::default()),
            None => Html::default(),
        }
    }

    fn consent(&self) -> Html {
        let Some(reply) = self.reply.filter(|reply| reply.starts_with(receipt::ASKS_TO_WITHDRAW)) else {
            return Html::default();
        };
        let button = self.deed("withdraw", t!("Take back my consent"));
        receipt::withdrawing(self.booking, reply == receipt::HAS_WITHDRAWN, button, Html::default())
    }

    fn entry_controls(&self, proving: Option<Html>) -> entry::Controls {
        let (words, effect) = entry::leaving(self.booking);
        let is_asked = self.asks_to_cancel() && self.booking.status.is_on_waitlist();
        let asked = is_asked.then(|| {
            let answers = self.answers(
                t!(context = "the waitlist", "Stay on it"),
                "leave",
                t!(context = "the waitlist", "Leave it"),
            );
            question("leave", t!("Leave the waitlist?"), html! { <><p>{ effect }</p>{ answers }</> })
        });
        entry::Controls {
            questions: html! { <>{ self.failure() }{ self.consent() }{ asked }</> },
            time_left: self.booking.offer_ends().map(|ends| entry::time_left(ends, &self.restaurant.hours, self.now)),
            news: Html::default(),
            accept: proving.unwrap_or_else(|| self.deed("accept", t!("Book this table"))),
            leave: if is_asked { Html::default() } else { self.asking(words) },
        }
    }

    fn failure(&self) -> Html {
        let Some(error) = self.failure else { return Html::default() };
        let words = write_failure(error, t!("We could not tell whether that was done."), t!("Nothing was changed."));
        html! { <div id="refusal">{ notice(Tone::Trouble, phone_us::failed(&words, error, self.restaurant)) }</div> }
    }

    fn answers(&self, no: &'static str, deed: &'static str, yes: &'static str) -> Html {
        let href = format!("./?booking={}&lang={}", self.booking.id, self.lang);
        html! { <div class="actions"><a class="button" {href}>{ no }</a>{ self.deed(deed, yes) }</div> }
    }

    /// A button that leads to the question before cancelling.
    fn asking(&self, words: &'static str) -> Html {
        html! { <form action="./">{ self.fields() }<button class="button" name="reply" value={receipt::ASKS_TO_CANCEL}>{ words }</button></form> }
    }

    /// A button that has the service do something.
    fn deed(&self, deed: &'static str, words: &'static str) -> Html {
        html! {
            <form method="post" action="booking">
                { self.fields() }
                if let Some(proof) = self.proof { <input type="hidden" name="proof" value={proof.to_owned()} /> }
                <button class="button primary" name="deed" value={deed}>{ words }</button>
            </form>
        }
    }

    fn fields(&self) -> Html {
        html! {
            <>
                <input type="hidden" name="booking" value={self.booking.id.0.clone()} />
                <input type="hidden" name="lang" value={self.lang.to_owned()} />
            </>
        }
    }

    fn change_link(&self) -> Html {
        let href = self.addresses.route(&format!("#/bookings/{}/change", self.booking.id));
        html! { <a class="button needs-wasm" {href}>{ t!(context = "a button, for a booking", "Change") }</a> }
    }
}
