//! What programs read: schema.org's `Restaurant`, `Menu` and `Event`, and the web app manifest.

use base::language::said;
use base::money::Pricing;
use base::time::{ClockTime, Instant, WEEKDAYS, Zone};
use restaurant::{Diet, Dish, Hours, Opening, SpecialEvent, Swatch};
use serde_json::{Value, json};

use super::Sources;

const SCHEMA: &str = "https://schema.org";

pub fn restaurant(sources: &Sources<'_>) -> Value {
    let restaurant = &sources.venue.restaurant;
    let place = (restaurant.weather.latitude, restaurant.weather.longitude);
    // A restaurant with no outside area need not say where it is.
    let geo =
        (place != (0.0, 0.0)).then(|| json!({ "@type": "GeoCoordinates", "latitude": place.0, "longitude": place.1 }));
    without_blanks(json!({
        "@context": SCHEMA,
        "@type": "Restaurant",
        "name": restaurant.name.text,
        "description": sources.description(),
        "url": sources.home(),
        "image": restaurant.picture.as_ref().map(|picture| sources.locate(&picture.src)),
        "logo": restaurant.look.theme.logo.as_ref().map(|logo| sources.locate(logo)),
        "address": { "@type": "PostalAddress", "streetAddress": restaurant.address },
        "geo": geo,
        "telephone": restaurant.phone,
        "email": restaurant.email,
        "currenciesAccepted": restaurant.pricing.currency,
        "acceptsReservations": true,
        "sameAs": restaurant.links.iter().map(|link| &link.href).filter(|href| href.starts_with("https:")).collect::<Vec<_>>(),
        "hasMenu": sources.locate("menu.html"),
        "openingHoursSpecification": week(&restaurant.hours),
        "specialOpeningHoursSpecification": special_dates(&restaurant.hours),
    }))
}

fn opening(opening: Opening, when: Value) -> Value {
    let [opens, closes] = [opening.from, opening.to].map(ClockTime::from_minutes);
    // Midnight to midnight is how a closed day is said.
    let closes =
        if opening.to - opening.from == ClockTime::DAY { ClockTime::from_minutes(opening.to - 1) } else { closes };
    let closes = if opening.to == opening.from { opens } else { closes };
    let mut hours = when;
    hours["@type"] = "OpeningHoursSpecification".into();
    hours["opens"] = opens.to_string().into();
    hours["closes"] = closes.to_string().into();
    hours
}

fn week(hours: &Hours) -> Vec<Value> {
    let days = WEEKDAYS.iter().zip(&hours.week);
    days.flat_map(|(day, openings)| openings.iter().map(move |&one| opening(one, json!({ "dayOfWeek": day }))))
        .collect()
}

fn special_dates(hours: &Hours) -> Vec<Value> {
    const CLOSED: Opening = Opening { from: 0, to: 0, last_start: None, shift: 0 };
    let dated = hours
        .special_dates
        .iter()
        .flat_map(|&(date, _)| hours.openings(date).iter().map(move |&one| (one, date, date)));
    let runs = hours.closed.chunk_by(|one, next| one.0.plus_days(1) == next.0);
    let closed = runs.filter_map(|run| Some((CLOSED, run.first()?.0, run.last()?.0)));
    dated
        .chain(closed)
        .map(|(one, first, last)| opening(one, json!({ "validFrom": first, "validThrough": last })))
        .collect()
}

pub fn menu(sources: &Sources<'_>) -> Value {
    let restaurant = &sources.venue.restaurant;
    let sections = sources.venue.menu.categories.iter().map(|category| {
        let items: Vec<_> = category.dishes.iter().map(|dish| item(dish, &restaurant.pricing, sources)).collect();
        json!({ "@type": "MenuSection", "name": category.name, "hasMenuItem": items })
    });
    without_blanks(json!({
        "@context": SCHEMA,
        "@type": "Menu",
        "name": restaurant.name.text,
        "inLanguage": restaurant.languages.named,
        "hasMenuSection": sections.collect::<Vec<_>>(),
    }))
}

fn item(dish: &Dish, pricing: &Pricing, sources: &Sources<'_>) -> Value {
    let diets = [(Diet::Vegetarian, "Vegetarian"), (Diet::Vegan, "Vegan"), (Diet::GlutenFree, "GlutenFree")];
    let diets = diets.iter().filter(|(diet, _)| dish.suits(*diet)).map(|(_, name)| format!("{SCHEMA}/{name}Diet"));
    without_blanks(json!({
        "@type": "MenuItem",
        "name": dish.name,
        "description": dish.description,
        "image": (!dish.image.is_empty()).then(|| sources.locate(&dish.image)),
        "suitableForDiet": diets.collect::<Vec<_>>(),
        "offers": { "@type": "Offer", "price": pricing.figures(dish.price), "priceCurrency": pricing.currency },
    }))
}

pub fn event(event: &SpecialEvent, sources: &Sources<'_>) -> Value {
    let restaurant = &sources.venue.restaurant;
    let address = sources.locate(&format!("{}.html", event.page_stem()));
    let pricing = &restaurant.pricing;
    let offer = event.price.as_ref().map(|price| {
        json!({ "@type": "Offer", "price": pricing.figures(price.per_guest), "priceCurrency": pricing.currency, "url": address })
    });
    without_blanks(json!({
        "@context": SCHEMA,
        "@type": "Event",
        "name": said(&event.name),
        "description": said(&event.description),
        "url": address,
        "image": event.picture.as_ref().map(|picture| sources.locate(&picture.src)),
        "startDate": with_offset(event.sitting.span.start, &restaurant.hours.zone),
        "endDate": with_offset(event.sitting.span.end, &restaurant.hours.zone),
        "maximumAttendeeCapacity": event.seats,
        "location": {
            "@type": "Restaurant",
            "name": restaurant.name.text,
            "address": { "@type": "PostalAddress", "streetAddress": restaurant.address },
        },
        "offers": offer,
    }))
}

/// `2027-11-12T19:00:00+01:00`.
fn with_offset(moment: Instant, zone: &Zone) -> String {
    let ((date, time), minutes) = (zone.local(moment), zone.offset(moment) / 60);
    format!(
        "{date}T{time}:00{}{:02}:{:02}",
        if minutes < 0 { '-' } else { '+' },
        minutes.abs() / 60,
        minutes.abs() % 60
    )
}

pub fn manifest(sources: &Sources<'_>) -> String {
    let restaurant = &sources.venue.restaurant;
    let icon = |side, purpose| {
        let sizes = format!("{side}x{side}");
        json!({ "src": sources.icon(side), "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let manifest = without_blanks(json!({
        "name": restaurant.name.text,
        "short_name": restaurant.name.text,
        "description": sources.description(),
        "lang": restaurant.languages.named,
        "start_url": "./",
        // On an iPhone or iPad an installed site has storage of its own, and so would have a second book.
        "display": if sources.is_served || restaurant.service_url.is_some() { "standalone" } else { "browser" },
        "background_color": "#faf4e8",
        "theme_color": Swatch::banner(&restaurant.look.theme).fill.to_string(),
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    }));
    format!("{manifest:#}\n")
}

fn without_blanks(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null() && *value != "" && *value != json!([]));
    }
    object
}
