//! How a book takes money.

/// How a book takes money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Till {
    /// It is on a device, and never learns of a payment. No booking waits for one.
    #[default]
    Absent,
    /// Guests follow the owner's link. A webhook, or the host, says that they have paid.
    ByLink,
    /// It has Stripe make a page for each payment, and send refunds.
    Stripe,
}
