//! The part of the address after `#`, which says what page is shown.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

/// A place on the site, such as `#/book?guests=4`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Location {
    /// The pieces between slashes: `["swingy", "gui"]`.
    pub path: Vec<String>,
    /// The names and values after `?`, decoded.
    pub query: Vec<(String, String)>,
}

impl Location {
    /// Where the browser is.
    pub fn current() -> Self {
        Self::of(&window().location().hash().unwrap_or_default())
    }

    /// The place that a text such as `#/book?guests=4` names.
    pub fn of(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let pair = |pair: &str| pair.split_once('=').map(|(name, value)| (decode(name), decode(value)));
        Self {
            path: path.split('/').filter(|piece| !piece.is_empty()).map(decode).collect(),
            query: query.split('&').filter_map(pair).collect(),
        }
    }

    /// The value of one name in the query.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.into(), String::from)
}

/// Whether the address names a place at all. If not, the document shows its own.
pub fn names_a_place() -> bool {
    window().location().hash().is_ok_and(|hash| !hash.is_empty())
}

/// Calls `moved` after every move, until the result is dropped.
pub fn watch(moved: impl Fn(Location) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| moved(Location::current()))
}

/// Goes to a place, as a link would.
pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Leaves the site for an address on the web. A page in a frame stays, since payment pages refuse to stand in one.
pub fn leave_for(address: &str) {
    let is_framed = window().top().ok().flatten().is_some_and(|top| top != window());
    if !is_framed && (address.starts_with("https://") || address.starts_with("http://")) {
        let _ = window().location().assign(address);
    }
}

/// Goes to a place that takes this one's entry in the history, so that Back does not return here.
pub fn replace(hash: &str) {
    let _ = window().location().replace(&full_link(hash));
}

/// Rewrites the address bar, with no move and no new entry in the history.
pub fn rewrite(hash: &str) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
}

/// Takes a name out of the query that stands before the `#`, with no move, and gives its value.
pub fn take_from_search(name: &str) -> Option<String> {
    take(name, false)
}

/// Takes a name out of the place's own query, with no move, and gives its value.
pub fn take_from_hash(name: &str) -> Option<String> {
    take(name, true)
}

fn take(name: &str, is_in_hash: bool) -> Option<String> {
    let address = window().location().href().ok()?;
    let (page, hash) = address.split_at(address.find('#').unwrap_or(address.len()));
    let (start, query) = if is_in_hash { hash } else { page }.split_once('?')?;
    let mut value = None;
    let mut kept = start.to_owned();
    for pair in query.split('&') {
        match pair.split_once('=') {
            Some((key, own)) if key == name => value = Some(decode(own)),
            _ => kept.extend([if kept.len() == start.len() { "?" } else { "&" }, pair]),
        }
    }
    value.inspect(|_| rewrite(&if is_in_hash { [page, &kept] } else { [&kept, hash] }.concat()))
}

/// The whole address of a place, to share.
pub fn full_link(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{hash}", address.split('#').next().unwrap_or_default())
}
