//! `<deposit>`, and an event's price: what a party pays ahead, and on what terms.

use base::money::{Cents, Pricing};
use base::t;
use base::text::xml::Element;
use base::text::xml::value::{number, one_of};
use base::time::ClockTime;

const KINDS: &[(&str, bool)] = &[("deposit", false), ("prepayment", true)];

/// Who pays how much, where, and by when.
#[derive(Clone, Debug, PartialEq)]
pub struct Deposit {
    /// The smallest party that pays.
    pub from_guests: u32,
    /// The amount for each guest.
    pub per_guest: Cents,
    /// Where it is paid. `{reference}` stands for the booking's, and `{amount}` for what is due.
    pub link: Option<String>,
    /// Whether it is the price of the meal, and is worded so.
    pub is_price: bool,
    /// How long a guest's table is held for the payment. Without it, a booking is confirmed unpaid.
    pub pay_minutes: Option<u32>,
    /// A guest who cancels at least this long before the start is refunded. Otherwise the host decides.
    pub refund_minutes: Option<u32>,
}

impl Deposit {
    /// What a party pays.
    pub fn for_party(&self, guests: u32) -> Cents {
        self.per_guest.times(if guests < self.from_guests { 0 } else { guests })
    }

    /// The `<deposit>` in an element.
    pub(super) fn read_in(parent: &mut Element<'_>, pricing: &Pricing) -> Option<Self> {
        let mut deposit = parent.child("deposit")?;
        let from_guests = deposit.optional("from-guests", number(1..=999)).unwrap_or(1);
        let link = deposit.optional("link", link);
        let is_price = deposit.optional("kind", one_of(KINDS)).unwrap_or(false);
        let (pay_minutes, refund_minutes) = read_deadlines(&mut deposit);
        let per_guest = deposit.required("per-guest", |text: &str| pricing.read(text))?;
        Some(Self { from_guests, per_guest, link, is_price, pay_minutes, refund_minutes })
    }

    /// An event's price, unless it is free.
    pub(super) fn read_price(event: &mut Element<'_>, pricing: &Pricing) -> Option<Self> {
        let link = event.optional("link", link);
        let (pay_minutes, refund_minutes) = read_deadlines(event);
        let per_guest = event.optional("price", |text: &str| pricing.read(text)).filter(|price| price.0 > 0)?;
        Some(Self { from_guests: 1, per_guest, link, is_price: true, pay_minutes, refund_minutes })
    }
}

fn read_deadlines(element: &mut Element<'_>) -> (Option<u32>, Option<u32>) {
    (
        element.optional("pay-minutes", number(1..=ClockTime::DAY)),
        element.optional("refund-until-minutes", number(0..=365 * ClockTime::DAY)),
    )
}

/// A page on the web or on this site. No other scheme, such as `javascript:`, may reach a link.
pub fn link(address: &str) -> Result<String, String> {
    if address.starts_with("https://") || address.starts_with("http://") || !address.contains(':') {
        Ok(address.into())
    } else {
        Err(t!("an address like https://example.com/page").into())
    }
}
