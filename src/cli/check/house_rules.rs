//! The house's rules read back to the owner, and the week that they give.

use base::money::Pricing;
use base::text::{count, sentence_list};
use base::time::{Date, Instant};
use booking::Situation;
use restaurant::{Allergen, Deposit, Dish, DishOption, Hours, Online, Restaurant, Sitting};
use weather::Weather;
use wording::named_tables;

pub fn special_dates(hours: &Hours) -> impl Iterator<Item = String> {
    let special = hours.special_dates.iter();
    let special = special.map(|(date, openings)| format!("{}: {}", date.full(), hours.openings_in_words(openings)));
    let closures = hours.closed.chunk_by(|one, next| one.0.plus_days(1) == next.0 && one.1 == next.1);
    special.chain(closures.filter_map(|run| match run {
        [(first, _), .., (last, _)] => Some(format!("Closed from {} to {}", first.full(), last.full())),
        _ => Some(format!("Closed on {}", run.first()?.0.full())),
    }))
}

pub fn shifts(hours: &Hours) -> impl Iterator<Item = String> {
    hours.shifts.iter().filter(|shift| !shift.id.is_empty()).map(|shift| {
        let mut facts = vec![format!("sittings of {} minutes", shift.sitting_minutes)];
        facts.extend(shift.lengths.iter().map(|one| format!("{} from {} guests", one.minutes, one.from_guests)));
        facts.extend(shift.max_arrivals.map(|cap| format!("at most {cap} arrivals at once")));
        format!("{} ({}): {}", shift.name, shift.id, facts.join(", "))
    })
}

pub fn areas(restaurant: &Restaurant) -> Vec<String> {
    let mut lines = Vec::new();
    for area in &restaurant.areas {
        lines.extend(area.by_request.then(|| format!("{} is booked by request", area.name)));
        lines.extend((area.outside && area.covered).then(|| format!("{} stays open in rain", area.name)));
        lines.extend(restaurant.fallback_of(area).map(|room| {
            let hours = count(area.decide_hours as usize, "hour", "hours");
            format!("{} keeps places in {}, and its weather is decided {hours} before", area.name, room.name)
        }));
        let shared = area.tables.iter().filter(|table| table.shared);
        lines.extend(shared.map(|table| format!("Table {} is shared, with {} seats", table.name(), table.seats)));
        let threshold = area.warmer_than.filter(|_| area.outside);
        lines.extend(threshold.map(|celsius| format!("{} opens above {celsius} °C", area.name)));
        lines.extend(area.joins.iter().map(|join| {
            let tables = named_tables(&restaurant.table_names(&join.tables));
            format!("{tables} join for {} to {} guests", join.min_guests, join.seats)
        }));
    }
    lines
}

pub fn online(restaurant: &Restaurant) -> Option<String> {
    let Online { notice_minutes, max_party, change_until_minutes, max_per_visitor, .. } = restaurant.online;
    let rules = [
        (notice_minutes > 0).then(|| format!("{notice_minutes} minutes' notice")),
        max_party.map(|most| format!("parties of up to {most}")),
        (change_until_minutes > 0).then(|| format!("changes until {change_until_minutes} minutes before")),
        max_per_visitor.map(|most| format!("{} for each visitor", count(most as usize, "booking", "bookings"))),
        restaurant.online.needs_email.then(|| "an email address from every guest".into()),
        restaurant.online.group_order_from.map(|least| format!("a link for each diner in parties of {least} or more")),
        restaurant.online.waitlist.then(|| {
            format!("a waitlist on the shared book, with {} minutes to accept", restaurant.online.offer_minutes())
        }),
    ];
    let rules: Vec<_> = rules.into_iter().flatten().collect();
    (!rules.is_empty()).then(|| format!("Online: {}", rules.join(", ")))
}

pub fn questions(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    restaurant.questions.iter().map(|question| {
        let need = if question.is_required { "required" } else { "optional" };
        let from = (question.from_guests > 1).then(|| format!(", from {} guests", question.from_guests));
        format!("Question {} ({need}{}): {}", question.id, from.unwrap_or_default(), question.label)
    })
}

pub fn deposits(restaurant: &Restaurant) -> Vec<String> {
    let house = [(String::new(), &restaurant.terms.deposit)];
    let areas = restaurant.areas.iter().map(|area| (format!(" in {}", area.name), &area.deposit));
    let shifts = restaurant.hours.shifts.iter().map(|shift| (format!(" at {}", shift.name), &shift.deposit));
    let line = |(whose, deposit): (String, &Option<Deposit>)| {
        let deposit = deposit.as_ref()?;
        let kind = if deposit.is_price { "Prepayment" } else { "Deposit" };
        let (each, from) = (restaurant.pricing.show(deposit.per_guest), deposit.from_guests);
        Some(format!("{kind}{whose}: {each} a guest for parties of {from} or more, {}", how_paid(deposit)))
    };
    house.into_iter().chain(areas).chain(shifts).filter_map(line).collect()
}

pub fn events(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    restaurant.events.iter().map(|event| {
        let Sitting { date, time, .. } = event.sitting;
        let price =
            |price: &Deposit| format!("{} a guest, {}", restaurant.pricing.show(price.per_guest), how_paid(price));
        let price = event.price.as_ref().map_or("free".into(), price);
        format!("Event {}: {} at {time} in {}, {} seats, {price}", event.name, date.full(), event.area, event.seats)
    })
}

fn how_paid(deposit: &Deposit) -> String {
    let place = deposit.link.as_ref().map_or("by phone or through Stripe".into(), |link| format!("at {link}"));
    let deadline = deposit.pay_minutes.map(|minutes| format!(" within {minutes} minutes"));
    let refund = deposit.refund_minutes.map(|minutes| format!(", refunded until {minutes} minutes before"));
    format!("paid {place}{}{}", deadline.unwrap_or_default(), refund.unwrap_or_default())
}

/// What follows a dish's name, if anything does.
pub fn dish(dish: &Dish, pricing: &Pricing) -> String {
    let option = |option: &DishOption| match option.extra.0 {
        0 => option.name.clone(),
        _ => format!("{} (+{})", option.name, pricing.figures(option.extra)),
    };
    let choices = dish.choices.iter().map(|choice| {
        format!("; {}: {}", choice.name, sentence_list(&choice.options.iter().map(option).collect::<Vec<_>>(), "or"))
    });
    let shifts = (!dish.shifts.is_empty()).then(|| format!("; only in {}", dish.shifts.join(", ")));
    let allergens = (!dish.allergens.is_empty()).then(|| format!("; contains {}", Allergen::list(&dish.allergens)));
    choices.chain(shifts).chain(allergens).collect()
}

/// The times that the booking page offers a party of two on each of the next seven days.
pub fn coming_week(restaurant: &Restaurant, now: Instant) -> Vec<String> {
    let situation = Situation { restaurant, now, weather: Weather::UNKNOWN, occupancies: &[], changing: None };
    let dates = (0..7).map(|days| situation.today().plus_days(days));
    let days = dates.map(|date| format!("  {}: {}", date.long(), day(&situation, date)));
    std::iter::once("The coming week, for 2 guests:".into()).chain(days).collect()
}

fn day(situation: &Situation<'_>, date: Date) -> String {
    let hours = &situation.restaurant.hours;
    let sittings: Vec<_> = situation.sittings_for(date, 2).collect();
    let shift = |sitting: &Sitting| hours.shift_at(date, sitting.time);
    let runs =
        sittings.chunk_by(|one, next| shift(one).zip(shift(next)).is_some_and(|(one, next)| std::ptr::eq(one, next)));
    let runs = runs.map(|run| {
        let times = match run {
            [first, _, .., last] => format!("{} to {} ({} times)", first.time, last.time, run.len()),
            few => sentence_list(&few.iter().map(|sitting| sitting.time.to_string()).collect::<Vec<_>>(), "and"),
        };
        format!("{} {times}", run.first().and_then(shift).map_or("", |shift| &shift.name)).trim_start().to_owned()
    });
    match hours.closure(date).filter(|reason| !reason.is_empty()) {
        Some(reason) => format!("closed ({reason})"),
        None if hours.openings(date).is_empty() => "closed".into(),
        None if date > situation.last_date() => "not yet open for booking".into(),
        None if sittings.is_empty() => "too late to book online".into(),
        None => runs.collect::<Vec<_>>().join("; "),
    }
}
