//! The bodies of requests and answers. `docs/openapi.json` shows them to users, so a change may only add to them.

mod error;
mod forecast;
mod guest;
mod host;
mod mail;
pub mod site;
mod staff;

pub use error::ErrorBody;
pub use forecast::WeatherBody;
pub use guest::{BookingBody, RequestBody, Terms};
pub use host::{Entry, Form, HostBody, Swap};
pub use mail::{MailFailure, MailStatus, Proof, TestMessage, TestOutcome};
pub use staff::{Credentials, Member, NewPassphrase, Session};
