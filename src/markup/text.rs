//! A view as the text of an HTML document.
//!
//! Yew's own `ssr` feature would add code for every component to every bundle, since all are built with one set of
//! features and the studio publishes from the browser.

use quick_xml::escape::escape;
use yew::Html;
use yew::virtual_dom::{VNode, VTag};

/// Those that our views use of the elements that have no end tag.
const VOID: [&str; 4] = ["br", "hr", "img", "input"];

/// The view's elements and words. Listeners are left out, and so is a component, which needs a browser to run.
pub fn to_text(view: &Html) -> String {
    let mut text = String::new();
    write_node(view, &mut text);
    text
}

fn write_node(node: &VNode, text: &mut String) {
    match node {
        VNode::VTag(tag) => write_element(tag, text),
        VNode::VText(words) => text.push_str(&escape(words.text.as_str())),
        VNode::VList(list) => list.iter().for_each(|child| write_node(child, text)),
        VNode::VRaw(raw) => text.push_str(&raw.html),
        VNode::VComp(_) | VNode::VPortal(_) | VNode::VRef(_) | VNode::VSuspense(_) => {}
    }
}

fn write_element(tag: &VTag, text: &mut String) {
    let name = tag.tag();
    let value = tag.value().map(|value| value.as_str());
    let state = [value.filter(|_| name == "input").map(|value| ("value", value))];
    let state = state.into_iter().chain([(tag.checked() == Some(true)).then_some(("checked", ""))]).flatten();
    text.extend(["<", name]);
    for (attribute, value) in tag.attributes.iter().chain(state) {
        text.extend([" ", attribute, "=\"", &escape(value), "\""]);
    }
    text.push('>');
    match (tag.children(), value) {
        _ if VOID.contains(&name) => return,
        (Some(children), _) => write_node(children, text),
        // A parser drops one line break at the start of a textarea.
        (None, value) => text.extend(["\n", &escape(value.unwrap_or_default())]),
    }
    text.extend(["</", name, ">"]);
}

#[cfg(test)]
mod tests {
    use yew::html;

    use super::*;

    #[test]
    fn words_stay_words_and_fields_keep_their_state() {
        let words = r#"<b> & "c""#;
        let view = html! {
            <p title={words}>{ words }<input value={words} checked=true /><textarea value={words} /></p>
        };
        let safe = "&lt;b&gt; &amp; &quot;c&quot;";
        let expected =
            format!("<p title=\"{safe}\">{safe}<input value=\"{safe}\" checked=\"\"><textarea>\n{safe}</textarea></p>");
        assert_eq!(to_text(&view), expected);
    }
}
