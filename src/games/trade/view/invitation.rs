//! Asking friends in: the button that makes a world, and the world's link with its QR code.

use wasm_bindgen_futures::spawn_local;
use web::platform::location;
use web::ui::{QrCode, ShareLink, Tone, notice, tool_button};
use yew::prelude::*;

use super::friends::{Service, place_of};
use super::parts::FRIENDS;

#[derive(Properties, PartialEq)]
pub struct PlayWithFriendsProps {
    pub service: Service,
    /// Called with the new world's id.
    pub on_made: Callback<String>,
}

#[component]
pub fn PlayWithFriends(PlayWithFriendsProps { service, on_made }: &PlayWithFriendsProps) -> Html {
    let is_asking = use_state(|| false);
    let failure = use_state(|| None);
    let ask = {
        let service = service.clone();
        let on_made = on_made.clone();
        let is_asking = is_asking.clone();
        let failure = failure.setter();
        Callback::from(move |_| {
            let service = service.clone();
            let on_made = on_made.clone();
            let is_asking = is_asking.clone();
            let failure = failure.clone();
            if *is_asking {
                return;
            }
            is_asking.set(true);
            spawn_local(async move {
                failure.set(service.make_world().await.map(|world| on_made.emit(world)).err());
                is_asking.set(false);
            });
        })
    };
    html! {
        <>
            { tool_button(FRIENDS, "Play with friends", !*is_asking, ask) }
            if let Some(why) = &*failure {
                { notice(Tone::Trouble, why.clone()) }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct InvitationProps {
    pub world: AttrValue,
    pub on_close: Callback<()>,
}

#[component]
pub fn Invitation(InvitationProps { world, on_close }: &InvitationProps) -> Html {
    let hash = place_of(world);
    let code =
        use_memo(location::full_link(&hash), |link| QrCode::of(link).map(|code| code.view()).unwrap_or_default());
    html! {
        <ShareLink {hash} {on_close}>
            <div class="invitation">
                <>{ (*code).clone() }</>
                <p>{ "Point a friend's camera at this. Only people with the link can join." }</p>
            </div>
        </ShareLink>
    }
}
