//! A button that lets the visitor choose a file.

use base::text::FILE_LIMIT;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::platform::files::{self, Opened};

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
    let on_open = props.on_open.clone();
    let limit = props.limit;
    let on_choose = Callback::from(move |file: File| {
        let on_open = on_open.clone();
        wasm_bindgen_futures::spawn_local(async move { on_open.emit(files::open(&file, limit).await) });
    });
    choose_file(props.label.clone(), props.accept.clone(), on_choose)
}

/// The same button, for a caller that reads the file itself.
pub fn choose_file(label: AttrValue, accept: Option<AttrValue>, on_choose: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            input.set_value("");
            on_choose.emit(file);
        }
    };
    html! { <label class="button open-file">{ label }<input type="file" {accept} {onchange} /></label> }
}
