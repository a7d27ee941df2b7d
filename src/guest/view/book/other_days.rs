//! The next days on which the party could come.

use base::t;
use base::time::{ClockTime, Date};
use booking::{AnyTable, Booking, Context, Situation};
use restaurant::Venue;
use seating::Engine;
use weather::Weather;
use web::platform::clock;
use web::store::Book;
use web::ui::{Loading, Shared, use_loaded};
use yew::prelude::*;

use crate::state::{Draft, Edit};

/// How many days are offered.
const SUGGESTIONS: usize = 3;
/// How many open days are looked at, each with a call to the book.
const MOST_TRIED: usize = 14;

#[derive(Clone, Properties, PartialEq)]
struct Search {
    venue: Shared<Venue>,
    book: Book,
    weather: Weather,
    changing: Option<Booking>,
    after: Date,
    /// Without one, any time will do.
    time: Option<ClockTime>,
    guests: u32,
    within: AnyTable,
    suggest: Callback<Edit>,
}

pub fn view(
    draft: &Draft,
    situation: &Situation<'_>,
    venue: &Shared<Venue>,
    book: &Book,
    suggest: &Callback<Edit>,
) -> Html {
    html! {
        if let Some(after) = draft.date {
            <OtherDays {venue} book={book.clone()} weather={situation.weather.clone()}
                changing={situation.changing.cloned()} {after} time={draft.time} guests={draft.guests}
                within={draft.within()} {suggest} />
        }
    }
}

#[component]
fn OtherDays(search: &Search) -> Html {
    let found = use_loaded(search.clone(), |search| {
        let search = search.clone();
        async move { (search.free_days().await, search) }
    });
    let days = match &*found {
        Loading::Done((days, asked)) if asked == search && !days.is_empty() => days,
        _ => return Html::default(),
    };
    let buttons = days.iter().map(|&date| {
        let onclick = search.suggest.reform(move |_| Edit::Date(date));
        let words = date.short_with_weekday();
        html! { <button type="button" class="button" {onclick}>{ words }</button> }
    });
    let lead = search
        .time
        .map_or(t!("The next free days are:").into(), |time| t!("The next days with {time} free are:", time));
    html! { <><p class="other-days">{ lead }</p><div class="actions">{ for buttons }</div></> }
}

impl Search {
    /// A day that the book cannot tell of ends the search.
    async fn free_days(&self) -> Vec<Date> {
        let context = Context { venue: &self.venue, now: clock::now(), weather: &self.weather };
        let free_on = |date, occupancies: &[_]| {
            let situation = context.situation(occupancies, self.changing.as_ref());
            let slots = situation.slots(Engine::LINKED, date, self.guests, &self.within);
            slots.iter().any(|slot| slot.is_free() && self.time.is_none_or(|time| time == slot.sitting.time))
        };
        let later = context.situation(&[], None).dates().filter(|&date| date > self.after);
        let mut days = Vec::new();
        for date in later.take(7 * MOST_TRIED).filter(|&date| free_on(date, &[])).take(MOST_TRIED) {
            let Ok(occupancies) = self.book.occupancies_in(context.zone(), date).await else { break };
            if free_on(date, &occupancies) {
                days.push(date);
            }
            if days.len() == SUGGESTIONS {
                break;
            }
        }
        days
    }
}
