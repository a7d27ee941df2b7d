//! `#/host/sent/CODE`: the link that a guest sent, from its preview to the reply.

mod answer;
mod paste;
mod proposal;
mod settled;

use std::collections::BTreeMap;

use base::t;
use booking::guests::Identity;
use booking::host::{HostCommand, Review};
use booking::store::guests::{GuestQuery, GuestStore};
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Context, Refusal, Request, SentLink};
use restaurant::Venue;
use weather::Weather;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Shared, Tone, notice, use_watched, waiting};
use yew::prelude::*;

use crate::state::failed_write;
use answer::Answer;
use paste::Paste;
use wording::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    pub book: Book,
    /// Without one, the page asks for a link.
    pub code: String,
    pub on_signed_out: Callback<()>,
}

/// Key this by its code.
#[component]
pub fn SentPage(Props { venue, book, code, on_signed_out }: &Props) -> Html {
    let content = match SentLink::from_code(code) {
        Ok(link) => html! { <Opened {venue} book={book.clone()} {link} {on_signed_out} /> },
        Err(_) if code.is_empty() => html! { <><h1>{ t!("Open a guest's link") }</h1><Paste /></> },
        Err(why) => html! { <>{ not_taken(&why.in_words()) }<Paste /></> },
    };
    html! { <div class="stack sent">{ content }</div> }
}

#[derive(Clone, Properties, PartialEq)]
struct OpenedProps {
    venue: Shared<Venue>,
    book: Book,
    link: SentLink,
    on_signed_out: Callback<()>,
}

/// What the book has said of the link.
#[derive(Clone)]
struct Looked {
    review: Result<Review, Refusal>,
    /// Whether nothing is coming, which suggests that the restaurant keeps its book in another browser.
    is_empty: bool,
}

enum Stage {
    Reading,
    Failed(StoreError),
    Answered(Answer, Box<Booking>),
}

#[component]
fn Opened(props: &OpenedProps) -> Html {
    let OpenedProps { venue, book, link, on_signed_out } = props;
    let stage = use_state(|| Stage::Reading);
    let looked = use_watched(book.clone(), props.clone(), look);
    let on_signed_out = on_signed_out.clone();
    use_effect_with(looked.trouble == Some(StoreError::SignedOut), move |&has_expired| {
        if has_expired {
            on_signed_out.emit(());
        }
    });
    use_effect_with(matches!(*stage, Stage::Answered(..)), |&is_answered| {
        if is_answered {
            page::restart();
        }
    });
    let set_stage = stage.setter();
    let was_in_doubt = matches!(&*stage, Stage::Failed(error) if error.leaves_doubt());
    let opened = props.clone();
    let on_answer = Callback::from(move |answer| {
        let sending = send(answer, opened.clone());
        let set_stage = set_stage.clone();
        wasm_bindgen_futures::spawn_local(async move {
            set_stage.set(sending.await.unwrap_or_else(|error| Stage::Failed(error.after(was_in_doubt))));
        });
    });

    let restaurant = &venue.restaurant;
    match (&*stage, &looked.value, &looked.trouble) {
        (Stage::Answered(answer, booking), ..) => settled::answered(answer, booking, link, restaurant),
        (_, None, None) => waiting(t!("Opening the book…")),
        (_, None, Some(trouble)) => not_taken(&t!("The book could not be read. {cause}", cause = trouble.in_words())),
        (_, Some(Looked { review: Err(refusal), .. }), _) => not_taken(&refusal.in_words_at(restaurant)),
        (_, Some(Looked { review: Ok(Review::Settled { standing, booking, is_made_here }), .. }), _) => {
            settled::known(*standing, booking, *is_made_here, link, restaurant)
        }
        (_, Some(Looked { review: Ok(Review::Unanswered(proposal)), is_empty }), _) => html! {
            <>
                { proposal::view(proposal, link, restaurant, &on_answer) }
                if let Stage::Failed(error) = &*stage {
                    { notice(Tone::Trouble, failed_write(error, restaurant)) }
                }
                if *is_empty {
                    <p class="quiet">
                        { t!("This browser's book has no coming bookings. If the restaurant keeps its book in \
                              another browser, or this one is inside a mail app, open the link there instead.") }
                    </p>
                }
            </>
        },
    }
}

fn context(venue: &Venue) -> Context<'_> {
    Context { venue, now: clock::now(), weather: Weather::UNKNOWN }
}

async fn look(OpenedProps { book, venue, link, .. }: OpenedProps) -> Result<Looked, StoreError> {
    let record = book.record(&link.id).await?;
    let context = context(&venue);
    let mut found = BTreeMap::new();
    for day in [-1, 0, 1].map(|step| link.request.date.plus_days(step)) {
        found.extend(book.list(&Query::Day(day)).await?.bookings.into_iter().map(|own| (own.id.clone(), own)));
    }
    let Request { phone, email, .. } = link.request.clone();
    for identity in [Identity { phone, ..Identity::default() }, Identity { email, ..Identity::default() }] {
        let guests = book.guests(&GuestQuery::Of(identity), context).await?;
        found.extend(guests.into_iter().flat_map(|guest| guest.bookings).map(|own| (own.id.clone(), own)));
    }
    let bookings: Vec<_> = found.into_values().map(|booking| booking.aligned(context.zone())).collect();
    let is_empty = match &book {
        Book::Device(store) => store.is_empty().await?,
        Book::Shared(_) => false,
    };
    Ok(Looked { review: Review::of(&link, record, &bookings, context), is_empty })
}

async fn send(answer: Answer, OpenedProps { book, venue, link, .. }: OpenedProps) -> Result<Stage, StoreError> {
    let command = match answer {
        Answer::Accept => HostCommand::AcceptLink(link.code()),
        Answer::Decline(_) => HostCommand::DeclineLink(link.code()),
    };
    Ok(Stage::Answered(answer, Box::new(book.manage(&link.id, &command, context(&venue)).await?)))
}

fn not_taken(reason: &str) -> Html {
    html! {
        <>
            <h1>{ t!("This link cannot be used") }</h1>
            { notice(Tone::Trouble, format!("{reason} {}", t!("Nothing was changed."))) }
            <a class="button" href="#/host">{ t!("Go to the desk") }</a>
        </>
    }
}
