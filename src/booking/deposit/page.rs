//! A booking's page at Stripe. It asks for just what is due, and is given up as soon as that is something else.

use super::{PaymentPage, Till};
use crate::write::invocation::Invocation;
use crate::{Action, Actor, BookingId, Change, DayBook, Decide, Refusal};

/// Stripe ends a session after 24 hours. One that is this old is not handed out again.
const FRESH_MINUTES: i64 = 23 * 60;
/// Stripe answers a key with the error that it first gave, so a page that has not come by then is asked for afresh.
const PATIENCE_SECONDS: i64 = 10;

/// The guest wants to pay what is due. A page is asked for, unless there is one that will do.
pub struct AskToPay;

impl Decide for AskToPay {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        let (asked, number) = (invocation.context.now, booking.revision.saturating_add(1));
        let amount = booking.due().filter(|_| asked < booking.sitting.span.end).ok_or(Refusal::NothingToPay)?;
        let will_do = |page: &PaymentPage| match page.session {
            Some(_) => asked < page.asked.plus_minutes(FRESH_MINUTES),
            None => asked.0 < page.asked.0 + PATIENCE_SECONDS,
        };
        if let Some(deposit) = booking.deposit.as_mut().filter(|_| invocation.till == Till::Stripe)
            && !deposit.page.as_ref().is_some_and(will_do)
        {
            deposit.page = Some(PaymentPage { number, amount, asked, session: None });
            booking.payment_url = None;
        }
        Ok(invocation.update(Action::PaymentPage, record, booking).into())
    }
}

/// What came of asking Stripe for a page. It alters nothing if the booking no longer wants that one.
pub struct PageAnswer {
    /// The page's number.
    pub number: u32,
    /// The id of its session and its address, or nothing if Stripe refused to make it.
    pub made: Option<(String, String)>,
}

impl Decide for PageAnswer {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        if let Some(deposit) = &mut booking.deposit
            && let Some(page) = deposit.page.take_if(|page| page.number == self.number && page.session.is_none())
            && let Some((session, address)) = self.made.clone()
        {
            deposit.page = Some(PaymentPage { session: Some(session), ..page });
            booking.payment_url = Some(address);
        }
        Ok(invocation.update(Action::PaymentPage, record, booking).into())
    }
}
