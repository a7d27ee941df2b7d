//! The time, and the browser's own zone database.

use std::cell::{Cell, RefCell};

use base::time::Instant;
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // js-sys has this type too, but its constructor cannot report an unknown zone.
    #[wasm_bindgen(js_namespace = Intl)]
    type DateTimeFormat;

    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new(locale: &str, options: &Object) -> Result<DateTimeFormat, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn format(this: &DateTimeFormat, milliseconds: f64) -> Result<String, JsValue>;
}

thread_local! {
    /// How many seconds this device's clock is behind.
    static CORRECTION: Cell<i64> = const { Cell::new(0) };
}

/// The present moment: by the device's clock, until a better one has been heard from.
pub fn now() -> Instant {
    Instant(((Date::now() / 1000.0) as i64).saturating_add(CORRECTION.get()))
}

/// Goes by another clock from now on, which shows this. A difference that the network's delay could explain is ignored.
pub(crate) fn set(time: Instant) {
    const DELAY_SECONDS: u64 = 15;
    if time.0.abs_diff(now().0) > DELAY_SECONDS {
        CORRECTION.set(CORRECTION.get().saturating_add(time.0.saturating_sub(now().0)));
    }
}

/// The present moment, in milliseconds since 1970.
pub fn milliseconds() -> u64 {
    Date::now() as u64
}

/// [`ZoneRules`](base::time::ZoneRules) from `Intl`, which spares a download of 100 KB.
pub fn browser_zones(name: &str, at: Instant) -> Option<i32> {
    thread_local! {
        static LAST_USED: RefCell<Option<KnownZone>> = const { RefCell::new(None) };
    }
    LAST_USED.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|known| known.name != name) {
            *last = Some(KnownZone { name: name.into(), formatter: offset_formatter(name)?, offsets: vec![None; 251] });
        }
        last.as_mut()?.offset(at)
    })
}

struct KnownZone {
    name: String,
    formatter: DateTimeFormat,
    /// Recent answers. Each render asks about the same few dozen moments, and `Intl` is slow.
    offsets: Vec<Option<(Instant, i32)>>,
}

impl KnownZone {
    fn offset(&mut self, at: Instant) -> Option<i32> {
        let place = at.0.rem_euclid(self.offsets.len() as i64) as usize;
        let known = &mut self.offsets[place];
        if known.is_none_or(|(moment, _)| moment != at) {
            *known = Some((at, offset_in(&self.formatter.format(at.0 as f64 * 1000.0).ok()?)?));
        }
        known.map(|(_, offset)| offset)
    }
}

fn offset_formatter(zone: &str) -> Option<DateTimeFormat> {
    let options = Object::new();
    Reflect::set(&options, &"timeZone".into(), &zone.into()).ok()?;
    Reflect::set(&options, &"timeZoneName".into(), &"longOffset".into()).ok()?;
    DateTimeFormat::new("en-US", &options).ok()
}

/// The seconds in `1/15/2027, GMT+13:00`. Plain `GMT` is zero.
fn offset_in(formatted: &str) -> Option<i32> {
    let (_, offset) = formatted.split_once('T')?;
    let mut characters = offset.chars();
    let sign = match characters.next() {
        None => return Some(0),
        Some('+') => 1,
        Some(_) => -1,
    };
    let parts = characters.as_str().split(':').zip([3600, 60, 1]);
    parts.map(|(part, seconds)| Some(sign * seconds * part.parse::<i32>().ok()?)).sum()
}
