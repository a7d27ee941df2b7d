//! Why something was not done to a guest's record.

/// Why something was not done to a guest's record.
#[allow(missing_docs, reason = "each variant's sentence, in `wording`, describes it")]
#[derive(Clone, Debug, PartialEq)]
pub enum GuestRefusal {
    Unknown,
    Several,
    ChangedMeanwhile,
    BadNotes,
    NotesDoNotFit,
    UnknownAllergen(String),
    Malformed(CardDamage),
}

/// What is wrong with a card in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardDamage {
    /// Its name, phone number or email address is too long, or holds a control character.
    Details,
    /// It has no phone number or email address.
    NoContact,
    /// Its id is not one that the book gives.
    Id,
    /// Its notes are too long, or hold a control character.
    Notes,
    /// The time of its last sitting is out of range.
    LastSitting,
}
