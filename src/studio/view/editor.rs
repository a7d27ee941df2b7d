//! What every section of the studio works with, and all that it can ask for.

use api::wire::site::{Keeping, Site};
use restaurant::Venue;
use restaurant::document::{Document, Mistake, Path};
use web::ui::Shared;
use yew::prelude::*;

use super::pictures::Pictures;
use crate::rules::{Base, Draft, Work, naming};

/// A change to the document. It returns the elements to select, if the selection is to change.
type Change = Box<dyn FnOnce(&mut Document) -> Option<Vec<Path>>>;

pub enum Action {
    /// Changes that name the same subject, one after another, are undone together.
    Edit {
        subject: Option<String>,
        change: Change,
    },
    Select(Vec<Path>),
    /// Goes to the field of this mistake.
    Reveal(Mistake),
    /// Moves the focus, once the page has been drawn.
    Focus(String),
    Undo,
    Redo,
    /// Starts again from other files.
    Open(Work),
    /// The live site has been seen afresh. Its changes are merged into the draft, if they can be.
    Follow(Base),
    /// The draft stays as it is, and will replace this.
    Rebase(Base),
    /// The draft becomes this.
    Adopt(Base),
    SetAddress(String),
    SetPictures(Pictures),
    /// Another tab has saved the draft.
    Reload,
    /// The browser has gone to another section.
    Move,
}

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub draft: Shared<Draft>,
    /// The document as it was opened, and the live site's. Bookings may hold their ids.
    pub known: Shared<[Document; 2]>,
    pub mistakes: Shared<Vec<Mistake>>,
    /// The restaurant as it was when there was last no mistake.
    pub venue: Option<Shared<Venue>>,
    pub pictures: Pictures,
    /// How the shared book is set up, if it serves the site.
    pub served: Option<Keeping>,
    /// The open dish, or the chosen pieces of a floor, or its area.
    pub selected: Vec<Path>,
    pub act: Callback<Action>,
}

impl Editor {
    pub fn document(&self) -> &Document {
        &self.draft.work.document
    }

    pub fn get(&self, path: &Path, setting: &str) -> String {
        self.document().get(path, setting).into()
    }

    /// A handler that sets one value.
    pub fn setter(&self, path: &Path, setting: &'static str) -> Callback<String> {
        let subject = field_id(path, setting);
        let path = path.clone();
        let known = self.known.clone();
        typing(&self.act, subject, move |document, value| naming::set(document, &*known, &path, setting, value))
    }

    /// A handler that makes one step of any kind.
    pub fn editing<Event>(
        &self,
        change: impl Fn(&mut Document) -> Option<Vec<Path>> + Clone + 'static,
    ) -> Callback<Event> {
        self.act.reform(move |_| Action::Edit { subject: None, change: Box::new(change.clone()) })
    }

    /// The same handler, which then moves the focus to the element of this id.
    pub fn then_focus<Event: 'static>(&self, id: String, handler: Callback<Event>) -> Callback<Event> {
        let act = self.act.clone();
        Callback::from(move |event| {
            handler.emit(event);
            act.emit(Action::Focus(id.clone()));
        })
    }

    pub fn selecting<Event>(&self, paths: Vec<Path>) -> Callback<Event> {
        self.act.reform(move |_| Action::Select(paths.clone()))
    }

    /// What is wrong with one setting or, with `None`, with the element as a whole.
    pub fn mistake(&self, path: &Path, setting: Option<&str>) -> Option<String> {
        let here = self.mistakes.iter().filter(|mistake| mistake.path == *path && mistake.setting == setting);
        Some(here.map(|mistake| mistake.words.as_str()).collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
    }

    pub fn has_mistake_within(&self, path: &Path) -> bool {
        self.mistakes.iter().any(|mistake| mistake.path.is_within(path))
    }
}

/// A handler for a field. All that is typed into one `subject` in a row is one step.
pub fn typing(
    act: &Callback<Action>,
    subject: String,
    set: impl Fn(&mut Document, &str) + Clone + 'static,
) -> Callback<String> {
    act.reform(move |value: String| {
        let set = set.clone();
        let change = move |document: &mut Document| {
            set(document, &value);
            None
        };
        Action::Edit { subject: Some(subject.clone()), change: Box::new(change) }
    })
}

pub fn field_id(path: &Path, setting: &str) -> String {
    format!("{path}-{setting}")
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub editor: Editor,
}

impl From<Site> for Base {
    fn from(Site { files, revision, .. }: Site) -> Self {
        Self { files, revision }
    }
}
