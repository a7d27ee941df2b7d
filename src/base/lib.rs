//! What every other crate may use: text, language, time, money, phone numbers, and the envelope of stored JSON.

pub mod json;
pub mod language;
pub mod money;
pub mod phone;
pub mod text;
pub mod time;
pub mod versioned;
