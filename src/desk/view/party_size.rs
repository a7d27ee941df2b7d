//! The usual sizes of a party, one press each.

use base::t;
use yew::prelude::*;

const LARGEST: u32 = 8;

pub fn view(chosen: u32, on_change: &Callback<u32>) -> Html {
    let sizes = (1..=LARGEST).map(|guests| {
        html! {
            <button
                type="button"
                class="button round"
                aria-pressed={(guests == chosen).to_string()}
                onclick={on_change.reform(move |_| guests)}
            >
                { guests }
            </button>
        }
    });
    html! {
        <div class="actions sizes" role="group" aria-label={t!(context = "before a choice of numbers", "Party of")}>
            { for sizes }
        </div>
    }
}
