//! The parts of the OpenAPI description that belong to no one route.

use api::wire::ErrorBody;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Components, OpenApi};
use utoipa::{IntoResponses, Modify};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Hoa Hari shared book",
        version = "1",
        description = "Dates and clock times are the restaurant's. Instants are Unix seconds, and every answer gives the \
                       service's own in its Service-Time header. Prices are whole hundredths, unless a pricing has a scale."
    ),
    components(schemas(ErrorBody)),
    modifiers(&HostSession)
)]
pub struct Description;

struct HostSession;

impl Modify for HostSession {
    fn modify(&self, description: &mut OpenApi) {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        description.components.get_or_insert_with(Components::new).add_security_scheme("session", bearer);
    }
}

/// Declares an answer with an [`ErrorBody`], for routes to list by name.
macro_rules! errors {
    ($($name:ident $status:tt $meaning:tt)*) => {$(
        #[derive(IntoResponses)]
        #[response(status = $status, description = $meaning)]
        #[expect(dead_code, reason = "it only describes")]
        pub struct $name(ErrorBody);
    )*};
}

errors! {
    BadRequest 400 "The request cannot be read"
    SignedOut 401 "No live session, or the wrong passphrase"
    OwnerOnly 403 "Only the owner may, and a member of staff is signed in"
    NoSuchMember 404 "No such member of staff"
    NameTaken 409 "Another member of staff has that name"
    NoSuchVersion 404 "No such version"
    NoSuchDish 404 "No such dish"
    OutOfDate 409 "The site has changed since that revision"
    NotFound 404 "No such booking"
    TableTaken 409 "The table is booked or taken, there is no room at any, or a time that is waited for is free"
    TooLarge 413 "The body is over the limit"
    NotJson 415 "The body is not marked as JSON"
    AgainstTheRules 422 "Against the rules, or a field is missing or of the wrong type"
    TooManyRequests 429 "Too many tries (see Retry-After), or too many bookings for one visitor"
    PaymentsOff 404 "STRIPE_WEBHOOK_SECRET is not set"
    GamesOff 404 "The owner has turned the games off"
    TooManyWorlds 429 "The service, or this client, has all the worlds that it may"
    GamesBusy 503 "This copy, or this client, has all the sockets that it may, or cannot read the database or world.xml"
    Unavailable 503 "The database did not answer. A write may have been done, and is safe to send again"
}
