//! Asking for deposits, taking payments, and flagging what needs the host.

mod asking;
mod flags;
mod link;
mod marking;
mod payment;

pub use crate::model::deposit::{Deposit, DepositState};
pub use crate::model::payment::{Payment, StrayPayment};
pub use asking::asked_of;
pub(crate) use asking::with_deposit;
pub use flags::{Flag, flags, has_spare_money, is_open};
pub use link::{link_for_message, payment_link};
pub use marking::{DepositMark, MarkDeposit};
pub(crate) use payment::keep_payments_of;
pub use payment::{DropTestPayments, Pay};
