//! The plain form's dates and times on a static host, which only code in the browser can know.

use booking::Situation;
use restaurant::Restaurant;
use weather::Weather;
use web::platform::clock;
use web::platform::location::Location;
use web::ui::to_text;

use crate::pages::form::plain::{Day, PlainForm};
use crate::state::{PlainFields, Progress};
use crate::view::plain_page;

pub fn draw_from_now_on(restaurant: Restaurant) {
    plain_page::draw_choices_with(move |query| draw(&restaurant, &query));
}

fn draw(restaurant: &Restaurant, query: &str) -> String {
    let situation =
        Situation { restaurant, now: clock::now(), weather: Weather::UNKNOWN, occupancies: &[], changing: None };
    let fields = PlainFields::read(&Location::of(query).query, &situation);
    let draft = &fields.draft;
    let slots =
        draft.date.map(|date| situation.slots_as_seated(date, draft.guests, &draft.within())).unwrap_or_default();
    // A book on the device has only this guest's own bookings. A shared book elsewhere is asked by the whole site.
    let day = if restaurant.service_url.is_some() { Day::Unchecked(&slots) } else { Day::Checked(&slots) };
    let form = PlainForm {
        fields: &fields,
        situation,
        day,
        progress: &Progress::Editing,
        addresses: &plain_page::addresses(),
    };
    to_text(&form.choices())
}
