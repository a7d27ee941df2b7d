//! Finding a booking on any day.

use yew::prelude::*;

use super::{Desk, list};
use crate::booking::rules::desk::search_wanted;
use crate::booking::store::{MOST_FOUND, Query};
use crate::ui::use_watched;
use crate::ui::{Tone, notice, typed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
}

#[component]
pub fn Search(Props { desk }: &Props) -> Html {
    let words = use_state(String::new);
    let oninput = {
        let words = words.setter();
        move |event: InputEvent| words.set(typed(&event))
    };
    let wanted = search_wanted(&words);
    html! {
        <search class="stack">
            <div class="field">
                <input type="search" aria-label="Search" placeholder="Search by name, phone or reference" value={(*words).clone()} {oninput} />
            </div>
            if !wanted.is_empty() {
                <Found desk={desk.clone()} {wanted} />
            }
        </search>
    }
}

#[derive(Properties, PartialEq)]
struct FoundProps {
    desk: Desk,
    wanted: String,
}

#[component]
fn Found(FoundProps { desk, wanted }: &FoundProps) -> Html {
    let searcher = desk.clone();
    let found =
        use_watched(desk.book.clone(), wanted.clone(), move |wanted| searcher.clone().list(Query::Search(wanted)));
    match (&found.value, &found.trouble) {
        (_, Some(trouble)) => notice(Tone::Trouble, trouble.to_string()),
        (None, None) => Html::default(),
        (Some(listing), None) if listing.bookings.is_empty() => notice(Tone::Info, "No booking matches."),
        (Some(listing), None) => html! {
            <>
                { list::rows(desk, listing, listing.bookings.iter().rev(), true) }
                if listing.bookings.len() == MOST_FOUND {
                    <p class="quiet">{ format!("These are the latest {MOST_FOUND}. Type more to narrow the search.") }</p>
                }
            </>
        },
    }
}
