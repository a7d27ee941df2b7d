//! What a write asks of Stripe. A store queues these with the write itself, as it does mail.

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

use super::{PaymentPage, RefundState};
use crate::{Booking, Write, WriteKind};

/// One call to Stripe about a booking. Each is safe to make again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StripeCall {
    /// Make the page with this number.
    OpenPage(u32),
    /// End the session with this id, so that no more money comes through it.
    ClosePage(String),
    /// Make one refund of a payment.
    Refund {
        /// The payment's id.
        payment: String,
        /// The refund's number.
        number: u32,
    },
}

impl Versioned for StripeCall {
    const VERSION: u32 = 1;
}

impl StripeCall {
    /// The calls that a write owes, and that were not owed before it.
    pub fn owed_by(write: &Write) -> Vec<Self> {
        let after = &write.record.booking;
        let before = match write.kind {
            WriteKind::Update { stored_events } => write.record.history[..stored_events].last(),
            WriteKind::Erase => write.record.history.iter().rev().nth(1),
            WriteKind::Insert => None,
        };
        let before = before.map(|event| &event.booking);
        let earlier = before.map(Self::unanswered).unwrap_or_default();
        let mut calls = Self::unanswered(after);
        calls.retain(|call| !earlier.contains(call));
        let given_up = before
            .and_then(Booking::payment_session)
            .filter(|&id| after.payment_session() != Some(id) && !has_used(after, id));
        calls.extend(given_up.map(|id| Self::ClosePage(id.into())));
        calls
    }

    fn unanswered(booking: &Booking) -> Vec<Self> {
        let mut calls: Vec<_> = page(booking)
            .filter(|page| page.session.is_none())
            .map(|page| Self::OpenPage(page.number))
            .into_iter()
            .collect();
        for payment in booking.deposit.iter().flat_map(|deposit| &deposit.payments) {
            let asked = payment.refunds.iter().filter(|refund| refund.state == RefundState::Asked);
            let numbers = asked.filter_map(|refund| refund.number);
            calls.extend(numbers.map(|number| Self::Refund { payment: payment.id.clone(), number }));
        }
        calls
    }
}

fn page(booking: &Booking) -> Option<&PaymentPage> {
    booking.deposit.as_ref()?.page.as_ref()
}

fn has_used(booking: &Booking, session: &str) -> bool {
    booking.deposit.as_ref().is_some_and(|deposit| {
        deposit.payments.iter().any(|payment| payment.id == session)
            || deposit.debits.iter().any(|debit| debit.id == session)
    })
}
