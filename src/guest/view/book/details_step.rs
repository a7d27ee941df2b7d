//! The guest's name, phone, email, notes and allergies.

use base::t;
use booking::Field;
use wording::prelude::*;
use yew::prelude::*;

use super::form::{Action, Form};
use crate::state::Progress;
use crate::view::contact_fields::{self, ContactFields};

pub fn view(form: &Form<'_>) -> Html {
    let remembers = form.remembers;
    let contact = &form.draft.contact;
    let earlier = form.situation.changing.map(|booking| &booking.contact);
    let problem = |field| {
        contact
            .new_problem(field, earlier)
            .filter(|_| *form.progress != Progress::Editing)
            .map(|problem| problem.in_words())
    };
    html! {
        <>
            { ContactFields { contact, is_required: Field::is_required, problem: &problem, edit: form.edit }.view() }
            { contact_fields::allergens(&form.venue.menu, form.avoids(), form.edit) }
            if form.situation.changing.is_none() {
                <label class="tick">
                    <input
                        type="checkbox"
                        checked={remembers}
                        onchange={form.act.reform(move |_| Action::Remember(!remembers))}
                    />
                    { t!("Remember my details on this device") }
                </label>
            }
        </>
    }
}
