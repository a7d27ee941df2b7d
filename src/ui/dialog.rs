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
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.on_close.reform(|_| ())}>
            <h2>{ &props.title }</h2>
            { props.children.clone() }
        </dialog>
    }
}
