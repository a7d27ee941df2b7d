//! What a walk-in is told: the best table, or an honest wait and a place in the queue.

use base::t;
use booking::board::Quote;
use booking::host::HostForm;
use booking::store::Listing;
use web::ui::{Tone, notice};
use wording::minutes_in_words;
use wording::named_tables;
use yew::prelude::*;

use super::Editor;
use super::fields::Fields;
use crate::view::party_size;

pub fn view(editor: &Editor, fields: &Fields<'_>, listing: Option<&Listing>) -> Html {
    let request = &editor.form.request;
    // A host who has picked a table wants no other.
    let listing = listing.filter(|_| request.tables.is_empty() && request.guests > 0);
    let answer = listing.map(|listing| {
        let board = editor.desk.board_of(listing);
        let inside = board.quote(request.date, request.guests);
        let must_wait = inside.as_ref().is_none_or(|quote| quote.wait_minutes > 0);
        let outside = must_wait.then(|| board.quote_outside(request.date, request.guests)).flatten();
        let none = || notice(Tone::Info, t!("No one table or listed join comes free inside in the next three hours."));
        html! {
            <>
                { inside.map_or_else(none, |quote| offer(editor, quote, t!("Seat them"))) }
                if let Some(quote) = outside { { offer(editor, quote, t!("Seat them outside")) } }
            </>
        }
    });
    html! {
        <>
            { party_size::view(request.guests, &fields.edit(|form, guests| form.request.guests = guests)) }
            { answer.unwrap_or_default() }
        </>
    }
}

fn offer(editor: &Editor, Quote { wait_minutes, span, tables }: Quote, seat: &'static str) -> Html {
    let desk = &editor.desk;
    let place = named_tables(&desk.venue.restaurant.table_names(&tables));
    let mut form = HostForm { waits: wait_minutes > 0, ..(*editor.form).clone() };
    form.request.tables = tables;
    form.request.time = desk.clock(span.start);
    let (tone, words, action) = match form.waits {
        false => (Tone::Good, t!("{tables}, free now.", tables = place), seat),
        true => {
            let wait = minutes_in_words(wait_minutes);
            (
                Tone::Info,
                t!(
                    "A wait of about {wait}. {tables}, from {time}.",
                    wait,
                    tables = place,
                    time = desk.clock(span.start)
                ),
                t!("Join the queue"),
            )
        }
    };
    let editor = editor.clone();
    let content = html! {
        <div class="flag">
            <p>{ words }</p>
            <button type="button" class="button primary" onclick={move |_| editor.save(form.clone())}>
                { action }
            </button>
        </div>
    };
    notice(tone, content)
}
