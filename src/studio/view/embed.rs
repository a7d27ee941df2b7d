//! Ways to bring guests from a site that the owner has already.

use restaurant::Restaurant;
use web::platform::{files, page};
use web::ui::{QrCode, use_task};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::card;
use crate::rules::embed;

/// The most that the pasted form offers, if the restaurant sets no limit.
const LARGE_PARTY: u32 = 20;

pub fn view(restaurant: &Restaurant, home: &str, is_served: bool) -> Html {
    let link = embed::link(home);
    let code = QrCode::of(&link).map(|code| {
        let file = code.file();
        html! {
            <div class="actions qr">
                { code.view() }
                <button
                    class="button"
                    onclick={move |_| files::download("book-a-table.svg", "image/svg+xml", file.as_bytes())}
                >
                    { "Download the QR code" }
                </button>
            </div>
        }
    });
    let content = html! {
        <>
            <Snippet noun="link" label="Link to the booking page" text={link} />
            { code }
            <Snippet
                noun="form"
                label="A form to paste"
                text={embed::form(home, restaurant.online.max_party.unwrap_or(LARGE_PARTY))}
            />
            <Snippet noun="frame" label="A frame to paste" text={embed::frame(home, &restaurant.name.text)} />
            if is_served {
                <p class="quiet">{ "The frame shows only on the sites that the service's ALLOWED_ORIGINS names." }</p>
            }
        </>
    };
    card("For a site that you have already", content)
}

#[derive(Properties, PartialEq)]
struct Props {
    noun: &'static str,
    label: &'static str,
    text: String,
}

#[component]
fn Snippet(Props { noun, label, text }: &Props) -> Html {
    let task = use_task();
    let onclick = {
        let task = task.clone();
        let text = text.clone();
        move |_| task.run(copy(text.clone()))
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="stack snippet">
            <label class="field">
                { *label }
                <textarea readonly=true rows={text.lines().count().to_string()} value={text.clone()} {onfocus} />
            </label>
            <button class="button" {onclick}>{ format!("Copy the {noun}") }</button>
            { task.outcome() }
        </div>
    }
}

async fn copy(text: String) -> Result<String, String> {
    page::copy(&text)
        .await
        .then(|| "Copied.".into())
        .ok_or("This browser would not copy it. Select it and copy it yourself.".into())
}
