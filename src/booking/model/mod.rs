//! A booking as it is stored, with its history, and the reasons for refusing a change to it.

pub(crate) mod answer;
pub(crate) mod any_table;
pub(crate) mod booking;
pub(crate) mod consent;
pub(crate) mod contact;
pub(crate) mod daytime;
pub(crate) mod deposit;
pub(crate) mod diner;
pub(crate) mod fallback;
pub(crate) mod field;
pub(crate) mod history;
pub(crate) mod id;
pub(crate) mod name;
pub(crate) mod news;
pub(crate) mod occupancy;
pub(crate) mod part;
pub(crate) mod payment;
pub(crate) mod pending;
pub(crate) mod reference;
pub(crate) mod refund;
pub(crate) mod refusal;
pub(crate) mod status;
pub(crate) mod wait;
