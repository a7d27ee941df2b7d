//! A button that lets the visitor choose a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::files::{self, Opened};
use crate::text::FILE_LIMIT;

/// The properties of [`OpenFile`].
#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    /// The words on the button, which also name the file input.
    pub label: AttrValue,
    /// The endings that the chooser offers, such as `.csv,.txt`. Any file, if absent.
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    /// The most bytes that are read. A larger file is refused unread.
    #[prop_or(FILE_LIMIT)]
    pub limit: usize,
    /// Called with the file. Choosing the same file again calls it again.
    pub on_open: Callback<Opened>,
}

/// A real file input, drawn as a button.
#[component]
pub fn OpenFile(props: &OpenFileProps) -> Html {
    let (on_open, limit) = (props.on_open.clone(), props.limit);
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let (Some(file), on_open) = (input.files().and_then(|files| files.get(0)), on_open.clone()) else { return };
        input.set_value("");
        wasm_bindgen_futures::spawn_local(async move { on_open.emit(files::open(&file, limit).await) });
    };
    html! { <label class="button open-file">{ &props.label }<input type="file" accept={&props.accept} {onchange} /></label> }
}
