//! `<event>`: a sitting of its own, such as a wine evening.

use base::money::Pricing;
use base::t;
use base::text::xml::value::{identifier, number, short_text};
use base::text::xml::{Element, Unique};
use base::time::{ClockTime, Date};

use super::deposit::Deposit;
use super::pages::{EVENT_PREFIX, read_picture};
use super::{Area, Hours, Picture, Sitting};

const MOST_EVENTS: usize = 200;

/// A sitting that has an area to itself, and whose seats are sold one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct SpecialEvent {
    /// Its name in addresses and bookings.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// A paragraph about it, which may be empty.
    pub description: String,
    /// Its picture.
    pub picture: Option<Picture>,
    /// When it is.
    pub sitting: Sitting,
    /// The id of its area.
    pub area: String,
    /// How many guests can book it.
    pub seats: u32,
    /// What each guest pays, and on what terms, unless it is free.
    pub price: Option<Deposit>,
}

impl SpecialEvent {
    /// The name of its published page, without the ending.
    pub fn page_stem(&self) -> String {
        format!("{EVENT_PREFIX}{}", self.id)
    }
}

/// Earliest first.
pub(super) fn read_events(
    root: &mut Element<'_>,
    hours: Option<&Hours>,
    areas: &[Area],
    pricing: &Pricing,
) -> Vec<SpecialEvent> {
    let mut ids = Unique::default();
    let mut events: Vec<SpecialEvent> = Vec::new();
    for mut element in root.children("event", MOST_EVENTS) {
        let Some(event) = read_event(&mut element, hours, areas, pricing) else { continue };
        ids.claim(&element, format!("<event id=\"{}\">", event.id));
        let is_in_the_way =
            |other: &&SpecialEvent| other.area == event.area && other.sitting.span.overlaps(event.sitting.span);
        if let Some(other) = events.iter().find(is_in_the_way) {
            element.report_on("time", t!("the event {name} has that area at that time", name = other.name));
        }
        events.push(event);
    }
    tiny_sort::stable::sort_by_key(&mut events, |event| event.sitting.span.start);
    events
}

fn read_event(
    event: &mut Element<'_>,
    hours: Option<&Hours>,
    areas: &[Area],
    pricing: &Pricing,
) -> Option<SpecialEvent> {
    let area_named = |id: &str| {
        let ids = || areas.iter().map(|area| area.id.as_str()).collect::<Vec<_>>().join(", ");
        areas.iter().find(|area| area.id.eq_ignore_ascii_case(id)).ok_or_else(|| t!("one of {ids}", ids = ids()))
    };
    let id = event.required("id", identifier);
    let name = event.required("name", short_text(80));
    let date = event.required("date", str::parse::<Date>);
    let time = event.required("time", str::parse::<ClockTime>);
    let minutes = event.required("minutes", number(15..=720));
    let area = event.required("area", area_named);
    let seats = event.optional("seats", number(1..=area.map_or(9999, Area::capacity).max(1)));
    let price = Deposit::read_price(event, pricing);
    let description = event.child("description").and_then(|mut text| text.value(short_text(2000)));
    let picture = event.child("picture").and_then(read_picture);
    let (date, time) = date.zip(time)?;
    let Some(sitting) = hours?.sitting_at(date, time) else {
        event.report_on("time", t!("the clocks skip {time} on {date}", time, date = date.full()));
        return None;
    };
    Some(SpecialEvent {
        id: id?,
        name: name?,
        description: description.unwrap_or_default(),
        picture,
        sitting: sitting.lasting(minutes?.into()),
        area: area?.id.clone(),
        seats: seats.unwrap_or(area?.capacity()),
        price,
    })
}
