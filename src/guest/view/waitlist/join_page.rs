//! `#/waitlist?date=…&time=…&guests=…`: the form that joins the waitlist.

use base::t;
use base::time::{ClockTime, Date};
use booking::store::StoreError;
use booking::{Booking, Field, Refusal, Situation, WaitRequest};
use markup::QuestionField;
use restaurant::{Sitting, Venue};
use weather::Weather;
use web::platform::location::{self, Location};
use web::platform::{clock, language, page};
use web::store::{Book, SharedStore};
use web::t_html;
use web::ui::{Shared, Tone, fact, fact_with, notice, own_words, phone_link, use_location};
use wording::minutes_in_words;
use wording::prelude::*;
use wording::write_failure;
use yew::prelude::*;

use super::range::Range;
use super::unanswered;
use crate::pages::contact_fields::{self, ContactFields};
use crate::pages::form::confirm_step::small_print;
use crate::pages::phone_us;
use crate::state::{Draft, Edit, Joining};
use crate::view::{addresses, focus, later_edits, remembered, saved_draft};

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
                { notice(Tone::Trouble, words) }
                <a class="button" href="#/book">{ t!("Book a table") }</a>
            </>
        },
    };
    html! { <div class="page narrow stack"><h1>{ t!("Join the waitlist") }</h1>{ content }</div> }
}

/// What the form starts with.
#[derive(Properties, PartialEq)]
struct Start {
    venue: Shared<Venue>,
    book: SharedStore,
    date: Date,
    /// The link's choices.
    choices: Draft,
    /// The day's sittings that can still be booked, of which there is at least one.
    sittings: Vec<Sitting>,
    /// The range that is suggested.
    range: Range,
}

impl Start {
    /// The address of a page that opens with the link's choices, at a time.
    fn address(&self, page: &str, time: Option<ClockTime>) -> String {
        addresses().with_choices(page, self.date, time, self.choices.guests, &self.choices.within())
    }

    fn situation(&self) -> Situation<'_> {
        booking::Context { venue: &self.venue, now: clock::now(), weather: Weather::UNKNOWN }.situation(&[], None)
    }

    /// A draft's details, for the party that would wait.
    fn party(&self, draft: &Draft) -> Draft {
        Draft { guests: self.choices.guests, ..draft.clone() }
    }

    /// What tells this form from one for another day, time, party or area.
    fn key(&self) -> String {
        self.address("waitlist", self.choices.time)
    }
}

fn open(place: &Location, venue: &Shared<Venue>) -> Result<Start, Html> {
    let restaurant = &venue.restaurant;
    let mut choices = Draft { any_room: true, ..Draft::default() };
    let mistakes = choices.follow_link(&place.query, restaurant);
    if !mistakes.is_empty() {
        return Err(mistakes.join(" ").into());
    }
    let book = match Book::of(restaurant) {
        Book::Shared(book) if choices.date.is_none_or(|date| choices.within().has_waitlist(restaurant, date)) => book,
        _ => return Err(phone_us::refused(&Refusal::NoWaitlist { phone: restaurant.phone.clone() }, restaurant)),
    };
    let date =
        choices.date.filter(|_| choices.guests > 0).ok_or(t!("Please first choose how many are coming, and when."))?;
    let situation = booking::Context { venue, now: clock::now(), weather: Weather::UNKNOWN }.situation(&[], None);
    situation.check_date(date).map_err(|refusal| phone_us::refused(&refusal, restaurant))?;
    let area = choices.within().area;
    let mut sittings = choices.within().sittings_to_wait_for(restaurant, date, choices.guests);
    sittings.retain(|sitting| situation.sitting_in(area.as_deref(), date, sitting.time, choices.guests).is_ok());
    let wanted = sittings.iter().find(|sitting| Some(sitting.time) == choices.time);
    let is_near = |sitting: &&Sitting| {
        wanted.is_none_or(|wanted| sitting.span.start.0.abs_diff(wanted.span.start.0) <= LEEWAY_MINUTES * 60)
    };
    let place_of = |key| sittings.iter().position(|sitting| place.get(key) == Some(&sitting.time.to_string()));
    let linked = sittings.get(place_of("from").unwrap_or(0)..place_of("until").map_or(sittings.len(), |last| last + 1));
    let near: Vec<_> = linked.unwrap_or(&sittings).iter().filter(is_near).map(|sitting| sitting.time).collect();
    let phone = phone_link(&restaurant.phone);
    let too_late = t_html!("It is too late to wait for a table that day. Please phone us on {phone}.", phone);
    let (&from, &until) = near.first().zip(near.last()).ok_or(too_late)?;
    Ok(Start { venue: venue.clone(), book, date, choices, sittings, range: Range { from, until } })
}

enum Message {
    Range(Range),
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
    range: Range,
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
        let mut draft = stored.unwrap_or_else(|| start.choices.clone());
        remembered::fill_in(&mut draft);
        let range = Range::kept(&start.key(), &start.sittings).unwrap_or(start.range);
        Self { draft, range, joining, stage: Stage::Editing }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let start = context.props();
        match message {
            Message::Range(range) => {
                self.range = range;
                range.keep(start.key());
            }
            Message::Edit(edit) => {
                self.draft.edit(edit, &start.situation());
                let _ = saved_draft::slot(None).save(&self.draft);
                if self.joining.in_doubt().is_some() {
                    later_edits::keep(self.joining.key(), &self.draft);
                }
            }
            Message::Join => self.join(context),
            Message::Answer(joining, outcome) => {
                self.joining = joining;
                match *outcome {
                    Ok(entry) => {
                        Range::forget();
                        location::replace(&format!("#/bookings/{}", entry.id));
                    }
                    Err(error) => self.stage = Stage::Stopped(error),
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let start @ Start { venue, date, choices, .. } = context.props();
        let restaurant = &venue.restaurant;
        let link = context.link();
        let area = choices.within().area.and_then(|id| restaurant.area(&id));
        let event = area.and_then(|area| restaurant.event_at(&area.id, *date, choices.time.unwrap_or(self.range.from)));
        let edit = link.callback(Message::Edit);
        let contact = &self.draft.contact;
        let problem = |field| {
            contact.waitlist_problem(field).filter(|_| self.stage != Stage::Editing).map(|problem| problem.in_words())
        };
        let is_required = |field| field != Field::Notes;
        let is_sending = self.stage == Stage::Sending;
        let duration = minutes_in_words(restaurant.online.offer_minutes().into());
        html! {
            <form class="stack waitlist" novalidate=true>
                <p>
                    { t!(
                        "If a table comes free, we offer it to the first party that it suits, and hold it for \
                         {duration} while they decide. Joining does not book one.",
                        duration
                    ) }
                </p>
                <section class="card stack" aria-label={t!("Summary")}>
                    <dl class="facts">
                        if let Some(event) = event { { fact_with(t!("Event"), own_words(&event.name)) } }
                        { fact(t!("Date"), date.full()) }
                        { fact(t!("People"), choices.guests.to_string()) }
                        { fact_with(t!("Area"), area.map_or_else(|| t!("Any room inside").into(), |area| own_words(&area.name))) }
                    </dl>
                    { self.range.view(&start.sittings, &restaurant.hours.zone, &link.callback(Message::Range)) }
                </section>
                <fieldset class="stack" disabled={is_sending}>
                    { ContactFields { contact, is_required, problem: &problem, edit: &edit, focus: focus() }.view() }
                    { contact_fields::questions(&start.party(&self.draft), &start.situation(), self.stage != Stage::Editing, &edit) }
                    { contact_fields::allergens(&venue.menu, self.draft.avoids.as_deref().unwrap_or_default(), &edit) }
                </fieldset>
                if !self.draft.items.is_empty() {
                    <p class="quiet">
                        { t!("The food that you chose is not ordered. Once you have a table, you can add it to the \
                           booking.") }
                    </p>
                }
                { small_print(restaurant, &addresses()) }
                if let Stage::Stopped(error) = &self.stage {
                    { stopped(error, start) }
                }
                <div class="actions">
                    <button
                        type="button"
                        class="button primary"
                        aria-disabled={is_sending.then_some("true")}
                        onclick={link.callback(|_| Message::Join)}
                    >
                        { if is_sending { t!(context = "the waitlist", "Joining…") } else { t!("Join the waitlist") } }
                    </button>
                    <a class="button" href={start.address("book", choices.time)}>
                        { t!("Back to booking") }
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
            return page::focus(&contact_fields::selector(wrong));
        }
        let start @ Start { venue, book, date, choices, .. } = context.props();
        let answers = start.party(&self.draft).answers_to_send(&start.situation()).unwrap_or_default();
        if let Err(Refusal::Answer { question, .. }) = answers.check(&venue.restaurant, choices.guests, None) {
            self.stage = Stage::Incomplete;
            return page::focus(&format!("#{}", QuestionField::name_of(&question)));
        }
        let request = WaitRequest {
            date: *date,
            from: self.range.from,
            until: self.range.until,
            time: choices.time,
            guests: choices.guests,
            area: choices.within().area,
            name: contact.name,
            phone: contact.phone,
            email: contact.email,
            notes: contact.notes,
            avoids: self.draft.avoids.clone().unwrap_or_default(),
            answers,
            lang: language::guests_choice(),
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

/// Why the party has not joined and, if that is because a table is free, the way to book it.
fn stopped(error: &StoreError, start: &Start) -> Html {
    let content = html! {
        <>
            { phone_us::failed(&explain(error), error, &start.venue.restaurant) }
            if let &StoreError::Refused(Refusal::NoNeedToWait(time)) = error {
                <div class="actions">
                    <a class="button" href={start.address("book", Some(time))}>{ t!("Book a table at {time}", time) }</a>
                </div>
            }
        </>
    };
    notice(Tone::Trouble, content)
}

/// It says that the party is not on the list only when that is known.
fn explain(error: &StoreError) -> String {
    match error {
        StoreError::Refused(
            refusal @ (Refusal::AlreadyWaiting(_) | Refusal::AlreadyBooked { .. } | Refusal::NoNeedToWait(_)),
        ) => refusal.in_words(),
        _ => write_failure(
            error,
            t!("We could not tell yet whether you are on the waitlist."),
            t!("You are not on the waitlist."),
        ),
    }
}
