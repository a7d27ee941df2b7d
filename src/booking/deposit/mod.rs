//! Asking for deposits and prices, taking payments, sending money back, and flagging what needs the host.
//!
//! ```text
//! Book → AwaitingPayment → Pay → Confirmed
//!               └→ LapseUnpaid → Lapsed → Pay → Confirmed if there is room, and otherwise refunded
//! ```

mod asking;
mod calls;
mod flags;
mod following;
mod gate;
mod link;
mod marking;
mod page;
mod payment;
mod refunding;
mod stripe_news;
mod till;

pub use crate::model::deposit::{Deposit, DepositState};
pub use crate::model::payment::{Payment, StrayPayment};
pub use crate::model::pending::{Debit, PaidChange, PaymentPage};
pub use crate::model::refund::{Dispute, DisputeState, PaymentNews, Refund, RefundState};
pub use asking::asked_of;
pub(crate) use asking::with_deposit;
pub use calls::StripeCall;
pub use flags::{Flag, flags, has_spare_money, is_open};
pub(crate) use following::{with_earlier_deadline, with_payment, with_refund_by_terms, without_outdated_change};
pub use gate::LapseUnpaid;
pub(crate) use gate::held_for_payment;
pub use link::{link_for_message, payment_link};
pub use marking::{DepositMark, MarkDeposit};
pub use page::{AskToPay, PageAnswer};
pub use payment::{DropTestPayments, Pay};
pub(crate) use payment::{keep_payments_of, paid_for_sitting};
pub use refunding::AskRefund;
pub(crate) use refunding::refunded_in_full;
pub use stripe_news::{HearOfDebit, HearOfPayment};
pub use till::Till;
