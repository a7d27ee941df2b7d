//! What every change of screen needs: a guard against stray presses, and a Back button that undoes it.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::back::BackStop;
use crate::platform::input::{Cover, PressGuard};

/// Makes a new screen take only a fresh, deliberate press: at the first render, and whenever `screen` changes.
///
/// Call it once in the game's root, so that presses are watched from the start, and again wherever something else
/// comes to stand under a finger: a dialog that opens or closes, a list that closes up, a button whose meaning changes.
///
/// ```ignore
/// use_fresh_press(is_asking, Cover::Spot);
/// use_fresh_press(is_over, if is_over { Cover::Everything } else { Cover::Nothing });
/// ```
///
/// Letters and arrows are never held back. A journey needs no wait of its own, because Playwright holds a click until
/// nothing lies over its target.
#[hook]
pub fn use_fresh_press<Shown: PartialEq + 'static>(screen: Shown, cover: Cover) {
    let guard = use_memo((), |()| PressGuard::shared());
    let screen = Rc::new(screen);
    // Not in an effect, because the browser may deliver a press between a drawing and its effects.
    use_memo(Rc::clone(&screen), |_| guard.raise(cover));
    use_effect_with(screen, move |_| guard.cover_dialog());
}

/// Makes the browser's Back close a screen that has no address, before it leaves the game.
///
/// Pass the way to close the screen while it is open, and `None` while it is not. Call it once, in a component that
/// outlasts the screen. If the callback only asks a question, pass `None` while that is on show.
///
/// ```ignore
/// use_back(is_playing.then(|| on_menu.clone()));
/// ```
#[hook]
pub fn use_back(close: Option<Callback<()>>) {
    let is_open = close.is_some();
    let latest = use_mut_ref(|| None);
    latest.replace(close);
    let stop = use_memo((), move |()| {
        BackStop::listen(move || {
            let close = latest.borrow().clone();
            close.map(|close| close.emit(())).is_some()
        })
    });
    use_memo(is_open, |&is_open| is_open.then(|| stop.add()));
}

/// The properties of [`Screen`].
#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    /// Tells this screen from the last.
    pub name: &'static str,
    /// How much of it waits for a fresh press.
    #[prop_or(Cover::Spot)]
    pub cover: Cover,
    /// Closes it, if Back should.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
}

/// [`use_fresh_press`] and [`use_back`] for a struct component. It draws nothing; render it beside every screen.
#[component]
pub fn Screen(ScreenProps { name, cover, on_back }: &ScreenProps) -> Html {
    use_fresh_press(*name, *cover);
    use_back(on_back.clone());
    Html::default()
}
