//! A dialog that offers a link to copy, and the button that opens it.

use base::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Dialog, Icon, Tone, button, notice, setter};
use crate::platform::{location, page};

/// The properties of [`ShareLink`].
#[derive(Properties, PartialEq)]
pub struct ShareLinkProps {
    /// The place on the site, from its `#`.
    pub hash: AttrValue,
    /// Called when the visitor has finished.
    pub on_close: Callback<()>,
    /// Anything to show above the link.
    #[prop_or_default]
    pub children: Html,
}

/// Shows the whole link as well as a button, because browsers may refuse the clipboard.
#[component]
pub fn ShareLink(ShareLinkProps { hash, on_close, children }: &ShareLinkProps) -> Html {
    let link = location::full_link(hash);
    let copied = use_state(|| None);
    let copy = {
        let link = link.clone();
        let copied = copied.setter();
        move |_| {
            let link = link.clone();
            let copied = copied.clone();
            wasm_bindgen_futures::spawn_local(async move { copied.set(Some(page::copy(&link).await)) });
        }
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let outcome = match *copied {
        None => Html::default(),
        Some(true) => notice(Tone::Good, t!("Copied.")),
        Some(false) => notice(Tone::Info, t!("This browser would not copy it. Select the link and copy it yourself.")),
    };
    html! {
        <Dialog title={t!("Share")} {on_close}>
            <>{ children.clone() }</>
            <label class="field">{ t!("Link") }<input readonly=true value={link} {onfocus} /></label>
            { outcome }
            <div class="actions">
                <button class="button primary" onclick={copy}>{ t!("Copy link") }</button>
                <button class="button" onclick={on_close.reform(|_| ())}>{ t!(context = "a dialog", "Close") }</button>
            </div>
        </Dialog>
    }
}

/// The properties of [`ShareButton`].
#[derive(Properties, PartialEq)]
pub struct ShareButtonProps {
    /// Gives the place on the site. It is called only once the button is pressed, because a link can be long.
    pub hash: Callback<(), String>,
}

/// A button named `Share`, with its dialog.
#[component]
pub fn ShareButton(ShareButtonProps { hash }: &ShareButtonProps) -> Html {
    let is_open = use_state(|| false);
    html! {
        <>
            { button("button", Icon::SHARE, t!("Share"), setter(&is_open).reform(|_| true)) }
            if *is_open {
                <ShareLink hash={hash.emit(())} on_close={setter(&is_open).reform(|()| false)} />
            }
        </>
    }
}
