//! The small pieces that pages are made of. They need no browser, so a native program can write them as text.

mod button;
mod choices;
mod fact;
mod icon;
mod language;
mod notice;
mod question;
mod sentence;
mod shared;
mod text;

pub use button::{button, link, tool_button};
pub use choices::{allergen_chips, check_chip, choices, typed};
pub use fact::{fact, fact_with};
pub use icon::Icon;
pub use language::{language_options, own_words, with_languages};
pub use notice::{Tone, cannot_open, file_problems, not_in_a_frame, notice, phone_link, pictures_missing, waiting};
pub use question::QuestionField;
pub use sentence::sentence;
pub use shared::Shared;
pub use text::to_text;
