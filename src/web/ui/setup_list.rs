//! The set-up check's findings, for the desk and the studio.

use base::t;
use restaurant::SetupItem;
use yew::prelude::*;

use super::{Tone, notice};

/// A notice for each thing that is missing, and one for all that is ready.
pub fn setup_list(items: &[SetupItem]) -> Html {
    let missing = items.iter().filter_map(|SetupItem { topic, missing }| {
        let heading = t!("{topic}: not ready.", topic);
        Some(notice(Tone::Info, html! { <><strong>{ heading }</strong>{ " " }{ missing.clone()? }</> }))
    });
    let ready: Vec<_> = items.iter().filter(|item| item.missing.is_none()).map(|item| item.topic.as_str()).collect();
    let ready = (!ready.is_empty()).then(|| notice(Tone::Good, t!("Ready: {topics}.", topics = ready.join(", "))));
    missing.chain(ready).collect()
}
