//! Names and their values, inside a `<dl class="facts">`.

use yew::prelude::*;

/// One row of a list of facts.
pub fn fact(name: impl Into<AttrValue>, value: String) -> Html {
    fact_with(name, value.into())
}

/// One line of a list of facts, whose value is more than text.
pub fn fact_with(name: impl Into<AttrValue>, value: Html) -> Html {
    let name = name.into();
    html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> }
}
