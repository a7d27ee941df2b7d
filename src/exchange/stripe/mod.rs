//! Stripe's formats, with no server: the calls to its API, and the signature and the events of its webhook.
//!
//! They follow the types of Stripe's own library, for the version of the API in [`API_VERSION`].

mod call;
mod event;
mod object;
mod signature;
mod units;

pub use call::{API_VERSION, Call, PageWords};
pub use event::Event;
pub use object::{BadEvent, PaidSession, SessionNews, read_page, read_refund};
pub use signature::{BadSignature, Signature};
