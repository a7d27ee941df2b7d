//! Ways to bring guests from a site that the owner has already.

use base::t;
use restaurant::Venue;
use web::platform::{files, page};
use web::ui::{QrCode, Shared, use_task};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::card;
use super::locale::use_guest_locale;
use crate::rules::embed;

/// The most that the pasted form offers, if the restaurant sets no limit.
const LARGE_PARTY: u32 = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    /// The site's address, with a `/` at its end.
    pub home: String,
    pub is_served: bool,
}

#[component]
pub fn Embed(&Props { ref venue, ref home, is_served }: &Props) -> Html {
    let restaurant = &venue.restaurant;
    let locale = use_guest_locale(&restaurant.languages, &restaurant.languages.house());
    let link = embed::link(home, is_served);
    let pasted = locale.map(|locale| {
        let form = locale.apply(|| embed::form(&link, restaurant.online.max_party.unwrap_or(LARGE_PARTY)));
        let frame = locale.apply(|| embed::frame(home, &restaurant.name.text));
        html! {
            <>
                <Snippet label={t!("A form to paste")} button={t!("Copy the form")} text={form} />
                <Snippet label={t!("A frame to paste")} button={t!("Copy the frame")} text={frame} />
            </>
        }
    });
    let code = QrCode::of(&link).map(|code| {
        let file = code.file();
        html! {
            <div class="actions qr">
                { code.view() }
                <button
                    class="button"
                    onclick={move |_| files::download("book-a-table.svg", "image/svg+xml", file.as_bytes())}
                >
                    { t!("Download the QR code") }
                </button>
            </div>
        }
    });
    let content = html! {
        <>
            <Snippet label={t!("Link to the booking page")} button={t!("Copy the link")} text={link} />
            { code }
            { pasted.unwrap_or_else(|meanwhile| meanwhile) }
            if is_served {
                <p class="quiet">{ t!("The frame shows only on the sites that the service's ALLOWED_ORIGINS names.") }</p>
            }
        </>
    };
    card(t!("For a site that you have already"), content)
}

#[derive(Properties, PartialEq)]
struct SnippetProps {
    label: &'static str,
    button: &'static str,
    text: String,
}

#[component]
fn Snippet(SnippetProps { label, button, text }: &SnippetProps) -> Html {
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
            <button class="button" {onclick}>{ *button }</button>
            { task.outcome() }
        </div>
    }
}

async fn copy(text: String) -> Result<String, String> {
    page::copy(&text)
        .await
        .then(|| t!("Copied.").into())
        .ok_or(t!("This browser would not copy it. Select it and copy it yourself.").into())
}
