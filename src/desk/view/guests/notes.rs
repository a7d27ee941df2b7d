//! The form for a guest's standing notes and allergies.

use base::t;
use booking::guests::{Guest, GuestNotes, NotesEdit};
use booking::store::guests::GuestStore;
use web::ui::{Tone, notice, trouble, typed, use_task};
use yew::prelude::*;

use crate::view::{Desk, pickers};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub guest: Guest,
    /// Told whether the form holds something that the book does not.
    pub on_unsaved: Callback<bool>,
}

#[component]
pub fn NotesForm(Props { desk, guest, on_unsaved }: &Props) -> Html {
    let task = use_task();
    // Until something is typed, the form follows the book.
    let draft = use_state(|| None::<NotesEdit>);
    let as_stored =
        || NotesEdit { guest: guest.identity.clone(), seen: guest.notes.clone(), notes: guest.notes.clone() };
    let edit = (*draft).clone().unwrap_or_else(as_stored);
    let is_unsaved = edit.notes.text.trim() != guest.notes.text || edit.notes.avoids != guest.notes.avoids;
    let is_overtaken = edit.seen != guest.notes;
    use_effect_with((is_unsaved, is_overtaken), {
        let on_unsaved = on_unsaved.clone();
        let draft = draft.setter();
        move |&(is_unsaved, is_overtaken)| {
            on_unsaved.emit(is_unsaved);
            if is_overtaken && !is_unsaved {
                draft.set(None);
            }
        }
    });
    let write = {
        let edit = edit.clone();
        let draft = draft.setter();
        Callback::from(move |notes| draft.set(Some(NotesEdit { notes, ..edit.clone() })))
    };
    let GuestNotes { text, avoids } = edit.notes.clone();
    let oninput = write.reform({
        let avoids = avoids.clone();
        move |event: InputEvent| GuestNotes { text: typed(&event), avoids: avoids.clone() }
    });
    let on_avoids = write.reform({
        let text = text.clone();
        move |avoids| GuestNotes { text: text.clone(), avoids }
    });
    let onsubmit = {
        let desk = desk.clone();
        let task = task.clone();
        // What someone else wrote meanwhile is on show, so saving now is a choice to replace it.
        let edit = NotesEdit { notes: edit.notes, ..as_stored() };
        move |event: SubmitEvent| {
            event.prevent_default();
            let desk = desk.clone();
            let edit = edit.clone();
            task.run(async move {
                desk.book.edit_notes(&edit, desk.context()).await.map_err(trouble)?;
                Ok(t!("The notes are saved.").into())
            });
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            { pickers::allergies(t!("Standing allergies"), &desk.venue.menu, &avoids, &on_avoids) }
            <div class="field">
                <label for="standing-notes">{ t!("Standing notes") }</label>
                <textarea
                    id="standing-notes"
                    autocomplete="off"
                    aria-describedby="standing-notes-readers"
                    value={text}
                    {oninput}
                />
                <small id="standing-notes-readers" class="quiet">
                    { t!("Shown to staff with each of their bookings. The guest may ask for a copy.") }
                </small>
            </div>
            if is_unsaved && is_overtaken { { overtaken(&guest.notes) } }
            if !is_unsaved || !task.has_succeeded() { { task.outcome() } }
            <div class="actions">
                <button class="button primary" aria-disabled={task.busy()}>{ t!("Save notes") }</button>
            </div>
        </form>
    }
}

fn overtaken(GuestNotes { text, avoids }: &GuestNotes) -> Html {
    let words = t!(
        "Meanwhile these were saved as “{notes}”, with allergies: {allergens}. Saving puts yours in their place.",
        notes = text,
        allergens = pickers::list_or_none(avoids)
    );
    notice(Tone::Trouble, words)
}
