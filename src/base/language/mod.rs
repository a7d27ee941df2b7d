//! The reader's language: messages, and the forms of dates, times, lists and money.
//!
//! Whoever words something for a reader puts their [`Locale`] in force first: a page once, and the service for each
//! request and each message. Until then it is English, in British forms.

#[cfg(target_arch = "wasm32")]
#[path = "cldr/browser.rs"]
mod cldr;
#[cfg(not(target_arch = "wasm32"))]
#[path = "cldr/icu.rs"]
mod cldr;
mod forms;
mod lang;
mod locale;
mod message;
mod reading;
mod style;

pub(crate) use forms::money;
pub use forms::{and_list, first_weekday, name_of, number, or_list};
pub use lang::Lang;
pub use locale::{Catalogue, Catalogues, Locale, Sayings, said, said_in_lines};
pub use message::{Phrase, Piece, Place, fill, pieces, translate, translate_for};
pub use style::Clock;
pub(crate) use style::DateStyle;
