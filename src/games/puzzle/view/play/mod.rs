//! Playing one level.

mod advice;
mod celebration;
mod controls;
mod field;
mod onward;
mod session;
mod sounds;

use kit::platform::audio::Speaker;
use kit::platform::input::Cover;
use kit::ui::{SoundControl, TopBar, shortcuts, use_fresh_press};
use web::platform::location;
use web::ui::{Icon, ShareButton, Shared, button};
use yew::prelude::*;

use super::open::OpenToPlay;
use super::route::Route;
use crate::rules::{Game, Level};
use advice::{Par, use_advice};
use celebration::Celebration;
use field::Field;
use session::{Action, Session};

pub use onward::Onward;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// It must not change. Key the component to show another level.
    pub level: Level,
    /// Without it, the solver is asked.
    #[prop_or_default]
    pub par: Option<usize>,
    pub onward: Onward,
    /// Called with the number of moves.
    #[prop_or_default]
    pub on_win: Callback<usize>,
}

#[component]
pub fn Play(Props { title, level, par, onward, on_win }: &Props) -> Html {
    let session = use_reducer(|| Session::new(level.clone()));
    let speaker = (*use_state(|| Shared::new(Speaker::default()))).clone();
    let advice = use_advice(level, *par, &session);
    let dispatcher = session.dispatcher();
    let hint = advice.next_move();
    let game = &session.game;
    let retry = advice.retry.clone();
    let act = Callback::from(move |action| {
        if matches!(action, Action::AskForHint) {
            retry.emit(());
        }
        dispatcher.dispatch(action);
    });
    use_fresh_press(game.is_won(), Cover::Spot);
    let (back, on_design) = ways_out(level, onward);
    controls::use_play_keys(act.clone(), on_design.clone());
    use_effect_with(hint, {
        let act = act.clone();
        move |hint| hint.iter().for_each(|hint| act.emit(Action::ShowHint(hint.from)))
    });
    use_effect_with(session.beat, {
        let session = session.clone();
        let speaker = speaker.clone();
        let on_win = on_win.clone();
        move |_| {
            session.news.into_iter().for_each(|news| speaker.play(&sounds::of(news, session.game.is_won())));
            if session.game.is_won() {
                on_win.emit(session.game.moves());
            }
        }
    });
    let par = if let Some(Par::Known(par)) = advice.par { Some(par) } else { None };
    html! {
        <>
            <TopBar {title} {back}>{ button("button", Icon::EDIT, "Design", on_design.reform(drop)) }</TopBar>
            <div class="playing">
                { counters(game, advice.par) }
                <div class="stage">
                    <Field level={level.clone()} session={session.clone()} {hint} />
                    if game.is_won() {
                        <Celebration
                            moves={game.moves()}
                            {par}
                            onward={onward.clone()}
                            on_again={act.reform(|_| Action::Restart)}
                        />
                    }
                </div>
                { controls::view(hint.map(|hint| hint.direction), &session, &act) }
                { advice.view(&session, &act) }
                { extras(level.clone(), speaker) }
            </div>
        </>
    }
}

/// Where the back button leads, and what the key for designing does.
fn ways_out(level: &Level, onward: &Onward) -> (Option<(String, &'static str)>, Callback<()>) {
    if let Onward::Designer(back) = onward {
        return (None, back.clone());
    }
    let designer = Route::Design(Some(level.clone())).hash();
    (Some((Route::Levels.hash(), "All levels")), Callback::from(move |()| location::go(&designer)))
}

fn counters(game: &Game, par: Option<Par>) -> Html {
    let par = match par {
        None => "…".into(),
        Some(Par::Known(par)) => par.to_string(),
        Some(Par::Impossible) => "none".into(),
        Some(Par::Unknown) => "?".into(),
    };
    html! {
        <dl class="counters">
            <div><dt>{ "Moves" }</dt><dd>{ game.moves() }</dd></div>
            <div><dt>{ "Boxes left" }</dt><dd>{ game.boxes_left() }</dd></div>
            <div><dt>{ "Par" }</dt><dd>{ par }</dd></div>
        </dl>
    }
}

fn extras(level: Level, speaker: Shared<Speaker>) -> Html {
    html! {
        <div class="extras">
            { shortcuts(controls::KEYS) }
            <OpenToPlay />
            <ShareButton hash={move |()| Route::Shared(level.clone()).hash()} />
            <SoundControl {speaker} />
        </div>
    }
}
