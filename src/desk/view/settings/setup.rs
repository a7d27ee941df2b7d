//! The set-up check: what is still missing before real guests come.

use base::t;
use web::store::Book;
use web::ui::{Loading, Tone, notice, setup_list, use_loaded, waiting};
use wording::prelude::*;
use yew::prelude::*;

use crate::view::DeskProps;

#[component]
pub fn Setup(DeskProps { desk }: &DeskProps) -> Html {
    let book = desk.book.clone();
    let items = use_loaded(desk.venue.clone(), |venue| {
        let venue = venue.clone();
        async move {
            match book {
                Book::Shared(service) => service.setup().await,
                Book::Device(_) => Ok(venue.restaurant.setup(false)),
            }
        }
    });
    html! {
        <section class="card stack" aria-label={t!("Set-up check")}>
            <h3>{ t!("Set-up check") }</h3>
            { match &*items {
                Loading::Waiting => waiting(t!("Checking…")),
                Loading::Done(Err(error)) => notice(Tone::Trouble, error.in_words()),
                Loading::Done(Ok(items)) => setup_list(items),
            } }
            <a class="button" href="#/owner">{ t!("Open the studio") }</a>
        </section>
    }
}
