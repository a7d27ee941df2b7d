//! The game as one player sees it.

use gloo::utils::document;
use kit::geometry::Compass;
use kit::platform::audio::Speaker;
use kit::platform::input::{Cover, arrow_key};
use kit::ui::{Console, SoundControl, use_fresh_press, use_keys};
use web::platform::page;
use web::ui::{Shared, setter};
use yew::prelude::*;

use super::bag::Bag;
use super::cheer::Cheer;
use super::seat::{Live, Seat};
use super::sounds::use_sounds;
use super::stories::Stories;
use super::{map, prompts, quest, scene, seats, trade_table};
use crate::rules::PlayerId;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Live,
    pub me: PlayerId,
    pub on_add_player: Callback<()>,
    /// Shows the world's link, if it has one.
    pub on_invite: Option<Callback<()>>,
}

#[component]
pub fn Game(Props { session, me, on_add_player, on_invite }: &Props) -> Html {
    let caution = use_state(|| None);
    let seat = &Seat { session: session.clone(), world: session.world(), me: *me, ask: setter(&caution).reform(Some) };
    use_effect_with((), |()| page::restart());
    // A player is told of whatever moves on their screen: an item picked up, a prompt, the next question of a sort.
    use_fresh_press((seat.me, seat.player().told, caution.is_some()), Cover::Spot);
    use_arrow_keys(seat.clone());
    let speaker = (*use_state(|| Shared::new(Speaker::default()))).clone();
    use_sounds(speaker.clone(), seat.player());
    let stories = use_mut_ref(Stories::default);
    for waiting in seat.session.seats(&seat.world) {
        stories.borrow_mut().catch_up(&seat.world[waiting]);
    }
    let transcript = stories.borrow_mut().catch_up(seat.player());
    let typist = seat.clone();
    let completer = seat.clone();
    let on_command = move |line| typist.type_in(line);
    let complete = Callback::from(move |typed: String| completer.world.completions(completer.me, &typed));
    let shortcut = |word: &'static str| html! { <button onclick={seat.tap(word)}>{ word }</button> };
    let stage = match seat.world.trade_of(seat.me).filter(|trade| trade.is_open) {
        Some(trade) => trade_table::view(seat, trade),
        None => scene::view(seat),
    };
    html! {
        <div class="table whole-screen">
            { seats::view(seat, on_add_player, on_invite.as_ref()) }
            { quest::view(seat) }
            { stage }
            { prompts::view(seat) }
            <Bag seat={seat.clone()} />
            { map::view(seat) }
            <Console {transcript} {on_command} {complete}>
                <div class="shortcuts">{ for ["look", "inventory", "online", "help"].map(shortcut) }</div>
            </Console>
            <SoundControl {speaker} />
            <><Cheer key={seat.me.0} stars={seat.player().stars} /></>
            if let Some(shown) = &*caution {
                { shown.view(setter(&caution).reform(|()| None)) }
            }
        </div>
    }
}

/// The arrow keys walk, except in the console, and in a trade, which a slip would end.
/// W, A, S and D do not, because a typed `w` means west.
#[hook]
fn use_arrow_keys(seat: Seat) {
    use_keys(move |_, event| {
        let Some(towards) = arrow_key(event) else { return false };
        let is_reading = matches!(document().query_selector(".console:focus-within"), Ok(Some(_)));
        let walks = !is_reading && seat.world.trade_of(seat.me).is_none();
        if walks && !event.repeat() {
            scene::walk(&seat, Compass::from(towards)).emit(());
        }
        walks
    });
}
