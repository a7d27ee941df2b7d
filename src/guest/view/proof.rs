//! What the link in a request's mail proves. This tab keeps it, since a change leads back by an address without it.

use base::versioned::Versioned;
use booking::{Booking, BookingId};
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;
use web::ui::use_location;
use yew::prelude::*;

#[derive(Serialize, Deserialize)]
struct Kept {
    proof: String,
    /// The address that it was mailed to. Another address has another proof.
    email: String,
}

impl Versioned for Kept {
    const VERSION: u32 = 1;
}

fn slot(id: &BookingId) -> Slot<Kept> {
    Slot::for_this_tab(&format!("proof/{id}"))
}

/// The proof in the page's address, or else the one that this tab came by.
#[hook]
pub fn use_proof(request: &Booking) -> Option<String> {
    let linked = use_location().get("proof").map(String::from);
    let email = request.contact.email.to_lowercase();
    use_effect_with((request.id.clone(), linked.clone()), {
        let email = email.clone();
        move |(id, linked)| {
            if let Some(proof) = linked.clone() {
                let _ = slot(id).save(&Kept { proof, email });
            }
        }
    });
    linked.or_else(|| slot(&request.id).load().ok()?.filter(|kept| kept.email == email).map(|kept| kept.proof))
}
