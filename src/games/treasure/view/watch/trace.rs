//! The trace: listed live, written to the console, and offered with the logs as CSV.

use web::platform::files;
use web::ui::{Icon, Shared};
use yew::prelude::*;

use crate::rules::{Log, Recording};

/// The list shows this many of the latest lines. A longer jump goes to the console as one message.
const MOST_LISTED: usize = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub recording: Shared<Recording>,
    pub moment: usize,
}

#[component]
pub fn Trace(&Props { ref recording, moment }: &Props) -> Html {
    let written = use_mut_ref(|| 0);
    let run = recording.clone();
    // Each line is written once, however the timeline is scrubbed, until the run starts again.
    use_effect_with(moment, move |&moment| {
        let from = written.replace_with(|&mut written| if moment == 0 { 0 } else { moment.max(written) });
        write_to_console(&run.trace(from..moment));
    });
    let unlisted = moment.saturating_sub(MOST_LISTED);
    let download = |log, name: &'static str, words: &'static str| {
        let recording = recording.clone();
        let onclick = move |_| files::download(name, "text/csv", file(&recording, log).as_bytes());
        html! {
            <button class="button" aria-label={format!("Download {words}")} {onclick}>
                { Icon::DOWNLOAD.view() }{ words }
            </button>
        }
    };
    html! {
        <section class="card trace">
            <h2>{ "Trace " }<small class="quiet">{ "x,y,energy" }</small></h2>
            <div role="log" aria-live="off" aria-label="Trace" tabindex="0">
                <pre>
                    if unlisted > 0 { <span class="quiet">{ format!("{unlisted} earlier in the CSV\n") }</span> }
                    { recording.trace(unlisted..moment).join("\n") }
                </pre>
            </div>
            <div class="actions">
                { download(Log::Trace, "trace.csv", "Trace") }
                if recording.tomb().treasure.is_some() {
                    { download(Log::Path, "path.csv", "Path") }
                    { download(Log::Shots, "shots.csv", "Shots") }
                }
            </div>
        </section>
    }
}

fn file(recording: &Recording, log: Log) -> String {
    match log {
        Log::Trace => recording.trace(0..recording.ticks().len()).join("\n") + "\n",
        Log::Path | Log::Shots => recording.text(log),
    }
}

fn write_to_console(lines: &[String]) {
    for message in lines.chunks(if lines.len() > MOST_LISTED { lines.len() } else { 1 }) {
        gloo::console::log!(message.join("\n"));
    }
}
