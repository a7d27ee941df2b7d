//! The reference that a guest reads out over the phone.

use std::fmt;

use restaurant::Languages;
use serde::{Deserialize, Serialize};

use crate::BookingId;

/// Short words that do not sound like one another.
const WORDS: [&str; 32] = [
    "KIWI", "TUI", "WEKA", "FERN", "MOON", "STAR", "WAVE", "SHELL", "CORAL", "PEARL", "OCEAN", "RIVER", "CLOUD",
    "LEMON", "MANGO", "OLIVE", "PEACH", "HONEY", "GINGER", "BASIL", "APPLE", "CHERRY", "ROBIN", "FALCON", "PENGUIN",
    "DOLPHIN", "ANCHOR", "COMPASS", "ISLAND", "SUNSET", "GARDEN", "CANDLE",
];

/// The radio alphabet, which is known in any country.
const WORDS_ABROAD: &str = "ALFA BRAVO CHARLIE DELTA ECHO FOXTROT GOLF HOTEL INDIA JULIETT KILO LIMA MIKE NOVEMBER OSCAR \
    PAPA QUEBEC ROMEO SIERRA TANGO UNIFORM VICTOR WHISKEY XRAY YANKEE ZULU";

/// A word and six digits, such as `KIWI-482-719`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reference(pub String);

impl Reference {
    /// The reference to try for a booking. A store counts `attempt` up until it finds one unused.
    pub fn candidate(id: &BookingId, attempt: u32) -> Self {
        Self::from_words(&WORDS, id, attempt)
    }

    /// The reference to try for a booking, in words that suit the restaurant's language.
    pub fn candidate_for(languages: &Languages, id: &BookingId, attempt: u32) -> Self {
        if languages.is_abroad() { Self::abroad(id, attempt) } else { Self::candidate(id, attempt) }
    }

    /// The reference to try in place of this one, which is in use. It has the same kind of word.
    pub fn another(&self, id: &BookingId, attempt: u32) -> Self {
        let is_abroad = WORDS_ABROAD.split(' ').any(|word| self.0.starts_with(word));
        if is_abroad { Self::abroad(id, attempt) } else { Self::candidate(id, attempt) }
    }

    fn abroad(id: &BookingId, attempt: u32) -> Self {
        Self::from_words(&WORDS_ABROAD.split(' ').collect::<Vec<_>>(), id, attempt)
    }

    fn from_words(words: &[&str], id: &BookingId, attempt: u32) -> Self {
        // FNV-1a: 25 bits of it are shown, which says nothing useful about the 128 of the id.
        let hash =
            id.0.bytes()
                .chain(attempt.to_le_bytes())
                .fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3));
        let word = words[(hash / 1_000_000 % words.len() as u64) as usize];
        let digits = hash % 1_000_000;
        Self(format!("{word}-{:03}-{:03}", digits / 1000, digits % 1000))
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
