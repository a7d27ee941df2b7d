//! Refusals that no other time would mend, each with somewhere to go: another area, the waitlist or the phone.

use base::t;
use booking::{Refusal, TimeSlot};
use markup::t_html;
use markup::{Tone, notice, own_words};
use restaurant::{Area, Sitting, Table, TableChoice};
use yew::prelude::*;

use super::Choices;
use crate::pages::phone_us;
use crate::state::Edit;

/// Why the party cannot sit where it asks to at the chosen time or, with none chosen, at any time that day.
/// Tables that are merely full are no obstacle.
pub fn obstacle(form: &Choices<'_>) -> Option<Refusal> {
    let Choices { draft, situation, .. } = form;
    if draft.keeps_seats(situation) {
        return None;
    }
    match draft.sitting(situation) {
        Ok(sitting) => {
            let refusal = match draft.any_table(situation) {
                Some(within) => situation.has_free_table(&within, sitting, draft.guests).err(),
                None => draft.seating(situation).err(),
            };
            // Only the slots have asked the engine for a place inside.
            let slot = form.slots.iter().find(|slot| slot.sitting.time == sitting.time);
            refusal.or(slot.and_then(|slot| slot.room.clone().err()).filter(|why| matches!(why, Refusal::NoShelter(_))))
        }
        Err(_) if form.slots.iter().any(|slot| slot.room.is_ok()) => None,
        Err(_) => form.slots.last()?.room.clone().err(),
    }
}

/// Whether it is the party's size that is refused.
pub fn is_for_size(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::OverLargestParty { .. } | Refusal::PartyTooLarge { .. } | Refusal::AskForRoom { .. })
}

/// Whether it is the area.
pub fn is_for_area(refusal: &Refusal) -> bool {
    use Refusal::{AreaTooFarAhead, BeyondForecast, EventCancelled, KeptForEvent, NoShelter, PartyTooSmall};
    matches!(
        refusal,
        AreaTooFarAhead { .. }
            | BeyondForecast(_)
            | NoShelter(_)
            | PartyTooSmall { .. }
            | KeptForEvent { .. }
            | EventCancelled(_)
    )
}

pub fn view(form: &Choices<'_>, refusal: &Refusal) -> Html {
    let words = phone_us::refused(refusal, form.situation.restaurant);
    notice(Tone::Trouble, html! { <>{ words }<div class="actions">{ other_areas(form) }</div></> })
}

/// A button for each other area that has room for the party.
pub fn other_areas(form: &Choices<'_>) -> Html {
    let Choices { draft, situation, .. } = form;
    let sittings: Vec<Sitting> = match draft.sitting(situation) {
        Ok(sitting) => vec![sitting],
        Err(_) => draft.date.into_iter().flat_map(|date| situation.sittings_for(date, draft.guests)).collect(),
    };
    let has_room = |area: &&Area| {
        let at =
            |&sitting: &Sitting| situation.seating(area, sitting, draft.guests).is_ok_and(|seats| seats.has_room());
        !draft.within().allows(area, situation.restaurant) && sittings.iter().any(at)
    };
    let button = |area: &Area| {
        let words = match area.by_request {
            true => t_html!("Ask for {area}", area = own_words(&area.name)),
            false => t_html!("Sit in {area}", area = own_words(&area.name)),
        };
        form.suggestion(Edit::Area(area.id.clone()), html! { <span>{ words }</span> })
    };
    situation.restaurant.areas.iter().filter(has_room).map(button).collect()
}

/// A button for each shared table of the shown area that has seats for the party, where guests may pick one.
pub fn shared_tables(form: &Choices<'_>) -> Html {
    let Choices { draft, situation, .. } = form;
    let may_pick = form.suggest.is_some() && situation.restaurant.online.choose_table != TableChoice::Never;
    let Some((area, seating)) = draft.area(situation).ok().zip(draft.seating(situation).ok()).filter(|_| may_pick)
    else {
        return Html::default();
    };
    let button = |table: &Table| {
        let seats = wording::seats_left(seating.seats_left(table), table.seats);
        form.suggestion(
            Edit::Table(table.number),
            t!("Share table {table} ({seats})", table = wording::table_after_word(&table.name()), seats).into(),
        )
    };
    area.tables.iter().filter(|table| table.shared && seating.check_table(table.number).is_ok()).map(button).collect()
}

/// The link to the waitlist, for a new booking where there is one.
pub fn waitlist(form: &Choices<'_>) -> Html {
    let Choices { draft, situation, .. } = form;
    let within = draft.within();
    let is_kept = |&date: &_| form.has_shared_book && within.has_waitlist(situation.restaurant, date);
    let Some(date) = draft.date.filter(is_kept).filter(|_| situation.changing.is_none()) else {
        return Html::default();
    };
    let range = draft.time.and_then(|wanted| TimeSlot::unbookable_around(form.slots, wanted));
    let range = range.map(|(from, until)| format!("&from={from}&until={until}")).unwrap_or_default();
    html! {
        <div class="needs-wasm">
            <p class="other-days">{ t!("Or we can tell you if a table comes free:") }</p>
            <div class="actions">
                <a class="button" href={form.addresses.with_choices("waitlist", date, draft.time, draft.guests, &within) + &range}>
                    { t!("Join the waitlist") }
                </a>
            </div>
        </div>
    }
}
