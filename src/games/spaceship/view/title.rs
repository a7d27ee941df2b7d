//! The title card: the controls, the choice of length, the volume and Start.

use kit::platform::audio::Speaker;
use kit::platform::input::{Key, on_key};
use kit::ui::{Control, SoundControl, TitleCard};
use web::ui::{Icon, Shared, button};
use yew::prelude::*;

use super::art::picture;
use super::controls::on_gamepad_start;
use super::record_book::RecordBook;
use crate::rules::Length;

const CONTROLS: &[Control] = &[
    Control { keys: &["Left", "Up", "Down", "Right"], picture: "static/images/spaceship/how-to-fly.svg", does: "Fly" },
    Control { keys: &["Space"], picture: "static/images/spaceship/how-to-shoot.svg", does: "Shoot" },
    Control { keys: &["Tap"], picture: "static/images/spaceship/how-to-touch.svg", does: "Both" },
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub speaker: Shared<Speaker>,
    pub book: RecordBook,
    pub on_choose: Callback<Length>,
    pub on_start: Callback<()>,
    /// Goes back to a game that was left before its end.
    pub on_resume: Option<Callback<()>>,
}

#[component]
pub fn Title(Props { speaker, book, on_choose, on_start, on_resume }: &Props) -> Html {
    use_effect_with(on_resume.clone().unwrap_or_else(|| on_start.clone()), |on_go| {
        let by_key = on_go.clone();
        let space = on_key(move |key, _| (key == Key::Space).then(|| by_key.emit(())).is_some());
        let listeners = (space, on_gamepad_start(on_go.clone()));
        move || drop(listeners)
    });
    let choice = |length: Length| {
        html! {
            <label class="choice">
                <input type="radio" name="length" checked={length == book.records().length}
                    onchange={on_choose.reform(move |_| length)} />
                <strong>{ length.minutes() }</strong>{ " " }<small>{ length.unit() }</small>
                if let Some(best) = book.records().trophy(length) {
                    <small class="best">
                        { picture("trophy") }<span class="visually-hidden">{ ", best " }</span>{ best }
                    </small>
                }
            </label>
        }
    };
    html! {
        <div class="spaceship page">
            <TitleCard game="spaceship" title="Spaceship" controls={CONTROLS}
                aim="Help Kiwi pop the bubbles. Don’t let them bump the ship!">
                <fieldset>
                    <legend>{ "How long?" }</legend>
                    <div class="lengths">{ for Length::ALL.map(choice) }</div>
                </fieldset>
                <div class="launch">
                    if let Some(on_resume) = on_resume {
                        { button("button primary big", Icon::PLAY, "Keep playing", on_resume.reform(drop)) }
                        { button("button big", Icon::RESTART, "Start", on_start.reform(drop)) }
                    } else {
                        { button("button primary big", Icon::PLAY, "Start", on_start.reform(drop)) }
                    }
                    <SoundControl {speaker} />
                </div>
                <small class="quiet">{ "W, A, S, D and gamepads work too. P pauses." }</small>
                { book.warning() }
            </TitleCard>
        </div>
    }
}
