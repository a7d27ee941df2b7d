//! A message that stays until it has been read.

use web::ui::{Dialog, Tone, notice};
use yew::prelude::*;

pub fn message_box(title: &'static str, tone: Tone, words: String, on_close: Callback<()>) -> Html {
    html! {
        <Dialog {title} on_close={&on_close}>
            { notice(tone, words) }
            <div class="actions"><button class="button primary" onclick={on_close.reform(drop)}>{ "OK" }</button></div>
        </Dialog>
    }
}
