//! The fields of the host's form.

use base::t;
use booking::host::HostForm;
use booking::{Answer, Booking, Item, MOST_OF_A_DISH};
use restaurant::Venue;
use web::ui::{DishOptions, QuestionField, Shared, quantity, typed};
use wording::minutes_in_words;
use yew::prelude::*;

use crate::view::{language, pickers};

/// The form as it stands, and the way to change it.
pub struct Fields<'a> {
    pub form: &'a UseStateHandle<HostForm>,
    pub venue: &'a Shared<Venue>,
}

impl Fields<'_> {
    /// A handler that changes the form. A length that is the usual one follows the time and the size of the party.
    pub fn edit<Input>(&self, change: impl Fn(&mut HostForm, Input) + 'static) -> Callback<Input> {
        let venue = self.venue.clone();
        self.edit_form(move |form, input| {
            let usual = form.usual_minutes(&venue.restaurant.hours);
            let was_usual = form.minutes == usual;
            change(form, input);
            if was_usual && form.minutes == usual {
                form.minutes = form.usual_minutes(&venue.restaurant.hours);
            }
        })
    }

    pub fn edit_form<Input>(&self, change: impl Fn(&mut HostForm, Input) + 'static) -> Callback<Input> {
        let form = self.form.clone();
        Callback::from(move |input| {
            let mut changed = (*form).clone();
            change(&mut changed, input);
            form.set(changed);
        })
    }

    /// The date, the time and the length.
    pub fn when(&self) -> Html {
        let request = &self.form.request;
        let set_date =
            |form: &mut HostForm, text: String| form.request.date = text.parse().unwrap_or(form.request.date);
        let set_time =
            |form: &mut HostForm, text: String| form.request.time = text.parse().unwrap_or(form.request.time);
        html! {
            <>
                { moment_field(t!("Date"), "date", request.date.to_string(), self.edit(set_date)) }
                { moment_field(t!("Time"), "time", request.time.to_string(), self.edit(set_time)) }
                { self.length() }
            </>
        }
    }

    pub fn people(&self) -> Html {
        pickers::people(self.form.request.guests, self.edit(|form, guests| form.request.guests = guests))
    }

    pub fn line(&self, label: &'static str, kind: &'static str, value: &str, write: fn(&mut HostForm, String)) -> Html {
        let oninput = self.edit(move |form, event: InputEvent| write(form, typed(&event)));
        html! {
            <label class="field">
                { label }<input type={kind} autocomplete="off" value={value.to_owned()} {oninput} />
            </label>
        }
    }

    /// The language in which the guest is written to, if the house offers a choice.
    pub fn language(&self) -> Html {
        let languages = &self.venue.restaurant.languages;
        if languages.others.is_empty() {
            return Html::default();
        }
        let own = self.form.request.lang.clone();
        // An imported booking may be in a language that the house does not offer.
        let other = own.clone().filter(|own| languages.first_offered([own.clone()]).is_none());
        let chosen = own.unwrap_or_else(|| languages.house());
        let options = languages.offered().into_iter().chain(other).map(|lang| {
            html! {
                <option value={lang.code().to_owned()} selected={lang.is_like(&chosen)}>{ language::name(&lang) }</option>
            }
        });
        let onchange = self.edit_form(|form, event: Event| form.request.lang = typed(&event).parse().ok());
        html! { <label class="field">{ t!("Guest's language") }<select {onchange}>{ for options }</select></label> }
    }

    /// The guest's notes and the staff's, each saying who reads it.
    pub fn notes(&self) -> Html {
        let field = |id: &'static str,
                     label: &'static str,
                     readers: &'static str,
                     value: &str,
                     write: fn(&mut HostForm, String)| {
            let oninput = self.edit_form(move |form, event: InputEvent| write(form, typed(&event)));
            let hint = format!("{id}-readers");
            html! {
                <div class="field">
                    <label for={id}>{ label }</label>
                    <textarea
                        {id}
                        autocomplete="off"
                        aria-describedby={hint.clone()}
                        value={value.to_owned()}
                        {oninput}
                    />
                    <small id={hint} class="quiet">{ readers }</small>
                </div>
            }
        };
        let form = self.form;
        html! {
            <div class="pairs">
                { field(
                    "guest-notes",
                    t!("Notes"),
                    t!("The guest can read these"),
                    &form.request.notes,
                    |form, text| form.request.notes = text,
                ) }
                { field(
                    "staff-note",
                    t!("Staff note"),
                    t!("Never shown to the guest"),
                    form.staff_notes.as_deref().unwrap_or_default(),
                    |form, text| form.staff_notes = Some(text),
                ) }
            </div>
        }
    }

    /// The owner's questions for a party of this size, and any other that has an answer. The host may leave all open.
    pub fn questions(&self, changing: Option<&Booking>) -> Html {
        let answers = &self.form.request.answers.clone().unwrap_or_default();
        let on_answer = &self.edit_form(|form, (id, answer): (String, Option<Answer>)| {
            form.request.answers.get_or_insert_default().set(&id, answer);
        });
        let all = self.venue.restaurant.questions.iter();
        let asked =
            all.filter(|question| question.is_for(self.form.request.guests) || answers.get(&question.id).is_some());
        let field = |question| {
            QuestionField { question, answers, changing, is_required: false, problem: None, on_answer }.view()
        };
        let fields: Vec<_> = asked.map(field).collect();
        html! { if !fields.is_empty() { <div class="questions">{ for fields }</div> } }
    }

    pub fn allergies(&self) -> Html {
        let avoids = self.form.request.avoids.as_deref().unwrap_or_default();
        let on_change = self.edit_form(|form, avoids| form.request.avoids = Some(avoids));
        pickers::allergies(t!("Allergies"), &self.venue.menu, avoids, &on_change)
    }

    fn length(&self) -> Html {
        let form = &self.form;
        let mut lengths = vec![30, 45, 60, 90, 120, 150, 180, 240, 360, 480, 720, form.minutes];
        lengths.sort_unstable();
        lengths.dedup();
        let options = lengths.into_iter().map(|minutes| {
            let words = minutes_in_words(minutes.into());
            html! {
                <option key={minutes} value={minutes.to_string()} selected={minutes == form.minutes}>{ words }</option>
            }
        });
        let onchange = self.edit(|form, event: Event| form.minutes = typed(&event).parse().unwrap_or(form.minutes));
        html! {
            <label class="field">
                { t!(context = "of a sitting", "Length") }
                <select {onchange}>{ for options }</select>
            </label>
        }
    }

    pub fn food(&self) -> Html {
        let items = &self.form.request.items;
        let rows = self.venue.menu.dishes().filter_map(|dish| {
            let id = dish.id.clone();
            let name = &dish.name;
            let own: Vec<_> = items.iter().filter(|item| item.dish_id() == id).cloned().collect();
            if !dish.choices.is_empty() || own.iter().any(|item| item.dish != id) {
                let on_change =
                    self.edit(|form, item: Item| Item::set(&mut form.request.items, item.dish, item.quantity));
                let pricing = self.venue.restaurant.pricing.clone();
                return Some(html! {
                    <li key={id}>{ name }<DishOptions dish={dish.clone()} {pricing} items={own} {on_change} /></li>
                });
            }
            let value = items.iter().find(|item| item.dish == id).map_or(0, |item| item.quantity);
            let on_change = self.edit(move |form, quantity| Item::set(&mut form.request.items, id.clone(), quantity));
            let row = html! {
                <li key={dish.id.clone()}>{ name }{ quantity(name, value, MOST_OF_A_DISH, on_change) }</li>
            };
            (value > 0 || !dish.sold_out).then_some(row)
        });
        let ordered: u32 = items.iter().map(|item| item.quantity).sum();
        html! {
            <details><summary>{ t!("Food ordered ahead ({ordered})", ordered) }</summary><ul>{ for rows }</ul></details>
        }
    }
}

/// A half-typed date or time is empty, and is left to be finished.
fn moment_field(label: &'static str, kind: &'static str, value: String, on_change: Callback<String>) -> Html {
    let onchange = move |event: Event| {
        let text = typed(&event);
        if !text.is_empty() {
            on_change.emit(text);
        }
    };
    html! { <label class="field">{ label }<input type={kind} {value} {onchange} /></label> }
}
