//! How many guests arrive in each slot.

use base::t;
use base::time::Span;
use booking::board::Day;
use web::ui::Icon;
use yew::prelude::*;

pub fn view(day: Day<'_>, slots: &[Span]) -> Html {
    let arriving: Vec<u32> = slots.iter().map(|&slot| day.arriving(slot)).collect();
    let busiest = arriving.iter().copied().max().unwrap_or(0).max(1);
    let cells = slots.iter().zip(arriving).map(|(&slot, arriving)| {
        // A slot has no room for a word beside its number.
        let over = day.is_over_cap(slot).then(|| t!(context = "after a number of covers: more than the limit", "over"));
        html! {
            <li style={format!("--share:{}%", arriving * 100 / busiest)}>
                <small>{ day.clock(slot.start).shown() }</small>{ " " }
                <strong class={classes!((arriving == 0).then_some("none"), over.map(|_| "over"))} title={over}>
                    { arriving }
                    if let Some(over) = over {
                        { Icon::ALERT.view() }<span class="visually-hidden">{ " " }{ over }</span>
                    }
                </strong>
            </li>
        }
    });
    html! { <ol class="covers" aria-label={t!("Covers arriving")}>{ for cells }</ol> }
}
