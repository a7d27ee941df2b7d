//! A party's diners, by name, with each clash of dish and allergy.

use base::t;
use booking::host::HostCommand;
use booking::{Booking, Diner};
use exchange::letter::diners_page_of;
use web::platform::language;
use web::ui::{trouble, use_task};
use yew::prelude::*;

use super::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub booking: Booking,
}

/// For a booking's details.
#[component]
pub fn Diners(Props { desk, booking }: &Props) -> Html {
    let task = use_task();
    let asked = use_state(|| None::<String>);
    let restaurant = &desk.venue.restaurant;
    let page = restaurant.service_url.as_ref().map(|url| {
        let lang = language::guests_choice().map(|lang| format!("&lang={}", lang.code())).unwrap_or_default();
        format!("{}/{}{lang}", url.trim_end_matches('/'), diners_page_of(booking))
    });
    if booking.diners.is_empty() && (page.is_none() || booking.diners_deadline(restaurant).is_none()) {
        return Html::default();
    }
    let row = |diner: &Diner| {
        let is_asked = asked.as_ref() == Some(&diner.id);
        let (desk, id, own, task, asked) =
            (desk.clone(), booking.id.clone(), diner.id.clone(), task.clone(), asked.setter());
        let onclick = move |_| {
            asked.set(Some(own.clone()));
            let (desk, id, command) = (desk.clone(), id.clone(), HostCommand::RemoveDiner(own.clone()));
            if is_asked {
                task.run(async move { desk.manage(&id, &command).await.map(|_| t!("Saved.").into()).map_err(trouble) });
            }
        };
        html! {
            <li key={diner.id.clone()}>
                <span><strong>{ &diner.name }</strong>{ " " }{ wording::diners::dishes(diner).join(", ") }{ allergies(diner) }</span>
                <button class={if is_asked { "button primary" } else { "button" }} {onclick}>
                    if is_asked {
                        { t!("Yes, remove {name}", name = diner.name) }
                    } else {
                        { t!("Remove") }<span class="visually-hidden">{ format!(" {}", diner.name) }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <details class="diners">
            <summary>{ t!("Diners") }{ " · " }{ wording::diners::progress(booking) }</summary>
            <ul>{ for booking.diners.iter().map(row) }</ul>
            { task.outcome() }
            if let Some(href) = page {
                <div class="actions">
                    <a class="button" href={href.clone()} target="_blank">{ t!("The organiser's page") }</a>
                    if !booking.diners.is_empty() { <a class="button" href={href + "&cards=yes"} target="_blank">{ t!("Place cards") }</a> }
                </div>
            }
        </details>
    }
}

/// The rows of the run sheet's list for one party, in alphabetical order.
pub fn rows(booking: &Booking) -> Vec<Html> {
    let mut diners: Vec<_> = booking.diners.iter().collect();
    diners.sort_by_cached_key(|diner| booking::search_form(&diner.name));
    let row = |diner: &Diner| {
        html! { <tr><th scope="row">{ &diner.name }</th><td>{ wording::diners::dishes(diner).join(", ") }</td><td>{ allergies(diner) }</td></tr> }
    };
    diners.into_iter().map(row).collect()
}

fn allergies(diner: &Diner) -> Html {
    let clashes =
        wording::diners::clashes(diner).into_iter().map(|words| html! { <span class="allergy">{ words }</span> });
    html! { if let Some(avoids) = wording::diners::avoids(diner) { <small class="avoids">{ avoids }</small><>{ for clashes }</> } }
}
