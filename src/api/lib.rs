//! The shared book's HTTP API: the shapes on the wire, and a client that is a store.

mod client;
pub mod wire;

pub use client::{Client, LONG_TIMEOUT_SECONDS, Method, Outgoing, Transport, Unanswered};
