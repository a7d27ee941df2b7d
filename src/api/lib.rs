//! The shared book's HTTP API: the shapes on the wire, and a client that is a store.

mod client;
pub mod wire;

pub use client::mail::{MailFailure, MailStatus, Proof, TestMessage, TestOutcome};
pub use client::staff::{Credentials, Member, NewPassphrase, Session};
pub use client::{Client, ErrorBody, LONG_TIMEOUT_SECONDS, Method, Outgoing, Transport, unanswered};
