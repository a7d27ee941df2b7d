//! The dishes, for staff to mark as sold out in the shared book.

use base::t;
use restaurant::{Category, Dish};
use web::store::{Book, Follower, SharedStore};
use web::ui::{Tone, check_chip, notice, trouble, use_task, use_watched, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::DeskProps;

#[component]
pub fn SoldOut(DeskProps { desk }: &DeskProps) -> Html {
    let task = use_task();
    let book = desk.book.clone();
    let marked = use_watched(book.clone(), (), move |()| {
        let book = book.clone();
        async move {
            let Book::Shared(service) = book else { return Ok(Vec::new()) };
            service.sold_out().await
        }
    });
    let Book::Shared(service) = &desk.book else { return Html::default() };
    let unreachable = marked.trouble.as_ref().map(|trouble| notice(Tone::Trouble, trouble.in_words()));
    let Some(marked) = &marked.value else {
        return unreachable.unwrap_or_else(|| waiting(t!("Asking about the dishes…")));
    };
    let chip = |dish: &Dish| {
        let on_change = {
            let task = task.clone();
            let service = service.clone();
            let dish = dish.clone();
            Callback::from(move |is_sold_out| task.run_anyway(mark(service.clone(), dish.clone(), is_sold_out)))
        };
        check_chip(dish.name.clone(), marked.contains(&dish.id), on_change)
    };
    let course = |course: &Category| {
        html! {
            <fieldset>
                <legend>{ &course.name }</legend><div class="actions">{ for course.dishes.iter().map(chip) }</div>
            </fieldset>
        }
    };
    html! {
        <section class="card stack" aria-label={t!("Sold out")}>
            <h3>{ t!("Sold out") }</h3>
            <p>{ t!("Guests cannot order a ticked dish until someone unticks it. Orders already made stand.") }</p>
            { unreachable }
            <>{ for desk.venue.menu.categories.iter().map(course) }</>
            { task.outcome() }
        </section>
    }
}

async fn mark(service: SharedStore, dish: Dish, is_sold_out: bool) -> Result<String, String> {
    service.mark_sold_out(&dish.id, is_sold_out).await.map_err(trouble)?;
    Follower::tell_all();
    Ok(match is_sold_out {
        true => t!("{dish} is sold out.", dish = dish.name),
        false => t!("{dish} is no longer marked as sold out.", dish = dish.name),
    })
}
