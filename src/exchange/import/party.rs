//! A row as a booking. Whatever the booking has no place for goes into its staff note, with a remark.

use base::language::Locale;
use base::phone::Phone;
use base::t;
use base::text::{people, quoted};
use base::time::{ClockTime, Instant, Span, Zone};
use booking::host::is_plain;
use booking::{
    AnyTable, Booking, BookingId, Context, Field, Record, Reference, Request, Source, Status, noting_hours, search_form,
};
use restaurant::{Hours, Restaurant, Sitting, SpecialEvent, Venue};
use weather::Weather;
use wording::prelude::*;

use super::cells::{Cells, Outline};
use super::clock::{self, Clock};
use super::dates::Moment;
use super::{Column, DateOrder, Meaning, Remark, RowName, RowOutcome, Sheet, status, words};

/// How long before the start a Made, Arrived or Left time with no date may fall.
const EARLIEST_MINUTES: i64 = 6 * 60;

/// A booking on its way in. It has no id yet, and perhaps no table or reference.
pub struct Party {
    pub row: RowName,
    pub booking: Booking,
    pub remarks: Vec<Remark>,
    /// They are stored, so their own words are English for every reader.
    pub staff_notes: Vec<String>,
    /// The notes by which a row with no name or number is known again. Stored ids depend on which those are.
    pub known_by_notes: String,
    /// Whether its reference is the row's own.
    pub has_reference: bool,
}

impl Party {
    /// The party, or why the row is not one.
    pub fn read(cells: Cells<'_>, order: DateOrder, sheet: &Sheet, venue: &Venue) -> Result<Self, String> {
        let hours = &venue.restaurant.hours;
        let mut staff_notes = Vec::new();
        let status = match cells.status(words::source(cells.get(Column::Source))) {
            Ok(Meaning::Status(status)) => status,
            Ok(Meaning::NoBooking) => {
                return Err(t!("it is an entry of a waitlist or was never paid for, and is not a booking").into());
            }
            Err(unknown) => match sheet.answer_to(&unknown) {
                Some(Meaning::Status(status)) => {
                    staff_notes.push(cells.headed(Column::Status, &unknown));
                    status
                }
                Some(Meaning::NoBooking) => {
                    return Err(t!("its status is {status}, which you said is no booking", status = quoted(&unknown)));
                }
                None => return Err(t!("its status {status} is not known here", status = quoted(&unknown))),
            },
        };
        let outline = cells.outline(order)?;
        let sitting = sitting(&outline, hours).ok_or(t!("the clocks skip that time on that date"))?;
        let cancelled_late = status == Status::Cancelled && status::is_late(cells.get(Column::Status));
        let booking = Booking { status, cancelled_late, ..blank(&outline, sitting, venue)? };
        let (remarks, known_by_notes) = Default::default();
        let mut party = Self { row: cells.name(), booking, remarks, staff_notes, known_by_notes, has_reference: false };
        if outline.clock.after_noon() == Some(sitting.time) {
            party.remark(
                RowOutcome::Noted,
                t!(
                    "{written} is read as {time}, going by the opening hours",
                    written = outline.clock.time.to_string(),
                    time = sitting.time
                ),
            );
        }
        party.read_length(cells, order, outline.until, &hours.zone);
        party.read_moments(cells, order, &hours.zone);
        let event = party.read_event(cells, &venue.restaurant);
        party.read_tables(cells, event, &venue.restaurant);
        party.read_food(cells, venue);
        party.read_contact(cells, venue);
        party.read_prepayment(cells, &venue.restaurant.pricing);
        party.read_reference(cells);
        party.read_language(cells, &venue.restaurant.languages);
        party.booking = noting_hours(party.booking, None, hours);
        party.keep_unread(cells);
        if party.booking.source == Source::Block && party.booking.tables.is_empty() {
            return Err(cells.fault(Column::Tables, t!(context = "what a cell should be", "the tables to block")));
        }
        let staff_notes = party.storable(Field::Notes, || t!("the staff note"), &party.staff_notes.join("\n"));
        Ok(Self { staff_notes: vec![staff_notes], ..party })
    }

    pub fn remark(&mut self, outcome: RowOutcome, words: String) {
        self.remarks.push(Remark { row: self.row.clone(), outcome, words });
    }

    /// Keeps a cell in the staff note, and says why.
    pub fn set_aside(&mut self, cells: Cells<'_>, column: Column, cell: &str, cause: String) {
        self.staff_notes.push(cells.headed(column, cell));
        self.remark(RowOutcome::Noted, t!("{cause}. It is kept in the staff note", cause));
    }

    fn keep_unread(&mut self, cells: Cells<'_>) {
        let notes = cells.unread().map(|(place, cell)| format!("{}: {cell}", cells.heading(place)));
        Locale::english().apply(|| self.staff_notes.extend(notes));
    }

    fn read_length(&mut self, cells: Cells<'_>, order: DateOrder, until: Option<Clock>, zone: &Zone) {
        let sitting = self.booking.sitting;
        let start = sitting.span.start;
        let lasting_until = |end| Span { start, end }.minutes();
        let (column, minutes) = match (cells.get(Column::End), cells.get(Column::Length), until) {
            ("", "", None) => return,
            ("", "", Some(until)) => (Column::Time, next(until, start, zone).map(lasting_until)),
            ("", length, _) => (Column::Length, clock::read_length(length)),
            (end, ..) => (Column::End, instant(end, cells.offset(Column::End), order, start, zone).map(lasting_until)),
        };
        match minutes.filter(|minutes| (15..=ClockTime::DAY.into()).contains(minutes)) {
            Some(minutes) => self.booking.sitting = sitting.lasting(minutes),
            None => self.set_aside(
                cells,
                column,
                cells.get(column),
                cells.fault(column, t!(context = "what a cell should be", "for a stay of 15 minutes to a day")),
            ),
        }
    }

    fn read_moments(&mut self, cells: Cells<'_>, order: DateOrder, zone: &Zone) {
        let start = self.booking.sitting.span.start;
        let [made, arrived, left] = [Column::Made, Column::Arrived, Column::Left].map(|column| {
            let cell = Some(cells.get(column)).filter(|cell| !words::is_nothing(cell))?;
            let moment = instant(cell, cells.offset(column), order, start.plus_minutes(-EARLIEST_MINUTES), zone);
            if moment.is_none() {
                self.set_aside(
                    cells,
                    column,
                    cell,
                    cells.fault(column, t!(context = "what a cell should be", "a date or a time")),
                );
            }
            moment
        });
        let status = self.booking.status;
        self.booking.made = made.unwrap_or(start);
        self.booking.arrived = arrived.filter(|_| matches!(status, Status::Arrived | Status::Left));
        self.booking.left = left.filter(|_| status == Status::Left);
    }

    /// The event that the row names, by its name or id, if that starts when the party does.
    fn read_event<'a>(&mut self, cells: Cells<'_>, restaurant: &'a Restaurant) -> Option<&'a SpecialEvent> {
        let cell = Some(cells.get(Column::Event)).filter(|cell| !words::is_nothing(cell))?;
        let event = restaurant.events.iter().find(|event| {
            event.sitting.span.start == self.booking.sitting.span.start
                && [&event.name, &event.id].map(|own| search_form(own)).contains(&search_form(cell))
        });
        if event.is_none() {
            let cause = t!("no event {event} starts at that time", event = quoted(cell));
            self.set_aside(cells, Column::Event, cell, cause);
        }
        event
    }

    /// A party with no table that is on the floor plan leaves it to the house.
    fn read_tables(&mut self, cells: Cells<'_>, event: Option<&SpecialEvent>, restaurant: &Restaurant) {
        let cell = cells.all(Column::Tables).collect::<Vec<_>>().join(" + ");
        if let Some(tables) = words::tables(&cell, restaurant) {
            self.booking.spread_over(restaurant, &tables);
            let seats: u32 = restaurant.seats_at(&tables);
            let guests = self.booking.guests;
            if seats < guests && self.booking.status.holds_tables() {
                let tables = self.booking.tables_in_sentence();
                let words = t!(
                    "there is {count} seat for {people} at {tables}"
                        | "there are {count} seats for {people} at {tables}",
                    count = seats,
                    people = people(guests),
                    tables
                );
                self.remark(RowOutcome::Noted, words);
            }
            return;
        }
        if !words::is_nothing(&cell) {
            let cause = t!("the table {table} is not on the floor plan, so the house chooses", table = quoted(&cell));
            self.set_aside(cells, Column::Tables, &cell, cause);
        }
        let asked = cells.get(Column::Area);
        let is_asked = |name: &String| !asked.is_empty() && search_form(name) == search_form(asked);
        let area = restaurant.areas.iter().find(|area| is_asked(&area.name) || is_asked(&area.id));
        if area.is_none() && !words::is_nothing(asked) {
            self.set_aside(
                cells,
                Column::Area,
                asked,
                t!("the area {area} is not on the floor plan", area = quoted(asked)),
            );
        }
        let of_its_event = || event.map(|event| event.area.clone());
        self.booking.movable = Some(AnyTable { area: area.map(|area| area.id.clone()).or_else(of_its_event) });
    }

    fn read_contact(&mut self, cells: Cells<'_>, venue: &Venue) {
        let name = cells.guest();
        let phone = cells.get(Column::Phone);
        let notes = self.read_notes(cells, &venue.menu);
        let bare = phone.strip_suffix(".0").unwrap_or(phone);
        let mended = Phone::mended(bare, venue.restaurant.country());
        let details = [&name, mended.as_deref().unwrap_or(bare), cells.get(Column::Email), &notes];
        for (field, value) in Field::ALL.into_iter().zip(details) {
            let value = self.storable(field, || field.label(), value);
            self.booking.contact.set(field, value);
        }
        self.staff_notes.extend(cells.all(Column::Phone).skip(1).map(|other| format!("Other phone: {other}")));
        if Phone::is_rounded(phone) {
            self.remark(
                RowOutcome::Noted,
                t!("the spreadsheet has rounded the phone number to {phone}, so it is no one's", phone = quoted(phone)),
            );
        }
        if self.booking.contact.problem(Field::Email).is_some() {
            let email = std::mem::take(&mut self.booking.contact.email);
            if !words::is_nothing(&email) {
                self.set_aside(
                    cells,
                    Column::Email,
                    &email,
                    cells.fault(Column::Email, t!(context = "what a cell should be", "like name@example.com")),
                );
            }
        }
    }

    /// The guest will go on quoting it.
    fn read_reference(&mut self, cells: Cells<'_>) {
        // A program that takes the column for numbers writes `1001.0`.
        match cells.get(Column::Reference).trim_end_matches(".0") {
            "" => {}
            cell if is_plain(cell) => {
                self.booking.reference = Reference(cell.into());
                self.has_reference = true;
            }
            cell => self.staff_notes.push(cells.headed(Column::Reference, cell)),
        }
    }

    /// Text without the characters that would disturb a page, and within its field's limit. `name` is asked
    /// in the reader's language for the remark, and in English for the staff note.
    fn storable(&mut self, field: Field, name: impl Fn() -> &'static str, text: &str) -> String {
        let plain = |sign: char| match sign {
            '\n' | '\t' if field == Field::Notes => Some(sign),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
            '\u{A0}' | '\u{2028}' | '\u{2029}' => Some(' '),
            _ => Some(if sign.is_control() { ' ' } else { sign }),
        };
        let text: String = text.chars().filter_map(plain).collect();
        let text = text.trim();
        let Some((end, _)) = text.char_indices().nth(field.limit()) else { return text.into() };
        self.remark(
            RowOutcome::Noted,
            t!(
                "{field} is cut at {count} character, before {rest}"
                    | "{field} is cut at {count} characters, before {rest}",
                count = field.limit(),
                field = name(),
                rest = quoted(&text[end..])
            ),
        );
        self.staff_notes.push(format!("{}, continued: {}", Locale::english().apply(name), &text[end..]));
        text[..end].trim_end().into()
    }
}

impl From<Party> for Record {
    fn from(party: Party) -> Self {
        Self { staff_notes: party.staff_notes.concat(), ..party.booking.into() }
    }
}

/// The sitting, with the usual length. `7:30` is in the evening if that is nearer to the restaurant's hours.
fn sitting(&Outline { date, clock, guests, .. }: &Outline, hours: &Hours) -> Option<Sitting> {
    let (date, time) = match clock.offset {
        None => (date, clock.time),
        Some(_) => clock.on(date, &hours.zone).map(|start| (hours.service_day(start), hours.zone.local(start).1))?,
    };
    let distance = |time: ClockTime| {
        let openings = hours.week.iter().flatten().chain(hours.timetable(date));
        let either_day = openings.flat_map(|opening| [0, ClockTime::DAY].map(|day| (opening, time.minutes() + day)));
        either_day.map(|(opening, minutes)| minutes.abs_diff(minutes.clamp(opening.from, opening.to))).min()
    };
    let time = clock.after_noon().filter(|&later| distance(later) < distance(time)).unwrap_or(time);
    Some(hours.sitting_at(date, time)?.lasting(hours.minutes_for(date, time, guests).into()))
}

fn blank(&Outline { guests, source, .. }: &Outline, sitting: Sitting, venue: &Venue) -> Result<Booking, String> {
    let request = Request::new(sitting.date, sitting.time, guests);
    let context = Context { venue, now: sitting.span.start, weather: Weather::UNKNOWN };
    let booking = request.booking(&BookingId(String::new()), context, None, sitting, None);
    Ok(Booking { source, reference: Reference(String::new()), ..booking.map_err(|refusal| refusal.in_words())? })
}

/// The moment in a cell. A time with no date is the first such after `since`.
fn instant(cell: &str, offset: Option<i64>, order: DateOrder, since: Instant, zone: &Zone) -> Option<Instant> {
    match Moment::read(cell) {
        Some(moment) => moment.clock.unwrap_or(Clock::of_fraction(0.0)).or_offset(offset).on(moment.date(order)?, zone),
        None => next(clock::read(cell)?.or_offset(offset), since, zone),
    }
}

fn next(clock: Clock, since: Instant, zone: &Zone) -> Option<Instant> {
    let (today, _) = zone.local(since);
    let times = [Some(clock.time), clock.after_noon()].into_iter().flatten();
    let moments = times.flat_map(|time| [-1, 0, 1].map(|days| Clock { time, ..clock }.on(today.plus_days(days), zone)));
    moments.flatten().filter(|&moment| moment > since).min()
}
