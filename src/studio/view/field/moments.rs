//! A list of dates or of times: each in the reader's form, and a picker to add another.

use base::t;
use base::time::{ClockTime, Date};
use restaurant::document::Kind;
use web::ui::{Icon, value_of};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// [`Kind::Dates`] or [`Kind::Times`].
    pub kind: Kind,
    pub value: String,
    pub set: Callback<String>,
}

#[component]
pub fn Moments(Props { kind, value, set }: &Props) -> Html {
    let picker = use_node_ref();
    let are_dates = *kind == Kind::Dates;
    let chip = |item: &str| {
        let rest = Kind::items(value).filter(|other| *other != item).collect::<Vec<_>>().join(" ");
        let shown = if are_dates { item.parse().map(Date::full) } else { item.parse().map(ClockTime::shown) };
        let shown = shown.unwrap_or_else(|_| item.into());
        html! {
            <button
                class="button"
                aria-label={t!("Remove {date_or_time}", date_or_time = shown)}
                onclick={set.reform(move |_| rest.clone())}
            >
                { shown.clone() }{ Icon::CLOSE.view() }
            </button>
        }
    };
    let onsubmit = {
        let value = value.clone();
        let picker = picker.clone();
        set.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let mut items: Vec<_> = Kind::items(&value).map(String::from).chain([value_of(&picker)]).collect();
            items.sort();
            items.dedup();
            items.join(" ")
        })
    };
    let (input, max, label, add) = match are_dates {
        true => ("date", Some("9999-12-31"), t!("Date to add"), t!("Add date")),
        false => ("time", None, t!("Time to add"), t!("Add time")),
    };
    html! {
        <>
            { for Kind::items(value).map(chip) }
            <form class="actions" {onsubmit}>
                <div class="field"><input ref={picker} type={input} aria-label={label} {max} required=true /></div>
                <button class="button">{ add }</button>
            </form>
        </>
    }
}
