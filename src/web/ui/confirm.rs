//! The question before a step that cannot be taken back.

use base::t;
use yew::prelude::*;

use super::Dialog;

/// The properties of [`Confirm`].
#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    /// The question.
    pub title: AttrValue,
    /// The words on the button that leaves things as they are. It takes the focus.
    #[prop_or(t!("Cancel"))]
    pub no: &'static str,
    /// The words on the button that goes ahead.
    pub yes: &'static str,
    /// Whether going ahead cannot be undone.
    #[prop_or_default]
    pub is_final: bool,
    /// Called for that first button, and for Escape.
    pub on_no: Callback<()>,
    /// Called for the second.
    pub on_yes: Callback<()>,
    /// What will happen.
    pub children: Html,
}

/// A dialog with two answers, open for as long as it is rendered.
#[component]
pub fn Confirm(ConfirmProps { title, no, yes, is_final, on_no, on_yes, children }: &ConfirmProps) -> Html {
    html! {
        <Dialog {title} on_close={on_no}>
            { children.clone() }
            <div class="actions">
                <button class="button" onclick={on_no.reform(drop)}>{ *no }</button>
                <button class={if *is_final { "button primary final" } else { "button primary" }} onclick={on_yes.reform(drop)}>{ *yes }</button>
            </div>
        </Dialog>
    }
}
