//! CLDR from the browser's `Intl`, which costs no download. `None` means that it does not know the tag.

use std::cell::RefCell;

use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::style::{DateStyle, Joint};
use super::{Clock, Lang};
use crate::time::{ClockTime, Date};

fn get(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined())
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    get(object, method)?.unchecked_into::<Function>().call1(object, argument).ok()
}

/// An object of one of `Intl`'s classes, given its options as JSON. Each is kept, since they are slow to make.
fn intl(class: &'static str, lang: &Lang, options: &str) -> Option<JsValue> {
    thread_local! {
        static MADE: RefCell<Vec<(&'static str, Lang, String, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    MADE.with_borrow_mut(|made| {
        if let Some((.., object)) = made.iter().find(|own| own.2 == options && own.0 == class && own.1 == *lang) {
            return Some(object.clone());
        }
        let all_options = format!(r#"{{"timeZone":"UTC","calendar":"gregory","numberingSystem":"latn"{options}}}"#);
        let arguments = Array::of2(&lang.as_str().into(), &JSON::parse(&all_options).ok()?);
        let constructor = get(&get(&js_sys::global(), "Intl")?, class)?;
        let object = Reflect::construct(constructor.unchecked_ref::<Function>(), &arguments).ok()?;
        made.push((class, lang.clone(), options.into(), object.clone()));
        Some(object)
    })
}

fn format(class: &'static str, lang: &Lang, options: &str, value: JsValue) -> Option<String> {
    call(&intl(class, lang, options)?, "format", &value)?.as_string()
}

pub(super) fn date(lang: &Lang, date: Date, style: DateStyle) -> Option<String> {
    let options = match style {
        DateStyle::Weekday => r#","weekday":"long""#,
        DateStyle::ShortWeekday => r#","weekday":"short""#,
        DateStyle::Short => r#","day":"numeric","month":"short""#,
        DateStyle::ShortWithWeekday => r#","weekday":"short","day":"numeric","month":"short""#,
        DateStyle::ShortWithYear => r#","day":"numeric","month":"short","year":"numeric""#,
        DateStyle::Long => r#","weekday":"long","day":"numeric","month":"long""#,
        DateStyle::Full => r#","dateStyle":"full""#,
        DateStyle::MonthAndYear => r#","month":"long","year":"numeric""#,
    };
    format("DateTimeFormat", lang, options, (f64::from(date.days_since_1970()) * 86_400_000.0).into())
}

pub(super) fn time(lang: &Lang, time: ClockTime, clock: Option<Clock>) -> Option<String> {
    let options = match clock {
        None => r#","timeStyle":"short""#,
        Some(Clock::Twelve) => r#","hour":"numeric","minute":"2-digit","hourCycle":"h12""#,
        Some(Clock::TwentyFour) => r#","timeStyle":"short","hourCycle":"h23""#,
    };
    format("DateTimeFormat", lang, options, (f64::from(time.minutes()) * 60_000.0).into())
}

pub(super) fn name_of(lang: &Lang, reader: &Lang) -> Option<String> {
    call(&intl("DisplayNames", reader, r#","type":"language""#)?, "of", &lang.code().into())?.as_string()
}

/// So many dollars and no cents, with `$` for their sign.
pub(super) fn dollars(lang: &Lang, whole: u64) -> Option<String> {
    let options = r#","style":"currency","currency":"USD","currencyDisplay":"narrowSymbol""#;
    format("NumberFormat", lang, options, (whole as f64).into())
}

pub(super) fn number(lang: &Lang, value: f64, decimals: u8) -> Option<String> {
    format("NumberFormat", lang, &format!(r#","maximumFractionDigits":{decimals}"#), value.into())
}

pub(super) fn list(lang: &Lang, items: &[String], joint: Joint) -> Option<String> {
    let options = match joint {
        Joint::And => "",
        Joint::Or => r#","type":"disjunction""#,
    };
    format("ListFormat", lang, options, items.iter().map(JsValue::from).collect::<Array>().into())
}

/// The place of a count's category among those of the language.
pub(super) fn plural_form(lang: &Lang, count: u64) -> Option<usize> {
    let rules = intl("PluralRules", lang, "")?;
    let category = call(&rules, "select", &(count as f64).into())?.as_string()?;
    let known: Array =
        get(&call(&rules, "resolvedOptions", &JsValue::UNDEFINED)?, "pluralCategories")?.unchecked_into();
    let in_order = ["zero", "one", "two", "few", "many", "other"].into_iter();
    in_order.filter(|&name| known.includes(&name.into(), 0)).position(|name| name == category)
}

/// Older browsers have the week as a property, and some do not know it.
pub(super) fn first_weekday(lang: &Lang) -> Option<usize> {
    let locale = intl("Locale", lang, "")?;
    let week = call(&locale, "getWeekInfo", &JsValue::UNDEFINED).or_else(|| get(&locale, "weekInfo"))?;
    (get(&week, "firstDay")?.as_f64()? as usize).checked_sub(1)
}
