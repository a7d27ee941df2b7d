//! How many guests arrive in each slot.

use base::t;
use base::time::Span;
use booking::board::Day;
use yew::prelude::*;

pub fn view(day: Day<'_>, slots: &[Span]) -> Html {
    let arriving: Vec<u32> = slots.iter().map(|&slot| day.arriving(slot)).collect();
    let busiest = arriving.iter().copied().max().unwrap_or(0).max(1);
    let cells = slots.iter().zip(arriving).map(|(&slot, arriving)| {
        html! {
            <li style={format!("--share:{}%", arriving * 100 / busiest)}>
                <small>{ day.clock(slot.start).shown() }</small>{ " " }
                <strong class={(arriving == 0).then_some("none")}>
                    { if day.is_over_cap(slot) { t!(context = "more than the limit", "{covers} over", covers = arriving) } else { arriving.to_string() } }
                </strong>
            </li>
        }
    });
    html! { <ol class="covers" aria-label={t!("Covers arriving")}>{ for cells }</ol> }
}
