//! Saving a form over a connection that may drop any reply.
//!
//! An attempt that got no answer is settled before any other is made, and what was typed since becomes a change to it.
//! Nothing here knows the browser, so the tests run it natively.

mod checkout;
mod holding;
mod host;
mod joining;

pub use checkout::{Checkout, Effect, Input, Progress};
pub use holding::{HoldCall, HoldState, Holding};
pub use host::{Editing, NotSaved};
pub use joining::Joining;
