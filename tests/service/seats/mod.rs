//! Shared tables, events and paying to confirm, against a stand-in for Stripe.

mod ledger;
mod paying;
mod sharing;
mod shop;
