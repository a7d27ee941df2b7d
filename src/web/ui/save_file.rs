//! Saving a file under a name of the visitor's choice.

use base::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Dialog, Loading, Tone, notice, use_loaded};
use crate::platform::files::{self, NotSaved};

/// The properties of [`SaveFile`].
#[derive(Properties, PartialEq)]
pub struct SaveFileProps {
    /// The name that is offered. Its ending is added to a typed name that has none.
    pub name: AttrValue,
    /// What the file is to hold.
    pub text: AttrValue,
    /// Called with the name that it was saved under, or `None` if the visitor gave up.
    pub on_done: Callback<Option<String>>,
}

/// Render this after a click. It opens the system's save dialog, or else asks for a name and downloads.
#[component]
pub fn SaveFile(SaveFileProps { name, text, on_done }: &SaveFileProps) -> Html {
    let field = use_node_ref();
    let obstacle = use_loaded((), {
        let name = name.clone();
        let text = text.clone();
        let on_done = on_done.clone();
        |()| async move {
            let outcome = files::save_as(&name, text.as_bytes()).await;
            if matches!(outcome, Ok(_) | Err(NotSaved::Cancelled)) {
                on_done.emit(outcome.clone().ok());
            }
            outcome.err()
        }
    });
    let trouble = match *obstacle {
        Loading::Done(Some(NotSaved::NoDialog)) => Html::default(),
        Loading::Done(Some(NotSaved::Unwritable)) => {
            notice(Tone::Trouble, t!("That file could not be written. You can download a copy instead."))
        }
        _ => return Html::default(),
    };
    let onsubmit = {
        let field = field.clone();
        let offered = name.clone();
        let text = text.clone();
        let on_done = on_done.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            let name = complete(typed.trim(), &offered);
            // With a text type, browsers add `.txt` to an ending that they do not know.
            files::download(&name, "application/octet-stream", text.as_bytes());
            on_done.emit(Some(name));
        }
    };
    html! {
        <Dialog title={t!("Save")} on_close={on_done.reform(|()| None)}>
            <form class="stack" {onsubmit}>
                { trouble }
                <label class="field">{ t!("File name") }<input ref={field} placeholder={name} maxlength="100" /></label>
                <div class="actions">
                    <button class="button primary">{ t!("Download") }</button>
                    <button class="button" type="button" onclick={on_done.reform(|_| None)}>{ t!("Cancel") }</button>
                </div>
            </form>
        </Dialog>
    }
}

fn complete(typed: &str, offered: &str) -> String {
    let name = typed.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    match offered.rsplit_once('.') {
        _ if name.is_empty() => offered.into(),
        Some((_, ending)) if !name.contains('.') => format!("{name}.{ending}"),
        _ => name,
    }
}
