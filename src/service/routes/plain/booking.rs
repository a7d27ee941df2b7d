//! `/?booking=ID`: one booking's page, and `/booking`, which does what a button on it asks.

use std::sync::Arc;

use api::wire::Proof;
use axum::Json;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base::language::Lang;
use base::t;
use base::text::url_encode;
use booking::store::{Store, StoreError};
use booking::{BookingId, Refusal};
use guest::pages::HAS_WITHDRAWN;
use guest::pages::frame::Here;
use guest::pages::plain_booking::{PlainBooking, not_shown};
use publishing::Document;

use super::{Sent, THEN_PAY, field, fields_of, is_from_elsewhere, page, reader, to_booking, versions};
use crate::freshening::freshen;
use crate::routes::error::Id;
use crate::routes::hold::MaybeHolder;
use crate::routes::rate::ClientAddress;
use crate::routes::{ApiError, Shared, bounded, consent, guest as api_route, payments, proof, waitlist};
use crate::{Service, site, stripe};

/// The front page's address also leads to a booking, so that a link in a mail suits a static host too.
pub async fn show_or_front(State(service): Shared, request: Request) -> Response {
    let fields = axum::extract::Query::<Vec<(String, String)>>::try_from_uri(request.uri()).map(|query| query.0);
    let fields = fields.unwrap_or_default();
    if let Some(id) = field(&fields, "booking") {
        service.rest.wake();
        freshen(&service).await;
        if let Some(page) = draw(&service, id, &fields, request.headers(), None).await {
            return page;
        }
    }
    let front = bounded(async { Ok(site::serve(State(service), Path("index.html".into()), request).await) });
    front.await.map_err(ApiError::from).into_response()
}

/// Each deed is the API's own route.
pub async fn act(
    State(service): Shared,
    client: ClientAddress,
    holder: MaybeHolder,
    headers: HeaderMap,
    sent: Sent,
) -> Response {
    let fields = fields_of(sent);
    let Some(id) = field(&fields, "booking") else { return site::not_found(&service).await };
    let languages = service.files.venue().restaurant.languages.clone();
    let lang = reader(&languages, named(&fields), &headers);
    let deed = field(&fields, "deed").filter(|_| !is_from_elsewhere(&headers));
    let (state, own) = (State(Arc::clone(&service)), Id(BookingId(id.into())));
    let proof = Ok(Json(Proof { proof: field(&fields, "proof").unwrap_or_default().into() }));
    let done = async {
        Ok(match deed {
            Some("cancel") => api_route::cancel(state, client, own).await.err(),
            Some("coming") => api_route::say_coming(state, client, own).await.err(),
            Some("confirm") => proof::confirm(state, client, holder, own, proof).await.err(),
            Some("accept") => waitlist::accept(state, client, own).await.err(),
            Some("pay") => payments::pay(state, client, own).await.err(),
            Some("withdraw") => consent::withdraw(state, client, own).await.err(),
            Some("leave") => waitlist::leave(state, client, own).await.err(),
            _ => None,
        })
    };
    let failure = languages.for_guest(Some(&lang), catalogues::find).during(bounded(done)).await;
    service.waitlists.wake();
    match failure.unwrap_or_else(|late| Some(late.into())) {
        None if deed == Some("coming") => to_booking(id, &lang, "&reply=coming"),
        None if deed == Some("withdraw") => to_booking(id, &lang, &format!("&reply={HAS_WITHDRAWN}")),
        None if matches!(deed, Some("pay" | "accept" | "confirm")) => to_booking(id, &lang, THEN_PAY),
        None => to_booking(id, &lang, ""),
        failure => draw(&service, id, &fields, &headers, failure).await.ok_or(StatusCode::NOT_FOUND).into_response(),
    }
}

fn named(fields: &[(String, String)]) -> Option<Lang> {
    field(fields, "lang")?.parse().ok()
}

/// `None` if the served site is of a release with other pages.
async fn draw(
    service: &Service,
    id: &str,
    fields: &[(String, String)],
    headers: &HeaderMap,
    failure: Option<ApiError>,
) -> Option<Response> {
    let build = site::build(service).await?;
    let venue = service.files.venue();
    let (restaurant, languages) = (&venue.restaurant, &venue.restaurant.languages);
    let lookup = bounded(async {
        let found = service.store.find(&BookingId(id.into())).await?;
        stripe::caught_up(service, found.ok_or(StoreError::Refused(Refusal::UnknownBooking))?).await
    });
    let asked_in = reader(languages, named(fields), headers);
    let found = languages.for_guest(Some(&asked_in), catalogues::find).during(lookup).await;
    let lang = reader(languages, named(fields).or_else(|| found.as_ref().ok()?.lang.clone()), headers);
    let status = match (&failure, &found) {
        (Some(failure), _) => failure.status(),
        (None, Err(error)) => ApiError::from(error.clone()).status(),
        (None, Ok(_)) => StatusCode::OK,
    };
    let failure = failure.map(ApiError::into_cause);
    let (reply, proof) = (field(fields, "reply"), field(fields, "proof"));
    let given = [("reply", reply), ("proof", proof)].into_iter();
    let query: String = given.filter_map(|(name, value)| Some(format!("{name}={}&", url_encode(value?)))).collect();
    let sources = site::sources(service, &venue, &build);
    let addresses = sources.addresses(&lang, false);
    let text = languages.for_guest(Some(&lang), catalogues::find).apply(|| {
        let content = match &found {
            Ok(booking) => {
                let (now, lang, failure) = (service.now(), lang.code(), failure.as_ref());
                PlainBooking { booking, restaurant, now, addresses: &addresses, lang, reply, proof, failure }.view()
            }
            Err(error) => not_shown(error, restaurant, &addresses),
        };
        let id = url_encode(id);
        let document = Document {
            title: Some(t!("Your booking").into()),
            place: Some(format!("#/bookings/{id}?{query}").trim_end_matches(['?', '&']).into()),
            here: Here { section: "bookings".into(), is_beyond: true },
            versions: versions(languages, &format!("./?booking={id}&{query}")),
            content,
            ..Document::default()
        };
        sources.write(&document, &addresses)
    });
    let mut page = page(status, text);
    let pay_at = found.ok().and_then(|booking| booking.payment_url).filter(|_| field(fields, "then") == Some("pay"));
    if let Some(refresh) = pay_at.and_then(|address| HeaderValue::try_from(format!("0; url={address}")).ok()) {
        page.headers_mut().insert(header::REFRESH, refresh);
    }
    Some(page)
}
