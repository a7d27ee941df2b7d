//! How long the table is held for, or that it no longer is.

use base::t;
use base::time::Instant;
use gloo::timers::callback::Interval;
use web::platform::clock;
use yew::prelude::*;

use super::form::{Action, Form};
use crate::state::HoldState;

pub fn view(form: &Form<'_>) -> Html {
    match form.hold {
        HoldState::Held(hold) => {
            let names = form.situation.restaurant.table_names(&hold.tables);
            let tables = wording::tables_after_word(&names);
            let words =
                t!("Table {tables} held for you:" | "Tables {tables} held for you:", count = names.len(), tables);
            let on_end = form.act.reform(|()| Action::CheckClock);
            html! { <p class="hold">{ words }{ " " }<Countdown until={hold.until} {on_end} /></p> }
        }
        HoldState::Lapsed => html! {
            <div class="hold lapsed">
                <p role="alert">{ t!("The table is no longer held. You can still confirm while it is free.") }</p>
                <button type="button" class="button" onclick={form.act.reform(|_| Action::HoldAgain)}>
                    { t!("Hold again") }
                </button>
            </div>
        },
        HoldState::None | HoldState::Asking | HoldState::Unanswered => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    until: Instant,
    on_end: Callback<()>,
}

/// A component of its own, so that each second redraws nothing else.
#[component]
fn Countdown(Props { until, on_end }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(1000, move || redraw.force_update());
        move || drop(timer)
    });
    let seconds = (until.0 - clock::now().0).max(0);
    let on_end = on_end.clone();
    use_effect_with(seconds == 0, move |&has_ended| {
        if has_ended {
            on_end.emit(());
        }
    });
    html! { <strong role="timer" aria-label={t!("Time left")}>{ format!("{}:{:02}", seconds / 60, seconds % 60) }</strong> }
}
