//! The document around the app: focus, scrolling, the title, printing and the visitor's preferences.

use base::language::Lang;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// An attribute of `<html>`, which is empty if it has none.
pub fn of_root(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

/// Sets an attribute of `<html>`.
pub fn set_on_root(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

/// The language of the whole document, until this is dropped.
pub struct RootLanguage {
    earlier: Option<String>,
}

impl RootLanguage {
    /// Sets `<html lang>`.
    pub fn set(lang: &Lang) -> Self {
        let earlier = document().document_element().and_then(|root| root.get_attribute("lang"));
        set_on_root("lang", lang.as_str());
        Self { earlier }
    }
}

impl Drop for RootLanguage {
    fn drop(&mut self) {
        set_on_root("lang", self.earlier.as_deref().unwrap_or_default());
    }
}

/// Whether the page is inside another's frame, which could lay its own buttons over ours.
pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

/// Moves the keyboard's focus to the first element that matches, and brings it into view.
pub fn focus(selector: &str) {
    focus_at(selector, ScrollLogicalPosition::Nearest);
}

/// Scrolls no further than it takes to show an element.
pub fn bring_into_view(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Like [`focus`], but brings it to the top of the window, so that what follows it is in view too.
pub fn jump_to(selector: &str) {
    focus_at(selector, ScrollLogicalPosition::Start);
}

/// Like [`focus`], but only if the element that had the focus has just gone.
pub fn focus_if_lost(selector: &str) {
    if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
        focus(selector);
    }
}

fn focus_at(selector: &str, position: ScrollLogicalPosition) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
        let options = ScrollIntoViewOptions::new();
        options.set_block(position);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Starts a new page from its top, for the eye and for the keyboard.
pub fn restart() {
    focus("main");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Words at the front of the tab's title, until this is dropped.
pub struct TitlePrefix(String);

impl TitlePrefix {
    /// Makes `Q-Puzzle · Hoa Hari` into `Design · Q-Puzzle · Hoa Hari`.
    pub fn add(words: &str) -> Self {
        let prefix = format!("{words} · ");
        document().set_title(&format!("{prefix}{}", document().title()));
        Self(prefix)
    }
}

impl Drop for TitlePrefix {
    fn drop(&mut self) {
        // The site may already have named the next page.
        if let Some(rest) = document().title().strip_prefix(&self.0) {
            document().set_title(rest);
        }
    }
}

/// Puts text on the clipboard, and says whether that worked. Plain `http` has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// From now on, lets the page call only its own origin and this one, by HTTP or WebSocket.
/// Policies add up, so this only narrows.
pub fn allow_calls_only_to(origin: &str) {
    let policy = format!("connect-src 'self' {origin} {}", origin.replacen("http", "ws", 1));
    let _ = document().create_element("meta").and_then(|meta| {
        meta.set_attribute("http-equiv", "Content-Security-Policy")?;
        meta.set_attribute("content", &policy)?;
        gloo::utils::head().append_child(&meta)
    });
}

/// Opens the print dialog.
pub fn print() {
    let _ = window().print();
}

/// Loads the site again.
pub fn reload() {
    let _ = window().location().reload();
}

/// Whether the visitor has asked for less motion.
pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Whether the window has room for two columns, as the style sheets reckon it.
pub fn is_wide() -> bool {
    matches_media("(min-width: 60rem)")
}

/// Whether the window is taller than it is wide.
pub fn is_upright() -> bool {
    matches_media("(orientation: portrait)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// The name of the host that the page is on.
pub fn host() -> String {
    window().location().hostname().unwrap_or_default()
}
