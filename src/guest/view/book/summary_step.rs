//! The summary as it follows each choice, and the button that books.

use base::t;
use booking::{Line, Refusal};
use web::ui::{Tone, notice};
use wording::allergy_warning;
use wording::prelude::*;
use yew::prelude::*;

use super::form::{Action, Form};
use crate::pages::form::confirm_step;
use crate::pages::summary::Summary;
use crate::state::Progress;
use crate::view::{later_edits, saved_draft};

pub fn view(form: &Form<'_>) -> Html {
    let (draft, situation) = (form.draft, &form.situation);
    let is_at_a_shared_table = situation.restaurant.shared_table(form.tables()).is_some();
    let summary = Summary {
        event: form.event_name(),
        date: draft.date,
        time: form.time_in_words(),
        area: form.area_name(),
        tables: form.table_names(),
        is_left_to_the_house: draft.any_table(situation).is_some() && !is_at_a_shared_table,
        avoids: form.avoids(),
        guests: draft.guests,
        order: &form.order,
        has_diners: situation.changing.is_some_and(|own| !own.diners.is_empty()),
    };
    let is_saving = matches!(form.progress, Progress::Saving | Progress::Settling | Progress::Done);
    let notices = html! { <>{ cautions(form) }{ confirm_step::trouble(form, &form.order).unwrap_or_default() }</> };
    let buttons = html! {
        <>
            <button type="button" class="button primary" name="confirm" value="yes" aria-disabled={is_saving.then_some("true")}
                onclick={form.act.reform(|_| Action::Confirm)}>
                { if is_saving { t!("Saving…") } else { confirm_step::action(form) } }
            </button>
            if let Some(booking) = situation.changing {
                <a class="button" href={format!("#/bookings/{}", booking.id)}
                    onclick={let slot = saved_draft::slot(Some(&booking.id)); let id = booking.id.clone();
                        move |_| { let _ = slot.clear(); later_edits::forget(&id); }}>
                    { t!(context = "a booking", "Keep it as it was") }
                </a>
            }
        </>
    };
    confirm_step::view(form, summary.view(), notices, buttons)
}

/// What the guest should know about their food before pressing the button.
fn cautions(form: &Form<'_>) -> Html {
    let not_served = form.left_off.iter().filter(|refusal| matches!(refusal, Refusal::NotServed { .. }));
    let left_off = not_served.map(|refusal| t!("Left off your order: {reason}", reason = form.say(refusal)));
    let warning = |line: &Line| allergy_warning(&line.name_in_words(), &line.allergens, form.avoids());
    left_off.chain(form.order.lines.iter().filter_map(warning)).map(|words| notice(Tone::Info, words)).collect()
}
