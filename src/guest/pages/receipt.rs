//! A stored booking: how it stands, and what it is for.

use base::t;
use base::time::Instant;
use booking::{Booking, Field, Refusal, Source, Status, Stranded};
use markup::{Tone, fact, notice, own_words, phone_link, t_html};
use restaurant::Restaurant;
use wording::prelude::*;
use yew::prelude::*;

use super::summary::Summary;
use super::{Addresses, deposit, phone_us};

/// A booking, as it stands at one moment.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub booking: &'a Booking,
    pub restaurant: &'a Restaurant,
    pub now: Instant,
    /// Whether it is kept on this device, and so has not reached the restaurant.
    pub is_on_device: bool,
}

/// What can be done with it.
#[derive(Default)]
pub struct Controls {
    /// Questions, which come first.
    pub questions: Html,
    /// What is still to be done before the restaurant has it.
    pub next_step: Option<Html>,
    pub news: Html,
    pub paying: deposit::Controls,
    /// Shown while the booking stands.
    pub actions: Html,
}

impl Standing<'_> {
    pub fn heading(&self) -> &'static str {
        match self.booking.status {
            Status::Confirmed | Status::Arrived if self.is_on_device => match self.booking.is_open(self.now) {
                true => t!("Booking saved: now send it to us"),
                false => t!("Booking saved on this device"),
            },
            Status::Confirmed | Status::Arrived => t!("Booking confirmed"),
            Status::AwaitingPayment => t!("Please pay to book"),
            Status::Lapsed if self.booking.is_unpaid() => t!("Booking lapsed"),
            Status::Requested | Status::Waitlisted | Status::Offered | Status::Withdrawn | Status::Lapsed => {
                t!("Not yet a booking")
            }
            Status::Waiting => t!("In the queue for a table"),
            Status::Declined => t!("Request declined"),
            Status::Cancelled => t!("Booking cancelled"),
            Status::Left | Status::NoShow => t!("Past booking"),
            Status::Clash => t!("Please phone us about this booking"),
        }
    }

    pub fn view(&self, addresses: &Addresses, controls: Controls) -> Html {
        let &Self { booking, restaurant, now, is_on_device } = self;
        let (zone, phone) = (&restaurant.hours.zone, &restaurant.phone);
        let is_request = booking.status == Status::Requested;
        let is_in_force = is_request || booking.status.holds_tables();
        let is_too_late = booking.is_open(now) && !booking.can_be_changed(&restaurant.online, now);
        let awaits_proof = !is_on_device && booking.awaits_proof(restaurant);
        let has_lost_its_table = booking::has_lost_its_table(booking, restaurant, now);
        let summary = match has_lost_its_table {
            true => Summary { tables: Vec::new(), is_left_to_the_house: true, ..Summary::of(booking, zone) },
            false if booking.status == Status::Cancelled => {
                Summary { is_left_to_the_house: false, ..Summary::of(booking, zone) }
            }
            false => Summary::of(booking, zone),
        };
        let reference = html! { <strong>{ &booking.reference.0 }</strong> };
        html! {
            <div class="page narrow stack receipt">
                <h1>{ self.heading() }</h1>
                <p class="reference">{ t_html!("Your reference {reference}", reference) }</p>
                { controls.questions }
                if let Some(step) = controls.next_step {
                    { step }
                } else if booking.is_unpaid() {
                    { notice(Tone::Info, t!("We did not have your payment in time, so no table is held for you.")) }
                } else if is_in_force && booking.status != Status::AwaitingPayment {
                    { received(is_request, phone) }
                }
                if has_lost_its_table && !awaits_proof {
                    { lost_table(booking, phone) }
                }
                if booking.status == Status::Declined {
                    { notice(
                        Tone::Info,
                        t_html!(
                            "We are sorry that we cannot take this one. To find another day, phone {phone}.",
                            phone = phone_link(phone)
                        ),
                    ) }
                }
                if is_too_late && !awaits_proof {
                    { notice(Tone::Info, phone_us::refused(&Refusal::TooLateToChange { phone: phone.clone() }, restaurant)) }
                }
                if self.is_shut_out() {
                    { notice(
                        Tone::Trouble,
                        t_html!("Our hours have changed since you booked. Please phone {phone}.", phone = phone_link(phone)),
                    ) }
                }
                if Stranded::of(booking, restaurant, now) == Some(Stranded::EventMoved) {
                    { notice(
                        Tone::Trouble,
                        t_html!(
                            "This event has changed since you booked. We will be in touch, or you can phone {phone}.",
                            phone = phone_link(phone)
                        ),
                    ) }
                }
                if let Some(words) = wording::terrace::for_guest(booking, restaurant) { { notice(Tone::Info, words) } }
                { self.diners() }
                { controls.news }
                { deposit::panel(booking, is_on_device, restaurant, now, controls.paying) }
                <section class="card stack" aria-label={t!("Summary")}>
                    { summary.view() }
                    <dl class="facts contact">{ contact(booking) }</dl>
                </section>
                if is_in_force {
                    <div id="actions" class="actions">{ controls.actions }</div>
                } else {
                    <a class="button" href={addresses.book()}>{ t!("Book a table") }</a>
                }
            </div>
        }
    }

    /// The way to the organiser's page, which is the shared book's own.
    fn diners(&self) -> Html {
        let &Self { booking, restaurant, is_on_device, .. } = self;
        if is_on_device || booking.diners_deadline(restaurant).is_none() || !booking.status.holds_tables() {
            return Html::default();
        }
        let book = restaurant.service_url.as_deref().map_or(".", |url| url.trim_end_matches('/'));
        let href = format!("{book}/{}", exchange::letter::diners_page_of(booking));
        let content = html! {
            <>
                <p>{ t!("Everyone in your party can choose their own food, at a link that you pass round.") }{ " " }{ wording::diners::progress(booking) }</p>
                <div class="actions"><a class="button" {href}>{ t!("Your diners, and their link") }</a></div>
            </>
        };
        question("diners", t!("Your diners"), content)
    }

    /// What cancelling would do.
    pub fn effect_of_cancelling(&self) -> Html {
        let &Self { booking, restaurant, now, is_on_device } = self;
        let names = booking.table_names();
        let when = booking.sitting.in_words(&restaurant.hours.zone);
        let freed = t!(
            "Table {tables} on {when} will be free for others." | "Tables {tables} on {when} will be free for others.",
            count = names.len(),
            tables = wording::tables_after_word(&names),
            when
        );
        let freed = match booking.shared_seats.is_some() || booking::has_lost_its_table(booking, restaurant, now) {
            true => t!("Your seats on {when} will be free for others.", when),
            false => freed,
        };
        let effect = match booking.status.holds_tables() {
            _ if is_on_device => {
                t!("{when} will be cancelled on this device. You can then send us the cancellation.", when)
            }
            false => t!("Your request for {when} will be withdrawn.", when),
            true if booking.can_be_changed(&restaurant.online, now) || booking.status != Status::Confirmed => freed,
            true => format!("{freed} {}", t!("This counts as a late cancellation.")),
        };
        html! {
            <>
                <p>{ effect }</p>
                if let Some(deposit) = booking.deposit.as_ref().filter(|deposit| deposit.in_hand().0 > 0) {
                    <p>
                        if deposit.is_price {
                            { t!("You have paid {amount}.", amount = deposit.pricing.show(deposit.in_hand())) }
                        } else {
                            { t!("You have paid a deposit of {amount}.", amount = deposit.pricing.show(deposit.in_hand())) }
                        }
                        { " " }{ wording::payment::refund_terms_of(booking, &restaurant.hours.zone, now) }
                        { " " }{ own_words(&restaurant.terms.policy) }
                    </p>
                }
            </>
        }
    }

    /// The question that a reminder's links lead to, with its buttons and what came of them.
    pub fn still_coming(&self, buttons: Html, outcome: Html) -> Html {
        let when = self.booking.sitting.in_words(&self.restaurant.hours.zone);
        let content = html! {
            <><p>{ t!("We have you down for {when}.", when) }</p><div class="actions">{ buttons }</div>{ outcome }</>
        };
        question("still-coming", t!("Are you still coming?"), content)
    }

    /// The step by which the link in a request's mail confirms it.
    pub fn confirming(&self, button: Html, outcome: Html) -> Html {
        let when = self.booking.sitting.in_words(&self.restaurant.hours.zone);
        let words = t!("Confirm, and we will keep your table for {when}.", when);
        one_more_step(html! { <><p>{ words }</p><div class="actions">{ button }</div>{ outcome }</> })
    }

    /// How to get that link. The page cannot know whether the restaurant's mail arrives, so it promises none. A page
    /// on which no address can be added has no `change_link`.
    pub fn awaiting_its_link(&self, change_link: Option<Html>) -> Html {
        let &Self { booking, restaurant, now, .. } = self;
        let phone = phone_link(&restaurant.phone);
        let why = match booking.status.holds_tables() {
            true => t!("We ask because many bookings have come from your network."),
            false => t!("We ask because many bookings have come from your network today. No table is held yet."),
        };
        let step = match booking.contact.email.as_str() {
            "" if change_link.is_none() || !booking.can_be_changed(&restaurant.online, now) => {
                let step = t_html!("To confirm your table, please phone us on {phone}.", phone);
                return one_more_step(html! { <><p><strong>{ step }</strong></p><p>{ why }</p></> });
            }
            "" => t!("Add your email address, and look for a message from us.").into(),
            email => t!("Look for a message from us at {email}.", email),
        };
        one_more_step(html! {
            <>
                <p><strong>{ step }</strong>{ " " }{ t!("Its link confirms your table at once.") }</p>
                if booking.contact.email.is_empty() {
                    <div class="actions">{ change_link }</div>
                }
                <p>
                    { why }{ " " }
                    if booking.status.is_entry() {
                        { t_html!("We can help on {phone}.", phone) }
                    } else {
                        { t_html!("If no message comes, this page will show our answer, or you can phone {phone}.", phone) }
                    }
                </p>
            </>
        })
    }

    /// The host can find another table for a party, but not another day. What the host booked may be out of hours on
    /// purpose.
    fn is_shut_out(&self) -> bool {
        let trouble = Stranded::of(self.booking, self.restaurant, self.now);
        let was_within_hours =
            self.booking.shut_minutes.map_or(self.booking.source == Source::Online, |shut| shut == 0);
        was_within_hours && matches!(trouble, Some(Stranded::DayClosed | Stranded::OutOfHours))
    }
}

/// The guest's details and answers, as rows of a list of facts.
pub fn contact(booking @ Booking { contact, .. }: &Booking) -> Html {
    let filled = Field::ALL.into_iter().filter(|&field| !contact.get(field).is_empty());
    let answers = booking.answered().map(|(question, answer)| {
        html! { <div class="answer"><dt>{ own_words(&question.label) }</dt><dd>{ wording::answer::in_words(question, answer) }</dd></div> }
    });
    filled.map(|field| fact(field.label(), contact.get(field).into())).chain(answers).collect()
}

/// The `reply` of the link in a mail by which a consent is taken back.
pub const ASKS_TO_WITHDRAW: &str = "consent";

/// The `reply` of the page that says that this is done.
pub const HAS_WITHDRAWN: &str = "consent-withdrawn";

/// What that link leads to, around its button and what came of pressing it. The consents of a booking that has been
/// erased are on its guest's record, which this page cannot read.
pub fn withdrawing(booking: &Booking, is_done: bool, button: Html, outcome: Html) -> Html {
    let given: Vec<_> = booking.consents().map(|consent| html! { <li>{ consent.wording }</li> }).collect();
    let content = html! {
        if given.is_empty() && (is_done || !booking.is_erased()) {
            { notice(Tone::Good, t!("We hold no consent of yours with this booking.")) }
        } else {
            if !given.is_empty() { <ul>{ for given }</ul> }
            <p class="quiet">{ t!("This also takes back what you agreed to with your other bookings. They all stand.") }</p>
            <div class="actions">{ button }</div>
            { outcome }
        }
    };
    question("consent", t!("Your consent"), content)
}

/// A card that asks something of the guest.
pub fn question(id: &'static str, heading: &'static str, content: Html) -> Html {
    html! { <section class="card stack" aria-labelledby={id}><h2 {id}>{ heading }</h2>{ content }</section> }
}

pub fn thanks_for_coming() -> Html {
    notice(Tone::Good, t!("Thank you. We know that you are coming."))
}

/// The way to take a cancelled booking out of a calendar, around the button for its file.
pub fn calendar_removal(button: Html) -> Html {
    html! {
        <div class="stack calendar-removal">
            { button }
            <p class="quiet">
                { t!("Opening this file takes it out of your calendar. If you added it through Google Calendar, delete it there.") }
            </p>
        </div>
    }
}

pub fn google_calendar(booking: &Booking, restaurant: &Restaurant) -> Html {
    let href = exchange::calendar::google_calendar_link(booking, restaurant);
    html! { <a class="button" {href} target="_blank" rel="noreferrer">{ t!("Google Calendar") }</a> }
}

/// The page for a booking that was not found, or could not be read.
pub fn not_shown(why: String, restaurant: &Restaurant, addresses: &Addresses) -> Html {
    html! {
        <div class="page narrow stack">
            <h1>{ t!("Your booking cannot be shown") }</h1>
            { notice(Tone::Trouble, why) }
            <p>{ t_html!("We can help on {phone}.", phone = phone_link(&restaurant.phone)) }</p>
            <a class="button needs-wasm" href={addresses.route("#/bookings")}>{ t!("See my bookings") }</a>
        </div>
    }
}

/// The `reply` that the plain receipt's own Cancel sends. A reminder's is `cancel`, and also asks whether they are coming.
pub const ASKS_TO_CANCEL: &str = "cancelling";

/// The panel for what a request or an offer still needs.
pub fn one_more_step(content: Html) -> Html {
    question("confirm-request", t!("One more step"), content)
}

fn lost_table(booking: &Booking, phone: &str) -> Html {
    let phone = phone_link(phone);
    let words = match booking.status {
        Status::Clash => t_html!("We have your booking, but no table for it yet. Please phone {phone}.", phone),
        _ => t_html!(
            "We have rearranged our tables since you booked, so yours will be another. To talk about it, phone {phone}.",
            phone
        ),
    };
    notice(Tone::Trouble, words)
}

fn received(is_request: bool, phone: &str) -> Html {
    if is_request {
        let words = t_html!(
            "The restaurant has your request. No table is held until we accept it. Keep this page's address, which \
             will show our answer, or phone {phone}.",
            phone = phone_link(phone)
        );
        notice(Tone::Info, words)
    } else {
        notice(
            Tone::Good,
            t!("The restaurant has your booking. Keep this page's address: anyone who has it can change or cancel."),
        )
    }
}
