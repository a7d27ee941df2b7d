//! Warning of a dish that a known caller always avoids, though their details have not been filled in.

use base::t;
use booking::guests::{Guest, Identity};
use booking::host::HostForm;
use booking::store::guests::{GuestQuery, GuestStore};
use restaurant::Allergen;
use web::ui::{Loading, Tone, notice, use_loaded};
use wording::prelude::*;
use yew::prelude::*;

use super::{title, use_debounced};
use crate::view::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub form: HostForm,
}

#[component]
pub fn StandingAllergies(Props { desk, form }: &Props) -> Html {
    let phone = use_debounced(&form.request.phone);
    let reader = desk.clone();
    let found = use_loaded(phone, move |phone| {
        let query = GuestQuery::Of(Identity { phone: phone.clone(), ..Identity::default() });
        // The recall above says so if the book cannot be read.
        async move { reader.book.guests(&query, reader.context()).await.unwrap_or_default() }
    });
    let Loading::Done(guests) = &*found else { return Html::default() };
    let said = form.allergy_warnings(None, &[], &desk.venue);
    let warning = |guest: &Guest| {
        let mut dishes = form.allergy_warnings(None, &guest.notes.avoids, &desk.venue);
        dishes.retain(|words| !said.contains(words));
        let avoids = t!(
            "{name} always avoids {allergens}.",
            name = title(guest),
            allergens = Allergen::list(&guest.notes.avoids)
        );
        (!dishes.is_empty()).then(|| notice(Tone::Trouble, format!("{avoids} {}", dishes.join(" "))))
    };
    guests.iter().filter_map(warning).collect()
}
