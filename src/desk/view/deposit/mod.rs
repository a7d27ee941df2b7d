//! Deposits at the desk. Here, one booking's: how it stands, and the buttons that set it by hand.

mod flags;
mod refund;
mod strays;

pub use flags::DepositFlags;

use base::language::and_list;
use base::t;
use base::text::people;
use booking::deposit::{Deposit, DepositMark, DisputeState, MarkDeposit, Payment};
use booking::host::HostCommand;
use booking::store::StoreError;
use booking::{Booking, Record};
use exchange::message::Message;
use wasm_bindgen_futures::spawn_local;
use web::platform::{location, page};
use web::ui::{Icon, Tone, link, notice, text_link};
use wording::prelude::*;
use yew::prelude::*;

use super::Desk;
use crate::state::failed_write;
use crate::state::labels::labelled;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub record: Record,
}

/// The dialog around it stays open, and the latest mark can be undone until something else happens to the booking.
#[component]
pub fn DepositPanel(Props { desk, record }: &Props) -> Html {
    let trouble = use_state(|| None::<StoreError>);
    let was_in_doubt = trouble.as_ref().is_some_and(StoreError::leaves_doubt);
    let booking = &record.booking;
    let button = |mark: DepositMark| {
        let desk = desk.clone();
        let id = booking.id.clone();
        let command = HostCommand::Deposit(MarkDeposit { mark, revision: booking.revision });
        let trouble = trouble.setter();
        let onclick = move |_| {
            let desk = desk.clone();
            let id = id.clone();
            let command = command.clone();
            let trouble = trouble.clone();
            // The button is about to go, and would take the focus with it.
            page::focus("#deposit");
            spawn_local(async move {
                trouble.set(desk.manage(&id, &command).await.err().map(|error| error.after(was_in_doubt)));
            });
        };
        html! { <button key={format!("{mark:?}")} class="button" {onclick}>{ label(mark) }</button> }
    };
    let marks = DepositMark::open_to(record, desk.context());
    if marks.is_empty() && booking.deposit.is_none() {
        return Html::default();
    }
    let name = wording::deposit::name(booking);
    let heading =
        wording::deposit::in_words(booking).map_or_else(|| t!("Deposit: none").into(), |state| labelled(name, &state));
    let deadline = booking.payment_deadline().map(|deadline| match booking.paid_change() {
        Some(change) => t!(
            "The guest asks for {party} on {date} at {start}, and has until {time} to pay for that.",
            party = people(change.guests),
            date = change.date.short(),
            start = change.time,
            time = desk.clock(deadline)
        ),
        None => {
            let (date, time) = desk.zone().local(deadline);
            t!("It lapses at {time} on {date} unless it is paid.", time, date = date.long())
        }
    });
    let flags = wording::deposit::flags(booking, desk.now);
    html! {
        <section class="deposit-panel" aria-label={name}>
            <h3 id="deposit" tabindex="-1" aria-live="polite">{ heading }</h3>
            if let Some(deadline) = deadline { <p>{ deadline }</p> }
            if !flags.is_empty() { <p class="deposit-flag">{ Icon::ALERT.view() }{ and_list(&flags) }</p> }
            if let Some(deposit) = &booking.deposit { { payments(deposit) } }
            if let Some(error) = &*trouble { { notice(Tone::Trouble, failed_write(error, &desk.venue.restaurant)) } }
            <div class="actions">{ for marks.into_iter().map(button) }</div>
            <refund::Refund desk={desk.clone()} booking={booking.clone()} />
            { ways_to_ask(desk, booking) }
        </section>
    }
}

fn label(mark: DepositMark) -> &'static str {
    match mark {
        DepositMark::Paid => t!("Mark paid"),
        DepositMark::Refunded => t!("Mark refunded"),
        DepositMark::Kept => t!(context = "a deposit, for the restaurant", "Keep it"),
        DepositMark::Waived => t!(context = "a deposit", "Waive"),
        DepositMark::ToRefund => t!("Mark to refund"),
        DepositMark::Due => t!("Mark due"),
        DepositMark::Undo => t!("Undo"),
    }
}

/// The provider's own names for them, by which the host finds one to refund.
fn payments(deposit: &Deposit) -> Html {
    let line = |payment: &Payment| {
        let show = |amount| payment.show(amount, &deposit.pricing);
        let amount = show(payment.amount);
        let came = match payment.id.is_empty() {
            true => t!("{amount} noted by hand", amount),
            false => t!("{amount} through Stripe", amount),
        };
        let refunded = (payment.refunded.0 > 0).then(|| t!("{amount} refunded", amount = show(payment.refunded)));
        let kept = (payment.kept.0 > 0).then(|| t!("{amount} kept", amount = show(payment.kept)));
        let dispute = payment.dispute.map(|dispute| match dispute.state {
            DisputeState::Open => t!(context = "a payment", "disputed").into(),
            DisputeState::Lost => t!("dispute lost").into(),
            DisputeState::Won => t!("dispute won").into(),
        });
        let facts: Vec<String> = [came].into_iter().chain(refunded).chain(kept).chain(dispute).collect();
        html! { <li>{ facts.join(", ") }{ " " }<small>{ payment.intent.as_ref().unwrap_or(&payment.id) }</small></li> }
    };
    html! { if !deposit.payments.is_empty() { <ul class="payments">{ for deposit.payments.iter().map(line) }</ul> } }
}

fn ways_to_ask(desk: &Desk, booking: &Booking) -> Html {
    let page = Some(location::full_link(&exchange::message::short_page_of(booking)));
    let message = desk.for_guest(booking).apply(|| Message::asking_for_deposit(booking, &desk.venue.restaurant, page));
    let Some(message) = message else { return Html::default() };
    let by_email =
        message.by_email(&booking.contact.email).map(|href| link("button", Icon::MAIL, t!("Ask by email"), href));
    let by_text =
        text_link(&message, &booking.contact.phone).map(|href| link("button", Icon::SPEECH, t!("Ask by text"), href));
    html! { <div class="actions">{ for by_email.into_iter().chain(by_text) }</div> }
}
