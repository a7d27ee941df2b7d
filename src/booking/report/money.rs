//! The money that some bookings have brought in.

use std::iter::Sum;

use base::money::{Cents, Pricing};
use base::time::Date;

use crate::Booking;
use crate::deposit::Payment;

/// Each cent that was taken is in just one of the other three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    /// All that was paid.
    pub taken: Cents,
    /// What has gone back, by a refund or a lost dispute.
    pub refunded: Cents,
    /// What the house has decided to keep, though the booking did not need it.
    pub kept: Cents,
    /// The rest, which pays for the bookings or waits for the host.
    pub held: Cents,
}

/// The takings of one day's event, or of the rest of that day.
#[derive(Clone, Debug, PartialEq)]
pub struct DayTakings {
    /// The day of the sittings.
    pub date: Date,
    /// The event's name, or nothing for the day's other bookings.
    pub event: String,
    /// The sums.
    pub takings: Takings,
}

impl Takings {
    /// Those of one payment, in its own currency.
    pub fn of_payment(&Payment { amount, refunded, kept, .. }: &Payment) -> Self {
        Self { taken: amount, refunded, kept, held: amount.less(refunded).less(kept) }
    }

    /// Those of some bookings, in one currency.
    pub fn of<'a>(bookings: impl IntoIterator<Item = &'a Booking>, pricing: &Pricing) -> Self {
        let payments = bookings.into_iter().flat_map(|booking| &booking.deposit).flat_map(|deposit| &deposit.payments);
        payments.filter(|payment| payment.is_in(pricing)).map(Self::of_payment).sum()
    }

    /// By day and event, in order. A day on which no one has paid has no row.
    pub fn by_day(bookings: &[Booking], pricing: &Pricing) -> Vec<DayTakings> {
        let mut paid: Vec<_> = bookings.iter().filter(|own| Self::of([*own], pricing).taken.0 > 0).collect();
        paid.sort_by_key(|own| (own.sitting.date, &own.event));
        let groups = paid.chunk_by(|one, next| (one.sitting.date, &one.event) == (next.sitting.date, &next.event));
        let row = |group: &[&Booking]| DayTakings {
            date: group[0].sitting.date,
            event: group[0].event_name.clone(),
            takings: Self::of(group.iter().copied(), pricing),
        };
        groups.map(row).collect()
    }
}

impl Sum for Takings {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        let add = |one: Cents, other| [one, other].into_iter().sum();
        all.fold(Self::default(), |sum, one| Self {
            taken: add(sum.taken, one.taken),
            refunded: add(sum.refunded, one.refunded),
            kept: add(sum.kept, one.kept),
            held: add(sum.held, one.held),
        })
    }
}
