//! Recalling a guest while their number is typed into the form.

use base::phone::Phone;
use base::t;
use booking::guests::Guest;
use booking::host::HostForm;
use booking::store::guests::{GuestQuery, GuestStore};
use web::ui::{Loading, use_loaded};
use wording::prelude::*;
use yew::prelude::*;

use super::{contact_line, outline, title, use_debounced};
use crate::view::Desk;

const MOST_OFFERED: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub form: HostForm,
    pub on_change: Callback<HostForm>,
}

/// The last press of Fill in.
#[derive(Clone, PartialEq)]
struct Filling {
    guest: String,
    before: HostForm,
    after: HostForm,
}

#[component]
pub fn Recall(Props { desk, form, on_change }: &Props) -> Html {
    let phone = use_debounced(&form.request.phone);
    let country = desk.venue.restaurant.country();
    let last = use_state(|| None::<Filling>);
    let unfilled = last.as_ref().map_or_else(|| form.clone(), |last| form.unfilled(&last.before, &last.after));
    let fill = {
        let last = last.setter();
        on_change.reform(move |(form, filling): (HostForm, Option<Filling>)| {
            last.set(filling);
            form
        })
    };
    // With both the name and the number typed over, the caller is someone else.
    let is_another = last.as_ref().is_some_and(|Filling { after, .. }| {
        let [now, then] = [form, after].map(|form| &form.request);
        let number = |phone| Phone::first_in(phone).map(|phone| phone.key(country));
        now.name != then.name && number(&now.phone) != number(&then.phone)
    });
    let take_out = (fill.clone(), unfilled.clone());
    use_effect_with(is_another, move |&is_another| {
        if is_another {
            take_out.0.emit((take_out.1, None));
        }
    });
    let desk = desk.clone();
    let found = use_loaded(phone, move |phone| {
        let query = Phone::first_in(phone).map(|phone| GuestQuery::Search(phone.dialled()));
        async move { Some(desk.book.guests(&query?, desk.context()).await) }
    });
    let offer = |guest: &Guest| {
        let filled = unfilled.filled_from(guest, country);
        let is_useful = filled != *form;
        let filling = Filling { guest: title(guest), before: unfilled.clone(), after: filled.clone() };
        html! {
            <li>
                <p>
                    <strong>{ title(guest) }</strong>
                    { " " }
                    <small>{ contact_line(&guest.identity) }</small>
                    { " " }
                    { outline(guest) }
                </p>
                <button type="button" class="button" aria-disabled={(!is_useful).then_some("true")}
                    onclick={fill.reform(move |_| (filled.clone(), Some(filling.clone())))}>
                    { if is_useful { t!("Fill in") } else { t!("Filled in") } }
                    <span class="visually-hidden">{ format!(" {}", title(guest)) }</span>
                </button>
            </li>
        }
    };
    let content = match &*found {
        Loading::Done(Some(Ok(guests))) if !guests.is_empty() => {
            html! { <ul aria-label={t!("Known guests")}>{ for guests.iter().take(MOST_OFFERED).map(offer) }</ul> }
        }
        Loading::Done(Some(Err(error))) => {
            html! { <p class="quiet">{ t!("This number could not be looked up. {cause}", cause = error.in_words()) }</p> }
        }
        _ => Html::default(),
    };
    html! {
        <div class="recall" aria-live="polite">
            { content }
            if let Some(Filling { guest, .. }) = last.as_ref().filter(|_| unfilled != *form) {
                <p class="quiet">
                    { t!("The details came from {name}'s record.", name = guest) }
                    { " " }
                    <button type="button" class="link" onclick={fill.reform(move |_| (unfilled.clone(), None))}>
                        { t!("Take them out") }
                    </button>
                </p>
            }
        </div>
    }
}
