//! Asking before the browser's Back drops a form.

use web::platform::BackGuard;
use yew::prelude::*;

/// While something `is_unsaved`, Back calls `on_back` and goes nowhere.
#[hook]
pub fn use_back_guard(is_unsaved: bool, on_back: Callback<()>) {
    use_effect_with(is_unsaved, move |&is_unsaved| {
        let guard = is_unsaved.then(|| BackGuard::new(move || on_back.emit(())));
        move || drop(guard)
    });
}
