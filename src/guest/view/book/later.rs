//! The parts of the form whose code comes later: all that is not needed to choose a time and a table.
//!
//! A function that the first part calls by name, and not through [`Views`], returns to the first download.

use restaurant::Sitting;
use web::platform::later::Later;
use web::ui::when_here;
use yew::prelude::*;

use super::form::{Action, Form};
use super::{alternatives, calendar, confirm_step, dock, earlier, other_days, steps, time_step, weather_report};

type View = fn(&Form<'_>) -> Html;

#[derive(Clone, Copy)]
pub struct Views {
    pub earlier: View,
    pub calendar: View,
    pub no_room: fn(&Form<'_>, String, Option<Sitting>) -> Html,
    pub other_areas: View,
    pub other_days: View,
    pub weather_report: View,
    pub food_and_details: fn(&Form<'_>, Option<Html>) -> Html,
    pub summary: View,
    pub dock: View,
}

static VIEWS: Later<Views> = Later::new();

pub fn link() {
    VIEWS.link(Views {
        earlier: earlier::view,
        calendar: calendar::view,
        no_room: time_step::no_room,
        other_areas: alternatives::other_areas,
        other_days: other_days::view,
        weather_report: |form| weather_report::view(form).unwrap_or_default(),
        food_and_details: steps::food_and_details,
        summary: confirm_step::view,
        dock: dock::view,
    });
}

impl Form<'_> {
    /// A part that is left out until its code is here.
    pub fn once_here(&self, part: impl FnOnce(Views) -> Html) -> Html {
        VIEWS.get().map(part).unwrap_or_default()
    }

    /// A part that the guest waits for. Until it is here, a sign of waiting stands in its place and fetches it.
    pub fn awaiting(&self, part: impl FnOnce(Views) -> Html) -> Html {
        when_here(&VIEWS, &self.act.reform(|()| Action::CheckClock), part)
    }
}
