//! What stays in view at the foot of the screen: news, the hold's time, and the choices so far.

use base::t;
use base::text::people;
use web::platform::page;
use web::ui::{Icon, Tone, notice};
use wording::named_tables;
use yew::prelude::*;

use super::form::{Action, Form};
use super::hold_timer;

pub fn view(form: &Form<'_>) -> Html {
    html! {
        <div class="dock">
            if let Some(news) = form.news {
                <div class="news">
                    { notice(Tone::Trouble, news.to_owned()) }
                    <button type="button" aria-label={t!(context = "a notice", "Dismiss")} onclick={form.act.reform(|_| Action::DismissNews)}>
                        { Icon::CLOSE.view() }
                    </button>
                </div>
            }
            { hold_timer::view(form) }
            { so_far(form) }
        </div>
    }
}

fn so_far(form: &Form<'_>) -> Html {
    let (draft, order, situation) = (form.draft, &form.order, &form.situation);
    let table = match (draft.any_table(situation), draft.tables.is_empty()) {
        (Some(_), _) => t!("Any table").into(),
        (None, true) => t!("No table yet").into(),
        (None, false) => named_tables(&form.table_names()),
    };
    let party = people(draft.guests);
    let when = draft.date.zip(form.time_in_words()).map(|(date, time)| format!("{}, {time}", date.short()));
    let has_details = draft.contact.check_changed(situation.changing.map(|own| &own.contact)).is_ok();
    let next = match (&when, has_details) {
        (None, _) => |_| page::jump_to("#time"),
        (Some(_), false) => |_| page::jump_to("#details h2"),
        (Some(_), true) => |_: MouseEvent| page::focus("#summary .primary"),
    };
    let when = when.unwrap_or_else(|| t!("Choose a time").into());
    let (lead, headline) = match order.lines.is_empty() {
        true => (format!("{party} · {table}"), when),
        false => (format!("{when} · {table}"), t!("Total {amount}", amount = order.pricing.show(order.total()))),
    };
    html! {
        <div class="running-total">
            <p><small>{ lead }</small><strong>{ headline }</strong></p>
            <button type="button" class="button" onclick={next}>{ t!(context = "a button that leads to the form's end", "Finish") }</button>
        </div>
    }
}
