//! The chosen length and the best scores.

use web::platform::storage::Remembered;
use yew::prelude::*;

use crate::rules::Records;

#[derive(Clone, PartialEq)]
pub struct RecordBook(Remembered<Records>);

impl RecordBook {
    pub fn open() -> Self {
        Self(Remembered::open("spaceship"))
    }

    pub fn records(&self) -> &Records {
        &self.0.value
    }

    /// Makes a change and saves it, keeping any better score that another tab has saved.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Records) -> T) -> T {
        self.0.change(|records, stored| {
            records.absorb(stored);
            change(records)
        })
    }

    /// A line that says why nothing is being saved, if that is so.
    pub fn warning(&self) -> Html {
        let Some(why) = self.0.trouble else { return Html::default() };
        html! { <small class="quiet">{ format!("Best scores last only until you leave: {why}.") }</small> }
    }
}
