//! What Stripe sends to a webhook, read with no server: the signature in its header, and the payment in its body.

mod event;
mod signature;

pub use event::{BadEvent, PaidSession};
pub use signature::{BadSignature, Signature};
