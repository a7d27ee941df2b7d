//! CLDR from ICU4X, for native programs. `None` means that it does not know the tag.

use fixed_decimal::{Decimal, FloatPrecision};
use icu_calendar::Gregorian;
use icu_calendar::week::WeekInformation;
use icu_datetime::fieldsets::enums::CompositeDateTimeFieldSet;
use icu_datetime::fieldsets::{E, MD, MDE, T, YM, YMD, YMDE};
use icu_datetime::input::Time;
use icu_datetime::options::YearStyle;
use icu_datetime::{FixedCalendarDateTimeFormatter, NoCalendarFormatter};
use icu_decimal::DecimalFormatter;
use icu_experimental::dimension::currency::formatter::CurrencyFormatter;
use icu_experimental::displaynames::multi::LanguageDisplayNames;
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use icu_locale_core::preferences::extensions::unicode::keywords::currency;
use icu_plurals::PluralRules;

use super::style::{DateStyle, Joint};
use super::{Clock, Lang};
use crate::time::{ClockTime, Date};

fn preferences<T: From<Locale>>(lang: &Lang, more: &str) -> Option<T> {
    Locale::try_from_str(&format!("{lang}-u-nu-latn{more}")).ok().map(T::from)
}

pub(super) fn date(lang: &Lang, date: Date, style: DateStyle) -> Option<String> {
    use icu_datetime::fieldsets::enums::{CalendarPeriodFieldSet as Period, DateFieldSet as Day};
    let fields = match style {
        DateStyle::Weekday => CompositeDateTimeFieldSet::Date(Day::E(E::long())),
        DateStyle::ShortWeekday => CompositeDateTimeFieldSet::Date(Day::E(E::medium())),
        DateStyle::Short => CompositeDateTimeFieldSet::Date(Day::MD(MD::medium())),
        DateStyle::ShortWithWeekday => CompositeDateTimeFieldSet::Date(Day::MDE(MDE::medium())),
        DateStyle::ShortWithYear => {
            CompositeDateTimeFieldSet::Date(Day::YMD(YMD::medium().with_year_style(YearStyle::Full)))
        }
        DateStyle::Long => CompositeDateTimeFieldSet::Date(Day::MDE(MDE::long())),
        DateStyle::Full => CompositeDateTimeFieldSet::Date(Day::YMDE(YMDE::long().with_year_style(YearStyle::Full))),
        DateStyle::MonthAndYear => CompositeDateTimeFieldSet::CalendarPeriod(Period::YM(YM::long())),
    };
    let formatter = FixedCalendarDateTimeFormatter::<Gregorian, _>::try_new(preferences(lang, "")?, fields).ok()?;
    let date = icu_calendar::Date::try_new_gregorian(date.year().into(), date.month(), date.day() as u8).ok()?;
    Some(formatter.format(&icu_datetime::input::DateTime { date, time: Time::start_of_day() }).to_string())
}

pub(super) fn time(lang: &Lang, time: ClockTime, clock: Option<Clock>) -> Option<String> {
    let cycle = clock.map_or("", |clock| if clock == Clock::Twelve { "-hc-h12" } else { "-hc-h23" });
    let formatter = NoCalendarFormatter::try_new(preferences(lang, cycle)?, T::hm()).ok()?;
    let time = Time::try_new((time.minutes() / 60) as u8, (time.minutes() % 60) as u8, 0, 0).ok()?;
    Some(formatter.format(&time).to_string())
}

pub(super) fn name_of(lang: &Lang, reader: &Lang) -> Option<String> {
    let names = LanguageDisplayNames::try_new(preferences(reader, "")?, Default::default()).ok()?;
    names.of(lang.code().parse().ok()?).map(String::from)
}

/// So many dollars and no cents, with `$` for their sign.
pub(super) fn dollars(lang: &Lang, whole: u64) -> Option<String> {
    let formatter =
        CurrencyFormatter::try_new_symbol_narrow(preferences(lang, "")?, currency!("USD"), Default::default()).ok()?;
    Some(formatter.format_fixed_decimal(&whole.into()).to_string())
}

pub(super) fn number(lang: &Lang, value: f64, decimals: u8) -> Option<String> {
    let value = Decimal::try_from_f64(value, FloatPrecision::RoundTrip).ok()?;
    let half_up = fixed_decimal::SignedRoundingMode::Unsigned(fixed_decimal::UnsignedRoundingMode::HalfExpand);
    let mut value = value.rounded_with_mode(-i16::from(decimals), half_up);
    value.absolute.trim_end();
    Some(DecimalFormatter::try_new(preferences(lang, "")?, Default::default()).ok()?.format_to_string(&value))
}

pub(super) fn list(lang: &Lang, items: &[String], joint: Joint) -> Option<String> {
    let formatter = match joint {
        Joint::And => ListFormatter::try_new_and,
        Joint::Or => ListFormatter::try_new_or,
    };
    Some(formatter(preferences(lang, "")?, Default::default()).ok()?.format_to_string(items.iter()))
}

/// The place of a count's category among those of the language.
pub(super) fn plural_form(lang: &Lang, count: u64) -> Option<usize> {
    let rules = PluralRules::try_new_cardinal(preferences(lang, "")?).ok()?;
    rules.categories().position(|category| category == rules.category_for(count))
}

pub(super) fn first_weekday(lang: &Lang) -> Option<usize> {
    Some(WeekInformation::try_new(preferences(lang, "")?).ok()?.first_weekday as usize - 1)
}
