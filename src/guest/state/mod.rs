//! What the guest's forms know, and how they are saved over a connection that may drop any reply.
//!
//! An attempt that got no answer is settled before any other is made, and what was typed since becomes a change to it.

mod checkout;
mod draft;
mod hold_keeper;
mod joining;
mod plain_fields;
mod vacancies;

pub use checkout::{Checkout, Effect, Input, Progress};
pub use draft::{Draft, Edit};
pub use hold_keeper::{HoldCall, HoldKeeper, HoldState};
pub use joining::Joining;
pub use plain_fields::PlainFields;
pub use vacancies::{Held, Vacancies};
