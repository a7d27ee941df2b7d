//! What a text field suggests: the zones that this browser knows, or the languages that the site has words in.

use base::language::Lang;
use restaurant::document::Kind;
use wasm_bindgen::prelude::*;
use web::platform::language::translated;
use yew::prelude::*;

use crate::view::locale::name_of;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl, js_name = supportedValuesOf, catch)]
    fn supported_values_of(kind: &str) -> Result<Vec<String>, JsValue>;
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    /// [`Kind::Zone`] or [`Kind::Language`].
    pub kind: Kind,
}

#[component]
pub fn Suggestions(Props { id, kind }: &Props) -> Html {
    let zone = |value: String| html! { <option {value} /> };
    let language = |lang: &Lang| html! { <option value={lang.to_string()} label={name_of(lang)} /> };
    let options: Html = match kind {
        Kind::Zone => supported_values_of("timeZone").unwrap_or_default().into_iter().map(zone).collect(),
        _ => translated().iter().map(language).collect(),
    };
    html! { <datalist {id}>{ options }</datalist> }
}
