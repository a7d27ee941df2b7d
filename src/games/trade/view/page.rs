//! `#/trade`: joins a world, and shows the title card or the game. `?world=ID` is a world with friends.

use std::rc::Rc;

use base::text::Problems;
use kit::platform::input::Cover;
use kit::ui::{use_back, use_fresh_press};
use web::platform::{location, page};
use web::ui::{Loading, button, cannot_open, file_problems, setter, use_loaded, use_location, waiting};
use yew::prelude::*;

use super::files::{self, Files};
use super::friends::{Service, place_of};
use super::game::Game;
use super::invitation::{Invitation, PlayWithFriends};
use super::lobby::Lobby;
use super::notices;
use super::parts::FRIENDS;
use super::seat::Live;
use super::session::Session;

const NO_SERVICE: &str = "This link is for playing with friends, which this site does not offer.";

/// The game.
#[component]
pub fn Page() -> Html {
    let world = use_location().get("world").map(|id| AttrValue::from(id.to_owned()));
    let is_inviting = use_state(|| false);
    use_fresh_press((world.clone(), *is_inviting), Cover::Spot);
    let invite = setter(&is_inviting);
    let on_made = invite.reform(|world: String| {
        location::go(&place_of(&world));
        true
    });
    let key = world.as_deref().map(place_of).unwrap_or_default();
    html! {
        <div class="trade page stack">
            <><Visit {key} world={world.clone()} {on_made} on_invite={invite.reform(|()| true)} /></>
            if let Some(world) = world.filter(|_| *is_inviting) {
                <Invitation {world} on_close={invite.reform(|()| false)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct VisitProps {
    world: Option<AttrValue>,
    on_made: Callback<String>,
    on_invite: Callback<()>,
}

/// Key this by the world: it joins once, when it is created.
#[component]
fn Visit(props: &VisitProps) -> Html {
    let redraw = use_force_update();
    let is_adding = use_state(|| false);
    let world = props.world.clone();
    let session = use_loaded((), |()| join(world, Callback::from(move |()| redraw.force_update())));
    let joined = match &*session {
        Loading::Done(Ok(session)) => Some(session),
        _ => None,
    };
    let is_playing = joined.is_some_and(|session| session.active(&session.world()).is_some());
    use_fresh_press((is_playing, *is_adding), Cover::Spot);
    use_back(is_adding.then(|| setter(&is_adding).reform(|()| false)));
    match &*session {
        Loading::Waiting => waiting("Opening the stall…"),
        Loading::Done(Err(trouble)) => trouble.clone(),
        Loading::Done(Ok(session)) => notices::ended(session).unwrap_or_else(|| screen(session, &is_adding, props)),
    }
}

/// The error is the screen that says why not.
async fn join(world: Option<AttrValue>, redraw: Callback<()>) -> Result<Rc<Session>, Html> {
    let retry = Callback::from(|_| page::reload());
    let Some(world) = world else {
        let explain = |problems| cannot_open("Trading Post", file_problems(files::WORLD, &problems), retry.clone());
        let started = Session::start(Files::fetch().await.map_err(explain)?, redraw).await;
        return started.map_err(|why| explain(Problems::whole_file(why.to_string())));
    };
    let joined = match Service::find() {
        Some(service) => Session::with_friends(&service, &world, redraw).await.map_err(|why| why.to_string()),
        None => Err(NO_SERVICE.into()),
    };
    joined.map_err(|why| notices::shut_out(why, "Try again", retry))
}

fn screen(session: &Rc<Session>, is_adding: &UseStateHandle<bool>, props: &VisitProps) -> Html {
    let live = Live(Rc::clone(session));
    let set_adding = |to| setter(is_adding).reform(move |()| to);
    let on_invite = props.world.is_some().then(|| props.on_invite.clone());
    html! {
        <>
            <>{ notices::view(session) }</>
            if let Some(me) = session.active(&session.world()).filter(|_| !**is_adding) {
                <Game session={live} {me} on_add_player={set_adding(true)} {on_invite} />
            } else {
                <Lobby session={live} on_done={set_adding(false)}>
                    if let Some(on_invite) = on_invite {
                        { button("button", FRIENDS, "Invite friends", on_invite.reform(drop)) }
                    } else if let Some(service) = Service::find() {
                        <PlayWithFriends {service} on_made={&props.on_made} />
                    }
                </Lobby>
            }
        </>
    }
}
