//! The day on paper, shift by shift, for the kitchen and the floor.

use base::language::Phrase;
use base::{phrase, t};
use booking::board::{Day, DayShift, ShiftName};
use booking::store::Listing;
use booking::{Booking, Line, Status};
use restaurant::Restaurant;
use web::platform::page;
use web::ui::Icon;
use wording::prelude::*;
use yew::prelude::*;

use super::{badges, diners, list};
use crate::state::labels;

const PARTY_COLUMNS: &[Phrase] =
    &[phrase!("Time"), phrase!(context = "a group of guests", "Party"), phrase!("Food"), phrase!("Notes")];
const BLOCK_COLUMNS: &[Phrase] =
    &[phrase!(context = "a time", "From"), phrase!(context = "a time", "Until"), phrase!("Tables"), phrase!("Reason")];
const DINER_COLUMNS: &[Phrase] = &[phrase!("Name"), phrase!("Food"), phrase!("Allergies")];
const DISH_COLUMNS: &[Phrase] =
    &[phrase!(context = "short for quantity", "Qty"), phrase!("Dish"), phrase!("Allergens and requirements")];

pub fn view(day: Day<'_>, listing: &Listing, restaurant: &Restaurant) -> Html {
    let mut shifts = day.shifts();
    if day.parties().next().is_some() {
        shifts.retain(|shift| shift.day.parties().next().is_some());
    }
    let unseated = day.bookings.iter().filter(|booking| booking.status == Status::Clash);
    let unseated: Vec<_> = unseated.map(|booking| party(booking, listing, restaurant)).collect();
    let blocks: Vec<_> = day.blocks().map(|block| kept_empty(day, block)).collect();
    html! {
        <section class="run-sheet stack" aria-label={t!("Run sheet")}>
            <button class="button primary" onclick={|_| page::print()}>{ Icon::PRINT.view() }{ t!("Print") }</button>
            <h2 class="on-paper">{ format!("{}, {}", restaurant.name.text, labels::headline(day)) }</h2>
            if !unseated.is_empty() {
                <h3>{ t!("Still without a table") }</h3>
                { table(day, t!("Still without a table").into(), "parties", PARTY_COLUMNS, unseated) }
            }
            if !blocks.is_empty() {
                <h3>{ t!("Blocked") }</h3>
                { table(day, t!("Blocked").into(), "blocks", BLOCK_COLUMNS, blocks) }
            }
            { shifts.iter().map(|own| shift(own, listing, restaurant)).collect::<Html>() }
        </section>
    }
}

fn shift(DayShift { name, day, .. }: &DayShift<'_>, listing: &Listing, restaurant: &Restaurant) -> Html {
    let name = &if matches!(name, ShiftName::AllDay | ShiftName::ClosedDay) { String::new() } else { name.in_words() };
    let part = |heading: &'static str, class, columns, rows: Vec<Html>, if_empty: &'static str| {
        let label = if name.is_empty() { heading.into() } else { format!("{heading}, {name}") };
        html! {
            <>
                if name.is_empty() { <h3>{ heading }</h3> } else { <h4>{ heading }</h4> }
                if rows.is_empty() { <p class="quiet">{ if_empty }</p> } else { { table(*day, label, class, columns, rows) } }
            </>
        }
    };
    let totals = day.kitchen_totals().into_iter().map(|total| {
        html! {
            <tr>
                <td>{ total.quantity }</td><th scope="row">{ total.name }</th><td>{ total.cautions().join("; ") }</td>
            </tr>
        }
    });
    let by_name = day.parties().filter(|party| !party.diners.is_empty()).map(|party| {
        let heading = format!("{} {}", party.sitting.time.shown(), labels::party(party));
        html! {
            <>
                <p><strong>{ &heading }</strong>{ " · " }{ wording::diners::progress(party) }</p>
                { table(*day, heading.clone(), "diners", DINER_COLUMNS, diners::rows(party)) }
            </>
        }
    });
    let parties: Vec<_> = day.parties().map(|booking| party(booking, listing, restaurant)).collect();
    let notes = day.parties().filter(|party| !party.contact.notes.is_empty()).count();
    let avoiding = day.parties().filter(|party| !listing.with_standing_allergies(party).avoids.is_empty()).count();
    html! {
        <div class="shift stack">
            if !name.is_empty() { <h3 class="shift-name">{ labels::labelled(name, &labels::totals(*day)) }</h3> }
            { part(
                t!("For the kitchen"),
                "dishes",
                DISH_COLUMNS,
                totals.collect(),
                t!("No food is ordered ahead."),
            ) }
            { by_name.collect::<Html>() }
            if avoiding > 0 {
                <p class="allergy">
                    { t!(
                        "{count} party has allergens to avoid, below."
                            | "{count} parties have allergens to avoid, below.",
                        count = avoiding,
                    ) }
                </p>
            }
            if notes > 0 {
                <p class="notes">
                    { t!(
                        "{count} party has left notes, below. Check them for allergies."
                            | "{count} parties have left notes, below. Check them for allergies.",
                        count = notes,
                    ) }
                </p>
            }
            { part(t!("For the floor"), "parties", PARTY_COLUMNS, parties, t!("No parties are booked.")) }
        </div>
    }
}

/// A browser prints a table's head again on each page, which is how every page gets the date.
fn table(day: Day<'_>, label: String, class: &'static str, columns: &[Phrase], rows: Vec<Html>) -> Html {
    html! {
        <table class={format!("of-{class}")} aria-label={label.clone()}>
            <thead>
                <tr class="on-paper">
                    <td colspan={columns.len().to_string()}>{ format!("{} · {label}", day.date.full()) }</td>
                </tr>
                <tr>{ for columns.iter().map(|&column| html! { <th scope="col">{ column.text() }</th> }) }</tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn party(booking: &Booking, listing: &Listing, restaurant: &Restaurant) -> Html {
    let dish = |line: &Line| html! { <li>{ line.in_words() + " " }<small>{ line.cautions().join("; ") }</small></li> };
    let tables = (booking.status != Status::Clash).then(|| booking.tables_in_words());
    let facts: Vec<_> =
        tables.into_iter().chain([booking.contact.dialable_phone()]).filter(|fact| !fact.is_empty()).collect();
    html! {
        <tr>
            <td>{ booking.sitting.time.shown() }</td>
            <th scope="row">
                { format!("{} ", labels::party(booking)) }
                <small>{ facts.join(" · ") }</small>
                { badges::full(booking, listing, restaurant) }
            </th>
            <td><ul>{ for booking.order.lines.iter().map(dish) }</ul></td>
            <td class="notes">
                { list::allergies(&listing.with_standing_allergies(booking)) }
                { &booking.contact.notes }
                { list::staff_note(listing, booking) }
            </td>
        </tr>
    }
}

fn kept_empty(day: Day<'_>, block: &Booking) -> Html {
    html! {
        <tr>
            <td>{ block.sitting.time.shown() }</td>
            <td>{ day.clock(block.sitting.span.end).shown() }</td>
            <th scope="row">{ &block.area_name }<small>{ block.tables_in_words() }</small></th>
            <td>{ &block.contact.name }</td>
        </tr>
    }
}
