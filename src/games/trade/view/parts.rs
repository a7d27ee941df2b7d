//! The small pictures that every panel uses.

use web::ui::Icon;
use yew::prelude::*;

use crate::pictures;
use crate::rules::{Kind, Player};

pub const SWAP: Icon = Icon("M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4");
pub const SORT: Icon = Icon("M4 6h16M4 12h11M4 18h6");
pub const FRIENDS: Icon = Icon("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2zm2-4v.1M14 20v.1");
pub const DOOR: Icon = Icon("M10 4H5v16h5m0-8h10m-4-4 4 4-4 4");

/// A picture from the world's file, or one of the game's own if the file names none.
pub fn image_or(address: &str, otherwise: &str) -> Html {
    let src = if address.is_empty() { pictures::address(otherwise) } else { address.to_owned() };
    html! { <img {src} alt="" draggable="false" /> }
}

pub fn picture(name: &str) -> Html {
    image_or("", name)
}

pub fn face(player: &Player) -> Html {
    image_or(&player.image, "robot")
}

pub fn item_picture(name: &str) -> Html {
    picture(pictures::of_item(name))
}

/// An item's picture and name, starred if the player is collecting it.
pub fn thing(kind: &Kind, player: &Player) -> Html {
    html! {
        <>
            { item_picture(&kind.name) }
            <span class="caption">{ &kind.name }</span>
            if player.quest.includes(&kind.name) {
                <span class="badge">{ picture("star") }</span>
            }
        </>
    }
}
