//! Making one guest of two.

use base::t;
use booking::guests::{Guest, Merge};
use booking::store::guests::{GuestQuery, GuestStore};
use web::ui::{Confirm, Loading, Tone, notice, setter, trouble, typed, use_loaded, use_task};
use wording::prelude::*;
use yew::prelude::*;

use super::{GuestProps, contact_line, outline, title, use_debounced};

const MOST_OFFERED: usize = 5;

#[component]
pub fn MergeForm(GuestProps { desk, guest }: &GuestProps) -> Html {
    let task = use_task();
    let words = use_state(String::new);
    let chosen = use_state(|| None::<Guest>);
    // How many identities the last merge joined. With fewer, its news is stale.
    let joined = use_state(|| 0);
    let is_parted = task.has_succeeded() && guest.identities.len() < *joined;
    let settled = use_debounced(words.trim());
    let reader = desk.clone();
    let found = use_loaded((settled, guest.identities.len()), move |(words, _)| {
        let query = (!words.is_empty()).then(|| GuestQuery::Search(words.clone()));
        async move { Some(reader.book.guests(&query?, reader.context()).await) }
    });
    let choose = setter(&chosen);
    let offer = |other: &Guest| {
        let onclick = {
            let other = other.clone();
            choose.reform(move |_| Some(other.clone()))
        };
        html! {
            <li>
                <p><strong>{ title(other) }</strong>{ " " }<small>{ contact_line(&other.identity) }</small>{ " " }{ outline(other) }</p>
                <button type="button" class="button" aria-disabled={task.busy()} {onclick}
                    aria-label={t!("Merge with {name}", name = title(other))}>
                    { t!(context = "two guests", "Merge") }
                </button>
            </li>
        }
    };
    let offers = match &*found {
        Loading::Done(Some(Ok(guests))) => {
            let others =
                guests.iter().filter(|other| !other.identities.iter().any(|own| guest.identities.contains(own)));
            let offers: Vec<_> = others.take(MOST_OFFERED).map(offer).collect();
            html! {
                if offers.is_empty() {
                    <p class="quiet">{ t!("No other guest matches.") }</p>
                } else {
                    <ul aria-label={t!("Other guests")}>{ for offers }</ul>
                }
            }
        }
        Loading::Done(Some(Err(error))) => notice(Tone::Trouble, error.in_words()),
        _ => Html::default(),
    };
    let question = chosen.as_ref().map(|other| {
        let merge = Merge { guest: guest.identity.clone(), with: other.identity.clone() };
        let both = guest.identities.len() + other.identities.len();
let (desk, task, clear, join) = (desk.clone(), task.clone(), words.setter(), joined.setter());
        let on_yes = choose.reform(move |()| {
            let (desk, merge, clear) = (desk.clone(), merge.clone(), clear.clone());
            join.set(both);
task.run(async move {
                desk.book.merge_guests(&merge, desk.context()).await.map_err(trouble)?;
                clear.set(String::new());
                Ok(t!("They are one guest now.").into())
            });
            None
        });
        html! {
            <Confirm title={t!("Are {name} and {other_name} one guest?", name = title(guest), other_name = title(other))}
                no={t!(context = "do not merge the guests", "Leave them")} yes={t!("Merge them")}
                {on_yes} on_no={choose.reform(|()| None)}>
                <p>
                    { t!("Their visits, standing notes and allergies are joined, and show with the bookings of both.") }
                </p>
            </Confirm>
        }
    });
    html! {
        <details>
            <summary>{ t!("Merge with another guest") }</summary>
            <div class="stack recall">
                <label class="field">
                    { t!("Find the other guest") }
                    <input type="search" placeholder={t!("Name, phone or whole email address")} value={(*words).clone()}
                        oninput={setter(&words).reform(|event: InputEvent| typed(&event))} />
                </label>
                { offers }
                if !is_parted { { task.outcome() } }
            </div>
            { question.unwrap_or_default() }
        </details>
    }
}
