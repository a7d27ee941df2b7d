//! A field for a guest's link, for a desk that has no address bar or that a mail app does not open.

use base::t;
use booking::{BadLink, SentLink};
use web::platform::location;
use web::ui::{Tone, notice};
use web_sys::HtmlInputElement;
use wording::prelude::*;
use yew::prelude::*;

#[component]
pub fn Paste() -> Html {
    let field = use_node_ref();
    let trouble = use_state(|| None::<BadLink>);
    let onsubmit = {
        let field = field.clone();
        let trouble = trouble.setter();
        move |event: SubmitEvent| {
            event.prevent_default();
            match SentLink::find_in(&field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()) {
                Ok(link) => location::go(&link.fragment()),
                Err(why) => trouble.set(Some(why)),
            }
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            <label class="field">
                { t!("Paste the link, or the whole message") }<textarea ref={field} required=true />
            </label>
            if let Some(why) = *trouble {
                { notice(Tone::Trouble, why.in_words()) }
            }
            <button class="button primary">{ t!(context = "a guest's link", "Open") }</button>
        </form>
    }
}
