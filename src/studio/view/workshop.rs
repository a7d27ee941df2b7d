//! The open studio: it holds the draft, keeps it in the browser, and shows one section.

use api::wire::Session;
use api::wire::site::Keeping;
use base::t;
use gloo::events::EventListener;
use restaurant::document::Document;
use web::platform::channel::Channel;
use web::platform::clock::browser_zones;
use web::platform::storage::{Slot, StorageError};
use web::platform::{location, page};
use web::store::SharedStore;
use web::ui::{Icon, LanguagePicker, Shared, Tone, notice, tool_button};
use yew::prelude::*;

use super::editor::{Action, Editor, field_id};
use super::mail::Mail;
use super::pictures::Pictures;
use super::preview::Preview;
use super::section::{self, Section};
use super::start::Start;
use super::{floor, hours, languages, menu, pages, publish, settings};
use crate::rules::{Base, Draft, History, Work};

const DRAFT: &str = "studio-draft";
const REDO: Icon = Icon("m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub examples: &'static [crate::rules::Example],
    /// The live site's files, or why they cannot be had.
    pub site: Result<Base, Vec<String>>,
    /// The service, if it is what serves the site.
    #[prop_or_default]
    pub service: Option<SharedStore>,
    /// How that service is set up.
    #[prop_or_default]
    pub keeping: Option<Keeping>,
    pub on_session: Callback<Session>,
    #[prop_or_default]
    pub on_sign_out: Callback<()>,
}

pub struct Workshop {
    editor: Editor,
    history: History<Work>,
    section: Section,
    /// The live site, while its changes clash with the draft's.
    clash: Option<Base>,
    unsaved: Option<StorageError>,
    focus: Option<String>,
    other_tabs: Channel,
    _moves: EventListener,
}

impl Component for Workshop {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let act = context.link().callback(|action| action);
        let stored = Slot::<Draft>::lasting(DRAFT).load();
        let draft = stored.clone().ok().flatten().unwrap_or_default();
        let on_word = act.reform(|_| Action::Reload);
        let on_move = act.reform(|_| Action::Move);
        let mut workshop = Self {
            editor: Editor {
                draft: Shared::new(Draft::default()),
                known: Shared::new(Default::default()),
                mistakes: Shared::new(Vec::new()),
                venue: None,
                pictures: Pictures::default(),
                served: context.props().keeping,
                selected: Vec::new(),
                act,
            },
            history: History::default(),
            section: Section::current(),
            clash: None,
            unsaved: stored.err(),
            focus: None,
            other_tabs: Channel::listen(DRAFT, move |word| on_word.emit(word)),
            _moves: location::watch(move |place| on_move.emit(place)),
        };
        workshop.show(draft);
        if let Ok(site) = context.props().site.clone() {
            Component::update(&mut workshop, context, Action::Follow(site));
        }
        // Pictures are dropped only while no tab can have an unpublished step that needs them.
        let draft = &workshop.editor.draft;
        let is_settled = workshop.unsaved.is_none() && !draft.has_changes(browser_zones);
        let in_use = is_settled.then(|| draft.work.document.pictures());
        context.link().send_future(async { Action::SetPictures(Pictures::load(in_use).await) });
        workshop
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let is_others_work = matches!(action, Action::Reload);
        let mut draft = Draft::clone(&self.editor.draft);
        self.apply(action, &mut draft);
        if draft != *self.editor.draft {
            if !is_others_work {
                self.unsaved = Slot::lasting(DRAFT).save(&draft).err();
                self.other_tabs.send("saved");
            }
            self.show(draft);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { examples, site, service, on_session, on_sign_out, .. } = context.props();
        let editor = &self.editor;
        let content = match self.section {
            Section::Start => {
                html! { <Start examples={*examples} editor={editor.clone()} trouble={site.clone().err()} /> }
            }
            Section::Details => settings::view(editor, settings::DETAILS),
            Section::Look => settings::view(editor, settings::LOOK),
            Section::Rules => settings::view(editor, settings::RULES),
            Section::Pages => pages::view(editor),
            Section::Hours => hours::view(editor),
            Section::Events => super::events::view(editor),
            Section::Questions => super::asking::view(editor),
            Section::Floor => floor::view(editor),
            Section::Menu => menu::view(editor),
            Section::Mail => html! { <Mail editor={editor.clone()} /> },
            Section::Languages => languages::view(editor),
            Section::Preview => html! { <Preview editor={editor.clone()} section={self.section} /> },
            Section::Publish => publish::view(editor, service.as_ref(), on_session),
        };
        let has_preview = matches!(
            self.section,
            Section::Details
                | Section::Look
                | Section::Pages
                | Section::Hours
                | Section::Events
                | Section::Rules
                | Section::Questions
                | Section::Menu
        );
        html! {
            <div class="studio">
                <div class="studio-header">
                    <h1>{ t!("Studio") }</h1>
                    { section::tabs(editor, self.section) }
                    <div class="actions">
                        { tool_button(
                            Icon::UNDO,
                            t!("Undo"),
                            self.history.can_undo(),
                            editor.act.reform(|_| Action::Undo),
                        ) }
                        { tool_button(REDO, t!("Redo"), self.history.can_redo(), editor.act.reform(|_| Action::Redo)) }
                        <a href="./">{ t!("Live site") }</a>
                        <LanguagePicker />
                        if service.is_some() {
                            <button class="button" onclick={on_sign_out.reform(drop)}>{ t!("Sign out") }</button>
                        }
                    </div>
                </div>
                <div class="studio-body" data-section={self.section.id()}>
                    <div class="stack">
                        <div class="stack warnings">{ self.warnings() }</div>
                        <div class="stack" key={self.section.id()}>{ content }</div>
                        if self.section != Section::Publish { { section::warnings(editor, Some(self.section)) } }
                    </div>
                    if has_preview && page::is_wide() {
                        <Preview editor={editor.clone()} section={self.section} />
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(id) = self.focus.take() {
            page::focus(&format!("#{id}"));
        }
    }
}

impl Workshop {
    fn apply(&mut self, action: Action, draft: &mut Draft) {
        match action {
            Action::Edit { subject, change } => {
                let mut work = draft.work.clone();
                if let Some(paths) = change(&mut work.document) {
                    self.editor.selected = paths;
                }
                self.history.step(&mut draft.work, work, subject);
            }
            Action::Select(paths) => self.editor.selected = paths,
            Action::Reveal(mistake) => {
                self.section = Section::of(&mistake.path);
                location::go(&self.section.hash());
                self.focus =
                    Some(mistake.setting.map_or(mistake.path.to_string(), |name| field_id(&mistake.path, name)));
                self.editor.selected = vec![mistake.path];
            }
            Action::Focus(id) => self.focus = Some(id),
            Action::Undo => self.history.undo(&mut draft.work),
            Action::Redo => self.history.redo(&mut draft.work),
            Action::Open(work) => {
                self.history.step(&mut draft.work, work, None);
                self.editor.selected.clear();
                self.editor.venue = None;
            }
            Action::Follow(site) => match draft.merged_with(&site.files, browser_zones) {
                Some(work) => {
                    // The earlier steps lack the other editor's changes, and would take them back unasked.
                    if site.files != draft.base.files {
                        self.history = History::default();
                    }
                    draft.work = work;
                    draft.base = site;
                    self.clash = None;
                }
                None if draft.has_changes(browser_zones) => self.clash = Some(site),
                None => draft.base = site,
            },
            Action::Rebase(site) => {
                let work = Work { opened: site.files.clone(), ..draft.work.clone() };
                self.settle(draft, site, work);
            }
            Action::Adopt(site) => {
                let work = Work::open(site.files.clone(), browser_zones).unwrap_or_else(|_| draft.work.clone());
                self.settle(draft, site, work);
            }
            Action::SetAddress(address) => draft.address = address,
            Action::SetPictures(pictures) => self.editor.pictures = self.editor.pictures.with(&pictures),
            Action::Reload => {
                if let Ok(Some(theirs)) = Slot::<Draft>::lasting(DRAFT).load() {
                    self.history.step(&mut draft.work, theirs.work.clone(), Some(DRAFT.into()));
                    if theirs.base != draft.base {
                        self.history = History::default();
                    }
                    *draft = theirs;
                    let act = self.editor.act.clone();
                    wasm_bindgen_futures::spawn_local(async move {
                        act.emit(Action::SetPictures(Pictures::load(None).await));
                    });
                }
            }
            Action::Move if Section::current() == self.section => {}
            Action::Move => {
                self.section = Section::current();
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    }

    /// Undo goes back over edits alone, so a step that changes none is not one.
    fn settle(&mut self, draft: &mut Draft, site: Base, work: Work) {
        if work.document == draft.work.document {
            draft.work = work;
        } else {
            self.history.step(&mut draft.work, work, None);
        }
        draft.base = site;
        self.clash = None;
    }

    fn show(&mut self, draft: Draft) {
        let editor = &mut self.editor;
        if draft.work.opened != editor.draft.work.opened || draft.base != editor.draft.base {
            let open = |files| Document::open(files, browser_zones).unwrap_or_default();
            editor.known = Shared::new([open(&draft.work.opened), open(&draft.base.files)]);
        }
        let document = &draft.work.document;
        let checked = document.check(browser_zones).map(|venue| editor.venue = Some(Shared::new(venue)));
        editor.mistakes = Shared::new(checked.err().unwrap_or_default());
        editor.selected.retain(|path| document.has(path) || document.has(&path.parent()) && path.index() == 0);
        editor.draft = Shared::new(draft);
    }

    fn warnings(&self) -> Html {
        let unsaved = self.unsaved.map(|why| {
            notice(Tone::Trouble, t!("Your draft will not survive a reload: {why}.", why = why.to_string()))
        });
        let clash = self.clash.as_ref().map(|site| {
            let choice = |words: &'static str, action: fn(Base) -> Action| {
                let site = site.clone();
                html! {
                    <button class="button" onclick={self.editor.act.reform(move |_| action(site.clone()))}>
                        { words }
                    </button>
                }
            };
            let content = html! {
                <>
                    <p>{ t!("The live site has changed since this draft was begun, in the same places as the draft.") }</p>
                    <div class="actions">
                        { choice(t!("Start again from the live site"), Action::Adopt) }
                        { choice(t!("Keep my draft, to replace it"), Action::Rebase) }
                    </div>
                </>
            };
            notice(Tone::Trouble, content)
        });
        unsaved.into_iter().chain(clash).collect()
    }
}
