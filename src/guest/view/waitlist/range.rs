//! The earliest and latest time that a party would take. This tab keeps them, as it does the rest of the form.

use base::t;
use base::time::{ClockTime, Zone};
use base::versioned::Versioned;
use restaurant::Sitting;
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;
use web::ui::typed;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Range {
    pub from: ClockTime,
    pub until: ClockTime,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    /// Which form it was chosen on.
    form: String,
    range: Range,
}

impl Versioned for Kept {
    const VERSION: u32 = 1;
}

fn slot() -> Slot<Kept> {
    Slot::for_this_tab("waitlist-range")
}

impl Range {
    /// What was last chosen on a form, if both times are still among its sittings.
    pub fn kept(form: &str, sittings: &[Sitting]) -> Option<Self> {
        let Kept { range, .. } = slot().load().ok()?.filter(|kept| kept.form == form)?;
        let is_offered = |time| sittings.iter().any(|sitting| sitting.time == time);
        (is_offered(range.from) && is_offered(range.until)).then_some(range)
    }

    /// Without storage, the form has it for as long as it is open.
    pub fn keep(self, form: String) {
        let _ = slot().save(&Kept { form, range: self });
    }

    pub fn forget() {
        let _ = slot().clear();
    }

    /// A field for each end. One that is moved past the other takes it along.
    pub fn view(self, sittings: &[Sitting], zone: &Zone, on_change: &Callback<Self>) -> Html {
        let field = |label: &'static str, chosen: ClockTime, ends: fn(Self, ClockTime) -> Self| {
            let options = sittings.iter().map(|sitting| {
                html! {
                    <option value={sitting.time.to_string()} selected={sitting.time == chosen}>
                        { sitting.time_in_words(zone) }
                    </option>
                }
            });
            // The day's order is not the clock's, where it runs past midnight.
            let times: Vec<_> = sittings.iter().map(|sitting| sitting.time).collect();
            let onchange = on_change.reform(move |event: Event| {
                let time = typed(&event).parse().unwrap_or(chosen);
                let range = ends(self, time);
                let place = |end| times.iter().position(|&other| other == end);
                if place(range.from) <= place(range.until) { range } else { Self { from: time, until: time } }
            });
            html! { <label class="field">{ label }<select {onchange}>{ for options }</select></label> }
        };
        html! {
            <div class="range">
                { field(t!("Earliest time"), self.from, |range, from| Self { from, ..range }) }
                { field(t!("Latest time"), self.until, |range, until| Self { until, ..range }) }
            </div>
        }
    }
}
