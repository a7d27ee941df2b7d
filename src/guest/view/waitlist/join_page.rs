//! `#/waitlist?date=…&time=…&guests=…`: the form that joins the waitlist.

use base::time::{ClockTime, Date};
use booking::board::minutes_in_words;
use booking::store::{StoreError, write_failure};
use booking::{Booking, Field, Refusal, WaitRequest};
use restaurant::{Sitting, Venue};
use weather::Weather;
use web::platform::location::{self, Location};
use web::platform::{clock, page};
use web::store::{Book, SharedStore};
use web::ui::{Shared, Tone, fact, notice, typed, use_location};
use yew::prelude::*;

use super::{address, unanswered};
use crate::state::{Draft, Edit, Joining};
use crate::view::book::{small_print, with_phone};
use crate::view::contact_fields::{self, ContactFields};
use crate::view::{later_edits, remembered, saved_draft};

/// The range starts as this much either side of the wanted time, within the link's `from` and `until`.
const LEEWAY_MINUTES: u64 = 60;

/// The properties of [`JoinPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
}

/// The form, or why the address leads to none.
#[component]
pub fn JoinPage(Props { venue }: &Props) -> Html {
    let place = use_location();
    let content = match open(&place, venue) {
        Ok(start) => html! { <JoinForm key={format!("{:?}", place.query)} ..start /> },
        Err(words) => html! {
            <>
                { notice(Tone::Trouble, with_phone(&words, &venue.restaurant)) }
                <a class="button" href="#/book">{ "Book a table" }</a>
            </>
        },
    };
    html! { <div class="page narrow stack"><h1>{ "Join the waitlist" }</h1>{ content }</div> }
}

/// What the form starts with.
#[derive(Properties, PartialEq)]
struct Start {
    venue: Shared<Venue>,
    book: SharedStore,
    date: Date,
    /// The link's choices.
    wish: Draft,
    /// The day's sittings that can still be booked, of which there is at least one.
    sittings: Vec<Sitting>,
    from: ClockTime,
    until: ClockTime,
}

fn open(place: &Location, venue: &Shared<Venue>) -> Result<Start, String> {
    let restaurant = &venue.restaurant;
    let mut wish = Draft { any_room: true, ..Draft::default() };
    let mistakes = wish.follow_link(&place.query, restaurant);
    if !mistakes.is_empty() {
        return Err(mistakes.join(" "));
    }
    let book = match Book::of(restaurant) {
        Book::Shared(book) if wish.within().has_waitlist(restaurant) => book,
        _ => return Err(Refusal::NoWaitlist { phone: restaurant.phone.clone() }.to_string()),
    };
    let date = wish.date.filter(|_| wish.guests > 0).ok_or("Please first choose how many are coming, and when.")?;
    let situation = booking::Context { venue, now: clock::now(), weather: Weather::UNKNOWN }.situation(&[], None);
    situation.check_date(date).map_err(|refusal| refusal.to_string())?;
    let sittings: Vec<_> = situation.sittings_for(date, wish.guests).collect();
    let wanted = sittings.iter().find(|sitting| Some(sitting.time) == wish.time);
    let is_near = |sitting: &&Sitting| {
        wanted.is_none_or(|wanted| sitting.span.start.0.abs_diff(wanted.span.start.0) <= LEEWAY_MINUTES * 60)
    };
    let place_of = |key| sittings.iter().position(|sitting| place.get(key) == Some(&sitting.time.to_string()));
    let linked = sittings.get(place_of("from").unwrap_or(0)..place_of("until").map_or(sittings.len(), |last| last + 1));
    let near: Vec<_> = linked.unwrap_or(&sittings).iter().filter(is_near).map(|sitting| sitting.time).collect();
    let too_late = "It is too late to wait for a table that day. Please phone us.";
    let (&from, &until) = near.first().zip(near.last()).ok_or(too_late)?;
    Ok(Start { venue: venue.clone(), book, date, wish, sittings, from, until })
}

enum Message {
    From(ClockTime),
    Until(ClockTime),
    Edit(Edit),
    Join,
    Answer(Joining, Box<Result<Booking, StoreError>>),
}

#[derive(PartialEq)]
enum Stage {
    Editing,
    /// The button was pressed with a detail wrong.
    Incomplete,
    Sending,
    Stopped(StoreError),
}

struct JoinForm {
    /// The booking page's, so that neither page asks for what the other was told.
    draft: Draft,
    from: ClockTime,
    until: ClockTime,
    joining: Joining,
    stage: Stage,
}

impl Component for JoinForm {
    type Message = Message;
    type Properties = Start;

    fn create(context: &Context<Self>) -> Self {
        let start = context.props();
        let joining = unanswered::resume(start.date);
        let stored = saved_draft::slot(None).load().ok().flatten().or_else(|| later_edits::of(joining.key()));
        let mut draft = stored.unwrap_or_else(|| start.wish.clone());
        remembered::fill_in(&mut draft);
        Self { draft, from: start.from, until: start.until, joining, stage: Stage::Editing }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let start = context.props();
        let place = |time| start.sittings.iter().position(|sitting| sitting.time == time);
        match message {
            Message::From(time) => {
                self.from = time;
                self.until = if place(self.until) < place(time) { time } else { self.until };
            }
            Message::Until(time) => {
                self.until = time;
                self.from = if place(self.from) > place(time) { time } else { self.from };
            }
            Message::Edit(edit) => {
                let situation = booking::Context { venue: &start.venue, now: clock::now(), weather: Weather::UNKNOWN }
                    .situation(&[], None);
                self.draft.edit(edit, &situation);
                let _ = saved_draft::slot(None).save(&self.draft);
                if self.joining.in_doubt().is_some() {
                    later_edits::keep(self.joining.key(), &self.draft);
                }
            }
            Message::Join => self.join(context),
            Message::Answer(joining, outcome) => {
                self.joining = joining;
                match *outcome {
                    Ok(entry) => location::replace(&format!("#/bookings/{}", entry.id)),
                    Err(error) => self.stage = Stage::Stopped(error),
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Start { venue, date, wish, .. } = context.props();
        let restaurant = &venue.restaurant;
        let link = context.link();
        let within = wish.within();
        let area = within.area.as_ref().and_then(|id| restaurant.area(id));
        let edit = link.callback(Message::Edit);
        let contact = &self.draft.contact;
        let problem = |field| contact.waitlist_problem(field).filter(|_| self.stage != Stage::Editing);
        let is_required = |field| field != Field::Notes;
        let is_sending = self.stage == Stage::Sending;
        let minutes = minutes_in_words(restaurant.online.offer_minutes().into());
        html! {
            <form class="stack waitlist" novalidate=true>
                <p>
                    { format!(
                        "If a table comes free, we offer it to the first party that it suits, and hold it for \
                         {minutes} while they decide. Joining does not book one.",
                    ) }
                </p>
                <section class="card stack" aria-label="Summary">
                    <dl class="facts">
                        { fact("Date", date.full()) }
                        { fact("People", wish.guests.to_string()) }
                        { fact("Area", area.map_or("Any room inside", |area| &area.name).into()) }
                    </dl>
                    <div class="range">
                        { time_field("Earliest time", self.from, context.props(), link.callback(Message::From)) }
                        { time_field("Latest time", self.until, context.props(), link.callback(Message::Until)) }
                    </div>
                </section>
                <fieldset class="stack" disabled={is_sending}>
                    { ContactFields { contact, is_required, problem: &problem, edit: &edit }.view() }
                    { contact_fields::allergens(&venue.menu, self.draft.avoids.as_deref().unwrap_or_default(), &edit) }
                </fieldset>
                if !self.draft.items.is_empty() {
                    <p class="quiet">
                        { "The food that you chose is not ordered. Once you have a table, you can add it to the \
                           booking." }
                    </p>
                }
                { small_print(&restaurant.terms) }
                if let Stage::Stopped(error) = &self.stage {
                    { notice(Tone::Trouble, with_phone(&explain(error), restaurant)) }
                }
                <div class="actions">
                    <button
                        type="button"
                        class="button primary"
                        aria-disabled={is_sending.then_some("true")}
                        onclick={link.callback(|_| Message::Join)}
                    >
                        { if is_sending { "Joining…" } else { "Join the waitlist" } }
                    </button>
                    <a class="button" href={address("book", *date, wish.time, wish.guests, &within)}>
                        { "Back to booking" }
                    </a>
                </div>
            </form>
        }
    }
}

impl JoinForm {
    fn join(&mut self, context: &Context<Self>) {
        if self.stage == Stage::Sending {
            return;
        }
        let contact = self.draft.contact.clone();
        if let Some(wrong) = Field::ALL.into_iter().find(|&field| contact.waitlist_problem(field).is_some()) {
            self.stage = Stage::Incomplete;
            return page::focus(&format!("#guest-{}", wrong.label()));
        }
        let Start { book, date, wish, .. } = context.props();
        let request = WaitRequest {
            date: *date,
            from: self.from,
            until: self.until,
            time: wish.time,
            guests: wish.guests,
            area: wish.within().area,
            name: contact.name,
            phone: contact.phone,
            email: contact.email,
            notes: contact.notes,
            avoids: self.draft.avoids.clone().unwrap_or_default(),
            lang: web::platform::language::guests_choice(),
        };
        later_edits::keep(self.joining.key(), &self.draft);
        let book = book.clone();
        let mut joining = self.joining.clone();
        self.stage = Stage::Sending;
        context.link().send_future(async move {
            let outcome = unanswered::send(&mut joining, &book, &request).await;
            Message::Answer(joining, Box::new(outcome))
        });
    }
}

fn time_field(label: &'static str, chosen: ClockTime, start: &Start, on_choose: Callback<ClockTime>) -> Html {
    let zone = &start.venue.restaurant.hours.zone;
    let options = start.sittings.iter().map(|sitting| {
        html! {
            <option value={sitting.time.to_string()} selected={sitting.time == chosen}>
                { sitting.time_in_words(zone) }
            </option>
        }
    });
    let onchange = on_choose.reform(move |event: Event| typed(&event).parse().unwrap_or(chosen));
    html! { <label class="field">{ label }<select {onchange}>{ for options }</select></label> }
}

/// It says that the party is not on the list only when that is known.
fn explain(error: &StoreError) -> String {
    match error {
        StoreError::Refused(refusal @ (Refusal::AlreadyWaiting(_) | Refusal::NoNeedToWait(_))) => refusal.to_string(),
        _ => write_failure(error, "you are on the waitlist", "You are not on the waitlist."),
    }
}
