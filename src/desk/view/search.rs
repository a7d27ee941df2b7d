//! Finding a booking on any day.

use base::t;
use booking::store::{MOST_FOUND, Query};
use web::ui::{Tone, notice, use_watched};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, list};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub wanted: String,
}

#[component]
pub fn Found(Props { desk, wanted }: &Props) -> Html {
    let searcher = desk.clone();
    let found = use_watched(desk.book.clone(), (wanted.clone(), desk.venue.clone()), move |(wanted, _)| {
        searcher.clone().list(Query::Search(wanted))
    });
    match (&found.value, &found.trouble) {
        (_, Some(trouble)) => notice(Tone::Trouble, trouble.in_words()),
        (None, None) => Html::default(),
        (Some(listing), None) if listing.bookings.is_empty() => notice(Tone::Info, t!("No booking matches.")),
        (Some(listing), None) => html! {
            <>
                { list::rows(desk, listing, listing.bookings.iter().rev(), true) }
                if listing.bookings.len() == MOST_FOUND {
                    <p class="quiet">
                        { t!("These are the latest {most}. Type more to narrow the search.", most = MOST_FOUND) }
                    </p>
                }
            </>
        },
    }
}
