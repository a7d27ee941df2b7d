//! What the host should know before Save, said while the form is filled in.

use base::t;
use booking::store::Listing;
use booking::{AnyTable, Booking, Occupancy, Source, deposit, timed};
use web::ui::{Tone, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::Editor;
use super::fields::Fields;
use super::table_picker::needed;
use crate::view::ways;

pub fn view(editor: &Editor, fields: &Fields<'_>, source: Source, listing: &Listing) -> Html {
    html! {
        <>
            { in_the_way(editor, fields, source, listing).unwrap_or_default() }
            { chairs(editor, fields, source).unwrap_or_default() }
            { allergies(editor, listing).unwrap_or_default() }
            if editor.changing.is_none() && !editor.form.request.items.is_empty() {
                <crate::view::guests::StandingAllergies desk={editor.desk.clone()} form={(*editor.form).clone()} />
            }
            { deposit(editor, source).unwrap_or_default() }
        </>
    }
}

/// The other parties that have the form's tables for some of its time, whether or not the house may move them.
pub fn parties_in_the_way<'a>(editor: &'a Editor, listing: &'a Listing) -> Vec<&'a Booking> {
    let desk = &editor.desk;
    let form = &editor.form;
    let changing = editor.changing.as_ref();
    let Ok(sitting) = form.sitting_for(changing, &desk.venue.restaurant.hours) else { return Vec::new() };
    let span = match changing.filter(|own| own.is_at(&form.request.tables)) {
        Some(own) => timed(Booking { sitting, ..own.clone() }, Some(own), desk.now).occupies(),
        None => needed(sitting, changing, desk.now),
    };
    let tables = &form.request.tables;
    let shared = desk.venue.restaurant.shared_table(tables);
    let shared_seats = shared.filter(|_| editor.editing.source() != Source::Block).map(|table| table.seats);
    let occupancy = Occupancy { shared_seats, ..Occupancy::new(tables.clone(), span, form.request.guests) };
    desk.board_of(listing).in_the_way(&occupancy, Some(editor.editing.id()))
}

fn allergies(editor: &Editor, listing: &Listing) -> Option<Html> {
    let standing = listing.guest_notes.get(editor.editing.id()).map_or(&[][..], |notes| &notes.avoids);
    let warnings = editor.form.allergy_warnings(editor.changing.as_ref(), standing, &editor.desk.venue);
    (!warnings.is_empty())
        .then(|| notice(Tone::Trouble, format!("{} {}", warnings.join(" "), t!("This party avoids that."))))
}

fn deposit(editor: &Editor, source: Source) -> Option<Html> {
    let desk = &editor.desk;
    let changing = editor.changing.as_ref().filter(|own| !own.status.is_entry());
    let (restaurant, request) = (&desk.venue.restaurant, &editor.form.request);
    let area = request.wanted_area(restaurant).map_or("", |area| &area.id);
    let event = editor.form.event(restaurant).map(|event| &*event.id);
    let is_only_reseated = |own: &&Booking| {
        (own.sitting.date, own.sitting.time, own.event.as_deref()) == (request.date, request.time, event)
    };
    let terms = match changing.filter(is_only_reseated) {
        Some(own) => own.todays_deposit(restaurant),
        None => restaurant.deposit_for(event, area, request.date, request.time),
    };
    let asked = deposit::asked_of(request.guests, terms, changing, restaurant, desk.now)?;
    let earlier = changing.and_then(|own| own.deposit.as_ref()).map(|own| own.amount);
    let amount = asked.pricing.show(asked.amount);
    let words = match asked.is_price {
        true => t!("This booking costs {amount}. Tell the caller.", amount),
        false => t!("This booking needs a deposit of {amount}. Tell the caller.", amount),
    };
    (source.takes_deposits() && earlier != Some(asked.amount)).then(|| notice(Tone::Info, words))
}

/// A party that the house may move is in no one's way.
fn in_the_way(editor: &Editor, fields: &Fields<'_>, source: Source, listing: &Listing) -> Option<Html> {
    let desk = &editor.desk;
    let restaurant = &desk.venue.restaurant;
    let board = desk.board_of(listing);
    let form = &editor.form;
    let guests = form.request.guests;
    let changing = editor.changing.as_ref();
    let sitting = form.sitting_for(changing, &restaurant.hours).ok()?;
    // The house finds it other tables, if it needs any.
    let stays = changing.filter(|own| own.is_at(&form.request.tables));
    if stays.is_some_and(|own| own.occupancy().is_none_or(|occupancy| occupancy.movable.is_some())) {
        return None;
    }
    let own = editor.editing.id();
    let mut others = parties_in_the_way(editor, listing);
    others.retain(|other| other.occupancy().is_some_and(|occupancy| occupancy.movable.is_none()));
    others.first()?;
    let instead = board.best_tables(guests, needed(sitting, changing, desk.now), &AnyTable::default(), &[own], &[]);
    let way_out = instead.filter(|_| source != Source::Block).map(|tables| {
        let words = t!("Use {tables}", tables = wording::tables_in_sentence(&restaurant.table_names(&tables)));
        let onclick = fields.edit(move |form, _: MouseEvent| form.request.tables = tables.clone());
        html! { <button type="button" class="button" {onclick}>{ words }</button> }
    });
    let words: Vec<_> = others.into_iter().map(|other| ways::has_table(desk, other)).collect();
    Some(notice(
        Tone::Info,
        html! { <div class="flag"><p>{ words.join(" ") }</p>{ way_out.unwrap_or_default() }</div> },
    ))
}

fn chairs(editor: &Editor, fields: &Fields<'_>, source: Source) -> Option<Html> {
    let lacking = editor.form.chairs_lacking(editor.changing.as_ref(), &editor.desk.venue.restaurant);
    let chairs = lacking.filter(|_| source != Source::Block)?;
    let onchange = fields.edit_form(|form, _: Event| form.adds_chairs = !form.adds_chairs);
    let words = t!(
        "There are too few seats. Add {count} chair" | "There are too few seats. Add {count} chairs",
        count = chairs
    );
    Some(html! {
        <label class="tick"><input type="checkbox" checked={editor.form.adds_chairs} {onchange} />{ words }</label>
    })
}
