//! `/book`: the booking form with that day's free times, and what comes of sending it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use base::language::Lang;
use base::t;
use base::text::{hex, url_encode};
use booking::store::{self, HostStore, StoreError};
use booking::{Booking, Context, Occupancy, Order, Refusal, Request, Situation, Status, TimeSlot};
use guest::pages::form::plain::{Day, PlainForm, Sending};
use guest::pages::frame::Here;
use guest::state::{Draft, PlainFields, Progress};
use publishing::Document;
use restaurant::Venue;
use seating::Engine;
use weather::Weather;

use super::{Sent, THEN_PAY, field, fields_of, is_from_elsewhere, page, reader, to_booking, versions};
use crate::routes::guest::{book_once, rate_limit};
use crate::routes::hold::MaybeHolder;
use crate::routes::idempotency::IdempotencyKey;
use crate::routes::rate::ClientAddress;
use crate::routes::{ApiError, Shared, bounded};
use crate::store::{Holder, unavailable};
use crate::times::{self, Question};
use crate::{Service, site};

type Query = axum::extract::Query<Vec<(String, String)>>;

/// What the key starts with once a form has said that it would make a second booking.
const ON_PURPOSE: &str = "second-";

/// One request for the form.
struct Visit {
    service: Arc<Service>,
    venue: Arc<Venue>,
    holder: Option<Holder>,
    lang: Lang,
}

pub async fn show(
    State(service): Shared,
    MaybeHolder(holder): MaybeHolder,
    headers: HeaderMap,
    query: Sent,
) -> Response {
    // A link makes choices, and cannot fill in a guest's details for them.
    let mut fields = fields_of(query);
    fields.retain(|(name, _)| ["date", "time", "guests", "area", "lang"].contains(&name.as_str()));
    let visit = Visit::of(service, holder, &fields, &headers);
    visit.in_language(async { visit.draw(visit.filled(&fields), None, None).await }).await
}

/// Confirm books. Any other button has the form drawn again, with all that was typed.
pub async fn send(
    State(service): Shared,
    client: ClientAddress,
    MaybeHolder(holder): MaybeHolder,
    headers: HeaderMap,
    query: Query,
    sent: Sent,
) -> Response {
    let fields = fields_of(sent);
    let visit = Visit::of(service, holder, &query.0, &headers);
    let answer = async {
        let mut filled = visit.filled(&fields);
        let key = field(&fields, "key").filter(|_| !is_from_elsewhere(&headers));
        let Some(once) = key.and_then(IdempotencyKey::new).filter(|_| field(&fields, "confirm").is_some()) else {
            return visit.draw(filled, key, None).await;
        };
        if let Some(warning) = filled.unseen_cost(&visit.situation(Weather::UNKNOWN, &[])) {
            filled.warnings.push(warning);
            return visit.draw(filled, key, None).await;
        }
        let is_second = key.is_some_and(|key| key.starts_with(ON_PURPOSE));
        match bounded(async { Ok(visit.book(&filled.draft, &client, &once, is_second).await) }).await {
            Ok(Ok(booking)) if booking.status == Status::Cancelled => {
                filled
                    .warnings
                    .push(t!("The booking that this form made is cancelled. To book anew, confirm again.").into());
                visit.draw(filled, None, None).await
            }
            Ok(Ok(booking)) => {
                to_booking(&booking.id.0, &visit.lang, if booking.pay_by.is_some() { THEN_PAY } else { "" })
            }
            Ok(Err(error)) => visit.draw(filled, key, Some(error)).await,
            Err(late) => visit.draw(filled, key, Some(late.into())).await,
        }
    };
    visit.in_language(answer).await
}

impl Visit {
    fn of(service: Arc<Service>, holder: Option<Holder>, query: &[(String, String)], headers: &HeaderMap) -> Self {
        let venue = service.files.venue();
        let lang = reader(&venue.restaurant.languages, field(query, "lang").and_then(|tag| tag.parse().ok()), headers);
        Self { service, venue, holder, lang }
    }

    async fn in_language(&self, answer: impl Future<Output = Response>) -> Response {
        self.venue.restaurant.languages.for_guest(Some(&self.lang), catalogues::find).during(answer).await
    }

    fn situation<'a>(&'a self, weather: &'a Weather, occupancies: &'a [Occupancy]) -> Situation<'a> {
        Context { weather, ..self.service.context(&self.venue) }.situation(occupancies, None)
    }

    fn filled(&self, fields: &[(String, String)]) -> PlainFields {
        PlainFields::read(fields, &self.situation(Weather::UNKNOWN, &[]))
    }

    async fn book(
        &self,
        draft: &Draft,
        client: &ClientAddress,
        key: &IdempotencyKey<'_>,
        is_second: bool,
    ) -> Result<Booking, ApiError> {
        let restaurant = &self.venue.restaurant;
        let draft = Draft { lang: restaurant.languages.to_keep([self.lang.clone()]), ..draft.clone() };
        let no_food = Order { lines: Vec::new(), pricing: restaurant.pricing.clone() };
        let request = draft.unchecked_request(&no_food, &self.situation(Weather::UNKNOWN, &[]));
        let request = request.map_err(StoreError::Refused)?;
        rate_limit(&self.service, client).await?;
        if !is_second && self.has_twin(&request, key).await? {
            return Err(StoreError::Refused(Refusal::KeyReused).into());
        }
        Ok(book_once(&self.service, client, self.holder.as_ref(), key, request).await?.0)
    }

    /// Whether the same guest is booked at about that time already, under another key. A form that is reloaded and typed again has a
    /// new key, and with no script nothing else tells its guest of the first booking.
    async fn has_twin(&self, request: &Request, key: &IdempotencyKey<'_>) -> Result<bool, StoreError> {
        let (own, contact) = (key.id_for(&self.service, &request.into()), request.contact().tidied());
        let found = self.service.store.list(&store::Query::Search(contact.phone.clone())).await?.bookings;
        let is_twin = |other: &Booking| {
            other.status.is_expected()
                && other.sitting.date == request.date
                && i64::from(other.sitting.time.minutes().abs_diff(request.time.minutes()))
                    <= other.sitting.span.minutes()
                && (&other.contact.name, &other.contact.phone) == (&contact.name, &contact.phone)
        };
        Ok(found.iter().any(is_twin) && found.iter().all(|other| other.id != own))
    }

    /// The day's slots, and at a chosen time what is taken that the house could not clear.
    async fn day(&self, draft: &Draft, weather: &Weather) -> Result<(Vec<TimeSlot>, Vec<Occupancy>), StoreError> {
        let (store, empty) = (&self.service.store, self.situation(weather, &[]));
        let Some(date) = draft.date.filter(|&date| empty.check_date(date).is_ok()) else {
            return Ok(Default::default());
        };
        let (guests, holder, venue) = (draft.guests, self.holder.clone(), Arc::clone(&self.venue));
        let question = Question { date, guests, within: draft.within(), holder, venue, weather: weather.clone() };
        let slots = times::slots(&self.service, question).await?;
        let sitting = draft.sitting(&empty);
        if sitting.is_err() && empty.restaurant.events.iter().all(|event| event.sitting.date != date) {
            return Ok((slots, Vec::new()));
        }
        let stamp =
            store.stamp(date, self.holder.as_ref(), self.service.context(&self.venue)).await.map_err(unavailable)?;
        let taken: Vec<_> = store.occupancies_at(&stamp).await?.into_iter().map(|one| one.as_of(empty.now)).collect();
        let Ok(sitting) = sitting else { return Ok((slots, taken)) };
        // Only the room that moves no one is looked for here, which is quick. The slots have asked the engine.
        let moves_no_one = Engine {
            fits: |places, parties| seating::fits_at_a_glance(places, parties) == Some(true),
            ..Engine::LINKED
        };
        Ok((slots, self.situation(weather, &taken).holds_that_stay(moves_no_one, sitting, guests)))
    }

    async fn draw(&self, filled: PlainFields, key: Option<&str>, refusal: Option<ApiError>) -> Response {
        let Self { service, venue, lang, .. } = self;
        let Some(build) = site::form_build(service).await else { return site::not_found(service).await };
        let (draft, restaurant) = (&filled.draft, &venue.restaurant);
        let weather = service.weather_in(restaurant.area(&draft.area), restaurant).await;
        let known = bounded(self.day(draft, &weather)).await;
        let status = refusal.as_ref().map_or(StatusCode::OK, ApiError::status);
        let mut cause = refusal.map(ApiError::into_cause);
        if let (Some(StoreError::Refused(Refusal::NoRoom { nearest, .. })), Ok((slots, _))) = (&mut cause, &known) {
            // The form's buttons also count the room that moves would make, and the refusal must agree with them.
            let wanted = draft.sitting(&self.situation(&weather, &[]));
            *nearest = wanted.map(|wanted| TimeSlot::nearest_free(slots, wanted)).unwrap_or_default();
        }
        let is_spent = cause == Some(Refusal::KeyReused.into());
        let key = if is_spent { format!("{ON_PURPOSE}{}", new_key()) } else { key.map_or_else(new_key, String::from) };
        let progress = cause.map_or(Progress::Editing, Progress::Failed);

        let situation = self.situation(&weather, known.as_ref().map_or(&[], |(_, taken)| taken));
        let unchecked = draft
            .date
            .filter(|_| known.is_err())
            .map(|date| situation.slots_as_seated(date, draft.guests, &draft.within()));
        let day = Day::Checked(known.as_ref().map_or(unchecked.as_deref().unwrap_or_default(), |(slots, _)| slots));
        let sources = site::sources(service, venue, &build);
        let addresses = sources.addresses(lang, false);
        let sending = Sending {
            action: Some(format!("book?lang={}", lang.code())),
            key: &key,
            store_trouble: known.as_ref().err(),
        };
        let form = PlainForm { fields: &filled, situation, day, progress: &progress, addresses: &addresses };
        let query: String = filled.link.iter().map(|(name, value)| format!("{name}={}&", url_encode(value))).collect();
        let document = Document {
            title: Some(t!("Book a table").into()),
            place: Some(format!("#/book?{query}").trim_end_matches(['?', '&']).into()),
            here: Here { section: "book".into(), is_beyond: false },
            versions: versions(&restaurant.languages, &format!("book?{query}")),
            content: form.view(&venue.menu, sending),
            ..Document::default()
        };
        page(status, sources.write(&document, &addresses))
    }
}

/// With no randomness to be had the key is empty, and a form with none is drawn again and books nothing.
fn new_key() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map(|()| hex(&bytes)).unwrap_or_default()
}
