//! What waits on money that has not come yet.

use base::money::Cents;
use base::time::{ClockTime, Date, Instant};
use restaurant::TableNumber;
use serde::{Deserialize, Serialize};

use super::any_table::AnyTable;

/// A page at Stripe for just what is due: a Checkout Session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PaymentPage {
    /// The revision of the booking that asked for it. It tells this page from the booking's others.
    pub number: u32,
    /// What it asks for.
    pub amount: Cents,
    /// When it was asked for.
    pub asked: Instant,
    /// The session's id, once Stripe has made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
}

/// A payment that takes days to arrive, such as a bank debit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Debit {
    /// The id of its session, which the payment will have.
    pub id: String,
    /// What is on its way.
    pub amount: Cents,
    /// Whether the bank has refused it.
    pub has_failed: bool,
}

/// Seating that costs more than a booking has paid. The booking stays as it is until the rest has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PaidChange {
    /// The day.
    pub date: Date,
    /// The start.
    pub time: ClockTime,
    /// The party's size.
    pub guests: u32,
    /// The tables, if the guest picked them.
    pub tables: Vec<TableNumber>,
    /// Otherwise, where the house may choose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub any_table: Option<AnyTable>,
    /// The id of the event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// What the booking would then cost in all.
    pub amount: Cents,
}
