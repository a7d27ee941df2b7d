//! The summary with its button, and the bar that keeps the total and any news in view.

use yew::prelude::*;

use super::form::{Action, Form, Progress};
use crate::booking::rules::tables_in_words;
use crate::guest::summary::Summary;
use crate::platform::page;
use crate::ui::{Icon, Tone, notice};

pub fn view(form: &Form<'_>) -> Html {
    let Form { draft, situation, order, .. } = form;
    let area = draft.area(situation).ok().map(|area| area.name.as_str());
    let summary =
        Summary { date: draft.date, time: draft.time, area, tables: &draft.tables, guests: draft.guests, order };
    let trouble = match form.progress {
        Progress::Failed(error) => Some(form.store_notice("Your booking could not be saved.", error)),
        Progress::Incomplete => {
            draft.request(order, situation).err().map(|refusal| notice(Tone::Trouble, refusal.to_string()))
        }
        Progress::Editing | Progress::Saving => None,
    };
    let is_saving = *form.progress == Progress::Saving;
    html! {
        <>
            <section id="summary" class="card stack" aria-label="Summary">
                <h2>{ "Your booking" }</h2>
                <div class="stack summary-lines">{ summary.view() }</div>
                { trouble.unwrap_or_default() }
                <button class="button primary" aria-disabled={is_saving.then_some("true")}>
                    { if is_saving { "Saving…" } else if situation.changing.is_some() { "Save changes" } else { "Confirm booking" } }
                </button>
                if let Some(booking) = situation.changing {
                    <a class="button" href={format!("#/bookings/{}", booking.id)}
                        onclick={let slot = super::saved_draft(Some(booking)); move |_| { let _ = slot.clear(); }}>
                        { "Keep it as it was" }
                    </a>
                }
            </section>
            { dock(form) }
        </>
    }
}

fn dock(form: &Form<'_>) -> Html {
    let Form { draft, order, .. } = form;
    let table = if draft.tables.is_empty() { "No table yet".into() } else { tables_in_words(&draft.tables) };
    let when = draft.date.zip(draft.time).map(|(date, time)| format!("{}, {time} · ", date.short()));
    let has_details = draft.contact.check().is_ok();
    let finish = move |_| if has_details { page::focus("#summary .primary") } else { page::jump_to("#details h2") };
    html! {
        <div class="dock">
            if let Some(news) = form.news {
                <div class="news">
                    { notice(Tone::Trouble, news.to_owned()) }
                    <button type="button" aria-label="Dismiss" onclick={form.act.reform(|_| Action::DismissNews)}>
                        { Icon::CLOSE.view() }
                    </button>
                </div>
            }
            <div class="running-total">
                <p>
                    <small>{ when.unwrap_or_default() }{ table }</small>
                    <strong>{ format!("Total {}", order.pricing.show(order.total())) }</strong>
                </p>
                <button type="button" class="button" onclick={finish}>{ "Finish" }</button>
            </div>
        </div>
    }
}
