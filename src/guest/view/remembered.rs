//! The details that a guest has asked this device to keep.

use base::versioned::Versioned;
use booking::Contact;
use restaurant::Allergen;
use serde::{Deserialize, Serialize};
use web::platform::storage::{Slot, StorageError};

use crate::state::Draft;

#[derive(Serialize, Deserialize)]
struct Details {
    contact: Contact,
    avoids: Option<Vec<Allergen>>,
}

impl Versioned for Details {
    const VERSION: u32 = 1;
}

fn slot() -> Slot<Details> {
    Slot::lasting("guest-details")
}

/// Fills in the details of a draft that names no one yet, and the allergies of one that is the same guest's and has not
/// said. It says whether any details are kept.
pub fn fill_in(draft: &mut Draft) -> bool {
    let Ok(Some(Details { contact, avoids })) = slot().load() else { return false };
    if draft.contact == Contact::default() {
        draft.contact = contact.clone();
    }
    if draft.contact.name.trim() == contact.name.trim() {
        draft.avoids = draft.avoids.take().or(avoids);
    }
    true
}

/// The notes belong to one booking, and are left out.
pub fn keep(draft: &Draft) -> Result<(), StorageError> {
    let contact = Contact { notes: String::new(), ..draft.contact.clone() };
    slot().save(&Details { contact, avoids: draft.avoids.clone() })
}

/// Adds to the kept allergies any that the same guest has given in a change.
pub fn add_allergies(draft: &Draft) -> Result<(), StorageError> {
    let Some(mut details) = slot().load()?.filter(|own| own.contact.name.trim() == draft.contact.name.trim()) else {
        return Ok(());
    };
    draft.avoids.iter().flatten().for_each(|allergen| allergen.add_to(details.avoids.get_or_insert_default()));
    slot().save(&details)
}

pub fn forget() -> Result<(), StorageError> {
    slot().clear()
}
