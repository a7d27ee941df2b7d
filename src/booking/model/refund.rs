//! Money that goes back through Stripe.

use base::money::Cents;
use base::time::Instant;
use serde::{Deserialize, Serialize};

/// One refund of a payment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Refund {
    /// What tells it from the payment's other refunds, if this book asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// Stripe's id for it, once that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// How much.
    pub amount: Cents,
    /// How far it has come.
    pub state: RefundState,
    /// When the book asked for it, or first heard of it.
    pub since: Instant,
}

/// How far a refund has come. It only moves down this list, so news may arrive in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum RefundState {
    /// Stripe has yet to answer.
    Asked,
    /// Stripe has taken the money from the house, to send it back.
    Made,
    /// Stripe refused it, or could not deliver it. The house has the money.
    Failed,
}

/// A payment that the payer's bank has called into question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Dispute {
    /// How much of the payment.
    pub amount: Cents,
    /// How it stands.
    pub state: DisputeState,
}

/// How a dispute stands. It only moves down this list: Stripe may still turn a lost one into a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum DisputeState {
    /// The owner has to answer it at Stripe, or the bank has yet to decide.
    Open,
    /// The money has gone back to the payer.
    Lost,
    /// The house has the money.
    Won,
}

/// What Stripe says has become of a payment. Hearing any of it twice, or out of order, comes to the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PaymentNews {
    /// One refund was made, or has failed.
    Refund {
        /// The book's number for it, if the book asked for it.
        number: Option<u32>,
        /// Stripe's id, unless it refused to make one.
        id: Option<String>,
        /// How much.
        amount: Cents,
        /// Stripe's code for why it failed, if it did.
        failure: Option<String>,
    },
    /// So much has been refunded in all.
    RefundedInAll(Cents),
    /// It is disputed, or no longer is.
    Dispute(Dispute),
}

impl base::versioned::Versioned for PaymentNews {
    const VERSION: u32 = 1;
}
