//! The pictures in `static/images/swingy`. Each is decoration, with its words beside it.

use yew::prelude::*;

use crate::rules::{Artifact, Named, Slot};

pub fn picture(name: &str) -> Html {
    html! { <img src={format!("static/images/swingy/{name}.svg")} alt="" draggable="false" /> }
}

/// A class or a species.
pub fn portrait(who: impl Named) -> Html {
    picture(who.name())
}

pub fn artifact(artifact: Artifact) -> Html {
    picture(&format!("{}-{}", artifact.slot.name(), artifact.grade()))
}

/// The stat that a slot raises.
pub fn stat(slot: Slot) -> Html {
    picture(match slot {
        Slot::Weapon => "attack",
        Slot::Armour => "defence",
        Slot::Helm => "heart",
    })
}
