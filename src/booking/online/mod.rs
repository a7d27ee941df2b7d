//! What a guest can do to a booking, and the rules that bind only guests.

pub(crate) mod admission;
pub(crate) mod attempt;
pub(crate) mod command;
pub(crate) mod proof;
pub(crate) mod reminder;
pub(crate) mod request;
pub(crate) mod visitor;
