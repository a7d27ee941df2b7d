//! The guest's form, from the first choice to the booking, as a state machine.

use base::language::and_list;
use base::t;
use booking::store::StoreError;
use booking::{Attempt, Booking, BookingId, Context, Occupancy, Order, Part, Refusal, Request, Serving};
use restaurant::Venue;
use wording::prelude::*;

use super::{Draft, Edit};

/// A draft, and how far saving it has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkout {
    /// The guest's choices, and any attempt that is still unanswered. It is all that must survive a reload.
    pub draft: Draft,
    /// The booking that is being changed.
    pub booking: Option<Booking>,
    /// How far saving has come.
    pub progress: Progress,
    /// What just happened to the guest's choices.
    pub news: Option<String>,
    /// The order as the book has priced it, where that is not as this page's menu does.
    quote: Option<Order>,
}

/// How far saving has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// The guest has not pressed the button.
    Editing,
    /// The guest has, so what is missing is pointed out.
    Incomplete,
    /// An attempt is on its way.
    Saving,
    /// An unanswered attempt is on its way again, and the draft as it now is will follow it.
    Settling,
    /// It is not known what came of the attempt.
    Unknown,
    /// The attempt has not reached the book. Until that is certain, it stays unanswered.
    NotArrived,
    /// It was not saved.
    Failed(StoreError),
    /// The booking is just as the guest asked.
    Done,
}

/// What moves a checkout on.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The guest makes a choice.
    Edit(Edit),
    /// The guest presses the button. The key is random, for a new booking.
    Confirm(BookingId),
    /// The same under the plain form's key, which may have booked already. That booking may be what fills the time, so
    /// only the book can say whether there is room.
    ConfirmAgain(BookingId),
    /// What came of [`Effect::Send`].
    Answer(Result<Booking, StoreError>),
    /// What came of [`Effect::LookUp`].
    LookedUp(Result<Option<Booking>, StoreError>),
    /// The booking that is being changed, as the book now has it.
    Stored(Booking),
    /// Time has passed, or there is news of other bookings.
    Tick,
}

/// What a checkout asks of the world.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Keep the attempt where a closed tab does not lose it, then send it.
    Send(Attempt),
    /// Ask what came of the attempt.
    LookUp(Attempt),
    /// The attempt with this key is settled, and need not be kept.
    Forget(BookingId),
    /// Read the booking again, for [`Input::Stored`].
    Reload(BookingId),
    /// This booking is the guest's, and the form now changes it.
    Adopt(BookingId),
    /// This booking is the guest's, and the form is finished.
    Show(BookingId),
    /// The booking waits for its money, which is paid at this address.
    GoToPay(String),
    /// Lead the guest to where this can be put right.
    PointOut(Refusal),
}

impl Checkout {
    /// Takes up a draft, of a new booking or of a change to this one.
    pub fn open(draft: Draft, booking: Option<Booking>) -> Self {
        let progress = if draft.unanswered.is_some() { Progress::Unknown } else { Progress::Editing };
        Self { draft, booking, progress, news: None, quote: None }
    }

    /// The order whose prices stand in place of the menu's.
    pub fn priced_by(&self) -> Option<&Order> {
        self.quote.as_ref().or(self.booking.as_ref().map(|booking| &booking.order))
    }

    /// The draft's food, and why any of it cannot be had.
    pub fn order(&self, venue: &Venue) -> (Order, Vec<Refusal>) {
        let Draft { date, time, items, .. } = &self.draft;
        let serving = date.zip(*time).map(|(date, time)| Serving::at(venue, date, time, self.booking.as_ref()));
        let mut served = items.clone();
        served.retain(|item| serving.as_ref().is_none_or(|serving| serving.allows(item)));
        let (order, mut refusals) = Order::price(&served, venue, self.priced_by());
        refusals.extend(serving.and_then(|serving| serving.check(items).err()));
        (order, refusals)
    }

    /// What others hold. The tables of an unanswered attempt may be held by the attempt itself, and are left out.
    pub fn occupancies_of_others(&self, occupancies: &[Occupancy], venue: &Venue) -> Vec<Occupancy> {
        let is_own = |occupancy: &Occupancy, Attempt { request, .. }: &Attempt| {
            let sitting = || venue.restaurant.hours.sitting_at(request.date, request.time);
            let is_as_asked = match request.tables.is_empty() {
                _ if occupancy.is_fallback => {
                    request.wanted_area(&venue.restaurant).is_some_and(|area| area.outside)
                        && occupancy.guests == request.guests
                }
                true => occupancy.movable == request.any_table && occupancy.guests == request.guests,
                false => occupancy.tables.iter().all(|table| request.tables.contains(table)),
            };
            is_as_asked && sitting().is_some_and(|own| own.span.start == occupancy.span.start)
        };
        occupancies
            .iter()
            .filter(|occupancy| !self.draft.unanswered.as_ref().is_some_and(|own| is_own(occupancy, own)))
            .cloned()
            .collect()
    }

    /// Takes one input, given what the book is known to hold.
    pub fn update(&mut self, input: Input, context: Context<'_>, occupancies: &[Occupancy]) -> Vec<Effect> {
        let occupancies = self.occupancies_of_others(occupancies, context.venue);
        let mut step = Step { checkout: self, context, occupancies: &occupancies, effects: Vec::new() };
        match input {
            _ if step.checkout.progress == Progress::Done => {}
            Input::Edit(edit) => step.checkout.edit(edit, context, &occupancies),
            Input::Confirm(key) => step.confirm(key),
            Input::ConfirmAgain(key) => {
                step.occupancies = &[];
                step.confirm(key);
            }
            Input::Answer(answer) => step.take_answer(answer),
            Input::LookedUp(found) => step.take_lookup(found),
            Input::Stored(stored) => step.follow(stored),
            Input::Tick if step.is_in_doubt() => {
                step.effects.extend(step.checkout.draft.unanswered.clone().map(Effect::LookUp));
            }
            Input::Tick => {}
        }
        step.effects
    }

    /// Takes [`Input::Edit`], the one input that has no effects.
    pub(crate) fn edit(&mut self, edit: Edit, context: Context<'_>, occupancies: &[Occupancy]) {
        if self.progress == Progress::Done {
            return;
        }
        let occupancies = self.occupancies_of_others(occupancies, context.venue);
        let tables = self.draft.tables.clone();
        self.draft.edit(edit, &context.situation(&occupancies, self.booking.as_ref()));
        if self.draft.tables != tables {
            self.news = None;
        }
        if let Progress::Failed(_) = self.progress {
            self.progress = Progress::Incomplete;
        }
    }

    /// Lets go of tables that no longer fit, unless the book may have given them to this very form.
    pub fn clear_unfit_tables(&mut self, context: Context<'_>, occupancies: &[Occupancy]) {
        if self.draft.unanswered.is_none() && self.progress != Progress::Done {
            let cleared = self.draft.clear_unfit_tables(&context.situation(occupancies, self.booking.as_ref()));
            self.news = cleared.or(self.news.take());
        }
    }
}

/// One turn of the machine.
struct Step<'a> {
    checkout: &'a mut Checkout,
    context: Context<'a>,
    occupancies: &'a [Occupancy],
    effects: Vec<Effect>,
}

impl Step<'_> {
    fn is_in_doubt(&self) -> bool {
        self.checkout.draft.unanswered.is_some()
            && matches!(self.checkout.progress, Progress::Unknown | Progress::NotArrived)
    }

    fn confirm(&mut self, key: BookingId) {
        match self.checkout.draft.unanswered.clone() {
            _ if matches!(self.checkout.progress, Progress::Saving | Progress::Settling) => {}
            Some(attempt) => self.send(attempt, Progress::Settling),
            None => self.make_attempt(key),
        }
    }

    fn make_attempt(&mut self, key: BookingId) {
        let order = self.checkout.order(self.context.venue).0;
        let Checkout { draft, booking, progress, .. } = self.checkout;
        let situation = self.context.situation(self.occupancies, booking.as_ref());
        match draft.request(&order, &situation) {
            Ok(request) => {
                draft.items = request.items.clone();
                draft.answers = request.answers.clone();
                let key = booking.as_ref().map_or(key, |booking| booking.id.clone());
                self.send(Attempt { key, request, sent: None }, Progress::Saving);
            }
            Err(refusal) => {
                *progress = Progress::Incomplete;
                self.effects.push(Effect::PointOut(refusal));
            }
        }
    }

    fn send(&mut self, attempt: Attempt, progress: Progress) {
        let attempt = Attempt { sent: Some(self.context.now), ..attempt };
        self.checkout.draft.unanswered = Some(attempt.clone());
        self.checkout.progress = progress;
        self.effects.push(Effect::Send(attempt));
    }

    fn take_answer(&mut self, answer: Result<Booking, StoreError>) {
        let is_first_copy = self.checkout.progress == Progress::Saving;
        match answer {
            _ if self.checkout.draft.unanswered.is_none() => {}
            Ok(booking) => self.went_through(booking),
            Err(error) if error.is_verdict() || (is_first_copy && !matches!(error, StoreError::Unanswered(_))) => {
                self.did_not_go_through(error);
            }
            Err(_) => self.checkout.progress = Progress::Unknown,
        }
    }

    fn take_lookup(&mut self, found: Result<Option<Booking>, StoreError>) {
        let Some(attempt) = self.checkout.draft.unanswered.clone().filter(|_| self.is_in_doubt()) else { return };
        match found {
            Err(_) => self.checkout.progress = Progress::Unknown,
            Ok(Some(booking)) if !attempt.is_change() || attempt.request.is_met_by(&booking) => {
                self.went_through(booking);
            }
            // Someone has changed it, perhaps after this attempt did. From an old revision, sending it again only asks.
            Ok(Some(booking)) if attempt.request.revision != Some(booking.revision) => {
                self.send(attempt, Progress::Saving);
            }
            Ok(_) => {
                self.checkout.progress = Progress::NotArrived;
                if !attempt.may_still_arrive(self.context.now) {
                    self.take_attempt();
                }
            }
        }
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        let attempt = self.checkout.draft.unanswered.take()?;
        self.effects.push(Effect::Forget(attempt.key.clone()));
        Some(attempt)
    }

    fn went_through(&mut self, booking: Booking) {
        let Some(attempt) = self.checkout.draft.unanswered.clone() else { return };
        let id = booking.id.clone();
        let is_whole = self.checkout.draft.is_all_in(&attempt);
        self.effects.push(if is_whole { Effect::Show(id.clone()) } else { Effect::Adopt(id.clone()) });
        self.take_attempt();
        if is_whole {
            self.effects.extend(booking.payment_deadline().and(booking.payment_url).map(Effect::GoToPay));
            self.checkout.progress = Progress::Done;
            return;
        }
        let is_confirmed = self.checkout.progress == Progress::Settling;
        let clashes = self.rebase(&attempt.request, booking);
        self.checkout.progress = Progress::Editing;
        self.checkout.quote = None;
        if is_confirmed && clashes.is_none() {
            self.make_attempt(id);
        }
        let news = match attempt.is_change() {
            true => t!(
                "Your change was saved as you first sent it. What you have altered since is not saved yet: press Save changes."
            ),
            false => t!(
                "Your booking went through as you first sent it. What you have altered since is not saved yet: press Save changes."
            ),
        };
        self.tell(news, clashes);
    }

    fn did_not_go_through(&mut self, error: StoreError) {
        let Some(attempt) = self.take_attempt() else { return };
        let has_newer_draft = self.checkout.progress == Progress::Settling && !self.checkout.draft.is_all_in(&attempt);
        match &error {
            StoreError::Refused(Refusal::TotalChanged(order)) => self.checkout.quote = Some(*order.clone()),
            StoreError::Refused(Refusal::ChangedMeanwhile) => self.effects.push(Effect::Reload(attempt.key)),
            // The key is unused, and stays the one key under which this form can book.
            _ if has_newer_draft => return self.make_attempt(attempt.key),
            _ => {}
        }
        self.checkout.progress = Progress::Failed(error);
    }

    /// Keeps up with someone else's change, so that saving cannot undo it.
    fn follow(&mut self, stored: Booking) {
        let draft = &mut self.checkout.draft;
        if draft.unanswered.is_some() || draft.revision.is_some_and(|seen| seen >= stored.revision) {
            return;
        }
        let Some(base) = draft.base.clone() else {
            self.checkout.news = draft.keep_up_with(&stored);
            self.checkout.booking = Some(stored);
            return;
        };
        let shows = !base.describes(&stored);
        let clashes = self.rebase(&base, stored);
        if shows {
            let news =
                t!("This booking has been changed since you began. Here it is as it stands now, with your own edits.");
            self.tell(news, clashes);
        }
    }

    fn tell(&mut self, news: &str, clashes: Option<String>) {
        self.checkout.news = Some(clashes.map_or_else(|| news.into(), |clashes| format!("{news} {clashes}")));
    }

    /// Carries the guest's edits since `base` over to a booking, and says where they would replace another's.
    fn rebase(&mut self, base: &Request, booking: Booking) -> Option<String> {
        let clashes = self.checkout.draft.rebase(base, &booking, &self.context.venue.restaurant);
        let theirs: Vec<_> =
            clashes.into_iter().map(|part: Part| part.in_words(&booking, self.context.zone())).collect();
        self.checkout.booking = Some(booking);
        let warning =
            t!("Someone else changed {changes}. Saving puts yours in its place.", changes = and_list(&theirs));
        (!theirs.is_empty()).then_some(warning)
    }
}
