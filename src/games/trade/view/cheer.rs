//! The burst of stars when a quest is handed in.

use yew::prelude::*;

use super::parts::picture;

const STARS_IN_BURST: usize = 9;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stars: u32,
}

/// Key this by the player: it cheers for every star after those that they came with.
#[component]
pub fn Cheer(&Props { stars }: &Props) -> Html {
    let at_first = *use_memo((), |()| stars);
    let burst =
        (0..STARS_IN_BURST).map(|place| html! { <span style={format!("--place:{place}")}>{ picture("star") }</span> });
    html! {
        if stars > at_first {
            <div key={stars} class="cheer">{ for burst }</div>
        }
    }
}
