//! Keeps what is built, and offers the tombs that were built before.

use std::cell::Cell;
use std::rc::Rc;

use kit::geometry::Point;
use web::platform::location;
use web::ui::{Shared, Tone, notice};
use yew::prelude::*;

use crate::rules::{Editor, Tomb};
use crate::view::address::Address;
use crate::view::kit::Kit;
use crate::view::saved::Built;
use crate::view::title::Map;

pub fn last_built() -> Tomb {
    let starter = || Tomb { treasure: Some(Point::new(860.0, 200.0)), ..Tomb::empty(Point::new(160.0, 600.0), 3) };
    Built::shelf().all().into_iter().next().map_or_else(starter, |Built(tomb)| tomb)
}

/// Keeps each finished change in the address and in storage. A change made while `is_new_tomb` is set leaves the tomb
/// before it stored too. Returns a notice if storage fails, and the other tombs.
#[hook]
pub fn use_keeping(kit: &Shared<Kit>, editor: &Editor, is_new_tomb: Rc<Cell<bool>>) -> Html {
    let trouble = use_state_eq(|| Built::shelf().trouble());
    let others = use_state(Html::default);
    let kept = use_mut_ref(|| Built(editor.tomb().clone()));
    let kit = kit.clone();
    let set_trouble = trouble.setter();
    let set_others = others.setter();
    use_effect_with((!editor.is_holding()).then(|| Built(editor.tomb().clone())), move |settled| {
        let Some(after) = settled else { return };
        let before = kept.replace(after.clone());
        let is_new_tomb = is_new_tomb.take();
        if before != *after {
            location::rewrite(&Address::edit(&after.0).href());
            set_trouble.set(Built::shelf().revise((!is_new_tomb).then_some(&before), after).err());
        }
        set_others.set(other_tombs(&kit, after));
    });
    let explain =
        |why| notice(Tone::Info, format!("This tomb will not be remembered: {why}. Save its CSV to keep it."));
    html! { <>{ trouble.map(explain).unwrap_or_default() }{ (*others).clone() }</> }
}

fn other_tombs(kit: &Shared<Kit>, shown: &Built) -> Html {
    let others: Vec<_> = Built::shelf().all().into_iter().filter(|other| other != shown).collect();
    let card = |(number, Built(tomb)): (u32, Built)| {
        html! {
            <li>
                <a class="card" href={Address::edit(&tomb).href()} aria-label={format!("Your tomb {number}")}>
                    <Map {kit} {tomb} />
                </a>
            </li>
        }
    };
    html! {
        if !others.is_empty() {
            <h2>{ "Your other tombs" }</h2>
            <ul class="tombs">{ for (1..).zip(others).map(card) }</ul>
        }
    }
}
