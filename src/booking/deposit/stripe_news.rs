//! The commands that take in what Stripe says of a payment: refunds, disputes, and debits that are under way.

use super::{Debit, Deposit, PaymentNews, RefundState, Till};
use crate::write::invocation::Invocation;
use crate::{Action, Actor, BookingId, Change, DayBook, Decide, Refusal};

/// Takes in news of one of a booking's payments.
pub struct HearOfPayment {
    /// The id of its PaymentIntent.
    pub intent: String,
    /// All that has been heard, in any order.
    pub news: Vec<PaymentNews>,
}

impl HearOfPayment {
    fn tell(&self, deposit: &mut Deposit, news: &PaymentNews, invocation: &Invocation<'_>) {
        for payment in deposit.payments.iter_mut().filter(|payment| payment.intent.as_ref() == Some(&self.intent)) {
            let failed =
                |own: &super::Payment| own.refunds.iter().filter(|one| one.state == RefundState::Failed).count();
            let failed_before = failed(payment);
            payment.hear(news, invocation.context.now);
            if let PaymentNews::Refund { failure, .. } = news
                && failed(payment) > failed_before
            {
                deposit.refund_failure.clone_from(failure);
            }
        }
    }
}

impl Decide for HearOfPayment {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        if let Some(deposit) = &mut booking.deposit {
            for news in &self.news {
                match news {
                    PaymentNews::Dispute(_) => {
                        let could_go = deposit.refundable();
                        self.tell(deposit, news, invocation);
                        // A refund that was promised while the dispute held it up goes once that is won.
                        let freed = deposit.refundable().less(could_go).min(deposit.surplus(booking.status));
                        if deposit.returnable && invocation.till == Till::Stripe && freed.0 > 0 {
                            deposit.ask_refunds(freed, invocation.context.now);
                        }
                    }
                    _ => deposit.forgiving(booking.status, |deposit| self.tell(deposit, news, invocation)),
                }
            }
        }
        Ok(invocation.update(Action::HeardFromStripe, record, booking).into())
    }
}

/// Notes that a slow payment has begun, or has failed. One that has arrived, or has failed already, stays so.
pub struct HearOfDebit(pub Debit);

impl Decide for HearOfDebit {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let Self(debit) = self;
        let mut booking = record.booking.clone();
        if let Some(deposit) = &mut booking.deposit
            && deposit.payments.iter().all(|payment| payment.id != debit.id)
        {
            match deposit.debits.iter_mut().find(|own| own.id == debit.id) {
                Some(own) => own.has_failed |= debit.has_failed,
                None => deposit.debits.push(debit.clone()),
            }
            deposit.page.take_if(|page| page.session.as_ref() == Some(&debit.id));
        }
        Ok(invocation.update(Action::HeardFromStripe, record, booking).into())
    }
}
