//! What a guest sends to book, or to change a booking.

use base::language::Lang;
use base::time::{ClockTime, Date};
use booking::{Answers, AnyTable, Item, Request};
use restaurant::{Allergen, TableNumber};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// What a guest asks for. It names dishes and tables; prices and seats come from the XML.
// A booking's id is a hash of this as JSON. A new field must be left out when it is not given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Request))]
pub struct RequestBody {
    /// The day whose service it belongs to, even after midnight.
    date: Date,
    /// When it starts.
    time: ClockTime,
    /// How many are coming.
    guests: u32,
    /// One table, or several in one area. Without this field, the house chooses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<TableNumber>,
    /// Who it is for.
    name: String,
    /// Their phone number.
    phone: String,
    /// Their email address, if they give one.
    #[serde(default)]
    email: String,
    /// Anything else that they want known.
    #[serde(default)]
    notes: String,
    /// The food.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<booking::ItemFields>))]
    items: Vec<Item>,
    /// In a change, the revision that it was made from. It is refused if the booking has moved on since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
}

/// A request, with what the guest was shown.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BookingBody {
    /// The part that a look-up and the host's commands have too.
    #[serde(flatten)]
    pub request: RequestBody,
    /// The rest.
    #[serde(flatten)]
    pub terms: Terms,
}

/// What only a guest says.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Terms {
    /// The food's total as the guest saw it, in the currency's smallest unit. The answer is 422 if it is now another.
    total: Option<u64>,
    /// The allergens that someone in the party avoids. A change without it keeps those that the booking has.
    #[serde(skip_serializing_if = "Option::is_none")]
    avoids: Option<Vec<Allergen>>,
    /// The answers to the owner's questions. A change without it keeps those that the booking has.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Answers>,
    /// The guest's language, if the house offers it. Without it, a new booking has the first such in Accept-Language,
    /// and a change keeps the one that it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<Lang>,
    /// With no `tables`, the id of the area in which the house chooses. Without it, any room inside.
    area: Option<String>,
    /// The id of an event, for a place at it. `date` and `time` are then the event's, and may be left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// Only whether the body has the field matters here.
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "openapi", schema(ignore, value_type = Option<Vec<u32>>))]
    tables: Option<IgnoredAny>,
}

impl From<&Request> for BookingBody {
    fn from(request: &Request) -> Self {
        let Request {
            date,
            time,
            guests,
            tables,
            any_table,
            event,
            name,
            phone,
            email,
            notes,
            items,
            avoids,
            lang,
            total,
            answers,
            revision,
        } = request.clone();
        Self {
            request: RequestBody { date, time, guests, tables, name, phone, email, notes, items, revision },
            terms: Terms {
                total,
                avoids,
                answers,
                lang,
                area: any_table.and_then(|any| any.area),
                event,
                tables: None,
            },
        }
    }
}

impl From<&Request> for RequestBody {
    fn from(request: &Request) -> Self {
        BookingBody::from(request).request
    }
}

impl From<RequestBody> for Request {
    fn from(
        RequestBody { date, time, guests, tables, name, phone, email, notes, items, revision }: RequestBody,
    ) -> Self {
        Self {
            tables,
            name,
            phone,
            email,
            notes,
            items,
            revision,
            date,
            time,
            guests,
            any_table: None,
            event: None,
            avoids: None,
            answers: None,
            lang: None,
            total: None,
        }
    }
}

impl From<BookingBody> for Request {
    fn from(
        BookingBody { request, terms: Terms { total, avoids, answers, lang, area, event, tables } }: BookingBody,
    ) -> Self {
        Self {
            total,
            avoids,
            answers,
            lang,
            event,
            any_table: tables.is_none().then(|| AnyTable::within(area.as_deref())),
            ..request.into()
        }
    }
}
