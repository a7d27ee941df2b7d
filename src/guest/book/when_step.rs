//! The date, the time and the number of people.

use yew::prelude::*;

use super::form::{Form, choices};
use crate::booking::rules::{Edit, Refusal};
use crate::booking::saving::Progress;
use crate::restaurant::Restaurant;
use crate::time::Date;
use crate::ui::{Stepper, Tone, notice, typed};

/// The most dates shown as chips. A longer horizon adds a date field.
const CHIPS: usize = 8;
/// Where the number of people stops. Each area says for itself how many it can seat.
const MOST_GUESTS: u32 = 999;

pub fn view(form: &Form<'_>) -> Html {
    let (draft, situation) = (form.draft, &form.situation);
    let dates = situation.dates().take(CHIPS).map(|date| date_chip(form, date));
    let bookable = draft.date.filter(|&date| situation.check_date(date).is_ok());
    let sittings: Vec<_> =
        bookable.into_iter().flat_map(|date| situation.sittings_for(date, draft.guests.max(1))).collect();
    let times = sittings.iter().map(|sitting| {
        let day = sitting.calendar_date(&situation.restaurant.hours.zone);
        let next_day =
            (day != sitting.date).then(|| html! { <small>{ format!(" {}", &day.weekday_name()[..3]) }</small> });
        let content = html! { <>{ sitting.time.to_string() }{ next_day.unwrap_or_default() }</> };
        form.choice("time", draft.time == Some(sitting.time), Edit::Time(sitting.time), content)
    });
    let trouble = match draft.sitting(situation) {
        Err(refusal @ (Refusal::ShortNotice { .. } | Refusal::TooLateForParty { .. })) => Some(refusal.to_string()),
        _ if bookable.is_some() && sittings.is_empty() => Some(nothing_left(situation.restaurant)),
        Err(Refusal::NoDate | Refusal::NoTime) if *form.progress == Progress::Editing => None,
        Err(refusal) => Some(refusal.to_string()),
        Ok(_) => (draft.guests == 0).then(|| Refusal::NoGuests.to_string()),
    };
    html! {
        <>
            { choices("Date", "dates", dates.collect()) }
            if situation.dates().nth(CHIPS).is_some() {
                { date_field(form) }
            }
            if !sittings.is_empty() {
                { choices("Time", "times", times.collect()) }
            }
            <div class="field">
                <span aria-hidden="true">{ "People" }</span>
                <Stepper label="Number of people" fewer="Fewer people" more="More people" value={draft.guests} min=1
                    max={MOST_GUESTS} on_change={form.edit.reform(Edit::Guests)} />
            </div>
            { trouble.map(|trouble| notice(Tone::Trouble, trouble)).unwrap_or_default() }
        </>
    }
}

fn nothing_left(restaurant: &Restaurant) -> String {
    if restaurant.online.notice_minutes == 0 {
        return "Today's last sitting has started. Please choose another day.".into();
    }
    format!("No time on that day can be booked online now. Please choose another, or phone us on {}.", restaurant.phone)
}

fn date_chip(form: &Form<'_>, date: Date) -> Html {
    let day = match date.days_since_1970() - form.situation.today().days_since_1970() {
        -1 => "Tonight",
        0 => "Today",
        1 => "Tomorrow",
        _ => date.weekday_name(),
    };
    let state = match (form.situation.sittings(date).next(), form.situation.restaurant.hours.sittings(date).next()) {
        (Some(_), _) => date.short(),
        (None, Some(_)) => "Too late".into(),
        (None, None) => format!("{}, closed", date.short()),
    };
    let content = html! { <><strong>{ day }</strong>{ " " }<small>{ state }</small></> };
    form.choice("date", form.draft.date == Some(date), Edit::Date(date), content)
}

fn date_field(form: &Form<'_>) -> Html {
    let edit = form.edit.clone();
    let onchange = move |event| typed(&event).parse().into_iter().for_each(|date| edit.emit(Edit::Date(date)));
    let [min, max] = [form.situation.today(), form.situation.last_date()].map(|date| date.to_string());
    html! {
        <label class="field">
            { "A later day" }
            <input type="date" {min} {max} value={form.draft.date.map(|date| date.to_string())} {onchange} />
        </label>
    }
}
