//! The pieces that the sections' forms are made of.

use base::t;
use restaurant::document::schema::{Count, Part};
use restaurant::document::{Document, Path};
use web::ui::{Icon, Tone, notice};
use yew::prelude::*;

use super::editor::{Editor, field_id};
use super::field;
use crate::rules::naming;

/// What a new element starts with.
pub type Values = &'static [(&'static str, &'static str)];

/// The words for one row of a list.
pub struct Row {
    /// Its name, by its number in the list.
    pub name: fn(usize) -> String,
    /// On the button that removes it.
    pub remove: fn() -> &'static str,
}

pub fn card(title: impl Into<AttrValue>, content: Html) -> Html {
    let title = title.into();
    html! { <section class="card stack" aria-label={&title}><h2>{ title }</h2>{ content }</section> }
}

/// Controls side by side, as many as fit.
pub fn grid(content: Html) -> Html {
    html! { <div class="fields">{ content }</div> }
}

/// The controls for some of an element's settings.
pub fn fields(editor: &Editor, path: &Path, names: &[&str]) -> Html {
    names.iter().map(|name| field::view(editor, path, name)).collect()
}

/// The controls for all of them.
pub fn all_fields(editor: &Editor, path: &Path) -> Html {
    path.part().settings.iter().map(|setting| field::view(editor, path, setting.name)).collect()
}

/// What is wrong with an element as a whole.
pub fn element_mistake(editor: &Editor, path: &Path) -> Html {
    let words = editor.mistake(path, None);
    words
        .map(|words| {
            html! { <div id={path.to_string()} class="long" tabindex="-1">{ notice(Tone::Trouble, words) }</div> }
        })
        .unwrap_or_default()
}

/// A list of simple elements, each a row of all its settings.
pub fn rows(editor: &Editor, parent: &Path, part: &'static Part, words: &Row) -> Html {
    editor.document().list(parent, part).iter().map(|path| row(editor, path, words, all_fields(editor, path))).collect()
}

pub fn row(editor: &Editor, path: &Path, words: &Row, content: Html) -> Html {
    html! {
        <div class="row" role="group" aria-label={(words.name)(path.index() + 1)}>
            <div class="fields">{ content }{ element_mistake(editor, path) }</div>
            <button class="button round" aria-label={(words.remove)()} onclick={removing(editor, path)}>
                { Icon::CLOSE.view() }
            </button>
        </div>
    }
}

/// Adds an element, selects it, and moves the focus to its first field.
pub fn add_button(editor: &Editor, parent: &Path, part: &'static Part, words: &'static str, values: Values) -> Html {
    let new = parent.nth(part, editor.document().list(parent, part).len());
    let first = match part.settings.iter().find(|setting| !["id", "shifts", "sold-out"].contains(&setting.name)) {
        Some(setting) => field_id(&new, setting.name),
        None => part.parts.first().map(|child| field_id(&new.to(child), "")).unwrap_or_default(),
    };
    let parent = parent.clone();
    let known = editor.known.clone();
    let add = editor.editing(move |document| {
        let path = document.add(&parent, part, values);
        naming::identify(document, &*known, &path, "");
        Some(vec![path])
    });
    html! {
        <button class="button" onclick={editor.then_focus(first, add)}>
            { Icon::PLUS.view() }{ words }
        </button>
    }
}

pub fn remove_button(editor: &Editor, path: &Path, words: &'static str) -> Html {
    html! { <button class="button" onclick={removing(editor, path)}>{ words }</button> }
}

fn removing(editor: &Editor, path: &Path) -> Callback<MouseEvent> {
    let path = path.clone();
    editor.editing(move |document| {
        document.remove(&path);
        Some(vec![path.parent()])
    })
}

/// Buttons that move an element up and down among its like.
pub fn order_buttons(editor: &Editor, path: &Path, up: &'static str, down: &'static str) -> Html {
    let button = |way: &str, words: &'static str, index: Option<usize>| {
        let other =
            index.map(|index| path.parent().nth(path.part(), index)).filter(|other| editor.document().has(other))?;
        let id = |path: &Path| field_id(path, way);
        let focus = id(&other);
        let own = path.clone();
        let swap = editor.editing(move |document: &mut Document| {
            document.swap(&own, &other);
            Some(vec![other.clone()])
        });
        Some(html! {
            <button id={id(path)} class="button" onclick={editor.then_focus(focus, swap)}>
                { words }
            </button>
        })
    };
    button("up", up, path.index().checked_sub(1))
        .into_iter()
        .chain(button("down", down, Some(path.index() + 1)))
        .collect()
}

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub summary: &'static str,
    /// Whether something inside needs to be seen. It then stays open, so that it does not shut on the mending.
    pub is_wanted: bool,
    pub children: Html,
}

/// Settings that few owners need.
#[component]
pub fn More(MoreProps { summary, is_wanted, children }: &MoreProps) -> Html {
    let was_wanted = use_mut_ref(|| false);
    *was_wanted.borrow_mut() |= is_wanted;
    html! {
        <details open={*was_wanted.borrow()}>
            <summary>{ *summary }</summary><div class="stack">{ children.clone() }</div>
        </details>
    }
}

/// The deposit of an area or a shift, folded away unless it has one.
pub fn own_deposit(editor: &Editor, path: &Path) -> Html {
    let is_wanted = editor.has_mistake_within(path) || !editor.get(path, "per-guest").is_empty();
    html! {
        <More summary={t!("Its own deposit or price")} {is_wanted}>
            { grid(all_fields(editor, path)) }{ element_mistake(editor, path) }
        </More>
    }
}

/// Some of an element's settings, and anything else, folded away.
pub fn more(editor: &Editor, path: &Path, summary: &'static str, names: &[&str], rest: Html) -> Html {
    let is_row = |part: &Part| part.count == Count::Many && part.parts.is_empty();
    let is_wanted = editor.mistakes.iter().any(|mistake| match mistake.path == *path {
        true => mistake.setting.is_some_and(|name| names.contains(&name)),
        false => mistake.path.parent() == *path && is_row(mistake.path.part()) && rest != Html::default(),
    });
    html! { <More {summary} {is_wanted}>{ grid(fields(editor, path, names)) }{ rest }</More> }
}
