//! The form that enters a phone booking, a walk-in or a block, and that moves or edits any booking.

mod fields;
mod questions;
mod table_picker;
mod trouble;
mod walk_in;

use std::cell::Cell;
use std::rc::Rc;

use base::text::sentence_list;
use base::time::{Instant, Zone};
use booking::host::Form;
use booking::store::{Listing, Query, StoreError};
use booking::{Booking, BookingId, Part, Record, Refusal, Request, Source, Status};
use web::platform::{page, random};
use web::ui::{Dialog, Shared, Tone, notice, task, use_is_mounted};
use yew::prelude::*;

use super::back::use_back_guard;
use super::commands::nothing_changed;
use super::guests::Recall;
use super::live::use_listing;
use super::toast::Toast;
use super::{Desk, ways};
use crate::state::{Editing, NotSaved};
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
    InThePast(Instant),
    /// They are asked whether a phone booking is meant to name no one.
    Nameless,
    /// Escape or the browser's Back was pressed, and the host is asked whether what they typed may go.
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
    /// The form's day, if that is here.
    listing: Option<Shared<Listing>>,
    /// The host may close the form while it is being saved, and open another.
    is_mounted: Rc<Cell<bool>>,
}

#[component]
pub fn EditorDialog(Props { desk, source, form, changing }: &Props) -> Html {
    let start = || Editing::new(BookingId::from_random(random::bytes()), *source);
    let typed = use_state(|| form.clone());
    let stays =
        changing.as_ref().map(|record| &record.booking).filter(|own| own.sitting.date == typed.entry.request.date);
    let day = use_listing(desk, stays.map_or(typed.entry.request.date, |own| desk.floor_of(own)));
    let listing = day.clone().ok().flatten();
    let editor = Editor {
        desk: desk.clone(),
        form: typed,
        listing: listing.clone(),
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
        let (editor, source) = (editor.clone(), *source);
        move |event: SubmitEvent| {
            event.prevent_default();
            editor.save_or_ask(source);
        }
    };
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
    use_back_guard(asks_first, on_escape.clone());
    let is_held_back = is_saving || editor.is_asking();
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
                        listing={day}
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
    fn save(&self, sent: Form) {
        self.stage.set(Stage::Saving);
        let in_the_way = self.listing.iter().flat_map(|listing| trouble::parties_in_the_way(self, listing));
        let in_the_way: Vec<_> = in_the_way.cloned().collect();
        let editor = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let Self { desk, form, editing, stage, changing, is_mounted, .. } = &editor;
            let mut attempt = (**editing).clone();
            let words = match attempt.save(&desk.book, &sent, desk.context()).await {
                Ok(booking) => {
                    if is_mounted.get() {
                        desk.show.emit(None);
                    }
                    return desk.saved(&booking, changing.as_ref(), &desk.altered(&in_the_way).await);
                }
                Err(NotSaved::Unknown(error)) => task::trouble(StoreError::Unanswered(error.to_string())),
                Err(NotSaved::Failed(error)) if attempt.has_saved() => {
                    let error = error.in_words(&desk.venue.restaurant);
                    format!("It was saved as you first sent it, but what you have altered since was not. {error}")
                }
                Err(NotSaved::Failed(error @ StoreError::Refused(Refusal::Booked(_)))) => {
                    nothing_changed(&error, &desk.venue.restaurant) + &editor.who_is_in_the_way().await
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

    /// A sentence for each party, each after a space. The day is read again, since one may have just been booked.
    async fn who_is_in_the_way(&self) -> String {
        let Ok(listing) = self.desk.clone().list(Query::Day(self.form.entry.request.date)).await else {
            return String::new();
        };
        let sentence = |other: &Booking| {
            let is_movable = other.hold().is_some_and(|hold| hold.movable.is_some());
            format!(
                " {}{}",
                ways::has_table(&self.desk, other),
                if is_movable { " No other table is free for them." } else { "" }
            )
        };
        trouble::parties_in_the_way(self, &listing).into_iter().map(sentence).collect()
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
