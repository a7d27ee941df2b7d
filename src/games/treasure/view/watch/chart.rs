//! Her energy so far, as a stepped line.

use std::fmt::Write;

use web::ui::Shared;
use yew::prelude::*;

use crate::rules::{Recording, SHOT_COST};
use crate::view::kit::Art;

const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 84.0;
/// A margin keeps the dot whole at the edges.
const VIEW_BOX: &str = "-4 -8 308 100";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub recording: Shared<Recording>,
    pub moment: usize,
}

#[component]
pub fn EnergyChart(&Props { ref recording, moment }: &Props) -> Html {
    let plot = use_memo(recording.clone(), |recording| Plot::of(recording));
    let energy = recording.energy(moment);
    let now = plot.x(moment);
    let hunger = plot.y(SHOT_COST);
    let description = format!("Energy by tick. Over the run it lies between {} and {}.", plot.least, plot.most);
    html! {
        <section class="card chart">
            <h2 class="meter">{ Art::Energy.view() }{ "Energy " }<span>{ energy }</span></h2>
            <svg viewBox={VIEW_BOX} role="img" aria-label={description}>
                <path class="axis" d={format!("M0 {}H{WIDTH}", plot.y(0))} />
                <path class="axis hunger" d={format!("M0 {hunger}H{WIDTH}")} />
                // An inner `svg` clips, which hides what is still to come.
                <svg y="-8" width={now.to_string()} height="100">
                    <g transform="translate(0 8)">
                        <path class="area" d={format!("{}V{}H0z", plot.line, plot.y(0))} />
                        <path class="line" d={plot.line.clone()} />
                    </g>
                </svg>
                <circle cx={now.to_string()} cy={plot.y(energy).to_string()} r="4" />
            </svg>
            <small class="quiet">{ "Under the dashed line, at 3, she is hungry." }</small>
        </section>
    }
}

/// A whole run's line, and its scales.
struct Plot {
    ticks: usize,
    least: i32,
    most: i32,
    line: String,
}

impl Plot {
    fn of(recording: &Recording) -> Self {
        let ticks = recording.ticks().len();
        let energies = (0..=ticks).map(|moment| recording.energy(moment));
        let least = energies.clone().min().unwrap_or(0);
        let most = energies.max().unwrap_or(0);
        let scales = Self { ticks, least, most, line: String::new() };
        let mut line = format!("M0 {:.1}", scales.y(recording.energy(0)));
        for moment in (1..=ticks).filter(|&moment| recording.energy(moment) != recording.energy(moment - 1)) {
            let _ = write!(line, "H{:.1}V{:.1}", scales.x(moment), scales.y(recording.energy(moment)));
        }
        Self { line: format!("{line}H{WIDTH}"), ..scales }
    }

    fn x(&self, moment: usize) -> f64 {
        moment as f64 / self.ticks as f64 * WIDTH
    }

    /// The scale always takes in zero, and has room above the line of hunger.
    fn y(&self, energy: i32) -> f64 {
        let bottom = self.least.min(0);
        let top = self.most.max(SHOT_COST + 2);
        f64::from(top - energy) / f64::from(top - bottom) * HEIGHT
    }
}
