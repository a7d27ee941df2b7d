//! The form that enters a phone booking, a walk-in or a block, and that moves or edits any booking.

mod fields;
mod handle;
mod questions;
mod saving;
mod table_picker;
mod trouble;
mod walk_in;

use base::t;
use booking::host::HostForm;
use booking::{BookingId, Record, Source, Status};
use web::platform::{page, random};
use web::ui::{Dialog, Tone, notice, use_is_mounted};
use yew::prelude::*;

use super::Desk;
use super::back::use_back_guard;
use super::guests::Recall;
use super::live::use_listing;
use crate::state::Editing;
use fields::Fields;
use handle::{Editor, Stage};
use table_picker::TablePicker;
use wording::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub source: Source,
    /// What the form starts with.
    pub form: HostForm,
    #[prop_or_default]
    pub changing: Option<Record>,
}

#[component]
pub fn EditorDialog(Props { desk, source, form, changing }: &Props) -> Html {
    let start = || Editing::new(BookingId::from_random(random::bytes()), *source);
    let typed = use_state(|| form.clone());
    let stays = changing.as_ref().map(|record| &record.booking).filter(|own| own.sitting.date == typed.request.date);
    let day = use_listing(desk, stays.map_or(typed.request.date, |own| desk.floor_of(own)));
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
    let request = &editor.form.request;
    let is_block = *source == Source::Block;
    let sitting = editor.form.sitting_for(editor.changing.as_ref(), &desk.venue.restaurant.hours);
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
            title={if changing.is_some() { t!("Move or edit") } else { source.label() }}
            stays_open={asks_first}
            on_close={on_escape}
        >
            <form class="stack editor" novalidate=true {onsubmit}>
                if is_cancelled {
                    { notice(Tone::Trouble, t!("This booking has been cancelled. Editing it does not bring it back.")) }
                }
                // Closing on success would drop whatever was typed while it was being saved.
                <fieldset class="stack" disabled={is_saving}>
                    if is_walk_in { { walk_in::view(&editor, &fields, listing.as_deref()) } }
                    <div class="pairs">{ fields.when() }if !is_block { { fields.people() } }</div>
                    { fields.line(
                        if is_block { t!("Reason") } else { t!("Name") },
                        "text",
                        &request.name,
                        |form, text| form.request.name = text,
                    ) }
                    if !is_block {
                        <div class="pairs">
                            { fields.line(t!("Phone"), "tel", &request.phone, |form, text| form.request.phone = text) }
                            { fields.line(t!("Email"), "email", &request.email, |form, text| form.request.email = text) }
                            { fields.language() }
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
                        form={(*editor.form).clone()}
                        changing={(*editor.changing).clone()}
                        listing={day}
                        {is_block}
                        on_change={fields.edit(|form, tables| form.request.tables = tables)}
                    />
                    if !is_block {
                        { fields.notes() }
                        { fields.questions(editor.changing.as_ref()) }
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
                            { if is_saving { t!("Saving…") } else { t!("Save") } }
                        </button>
                        <button type="button" class="button" onclick={close.reform(|_| ())}>
                            { t!(context = "a dialog", "Close") }
                        </button>
                    </div>
                </div>
            </form>
        </Dialog>
    }
}
