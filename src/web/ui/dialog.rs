//! A question that must be answered before going on.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

/// The properties of [`Dialog`].
#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// Its heading.
    pub title: AttrValue,
    /// Called when Escape closes it. The parent should then stop rendering it.
    pub on_close: Callback<()>,
    /// Whether Escape only calls `on_close`, and leaves it open: it holds something that would be lost.
    #[prop_or_default]
    pub stays_open: bool,
    /// Its words and buttons. The first control takes the focus.
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. The focus goes back afterwards.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        move || {
            // The page behind stays inert until the dialog has gone, which is after this clean-up.
            wasm_bindgen_futures::spawn_local(async move {
                let _ = opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
            });
        }
    });
    // A browser lets a page refuse only one Escape in a row, so the dialog is opened again instead.
    let kept_open = props.stays_open.then(|| node.clone());
    let onclose = props.on_close.reform(move |_| {
        let _ = kept_open.as_ref().and_then(NodeRef::cast::<HtmlDialogElement>).map(|dialog| dialog.show_modal());
    });
    html! {
        <dialog ref={node} aria-label={&props.title} {onclose}>
            <h2>{ &props.title }</h2>
            { props.children.clone() }
        </dialog>
    }
}
