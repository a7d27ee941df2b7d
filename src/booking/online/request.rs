//! What a guest or a host asks for, and the booking that it makes.

use base::language::Lang;
use base::money::Cents;
use base::time::{ClockTime, Date};
use restaurant::{Allergen, Area, Restaurant, Sitting, TableNumber};
use serde::{Deserialize, Serialize};

use crate::availability::tables::area_of;
use crate::model::answer::Answers;
use crate::model::any_table::AnyTable;
use crate::model::pending::PaidChange;
use crate::write::context::Context;
use crate::{Booking, BookingId, Contact, Item, Order, Part, Rebase, Reference, Refusal, Situation, Source};

/// What is asked of a booking, by its guest or by the host. It names dishes and tables; prices and seats come from
/// the XML. A guest's browser stores it in this shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The day whose service it belongs to, even after midnight.
    pub date: Date,
    /// When it starts.
    pub time: ClockTime,
    /// How many are coming.
    pub guests: u32,
    /// One table, or several in one area. With none, the house chooses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<TableNumber>,
    /// Where the house may choose for a guest who names no tables. A guest must give one or the other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub any_table: Option<AnyTable>,
    /// The id of the event that a guest asks for a place at. A change that keeps its time and area keeps its event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// Who it is for.
    pub name: String,
    /// Their phone number.
    pub phone: String,
    /// Their email address, if they give one.
    #[serde(default)]
    pub email: String,
    /// Anything else that they want known.
    #[serde(default)]
    pub notes: String,
    /// The food.
    #[serde(default)]
    pub items: Vec<Item>,
    /// The allergens that the party avoids. Without it, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoids: Option<Vec<Allergen>>,
    /// The answers to the owner's questions. Without it, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    /// The guest's language. Without it, or with one that the house does not offer, a booking keeps the one that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
    /// The food's total as the guest saw it, in the currency's smallest unit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<u64>,
    /// In a change, the revision that it was made from. It is refused if the booking has moved on since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

impl Request {
    /// A request for a party at a time, which says nothing else.
    pub fn new(date: Date, time: ClockTime, guests: u32) -> Self {
        Self {
            date,
            time,
            guests,
            tables: Vec::new(),
            any_table: None,
            event: None,
            name: String::new(),
            phone: String::new(),
            email: String::new(),
            notes: String::new(),
            items: Vec::new(),
            avoids: None,
            answers: None,
            lang: None,
            total: None,
            revision: None,
        }
    }

    /// The request that would leave a booking as it is, at the tables that it has.
    pub fn of(booking: &Booking) -> Self {
        Self { avoids: None, answers: None, ..Self::in_full(booking) }
    }

    /// The same, with every answer that may be left out filled in: for a form that shows them, and for a link to a book
    /// that has none of them.
    pub fn in_full(booking: &Booking) -> Self {
        let Contact { name, phone, email, notes } = booking.contact.clone();
        Self {
            date: booking.sitting.date,
            time: booking.sitting.time,
            guests: booking.guests,
            tables: booking.tables.clone(),
            any_table: None,
            event: None,
            name,
            phone,
            email,
            notes,
            items: booking.order.items(),
            avoids: Some(booking.avoids.clone()),
            answers: Some(booking.answers.clone()),
            lang: booking.lang.clone(),
            total: None,
            revision: Some(booking.revision),
        }
    }

    /// The area that it asks for, by its tables or by name.
    pub fn wanted_area<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a Area> {
        self.area(restaurant).ok().or_else(|| restaurant.area(self.any_table.as_ref()?.area.as_ref()?))
    }

    /// The same with its event and that event's area both named, if it is for an event.
    pub(crate) fn at_its_event(&self, own: Option<&Booking>, restaurant: &Restaurant) -> Result<Self, Refusal> {
        let named = self.wanted_area(restaurant).map(|area| &area.id);
        let is_elsewhere = |area: &String| named.is_some_and(|named| named != area);
        let stays = own.filter(|own| own.event.is_some() && self.is_for(own) && !is_elsewhere(&own.area));
        let (event, area) = match (stays, &self.event) {
            (Some(own), _) => (own.event.clone(), own.area.clone()),
            (None, None) => return Ok(self.clone()),
            (None, Some(id)) => {
                let event = restaurant.event(id).ok_or_else(|| Refusal::UnknownEvent(id.clone()))?;
                let Sitting { date, time, .. } = event.sitting;
                if (self.date, self.time) != (date, time) || is_elsewhere(&event.area) {
                    let area = restaurant.area(&event.area).map(|area| area.name.clone()).unwrap_or_default();
                    return Err(Refusal::NotAtEvent { event: event.name.clone(), date, time, area });
                }
                (Some(event.id.clone()), event.area.clone())
            }
        };
        let any_table = self.tables.is_empty().then_some(AnyTable { area: Some(area) });
        Ok(Self { event, any_table, ..self.clone() })
    }

    /// The sitting that a guest asks for, if it can be booked.
    pub(crate) fn sitting(&self, situation: &Situation<'_>) -> Result<Sitting, Refusal> {
        let area = self.event.as_ref().and_then(|_| self.wanted_area(situation.restaurant));
        situation.sitting_in(area.map(|area| &*area.id), self.date, self.time, self.guests)
    }

    /// Whether a booking has all that it asks for but its seating, and waits for the payment of that.
    pub(crate) fn is_awaited_by(&self, booking: &Booking) -> bool {
        let Self { date, time, guests, tables, event, .. } = Self::of(booking);
        booking.paid_change().is_some_and(|change| *change == PaidChange::of(self, change.amount))
            && Self { date, time, guests, tables, event, ..self.clone() }.describes(booking)
    }

    /// Where the house may choose, unless it names tables.
    pub(crate) fn left_to_the_house(&self) -> Option<&AnyTable> {
        self.any_table.as_ref().filter(|_| self.tables.is_empty())
    }

    /// The area of the first table.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Result<&'a Area, Refusal> {
        area_of(&self.tables, restaurant)
    }

    /// The guest's details, as typed.
    pub fn contact(&self) -> Contact {
        let Self { name, phone, email, notes, .. } = self.clone();
        Contact { name, phone, email, notes }
    }

    /// Whether it is for a booking's own date and time.
    pub(crate) fn is_for(&self, booking: &Booking) -> bool {
        (self.date, self.time) == (booking.sitting.date, booking.sitting.time)
    }

    /// Whether it asks for no seat that a booking does not have already. Those stay its own, whatever the host bent to
    /// give them and whatever the owner has edited since.
    pub(crate) fn keeps_seats_of(&self, booking: &Booking) -> bool {
        self.is_for(booking) && self.allows_tables_of(booking) && (1..=booking.guests).contains(&self.guests)
    }

    /// Whether it names a booking's tables, or leaves them to the house as the booking does.
    fn allows_tables_of(&self, booking: &Booking) -> bool {
        booking.is_at(&self.tables) || (self.tables.is_empty() && booking.movable.is_some())
    }

    /// Whether a booking is just what it asks for, whoever chose its tables.
    pub fn describes(&self, booking: &Booking) -> bool {
        // Every field is named, so that a new one cannot be left out. A change to it would be taken for a repeat.
        let Self {
            date: _,
            time: _,
            tables: _,
            any_table: _,
            event,
            total: _,
            revision: _,
            guests,
            name,
            phone,
            email,
            notes,
            items,
            avoids,
            answers,
            lang,
        } = self.clone();
        self.is_for(booking)
            && self.allows_tables_of(booking)
            && (event.is_none() || event == booking.event)
            && (guests == booking.guests || booking.source == Source::Block)
            && Contact { name, phone, email, notes }.tidied() == booking.contact.clone().tidied()
            && booking.order.is_of(&items)
            && booking.avoids_just(avoids.as_deref())
            && booking.answers_just(answers.as_ref())
            && booking.is_in(lang.as_ref())
    }

    /// Whether a booking is just what a guest asks for. A guest who names the tables that the house chose picks them.
    pub fn is_met_by(&self, booking: &Booking) -> bool {
        self.describes(booking) && self.left_to_the_house() == booking.movable.as_ref()
    }

    /// Refuses a change that was made from another revision than the booking's.
    pub(crate) fn check_revision(&self, booking: &Booking) -> Result<(), Refusal> {
        if self.revision.is_some_and(|seen| seen != booking.revision) { Err(Refusal::ChangedMeanwhile) } else { Ok(()) }
    }

    /// The booking that it makes, once its seats have been checked. With no `area`, `changing` keeps its tables.
    pub fn booking(
        &self,
        id: &BookingId,
        context: Context<'_>,
        area: Option<&Area>,
        sitting: Sitting,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        // Every field is named, so that a new one cannot be left out. The caller deals with those that are skipped.
        let Self {
            guests,
            tables,
            name,
            phone,
            email,
            notes,
            items,
            answers,
            lang,
            date: _,
            time: _,
            any_table: _,
            event: _,
            avoids: _,
            total: _,
            revision: _,
        } = self.clone();
        let (order, refusals) = Order::price(&items, context.venue, changing.map(|booking| &booking.order));
        if let Some(refusal) = refusals.into_iter().next() {
            return Err(refusal);
        }
        let mut booking = changing.cloned().unwrap_or_else(|| {
            let reference = Reference::candidate_for(&context.venue.restaurant.languages, id, 0);
            Booking::blank(id.clone(), reference, sitting, order.clone(), context.now)
        });
        if let Some(area) = area {
            booking.seat(area, &tables);
        }
        booking.lang = context.venue.restaurant.languages.to_keep(lang).or(booking.lang);
        if let Some(answers) = &answers {
            booking.answer(answers, &context.venue.restaurant, context.now)?;
        }
        if !booking.order.is_of(&items) {
            booking.order = order;
        }
        Ok(Booking { sitting, guests, contact: Contact { name, phone, email, notes }.tidied(), ..booking })
    }

    /// The edited request of a rebase, with all but its seating carried over to the latest version.
    pub(crate) fn rebased<Version>(rebase: &mut Rebase<'_, Version>, of: fn(&Version) -> &Self) -> Self {
        let Self { date, time, guests, tables, any_table, event, total, avoids, answers, .. } = of(rebase.mine).clone();
        let [base, latest] =
            [rebase.base, rebase.latest].map(|version| of(version).answers.clone().unwrap_or_default());
        // The book trims text, which is no one's edit.
        Self {
            date,
            time,
            guests,
            tables,
            any_table,
            event,
            name: rebase.take(Part::Name, |version| of(version).name.trim().to_owned()),
            phone: rebase.take(Part::Phone, |version| of(version).phone.trim().to_owned()),
            email: rebase.take(Part::Email, |version| of(version).email.trim().to_owned()),
            notes: rebase.take(Part::Notes, |version| of(version).notes.trim().to_owned()),
            items: rebase.take(Part::Food, |version| of(version).items.clone()),
            avoids: avoids.map(|_| rebase.take(Part::Avoids, |version| of(version).avoids.clone().unwrap_or_default())),
            answers: answers.map(|answers| answers.rebased(&base, &latest)),
            lang: rebase.take(Part::Language, |version| of(version).lang.clone()),
            total,
            revision: of(rebase.latest).revision,
        }
    }
}

impl PaidChange {
    /// The seating that a request asks for, at a cost.
    pub(crate) fn of(request: &Request, amount: Cents) -> Self {
        let Request { date, time, guests, tables, any_table, event, .. } = request.clone();
        Self { date, time, guests, tables, any_table, event, amount }
    }

    /// The request that would give a booking this seating.
    pub(crate) fn request(&self, booking: &Booking) -> Request {
        let Self { date, time, guests, tables, any_table, event, amount: _ } = self.clone();
        Request { date, time, guests, tables, any_table, event, ..Request::of(booking) }
    }
}
