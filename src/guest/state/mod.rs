//! What the guest's forms know, and how they are saved over a connection that may drop any reply.
//!
//! An attempt that got no answer is settled before any other is made, and what was typed since becomes a change to it.

mod checkout;
mod draft;
mod holding;
mod joining;

pub use checkout::{Checkout, Effect, Input, Progress};
pub use draft::{Draft, Edit};
pub use holding::{HoldCall, HoldState, Holding};
pub use joining::Joining;
