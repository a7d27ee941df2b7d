//! `/diners`: an organiser's page, by the booking's id, and each diner's, by a key that can do nothing else.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use base::language::{Lang, Locale};
use base::t;
use base::text::{hex, url_encode};
use booking::host::is_plain;
use booking::store::{HostStore, Query, Related, Store, StoreError};
use booking::{Booking, BookingId, DinerCommand, Reference, Refusal};
use exchange::letter::{diners_page_of, page_of};
use guest::pages::diners::{Choosing, Organising, place_cards, read_choice};
use guest::pages::plain_booking::not_shown;
use publishing::Document;
use sha2::{Digest, Sha256};
use yew::Html;

use super::{Sent, field, fields_of, is_from_elsewhere, page, reader, versions};
use crate::routes::rate::ClientAddress;
use crate::routes::{ApiError, Shared, bounded};
use crate::secret::random_token;
use crate::store::Extras;
use crate::{Service, site};

type Fields = axum::extract::Query<Vec<(String, String)>>;

/// A whole office may choose at once, from one network address.
const CHOICES_PER_MINUTE: u32 = 300;
/// A shorter id could be guessed by another diner.
const SHORTEST_ID: usize = 32;

/// One request for these pages.
struct Visit<'a> {
    service: &'a Service,
    query: &'a [(String, String)],
    headers: &'a HeaderMap,
    booking: Booking,
    is_organiser: bool,
    lang: Lang,
}

pub async fn show(State(service): Shared, headers: HeaderMap, query: Fields) -> Response {
    match Visit::of(&service, &query.0, &headers).await {
        Ok(visit) => visit.draw(None).await,
        Err(response) => response,
    }
}

pub async fn send(
    State(service): Shared,
    client: ClientAddress,
    headers: HeaderMap,
    query: Fields,
    sent: Sent,
) -> Response {
    let visit = match Visit::of(&service, &query.0, &headers).await {
        Ok(visit) => visit,
        Err(response) => return response,
    };
    let (fields, venue) = (fields_of(sent), service.files.venue());
    let (command, then) = match (field(&fields, "remove").filter(|_| visit.is_organiser), diner_in(&fields)) {
        _ if is_from_elsewhere(&headers) => return visit.draw(None).await,
        (Some(id), _) => (DinerCommand::Remove(id.into()), "#chosen".into()),
        (None, Some(id)) => {
            let then = if visit.is_organiser { "#chosen".into() } else { format!("&diner={id}") };
            (DinerCommand::Choose(read_choice(id, &fields, &venue.menu)), then)
        }
        (None, None) => return visit.draw(None).await,
    };
    let done = async {
        client.rate_limit(&service, "diners", CHOICES_PER_MINUTE).await.map_err(ApiError::into_cause)?;
        service.store.apply(&visit.booking.id, &command, service.context(&venue), Extras::default()).await
    };
    match visit.locale().during(bounded(done)).await {
        Ok(_) => Redirect::to(&(visit.address() + &then)).into_response(),
        Err(error) => visit.draw(Some((&command, &error))).await,
    }
}

fn diner_in(fields: &[(String, String)]) -> Option<&str> {
    field(fields, "diner").filter(|id| is_plain(id) && id.len() >= SHORTEST_ID)
}

/// What the diners' link carries. It is made from the booking alone, so that it outlasts a move to another server, and
/// the booking's id cannot be had from it.
fn key_of(Booking { id, reference, .. }: &Booking) -> String {
    format!("{reference}.{}", hex(&Sha256::digest(format!("diners {id}"))[..16]))
}

async fn find(service: &Service, query: &[(String, String)]) -> Result<Booking, StoreError> {
    let found = match (field(query, "booking"), field(query, "party")) {
        (Some(id), _) => service.store.find(&BookingId(id.into())).await?,
        (None, key) => {
            let references = key.and_then(|key| key.rsplit_once('.')).map(|(reference, _)| Reference(reference.into()));
            let related = Related { references: references.into_iter().collect(), ..Related::default() };
            let mut named = service.store.list(&Query::Related(related)).await?.bookings.into_iter();
            named.find(|booking| service.secret.are_equal(key.unwrap_or_default(), &key_of(booking)))
        }
    };
    Ok(found.ok_or(Refusal::UnknownBooking)?)
}

impl<'a> Visit<'a> {
    async fn of(service: &'a Service, query: &'a [(String, String)], headers: &'a HeaderMap) -> Result<Self, Response> {
        let venue = service.files.venue();
        let languages = &venue.restaurant.languages;
        let named = field(query, "lang").and_then(|tag| tag.parse().ok());
        let lang = reader(languages, named.clone(), headers);
        match languages.for_guest(Some(&lang), catalogues::find).during(bounded(find(service, query))).await {
            Ok(booking) => {
                let is_organiser = field(query, "booking").is_some();
                let lang = reader(languages, named.or(booking.lang.clone().filter(|_| is_organiser)), headers);
                Ok(Self { service, query, headers, booking, is_organiser, lang })
            }
            Err(error) => {
                let status = ApiError::from(error.clone()).status();
                let content = |addresses: &_| not_shown(&error, &venue.restaurant, addresses);
                Err(write(service, status, &lang, None, content).await)
            }
        }
    }

    fn locale(&self) -> Locale {
        self.service.files.venue().restaurant.languages.for_guest(Some(&self.lang), catalogues::find)
    }

    fn diners_page(&self) -> String {
        format!("diners?party={}", url_encode(&key_of(&self.booking)))
    }

    fn own_page(&self) -> String {
        if self.is_organiser { diners_page_of(&self.booking) } else { self.diners_page() }
    }

    fn address(&self) -> String {
        format!("{}&lang={}", self.own_page(), self.lang.code())
    }

    /// The shared book's own public address. Where none is set, it is the one that this request came to.
    fn root(&self) -> String {
        let venue = self.service.files.venue();
        let apart = venue.restaurant.service_url.as_deref().filter(|url| url.starts_with("http"));
        let header = |name| self.headers.get(name).and_then(|value| value.to_str().ok());
        let asked = || {
            format!(
                "{}://{}",
                header("x-forwarded-proto").unwrap_or("http"),
                header(header::HOST.as_str()).unwrap_or_default()
            )
        };
        apart.or(self.service.settings.site_url()).map_or_else(asked, |url| url.trim_end_matches('/').into())
    }

    async fn draw(&self, failed: Option<(&DinerCommand, &StoreError)>) -> Response {
        let Self { service, query, booking, .. } = self;
        let (venue, now) = (&*service.files.venue(), service.now());
        let status = failed.map_or(StatusCode::OK, |(_, error)| ApiError::from(error.clone()).status());
        let known = diner_in(query).filter(|id| booking.diners.iter().any(|diner| diner.id == *id));
        let id = known.map_or_else(|| random_token().unwrap_or_default(), String::from);
        let diner = match failed {
            Some((DinerCommand::Choose(request), error)) => Err((request, error)),
            _ => Ok(id.as_str()),
        };
        let is_choosing = !self.is_organiser || diner.is_err() || field(query, "diner").is_some();
        let content = |_: &_| match field(query, "cards") {
            _ if is_choosing => {
                let back = self.is_organiser.then(|| self.address());
                Choosing { booking, venue, now, diner, action: self.address(), back }.view()
            }
            Some(_) => place_cards(booking, self.address()),
            None => Organising {
                booking,
                restaurant: &venue.restaurant,
                now,
                address: self.address(),
                diners_link: format!("{}/{}", self.root(), self.diners_page()),
                booking_page: Some(format!("{}/{}", service.settings.site_url().unwrap_or("."), page_of(booking, ""))),
                removing: field(query, "remove"),
                failure: failed.map(|(_, error)| error),
            }
            .view(),
        };
        let own = known.map(|id| format!("diner={id}&")).unwrap_or_default();
        write(service, status, &self.lang, Some(format!("{}&{own}", self.own_page())), content).await
    }
}

/// The whole page. A service that serves no site has no styles to give it.
async fn write(
    service: &Service,
    status: StatusCode,
    lang: &Lang,
    address: Option<String>,
    content: impl FnOnce(&guest::pages::Addresses) -> Html,
) -> Response {
    let build = site::build(service).await.unwrap_or_else(publishing::Build::bare);
    let venue = service.files.venue();
    let languages = &venue.restaurant.languages;
    let sources = site::sources(service, &venue, &build);
    let addresses = sources.addresses(lang, false);
    let text = languages.for_guest(Some(lang), catalogues::find).apply(|| {
        let document = Document {
            title: Some(t!("Choose your food").into()),
            versions: address.map(|address| versions(languages, &address)).unwrap_or_default(),
            content: content(&addresses),
            own_code: Some("diners"),
            ..Document::default()
        };
        sources.write(&document, &addresses)
    });
    page(status, text)
}
