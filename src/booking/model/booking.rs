//! A booking as it is stored.

use base::language::Lang;
use base::money::Cents;
use base::time::{Date, Instant, Span, Zone};
use base::versioned::Versioned;
use restaurant::{Allergen, Area, Menu, Online, Restaurant, Sitting, Table, TableNumber};
use serde::{Deserialize, Serialize};

use super::answer::{Answers, AskedQuestion};
use super::any_table::AnyTable;
use super::deposit::DepositState;
use super::diner::Diner;
use super::fallback::{BookedOutside, Fallback};
use super::occupancy::Occupancy;
use super::pending::PaidChange;
use crate::deposit::Deposit;
use crate::food::allergy::known_allergens;
use crate::{BookingId, Contact, Order, Reference, Refusal, Source, Status, Wait};

/// A booking, all of which its guest may see. It carries its own names and prices, which no edit to the XML alters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Booking {
    /// Its identity.
    pub id: BookingId,
    /// What the guest quotes.
    pub reference: Reference,
    /// Whether it stands.
    pub status: Status,
    /// How it came to be.
    pub source: Source,
    /// When it is for.
    pub sitting: Sitting,
    /// How many are coming.
    pub guests: u32,
    /// The id of the area.
    pub area: String,
    /// The area's name when it was booked. An entry of the waitlist that would take any room inside has no area.
    pub area_name: String,
    /// The tables, in the order of the XML.
    pub tables: Vec<TableNumber>,
    /// What each of them was called when it was booked. Empty if they went by their numbers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub table_labels: Vec<String>,
    /// Where the house may move it, if its table was left to the house.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub movable: Option<AnyTable>,
    /// Whether the host keeps it where it is all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
    /// The seats of its one table, if that was shared when the party was put there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared_seats: Option<u32>,
    /// Its place inside, until the weather is decided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Box<Fallback>>,
    /// Where it booked, once the weather has been decided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weather_decided: Option<Box<BookedOutside>>,
    /// The id of the event that it is a place at. A block that has one marks that event as cancelled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// That event's name when it was booked.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub event_name: String,
    /// When these tables became its own, if not at its start: it sat down early, or was moved to them afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables_from: Option<Instant>,
    /// How many chairs the host has agreed to add to them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra_chairs: Option<u32>,
    /// How much of its sitting was outside the opening hours when it was chosen. Absent, none was if it was made online,
    /// and otherwise that is not known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shut_minutes: Option<u32>,
    /// When the party sat down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrived: Option<Instant>,
    /// When it left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Instant>,
    /// The day on which the party has said that it is coming. It counts while the booking is on that day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coming_on: Option<Date>,
    /// Who it is for.
    pub contact: Contact,
    /// The language of its guest's messages. Absent, it is the house's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
    /// The food.
    pub order: Order,
    /// Those of the party who have chosen their own food. A history leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diners: Vec<Diner>,
    /// The allergens that someone in the party avoids, in alphabetical order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoids: Vec<Allergen>,
    /// Its guest's answers to the owner's questions.
    #[serde(default, skip_serializing_if = "Answers::is_empty")]
    pub answers: Answers,
    /// The questions that those answer, as they were asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<AskedQuestion>,
    /// Whether it was made a request because many bookings had come from its network. Its mail has a link that confirms it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_proof: bool,
    /// Whether this book has sent no such link, so that only the host can confirm it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub proof_unsent: bool,
    /// Whether its guest cancelled it when it was too late to change it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cancelled_late: bool,
    /// Its deposit, if one was asked for or money has come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deposit: Option<Box<Deposit>>,
    /// By when it must be paid, while it or a change to it awaits payment. One that was never paid keeps this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pay_by: Option<Instant>,
    /// Where to pay: its page at Stripe once that has been made, or with no Stripe key the owner's link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// What it waits or waited for, if it began on the waitlist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waitlist: Option<Box<Wait>>,
    /// When it was made. For one that began on the waitlist, that is when it became a booking.
    pub made: Instant,
    /// How many times it has been changed since.
    pub revision: u32,
}

impl Versioned for Booking {
    const VERSION: u32 = 1;
}

impl Booking {
    /// What it keeps from other guests, if it stands.
    pub fn occupancy(&self) -> Option<Occupancy> {
        let may_move = self.status == Status::Confirmed && !self.pinned && self.shared_seats.is_none();
        self.status.holds_tables().then(|| Occupancy {
            movable: self.movable.clone().filter(|_| may_move),
            seated: self.status == Status::Arrived,
            shared_seats: self.shared_seats.map(|seats| seats + self.extra_chairs.unwrap_or(0)),
            event: self.event.clone(),
            ..Occupancy::new(self.tables.clone(), self.occupies(), self.guests)
        })
    }

    /// What its place inside keeps from other guests, if it has one.
    pub fn occupancy_inside(&self) -> Option<Occupancy> {
        let fallback = self.fallback.as_ref().filter(|own| self.status.holds_tables() && !own.tables.is_empty())?;
        Some(Occupancy {
            movable: Some(AnyTable { area: Some(fallback.area.clone()) }),
            is_fallback: true,
            ..Occupancy::new(fallback.tables.clone(), self.occupies(), self.guests)
        })
    }

    /// Both of those.
    pub fn occupancies(&self) -> impl Iterator<Item = Occupancy> + Clone + use<> {
        self.occupancy().into_iter().chain(self.occupancy_inside())
    }

    /// Whether the tables of its place inside are gone, too small, or kept for an event.
    pub fn has_lost_its_place_inside(&self, restaurant: &Restaurant) -> bool {
        self.fallback.as_ref().is_some_and(|own| {
            let seats = restaurant.area(&own.area).map_or(0, |room| room.seats_at(&own.tables));
            seats < self.guests || restaurant.event_during(&own.area, self.sitting.span).is_some()
        })
    }

    /// Whether it names no one, as it does once its guest's details have been erased.
    pub fn is_erased(&self) -> bool {
        self.contact == Contact::default()
    }

    /// Whether it booked a table outside, and the weather has brought it in.
    pub fn is_brought_in(&self) -> bool {
        self.weather_decided.as_ref().is_some_and(|booked| booked.area != self.area)
    }

    /// The next revision, with another status.
    pub fn marked(&self, status: Status) -> Self {
        let cancelled_late = self.cancelled_late && status == Status::Cancelled;
        Self { status, cancelled_late, revision: self.revision.saturating_add(1), ..self.clone() }
    }

    /// Puts the party at those of these tables that are in an area, under the names that they have now.
    /// Whoever names other tables has picked them.
    pub(crate) fn seat(&mut self, area: &Area, numbers: &[TableNumber]) {
        if !self.is_at(numbers) {
            self.movable = None;
            self.pinned = false;
            self.extra_chairs = None;
        }
        self.area = area.id.clone();
        self.area_name = area.name.clone();
        self.set_tables(&area.tables.iter().filter(|table| numbers.contains(&table.number)).collect::<Vec<_>>());
        self.shared_seats = area.shared_table(&self.tables).map(|table| table.seats);
    }

    /// Puts it on these tables, which may be in several areas. A block has a shared table to itself.
    pub fn spread_over(&mut self, restaurant: &Restaurant, numbers: &[TableNumber]) {
        let is_chosen = |table: &&Table| numbers.contains(&table.number);
        let areas = restaurant.areas.iter().filter(|area| area.tables.iter().any(|table| is_chosen(&table)));
        self.set_tables(&areas.clone().flat_map(|area| &area.tables).filter(is_chosen).collect::<Vec<_>>());
        let shared = restaurant.shared_table(&self.tables);
        self.shared_seats = shared.filter(|_| self.source != Source::Block).map(|table| table.seats);
        self.area = areas.clone().next().map(|first| first.id.clone()).unwrap_or_default();
        self.area_name = areas.map(|area| area.name.as_str()).collect::<Vec<_>>().join(", ");
    }

    fn set_tables(&mut self, tables: &[&Table]) {
        let has_label = tables.iter().any(|table| !table.label.is_empty());
        self.tables = tables.iter().map(|table| table.number).collect();
        self.table_labels = tables.iter().filter(|_| has_label).map(|table| table.name()).collect();
    }

    /// Adds its occupancies to the others, unless one of those is in its way. It says whether the party keeps its place.
    pub(crate) fn take_place_among(&self, occupancies: &mut Vec<Occupancy>) -> bool {
        let is_free = self.occupancies().all(|own| own.obstacle(occupancies.iter(), None).is_none());
        occupancies.extend(self.occupancies().filter(|_| is_free));
        is_free
    }

    /// Puts the party at tables that the house has found for it, and may yet exchange for others.
    pub fn seat_anywhere(&mut self, restaurant: &Restaurant, numbers: &[TableNumber], within: Option<AnyTable>) {
        if let Some((area, _)) = numbers.first().and_then(|&first| restaurant.table(first)) {
            self.seat(area, numbers);
        }
        self.movable = within;
    }

    /// Makes it a place at the event that starts with it in its area, or else at none. One that is only moved within
    /// its event's time stays there, and a walk-in may join one that has begun.
    pub fn note_event(&mut self, restaurant: &Restaurant) {
        let Sitting { date, time, span } = self.sitting;
        let own = || {
            restaurant.event_during(&self.area, span).filter(|event| {
                Some(&event.id) == self.event.as_ref()
                    || (self.source == Source::WalkIn && event.sitting.span.contains(span.start))
            })
        };
        let event = restaurant.event_at(&self.area, date, time).or_else(own);
        self.event_name = event.map(|event| event.name.clone()).unwrap_or_default();
        self.event = event.map(|event| event.id.clone());
    }

    /// What each of its tables is called.
    pub fn table_names(&self) -> Vec<String> {
        let name = |(index, number): (usize, &TableNumber)| {
            self.table_labels.get(index).cloned().unwrap_or_else(|| number.to_string())
        };
        self.tables.iter().enumerate().map(name).collect()
    }

    /// The booking at the time that its guest was told, should the restaurant's zone have changed since.
    pub fn aligned(self, zone: &Zone) -> Self {
        Self { sitting: self.sitting.aligned(zone), ..self }
    }

    /// Whether it is a request that holds no table and names none, so that its guest should not be told of one.
    pub fn awaits_a_table(&self) -> bool {
        self.movable.is_some() && matches!(self.status, Status::Requested | Status::Declined)
    }

    /// Whether the party is at just these tables, in any order.
    pub fn is_at(&self, tables: &[TableNumber]) -> bool {
        tables.len() == self.tables.len() && self.tables.iter().all(|table| tables.contains(table))
    }

    /// Whether the guest may still cancel it.
    pub fn is_open(&self, now: Instant) -> bool {
        self.status == Status::Waitlisted || (self.status.is_expected() && now <= self.sitting.span.start)
    }

    /// Whether the restaurant still expects the party, has it at a table or owes it an answer.
    pub fn is_still_to_come(&self, now: Instant) -> bool {
        let is_unsettled = matches!(self.status, Status::Requested | Status::Clash | Status::Waiting);
        self.is_open(now) || self.is_here_or_coming(now) || (is_unsettled && now < self.sitting.span.end)
    }

    /// Whether the guest may still change it.
    pub fn can_be_changed(&self, online: &Online, now: Instant) -> bool {
        !self.status.is_entry() && self.is_open(now.plus_minutes(online.change_until_minutes.into()))
    }

    /// A confirmed booking for no one, at no table.
    pub fn blank(id: BookingId, reference: Reference, sitting: Sitting, order: Order, made: Instant) -> Self {
        Self {
            id,
            reference,
            status: Status::Confirmed,
            source: Source::Online,
            sitting,
            guests: 0,
            area: String::new(),
            area_name: String::new(),
            tables: Vec::new(),
            table_labels: Vec::new(),
            movable: None,
            pinned: false,
            shared_seats: None,
            fallback: None,
            weather_decided: None,
            event: None,
            event_name: String::new(),
            tables_from: None,
            extra_chairs: None,
            shut_minutes: None,
            arrived: None,
            left: None,
            coming_on: None,
            avoids: Vec::new(),
            diners: Vec::new(),
            answers: Answers::default(),
            questions: Vec::new(),
            lang: None,
            needs_proof: false,
            proof_unsent: false,
            cancelled_late: false,
            waitlist: None,
            deposit: None,
            pay_by: None,
            payment_url: None,
            contact: Contact::default(),
            order,
            made,
            revision: 0,
        }
    }

    /// The time for which its tables are its own.
    pub fn occupies(&self) -> Span {
        let Span { start, end } = self.sitting.span;
        Span { start: self.tables_from.filter(|&from| from < end).unwrap_or(start), end }
    }

    /// Whether it has its tables now or later.
    pub fn is_here_or_coming(&self, now: Instant) -> bool {
        self.occupancy().is_some_and(|occupancy| occupancy.as_of(now).span.end > now)
    }

    /// Whether it belongs on a day's floor: it is of that day, or of the day before and still has its tables.
    pub(crate) fn is_on_floor_of(&self, date: Date, now: Instant) -> bool {
        self.sitting.date == date || (self.sitting.date == date.plus_days(-1) && self.is_here_or_coming(now))
    }

    /// Whether it avoids just these, in any order. To say nothing is to agree.
    pub fn avoids_just(&self, avoids: Option<&[Allergen]>) -> bool {
        let is_within = |some: &[Allergen], all: &[Allergen]| some.iter().all(|one| all.contains(one));
        avoids.is_none_or(|avoids| is_within(avoids, &self.avoids) && is_within(&self.avoids, avoids))
    }

    /// Whether it is in this language. To say nothing is to agree.
    pub(crate) fn is_in(&self, lang: Option<&Lang>) -> bool {
        lang.is_none_or(|lang| self.lang.as_ref().is_some_and(|own| own.is_like(lang)))
    }

    /// Replaces what it avoids.
    pub(crate) fn avoid(&mut self, avoids: &[Allergen], menu: &Menu) -> Result<(), Refusal> {
        self.avoids = known_allergens(avoids, &self.avoids, menu).map_err(Refusal::UnknownAllergen)?;
        Ok(())
    }

    /// Whether it is a request or an offer that its guest confirms by the link in their mail. In an area that is booked by
    /// request, or once it is erased, they cannot.
    pub fn awaits_proof(&self, restaurant: &Restaurant) -> bool {
        matches!(self.status, Status::Requested | Status::Offered)
            && self.needs_proof
            && !self.proof_unsent
            && self.contact != Contact::default()
            && (self.event.is_some() || !restaurant.area(&self.area).is_some_and(|area| area.by_request))
    }

    /// Whether the party has said that it is coming, on the day that it is now booked for.
    pub fn has_confirmed(&self) -> bool {
        self.status == Status::Confirmed && self.coming_on == Some(self.sitting.date)
    }

    /// Whether the party is expected, and could still say that it is coming.
    pub fn awaits_answer(&self, now: Instant) -> bool {
        self.status == Status::Confirmed && self.source != Source::Block && self.is_open(now) && !self.has_confirmed()
    }

    /// What it waits or waited for, unless it has become a booking.
    pub fn entry(&self) -> Option<&Wait> {
        self.waitlist.as_deref().filter(|_| self.status.is_entry() && !self.is_unpaid())
    }

    /// Whether it lapsed because it was not paid in time.
    pub fn is_unpaid(&self) -> bool {
        self.status == Status::Lapsed && self.pay_by.is_some()
    }

    /// Whether it waits for its first payment, or ended without that.
    pub fn was_never_paid(&self) -> bool {
        self.pay_by.is_some() && self.status != Status::Confirmed
    }

    /// The id of its open session at Stripe.
    pub fn payment_session(&self) -> Option<&str> {
        self.deposit.as_ref()?.page.as_ref()?.session.as_deref()
    }

    /// The change that its guest has asked for, and that is made once it is paid for.
    pub fn paid_change(&self) -> Option<&PaidChange> {
        self.deposit.as_ref()?.change.as_ref()
    }

    /// When it lapses, or its change does, unless it is paid by then.
    pub fn payment_deadline(&self) -> Option<Instant> {
        self.pay_by.filter(|_| self.status == Status::AwaitingPayment || self.paid_change().is_some())
    }

    /// What its guest should pay now, for it or for its change.
    pub fn due(&self) -> Option<Cents> {
        self.deposit.as_ref()?.due(self.status)
    }

    /// What a booking like it would pay ahead, on today's terms.
    pub fn todays_deposit<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a restaurant::Deposit> {
        restaurant.deposit_for(self.event.as_deref(), &self.area, self.sitting.date, self.sitting.time)
    }

    /// When the table that is held for it goes to the next party, if one is.
    pub fn offer_ends(&self) -> Option<Instant> {
        self.entry().filter(|_| self.status == Status::Offered)?.offer_ends
    }

    /// How its deposit stands, if there is anything to say.
    pub fn deposit_state(&self) -> Option<DepositState> {
        self.deposit.as_ref()?.state(self.status)
    }
}
