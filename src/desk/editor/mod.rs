//! The form that enters a phone booking, a walk-in or a block, and that moves or edits any booking.

mod fields;
mod table_picker;
mod trouble;
mod walk_in;

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::Desk;
use super::commands::nothing_changed;
use super::guests::Recall;
use super::live::use_listing;
use super::toast::Toast;
use crate::booking::rules::desk::Form;
use crate::booking::rules::{Booking, BookingId, Part, Record, Request, Source, Status};
use crate::booking::saving::{Editing, NotSaved};
use crate::booking::store::StoreError;
use crate::platform::{clock, page, random};
use crate::restaurant::Sitting;
use crate::text::sentence_list;
use crate::time::{Instant, Zone};
use crate::ui::{Dialog, Tone, notice, task, use_is_mounted};
use fields::Fields;
use table_picker::TablePicker;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub source: Source,
    /// What the form starts with.
    pub form: Form,
    #[prop_or_default]
    pub changing: Option<Record>,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Editing,
    /// The host is asked whether this start in the past is meant.
    Asking(Instant),
    /// Escape was pressed, and the host is asked whether what they typed may go.
    Leaving,
    Saving,
    Stopped(String),
}

/// What the form's handlers share.
#[derive(Clone)]
struct Editor {
    desk: Desk,
    form: UseStateHandle<Form>,
    editing: UseStateHandle<Editing>,
    stage: UseStateHandle<Stage>,
    changing: UseStateHandle<Option<Booking>>,
    /// The host may close the form while it is being saved, and open another.
    is_mounted: Rc<Cell<bool>>,
}

#[component]
pub fn EditorDialog(Props { desk, source, form, changing }: &Props) -> Html {
    let start = || Editing::new(BookingId::from_random(random::bytes()), *source);
    let editor = Editor {
        desk: desk.clone(),
        form: use_state(|| form.clone()),
        editing: use_state(|| changing.as_ref().map_or_else(start, Editing::of)),
        stage: use_state(|| Stage::Editing),
        changing: use_state(|| changing.as_ref().map(|record| record.booking.clone())),
        is_mounted: use_is_mounted(),
    };
    let fields = Fields { form: &editor.form, venue: &desk.venue };
    let entry = &editor.form.entry;
    let request = &entry.request;
    let is_block = *source == Source::Block;
    let sitting = entry.sitting_for(editor.changing.as_ref(), &desk.venue.restaurant.hours);
    let onsubmit = {
        let editor = editor.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            editor.save_or_ask();
        }
    };
    let listing = use_listing(desk, request.date).ok().flatten();
    let latest = listing
        .as_ref()
        .zip(editor.changing.as_ref())
        .and_then(|(listing, own)| desk.board_of(listing).booking(&own.id));
    let is_cancelled = latest.or(editor.changing.as_ref()).is_some_and(|booking| booking.status == Status::Cancelled);
    use_effect_with(*editor.stage == Stage::Leaving, |&is_leaving| {
        if is_leaving {
            page::focus(".editor-foot .notice button");
        }
    });
    let close = desk.show.reform(|()| None);
    let is_altered = *editor.form != *form;
    let stage = editor.stage.setter();
    let is_saving = *editor.stage == Stage::Saving;
    let asks_first = is_altered && !is_saving;
    let on_escape = if asks_first { Callback::from(move |()| stage.set(Stage::Leaving)) } else { close.clone() };
    let is_held_back = is_saving || editor.question().is_some();
    let is_walk_in = *source == Source::WalkIn && changing.is_none();
    html! {
        <Dialog
            title={if changing.is_some() { "Move or edit" } else { source.label() }}
            stays_open={asks_first}
            on_close={on_escape}
        >
            <form class="stack editor" novalidate=true {onsubmit}>
                if is_cancelled {
                    { notice(Tone::Trouble, "This booking has been cancelled. Editing it does not bring it back.") }
                }
                // Closing on success would drop whatever was typed while it was being saved.
                <fieldset class="stack" disabled={is_saving}>
                    if is_walk_in { { walk_in::view(&editor, &fields, listing.as_deref()) } }
                    <div class="pairs">{ fields.when() }if !is_block { { fields.people() } }</div>
                    { fields.line(
                        if is_block { "Reason" } else { "Name" },
                        "text",
                        &request.name,
                        |entry, text| entry.request.name = text,
                    ) }
                    if !is_block {
                        <div class="pairs">
                            { fields.line("Phone", "tel", &request.phone, |entry, text| entry.request.phone = text) }
                            { fields.line("Email", "email", &request.email, |entry, text| entry.request.email = text) }
                        </div>
                        if changing.is_none() {
                            <Recall
                                desk={desk.clone()}
                                form={(*editor.form).clone()}
                                on_change={fields.edit_form(|form, filled| *form = filled)}
                            />
                        }
                    }
                    <p class="quiet">{ sitting.map(|sitting| sitting.in_words(desk.zone())).unwrap_or_default() }</p>
                    <TablePicker
                        desk={desk.clone()}
                        entry={entry.clone()}
                        changing={(*editor.changing).clone()}
                        {is_block}
                        on_change={fields.edit(|entry, tables| entry.request.tables = tables)}
                    />
                    if !is_block {
                        { fields.notes() }
                        { fields.allergies() }
                        { fields.food() }
                    }
                </fieldset>
                <div class="stack editor-foot">
                    if let Some(listing) = listing.as_deref().filter(|_| !is_saving) {
                        { trouble::view(&editor, &fields, *source, listing) }
                    }
                    { editor.message() }
                    <div class="actions">
                        <button class="button primary" aria-disabled={is_held_back.then_some("true")}>
                            { if is_saving { "Saving…" } else { "Save" } }
                        </button>
                        <button type="button" class="button" onclick={close.reform(|_| ())}>{ "Close" }</button>
                    </div>
                </div>
            </form>
        </Dialog>
    }
}

impl Editor {
    fn sitting_in_the_past(&self) -> Option<Sitting> {
        self.form.entry.sitting_in_the_past(self.changing.as_ref(), &self.desk.venue.restaurant.hours, clock::now())
    }

    /// The sitting in the past that the host is being asked about, unless they have since moved it.
    fn question(&self) -> Option<Sitting> {
        self.sitting_in_the_past().filter(|sitting| *self.stage == Stage::Asking(sitting.span.start))
    }

    fn save_or_ask(&self) {
        match self.sitting_in_the_past() {
            _ if *self.stage == Stage::Saving => {}
            Some(sitting) => self.stage.set(Stage::Asking(sitting.span.start)),
            None => self.save((*self.form).clone()),
        }
    }

    fn save(&self, sent: Form) {
        self.stage.set(Stage::Saving);
        let Self { desk, form, editing, stage, changing, is_mounted } = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let mut attempt = (*editing).clone();
            let words = match attempt.save(&desk.book, &sent, desk.context()).await {
                Ok(booking) => {
                    if is_mounted.get() {
                        desk.show.emit(None);
                    }
                    return desk.saved(&booking);
                }
                Err(NotSaved::Unknown(error)) => task::trouble(StoreError::Unanswered(error.to_string())),
                Err(NotSaved::Failed(error)) if attempt.has_saved() => {
                    let error = error.in_words(&desk.venue.restaurant);
                    format!("It was saved as you first sent it, but what you have altered since was not. {error}")
                }
                Err(NotSaved::Failed(error)) => nothing_changed(&error, &desk.venue.restaurant),
                Err(NotSaved::Cancelled) => {
                    "Not saved: this booking has just been cancelled. Save again to edit it all the same.".into()
                }
                Err(NotSaved::Clash { latest, form: carried_over, parts }) => {
                    form.set(*carried_over);
                    changing.set(Some(latest.booking.clone()));
                    clash_in_words(&latest, &parts, desk.zone())
                }
            };
            if !is_mounted.get() {
                let Request { name, time, .. } = &sent.entry.request;
                return desk
                    .announce
                    .emit(Toast::Trouble(format!("The form that you closed ({time} {name}): {words}"), None));
            }
            editing.set(attempt);
            stage.set(Stage::Stopped(words));
        });
    }

    fn message(&self) -> Html {
        match (&*self.stage, self.question()) {
            (Stage::Stopped(words), _) => notice(Tone::Trouble, words.clone()),
            (Stage::Leaving, _) => {
                let stage = self.stage.setter();
                let content = html! {
                    <div class="flag">
                        <p>{ "Close without saving?" }</p>
                        <button type="button" class="button" onclick={move |_| stage.set(Stage::Editing)}>
                            { "Keep editing" }
                        </button>
                        <button type="button" class="button" onclick={self.desk.show.reform(|_| None)}>
                            { "Discard" }
                        </button>
                    </div>
                };
                notice(Tone::Info, content)
            }
            (_, Some(sitting)) => {
                let editor = self.clone();
                let content = html! {
                    <div class="actions spread">
                        <p>
                            { format!(
                                "{} is in the past. Is that the date and time that you mean?",
                                sitting.in_words(self.desk.zone()),
                            ) }
                        </p>
                        <button type="button" class="button" onclick={move |_| editor.save((*editor.form).clone())}>
                            { "Yes, in the past" }
                        </button>
                    </div>
                };
                notice(Tone::Trouble, content)
            }
            _ => Html::default(),
        }
    }
}

fn clash_in_words(latest: &Record, parts: &[Part], zone: &Zone) -> String {
    let theirs: Vec<_> =
        parts.iter().map(|part| part.in_words_for_staff(&latest.booking, &latest.staff_notes, zone)).collect();
    format!(
        "Not saved: while this was open, someone else changed {}. Save again to put yours in its place.",
        sentence_list(&theirs, "and")
    )
}
