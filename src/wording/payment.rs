//! Paying to confirm, and refunds: what a guest is told of deadlines and terms.

use base::language::said;
use base::t;
use base::text::people;
use base::time::{Instant, Zone};
use booking::deposit::Deposit;
use booking::{Booking, Status};
use restaurant::Restaurant;

/// By when a booking, or its change, must be paid, if it waits for that.
pub fn deadline(booking: &Booking, zone: &Zone) -> Option<String> {
    let (date, time) = zone.local(booking.payment_deadline()?);
    let (amount, date) = (booking.deposit.as_ref()?.pricing.show(booking.due().unwrap_or_default()), date.long());
    Some(match booking.paid_change() {
        None => {
            t!("Your table is held until {time} on {date}. Unless it is paid by then, the booking lapses.", time, date)
        }
        Some(change) => t!(
            "To change this booking to {party} on {day} at {start}, pay {amount} by {time} on {date}. Until then it stays as it is. If the seats have gone meanwhile, you get that money back.",
            party = people(change.guests),
            day = change.date.long(),
            start = change.time,
            amount,
            time,
            date
        ),
    })
}

/// Until when cancelling a sitting with this start is refunded, if the terms say.
pub fn refund_terms(deposit: &Deposit, start: Instant, zone: &Zone, now: Instant) -> Option<String> {
    let deadline = deposit.refund_deadline(start)?;
    let (date, time) = zone.local(deadline);
    Some(match now <= deadline {
        true => t!(
            "If you cancel by {time} on {date}, you get it all back. After that, the restaurant decides.",
            time,
            date = date.long()
        ),
        false => t!("The time for an automatic refund has passed. If you cancel, the restaurant decides.").into(),
    })
}

/// The same for a booking that still stands, and has paid or is to.
pub fn refund_terms_of(booking: &Booking, zone: &Zone, now: Instant) -> Option<String> {
    let stands = matches!(booking.status, Status::Confirmed | Status::AwaitingPayment) && booking.is_open(now);
    let deposit =
        booking.deposit.as_ref().filter(|deposit| stands && (deposit.in_hand().0 > 0 || booking.due().is_some()))?;
    refund_terms(deposit, booking.sitting.span.start, zone, now)
}

/// What Stripe's page calls the payment, and the line under that.
pub fn for_stripe(booking: &Booking, restaurant: &Restaurant) -> (String, String) {
    let title = match &booking.deposit {
        _ if booking.event.is_some() => said(&booking.event_name),
        Some(deposit) if deposit.is_price => said(&booking.area_name),
        _ => t!("Deposit").into(),
    };
    let Booking { sitting, guests, reference, .. } = booking;
    let change = booking.paid_change();
    let (date, time, guests) =
        change.map_or((sitting.date, sitting.time, *guests), |own| (own.date, own.time, own.guests));
    let description = [people(guests), date.long(), time.shown(), reference.to_string()].join(", ");
    (format!("{title} · {}", restaurant.name.text), description)
}
