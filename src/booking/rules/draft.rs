//! A booking that is still being filled in.

use serde::{Deserialize, Serialize};

use super::part::Rebase;
use super::{
    AnyTable, Attempt, Booking, Contact, Field, Hold, Item, Order, Part, Refusal, Request, Seating, Situation,
};
use crate::restaurant::{Allergen, Area, Restaurant, Sitting, TableChoice, TableNumber};
use crate::time::{ClockTime, Date};
use crate::versioned::Versioned;

/// The guest's choices so far. It may hold a choice that is not allowed, so that the page can say why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The day whose service it belongs to.
    pub date: Option<Date>,
    /// When it starts.
    pub time: Option<ClockTime>,
    /// How many are coming, or 0 if that is not said.
    pub guests: u32,
    /// The id of the area, or empty.
    pub area: String,
    /// The chosen tables, oldest choice first. With none, the house chooses in the area.
    pub tables: Vec<TableNumber>,
    /// The food, in the order chosen.
    pub items: Vec<Item>,
    /// The allergens that the party avoids, once the guest has said. Until then, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoids: Option<Vec<Allergen>>,
    /// Who it is for.
    pub contact: Contact,
    /// A booking or a change that was sent to the store, with no answer yet.
    pub unanswered: Option<Attempt>,
    /// The revision of the booking that is being changed, when the draft was made from it.
    pub revision: Option<u32>,
    /// What that revision asked for, by which the guest's own edits are told from another's.
    #[serde(default)]
    pub base: Option<Request>,
}

impl Versioned for Draft {
    const VERSION: u32 = 1;
}

/// One thing that the guest does to a draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Chooses a date.
    Date(Date),
    /// Chooses a time.
    Time(ClockTime),
    /// Says how many are coming.
    Guests(u32),
    /// Chooses an area by its id.
    Area(String),
    /// Chooses a table, or lets go of a chosen one.
    Table(TableNumber),
    /// Sets how many of a dish are wanted.
    Quantity(String, u32),
    /// Says which allergens the party avoids.
    Avoids(Vec<Allergen>),
    /// Types a detail.
    Contact(Field, String),
}

impl Draft {
    /// Where a guest starts: two people at the next sitting, in the first room.
    pub fn fresh(situation: &Situation<'_>) -> Self {
        let areas = &situation.restaurant.areas;
        let room = areas.iter().find(|area| !area.outside && !area.by_request).or(areas.first());
        let mut draft =
            Self { guests: 2, area: room.map(|area| area.id.clone()).unwrap_or_default(), ..Self::default() };
        draft.move_to(situation.next_sitting());
        draft
    }

    /// The draft that changes a booking.
    pub fn of(booking: &Booking) -> Self {
        let tables = if booking.movable.is_some() { Vec::new() } else { booking.tables.clone() };
        Self {
            date: Some(booking.sitting.date),
            time: Some(booking.sitting.time),
            guests: booking.guests,
            area: booking.area.clone(),
            tables: tables.clone(),
            items: booking.order.items(),
            avoids: None,
            contact: booking.contact.clone(),
            unanswered: None,
            revision: Some(booking.revision),
            base: Some(Request { tables, ..Request::of(booking) }),
        }
    }

    /// The draft that a request was made from.
    pub(crate) fn asking_for(request: &Request, restaurant: &Restaurant) -> Self {
        Self {
            date: Some(request.date),
            time: Some(request.time),
            guests: request.guests,
            area: request.area(restaurant).map(|area| area.id.clone()).unwrap_or_default(),
            tables: request.tables.clone(),
            items: request.items.clone(),
            contact: request.contact(),
            ..Self::default()
        }
    }

    /// The draft for one more table beside a booking: the same sitting, area and guest.
    pub fn beside(booking: &Booking) -> Self {
        let contact = Contact { notes: String::new(), ..booking.contact.clone() };
        Self {
            guests: 2,
            tables: Vec::new(),
            items: Vec::new(),
            contact,
            revision: None,
            base: None,
            ..Self::of(booking)
        }
    }

    /// Moves a draft that was left until its time had passed to the next sitting, and says so.
    pub fn catch_up(&mut self, situation: &Situation<'_>) -> Option<String> {
        let Err(passed @ (Refusal::DatePassed(_) | Refusal::TimePassed(_))) = self.sitting(situation) else {
            return None;
        };
        self.move_to(situation.next_sitting());
        Some(format!("{passed} Your unfinished booking now shows the next sitting."))
    }

    /// Starts a change again if someone else has changed the booking, so that saving cannot undo their work.
    pub fn keep_up_with(&mut self, booking: &Booking) -> Option<String> {
        (self.revision != Some(booking.revision)).then(|| {
            *self = Self::of(booking);
            "This booking has been changed since you began. Here it is as it stands now.".into()
        })
    }

    /// Makes the edits that lead from `base` to this draft to a booking instead, and returns the parts that it has changed
    /// too, in another way. In those, the draft's version stands.
    pub(crate) fn rebase(&mut self, base: &Request, booking: &Booking, restaurant: &Restaurant) -> Vec<Part> {
        let latest = Self::of(booking);
        let base = Self::asking_for(base, restaurant);
        let mut rebase = Rebase { mine: &*self, base: &base, latest: &latest, clashes: Vec::new() };
        let (date, time, guests, tables) =
            rebase.take(Part::Seating, |draft| (draft.date, draft.time, draft.guests, draft.tables.clone()));
        let area = if tables == latest.tables && !tables.is_empty() { latest.area.clone() } else { self.area.clone() };
        let items = rebase.take(Part::Food, |draft| draft.items.clone());
        let mut contact = Contact::default();
        for field in Field::ALL {
            contact.set(field, rebase.take(field.into(), |draft| draft.contact.get(field).to_owned()));
        }
        let clashes = rebase.clashes;
        *self = Self { date, time, guests, area, tables, items, avoids: self.avoids.take(), contact, ..latest };
        clashes
    }

    /// Whether an attempt has every choice that is made here.
    pub(crate) fn is_all_in(&self, Attempt { request, avoids, any_table, .. }: &Attempt) -> bool {
        (self.date, self.time, self.guests) == (Some(request.date), Some(request.time), request.guests)
            && self.tables == request.tables
            && self.items == request.items
            && self.avoids == *avoids
            && any_table.as_ref().and_then(|any| any.area.as_ref()).is_none_or(|area| *area == self.area)
            && self.contact.clone().tidied() == request.contact().tidied()
    }

    /// Makes an edit. A table that cannot be chosen is left alone.
    pub fn edit(&mut self, edit: Edit, situation: &Situation<'_>) {
        match edit {
            Edit::Date(date) => self.date = Some(date),
            Edit::Time(time) => self.time = Some(time),
            Edit::Guests(guests) => self.guests = guests,
            Edit::Area(area) => self.area = area,
            Edit::Table(number) => self.toggle_table(number, situation),
            Edit::Quantity(dish, quantity) => Item::set(&mut self.items, dish, quantity),
            Edit::Avoids(avoids) => self.avoids = Some(avoids),
            Edit::Contact(field, value) => self.contact.set(field, value),
        }
    }

    /// Lets go of chosen tables that no longer fit, and says which and why.
    pub fn clear_unfit_tables(&mut self, situation: &Situation<'_>) -> Option<String> {
        if self.keeps_seats(situation) {
            return None;
        }
        let seating = self.seating(situation);
        let mut messages = Vec::new();
        while let Some((number, refusal)) = self.first_unfit(&seating) {
            self.tables.retain(|&other| other != number);
            let reason = refusal.in_words(situation.restaurant);
            let name = situation.restaurant.table_name(number);
            messages.push(format!("{reason} Your choice of table {name} was cleared."));
        }
        (!messages.is_empty()).then(|| messages.join(" "))
    }

    /// The chosen sitting, if it can be booked.
    pub fn sitting(&self, situation: &Situation<'_>) -> Result<Sitting, Refusal> {
        let date = self.date.ok_or(Refusal::NoDate)?;
        match self.time {
            Some(time) => situation.sitting_for(date, time, self.guests),
            None => situation.check_date(date).and(Err(Refusal::NoTime)),
        }
    }

    /// The chosen area.
    pub fn area<'a>(&self, situation: &Situation<'a>) -> Result<&'a Area, Refusal> {
        situation.restaurant.area(&self.area).ok_or(Refusal::NoArea)
    }

    /// The tables on offer, if the choices before them are allowed.
    pub fn seating<'a>(&self, situation: &Situation<'a>) -> Result<Seating<'a>, Refusal> {
        let sitting = self.sitting(situation)?;
        situation.seating(self.area(situation)?, sitting, self.guests)
    }

    /// Where the house may choose, if no table is picked. A booking that stays in its area keeps the leeway that it gave.
    pub fn any_table(&self, situation: &Situation<'_>) -> Option<AnyTable> {
        let own = situation.changing.filter(|own| own.area == self.area).and_then(|own| own.movable.clone());
        let may_leave_it = own.is_some() || situation.restaurant.online.choose_table != TableChoice::Required;
        (self.tables.is_empty() && may_leave_it)
            .then(|| own.unwrap_or_else(|| AnyTable { area: Some(self.area.clone()) }))
    }

    /// What to send to the store, with the food of the `order` that the guest was shown.
    pub fn request(&self, order: &Order, situation: &Situation<'_>) -> Result<Request, Refusal> {
        let sitting @ Sitting { date, time, .. } = self.sitting(situation)?;
        if self.guests == 0 || !self.keeps_seats(situation) {
            let seating = self.seating(situation)?;
            match self.any_table(situation) {
                Some(within) if !seating.has_room() => return Err(situation.no_room(&within, sitting, self.guests)),
                Some(_) => {}
                None => seating.check(&self.tables)?,
            }
        }
        self.contact.check_changed(situation.changing.map(|own| &own.contact))?;
        let Contact { name, phone, email, notes } = self.contact.clone();
        let (guests, tables, items) = (self.guests, self.tables.clone(), order.items());
        Ok(Request { date, time, guests, tables, name, phone, email, notes, items, revision: self.revision })
    }

    /// The unanswered attempt, if its table is now held, so that it may have gone through.
    ///
    /// Sending it again then books nothing new: it finds the guest's own booking, or is refused.
    pub fn attempt_to_settle(&self, situation: &Situation<'_>) -> Option<Attempt> {
        let Attempt { request, .. } = self.unanswered.as_ref()?;
        let sitting = situation.restaurant.hours.sitting(request.date, request.time)?;
        let is_held = |hold: &Hold| {
            hold.span.start == sitting.span.start && hold.tables.iter().any(|table| request.tables.contains(table))
        };
        self.unanswered.clone().filter(|_| situation.holds.iter().any(is_held))
    }

    /// Whether it asks for no seat that the booking being changed does not have already.
    pub(crate) fn keeps_seats(&self, situation: &Situation<'_>) -> bool {
        situation.changing.is_some_and(|own| {
            let is_there =
                (self.date, self.time) == (Some(own.sitting.date), Some(own.sitting.time)) && self.area == own.area;
            is_there
                && (own.is_at(&self.tables) || (self.tables.is_empty() && own.movable.is_some()))
                && self.guests <= own.guests
        })
    }

    fn move_to(&mut self, sitting: Option<Sitting>) {
        self.date = sitting.map(|sitting| sitting.date);
        self.time = sitting.map(|sitting| sitting.time);
    }

    fn first_unfit(&self, seating: &Result<Seating<'_>, Refusal>) -> Option<(TableNumber, Refusal)> {
        let seating = match seating {
            Ok(seating) => seating,
            // The number of people is empty for a moment while it is being retyped.
            Err(Refusal::NoGuests) => return None,
            Err(refusal) => return Some((*self.tables.first()?, refusal.clone())),
        };
        let refused = self.tables.iter().find_map(|&number| Some((number, seating.check_table(number).err()?)));
        let unjoined = || Some((*self.tables.first()?, seating.check(&self.tables).err()?));
        let refused = refused.or_else(|| unjoined().filter(|_| seating.has_listed_joins()));
        refused.or_else(|| seating.spare(&self.tables).map(|number| (number, Refusal::SpareTable(number))))
    }

    fn toggle_table(&mut self, number: TableNumber, situation: &Situation<'_>) {
        let seating = self.seating(situation).ok();
        if self.tables.contains(&number) {
            // Part of a join is no table for the party.
            let is_joined = seating.is_some_and(|seating| seating.has_listed_joins());
            self.tables.retain(|&other| other != number && !is_joined);
        } else if let Some(whole) = seating.as_ref().and_then(|seating| seating.whole_choice(number)) {
            self.tables = whole;
        } else if let Some(seating) = seating
            && seating.check_table(number).is_ok()
        {
            self.tables.push(number);
            // The newest choice stays, and takes the place of older ones that it makes needless.
            while let Some(spare) = seating.spare(&self.tables) {
                let needless = if spare == number { self.tables[0] } else { spare };
                self.tables.retain(|&other| other != needless);
            }
        }
    }
}
