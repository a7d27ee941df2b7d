//! The form that enters a phone booking, a walk-in or a block, and that moves or edits any booking.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Desk;
use super::save_edit::{self, Clash};
use super::table_picker::TablePicker;
use crate::booking::rules::desk::{Entry, HostCommand};
use crate::booking::rules::{Booking, BookingId, Item, MOST_OF_A_DISH, Source};
use crate::platform::random;
use crate::ui::{Dialog, Stepper, Tone, notice, setter, typed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub source: Source,
    /// What the form starts with.
    pub entry: Entry,
    #[prop_or_default]
    pub changing: Option<Booking>,
}

#[component]
pub fn Editor(Props { desk, source, entry, changing }: &Props) -> Html {
    let (entry, trouble) = (use_state(|| entry.clone()), use_state(|| None::<String>));
    let changing = use_state(|| changing.clone());
    // One id for the life of the form, so that a second press or a retry enters nothing twice.
    let new_id = use_state(|| BookingId::from_random(random::bytes()));
    let on_clash = {
        let (changing, entry, trouble) = (changing.setter(), entry.setter(), trouble.setter());
        Callback::from(move |clash: Clash| {
            changing.set(Some(clash.latest));
            entry.set(clash.entry);
            trouble.set(Some(clash.words));
        })
    };
    let onsubmit = {
        let (desk, source, entry, changing) = (desk.clone(), *source, (*entry).clone(), (*changing).clone());
        let on_failure = setter(&trouble).reform(Some);
        move |event: SubmitEvent| {
            event.prevent_default();
            let (entry, on_failure) = (entry.clone(), on_failure.clone());
            match changing.clone() {
                None => desk.command((*new_id).clone(), HostCommand::Enter { source, entry }, on_failure),
                Some(base) => spawn_local(save_edit::save(desk.clone(), base, entry, on_clash.clone(), on_failure)),
            }
        }
    };
    let (request, is_block) = (&entry.request, *source == Source::Block);
    let field = |label: &'static str, kind: &'static str, value: String, write: fn(&mut Entry, String)| {
        let oninput = edit(&entry, move |entry, event: InputEvent| write(entry, typed(&event)));
        let (tag, kind) = if kind == "textarea" { ("textarea", None) } else { ("input", Some(kind)) };
        html! { <label class="field">{ label }<@{tag} type={kind} autocomplete="off" {value} {oninput} /></label> }
    };
    let close = desk.show.reform(|()| None);
    html! {
        <Dialog title={if changing.is_some() { "Move or edit" } else { source.label() }} on_close={&close}>
            <form class="stack editor" novalidate=true {onsubmit}>
                <div class="pairs">
                    { moment_field("Date", "date", request.date.to_string(), edit(&entry, |entry, text: String| {
                        entry.request.date = text.parse().unwrap_or(entry.request.date);
                    })) }
                    { moment_field("Time", "time", request.time.to_string(), edit(&entry, |entry, text: String| {
                        entry.request.time = text.parse().unwrap_or(entry.request.time);
                    })) }
                    { length(&entry) }
                    if !is_block {
                        <div class="field">
                            <span aria-hidden="true">{ "People" }</span>
                            <Stepper label="Number of people" fewer="Fewer people" more="More people" value={request.guests} min=1 max=999
                                on_change={edit(&entry, |entry, guests| entry.request.guests = guests)} />
                        </div>
                    }
                </div>
                <TablePicker desk={desk.clone()} entry={(*entry).clone()} changing={(*changing).clone()} {is_block}
                    on_change={edit(&entry, |entry, tables| entry.request.tables = tables)} />
                { field(if is_block { "Reason" } else { "Name" }, "text", request.name.clone(), |entry, text| entry.request.name = text) }
                if !is_block {
                    <div class="pairs">
                        { field("Phone", "tel", request.phone.clone(), |entry, text| entry.request.phone = text) }
                        { field("Email", "email", request.email.clone(), |entry, text| entry.request.email = text) }
                    </div>
                    { field("Notes", "textarea", request.notes.clone(), |entry, text| entry.request.notes = text) }
                    { food(desk, &entry) }
                }
                <div class="stack editor-foot">
                    if let Some(trouble) = &*trouble {
                        { notice(Tone::Trouble, trouble.clone()) }
                    }
                    <div class="actions">
                        <button class="button primary">{ "Save" }</button>
                        <button type="button" class="button" onclick={close.reform(|_| ())}>{ "Close" }</button>
                    </div>
                </div>
            </form>
        </Dialog>
    }
}

/// A handler that changes the entry.
fn edit<Input>(entry: &UseStateHandle<Entry>, change: impl Fn(&mut Entry, Input) + 'static) -> Callback<Input> {
    let entry = entry.clone();
    Callback::from(move |input| {
        let mut changed = (*entry).clone();
        change(&mut changed, input);
        entry.set(changed);
    })
}

/// A half-typed date or time is empty, and is left to be finished.
fn moment_field(label: &'static str, kind: &'static str, value: String, on_change: Callback<String>) -> Html {
    let onchange = on_change.filter_reform(|event: Event| Some(typed(&event)).filter(|text| !text.is_empty()));
    html! { <label class="field">{ label }<input type={kind} {value} onchange={move |event| { onchange.emit(event); }} /></label> }
}

fn length(entry: &UseStateHandle<Entry>) -> Html {
    let mut lengths = vec![30, 45, 60, 90, 120, 150, 180, 240, 360, 480, 720, entry.minutes];
    lengths.sort_unstable();
    lengths.dedup();
    let options = lengths.into_iter().map(|minutes| {
        let words = match (minutes / 60, minutes % 60) {
            (0, rest) => format!("{rest} min"),
            (hours, 0) => format!("{hours} h"),
            (hours, rest) => format!("{hours} h {rest} min"),
        };
        html! { <option key={minutes} value={minutes.to_string()} selected={minutes == entry.minutes}>{ words }</option> }
    });
    let onchange = edit(entry, |entry, event: Event| entry.minutes = typed(&event).parse().unwrap_or(entry.minutes));
    html! { <label class="field">{ "Length" }<select {onchange}>{ for options }</select></label> }
}

fn food(desk: &Desk, entry: &UseStateHandle<Entry>) -> Html {
    let items = &entry.request.items;
    let rows = desk.venue.menu.dishes().filter_map(|dish| {
        let (id, name) = (dish.id.clone(), &dish.name);
        let value = items.iter().find(|item| item.dish == id).map_or(0, |item| item.quantity);
        let on_change = edit(entry, move |entry, quantity| Item::set(&mut entry.request.items, id.clone(), quantity));
        (value > 0 || !dish.sold_out).then(|| html! {
            <li key={dish.id.clone()}>
                { name }
                <Stepper label={format!("Quantity of {name}")} fewer={format!("Remove one {name}")} more={format!("Add one {name}")}
                    {value} min=0 max={MOST_OF_A_DISH} {on_change} />
            </li>
        })
    });
    let ordered: u32 = items.iter().map(|item| item.quantity).sum();
    html! { <details><summary>{ format!("Food ordered ahead ({ordered})") }</summary><ul>{ for rows }</ul></details> }
}
