//! Stat cards.

use yew::prelude::*;

use super::pictures;
use crate::rules::{Hero, Named, Odds, Slot, Stats};

/// Everything about the hero being played.
pub fn hero_card(hero: &Hero) -> Html {
    let level = hero.level();
    let worn = Slot::ALL.iter().map(|&slot| match hero.gear.get(slot) {
        Some(worn) => html! {
            <li>{ pictures::artifact(worn) }{ worn.name() }<b>{ format!("+{}", worn.bonus()) }</b></li>
        },
        None => html! { <li class="bare">{ format!("No {}", slot.name()) }</li> },
    });
    html! {
        <section class="card hero-card" aria-label="Your hero">
            { name_plate(hero) }
            <p class="experience">
                <span>{ "Experience" }</span>
                <b>{ format!("{} of {}", hero.experience, level.ends_at()) }</b>
                { gauge(hero.experience - level.starts_at(), level.ends_at() - level.starts_at()) }
            </p>
            { stats(hero.stats()) }
            <ul class="gear">{ for worn }</ul>
            <p class="quiet">{ hero.class.talent() }</p>
        </section>
    }
}

pub fn name_plate(hero: &Hero) -> Html {
    html! {
        <span class="name-plate">
            { pictures::portrait(hero.class) }
            <strong>{ &hero.name }</strong>
            <span>{ format!("Level {} {}", hero.level(), hero.class.name()) }</span>
        </span>
    }
}

pub fn stats(Stats { attack, defence, hit_points }: Stats) -> Html {
    let stat = |(slot, value): (Slot, u32)| {
        html! { <span>{ pictures::stat(slot) }<b>{ value }</b>{ " " }<small>{ slot.raises() }</small>{ " " }</span> }
    };
    let values = Slot::ALL.iter().copied().zip([attack, defence, hit_points]);
    html! { <span class="stats">{ for values.map(stat) }</span> }
}

/// A bar that repeats a figure given beside it.
pub fn gauge(part: u32, whole: u32) -> Html {
    html! { <span class="gauge" style={format!("--full:{}%", u64::from(part) * 100 / u64::from(whole.max(1)))} /> }
}

/// How odds feel: the name of a face, and of a colour.
pub fn mood(odds: Odds) -> &'static str {
    match odds.percent() {
        85.. => "easy",
        45.. => "risky",
        _ => "scary",
    }
}
