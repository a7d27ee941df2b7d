//! Dates as people and spreadsheets write them, with both readings where there are two.

use std::ops::{Range, RangeInclusive};

use base::t;
use base::text::ascii_digits;
use base::time::Date;
use booking::search_form;

use super::clock::{self, Clock};

const YEARS: RangeInclusive<u32> = 1990..=2099;
/// A spreadsheet counts days from the end of 1899. These are the years from 2000 to 2099.
const SERIALS: Range<f64> = 36_526.0..73_051.0;
const SERIAL_OF_1970: i64 = 25_569;
/// No date with its time takes more bytes.
const LONGEST: usize = 80;
const FILLERS: &str = "st nd rd th the of at 年 月 日 den am um le er a de del el las il alle ore o º";
/// In English, German, French, Spanish and Italian, as they are compared.
const MONTHS: [&str; 12] = [
    "january januar janner janvier enero gennaio",
    "february februar fevrier febrero febbraio",
    "march marz maerz mrz mars marzo",
    "april avril abril aprile",
    "may mai mayo maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
];
const WEEKDAYS: [&str; 7] = [
    "monday montag lundi lunes lunedi",
    "tuesday dienstag mardi martes martedi",
    "wednesday mittwoch mercredi miercoles mercoledi",
    "thursday donnerstag jeudi jueves giovedi",
    "friday freitag vendredi viernes venerdi",
    "saturday samstag sonnabend samedi sabado sabato",
    "sunday sonntag dimanche domingo domenica",
];

/// Which comes first in a date such as `06/03/2027`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// 6 March.
    DayFirst,
    /// 3 June.
    MonthFirst,
}

impl DateOrder {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::DayFirst => t!(context = "what a cell should be", "a real date with the day first, like 15/01/2027"),
            Self::MonthFirst => {
                t!(context = "what a cell should be", "a real date with the month first, like 01/15/2027")
            }
        }
    }
}

/// A date, and any time that is written with it. It has at least one reading, and most have the same one twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub day_first: Option<Date>,
    pub month_first: Option<Date>,
    pub clock: Option<Clock>,
}

impl Moment {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = ascii_digits(text).to_lowercase();
        let with_time = |(date, clock)| Some(Self { clock: Some(clock), ..Self::of_date(date)? });
        Self::of_serial(&text).or_else(|| Self::of_date(&text)).or_else(|| splits(&text).find_map(with_time))
    }

    /// The time alone. A spreadsheet may put any date in front of it, even one of 1899.
    pub fn clock_in(text: &str) -> Option<Clock> {
        let dated = Self::read(text).and_then(|moment| moment.clock);
        let (date, time) = text.split_once([' ', 'T']).unwrap_or_default();
        dated.or_else(|| clock::read(time).filter(|_| ["1899", "1900", "1970"].iter().any(|year| date.contains(year))))
    }

    pub fn date(self, order: DateOrder) -> Option<Date> {
        match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        }
    }

    fn of_serial(text: &str) -> Option<Self> {
        let serial = text.replace(',', ".").parse::<f64>().ok().filter(|serial| SERIALS.contains(serial))?;
        let date = Some(Date::from_days_since_1970(serial as i64 - SERIAL_OF_1970));
        let clock = (serial.fract() > 0.0).then(|| Clock::of_fraction(serial.fract()));
        Some(Self { day_first: date, month_first: date, clock })
    }

    /// A weekday rules out any reading that falls on another.
    fn of_date(text: &str) -> Option<Self> {
        let words = runs(text, char::is_alphabetic).map(search_form);
        let words: Vec<_> = words.filter(|word| !FILLERS.split(' ').any(|filler| filler == word)).collect();
        let numbers: Vec<_> = runs(text, |sign| sign.is_ascii_digit()).collect();
        // `mar` is March or Tuesday. A date with two numbers needs a month, which comes after any weekday.
        let month_of = |word| match places_among(&MONTHS, word, 3)[..] {
            [only] => Some((only + 1).to_string()),
            _ => None,
        };
        let (month, weekday) = match (&words[..], numbers.len()) {
            ([], _) => (None, None),
            ([month], 2) => (Some(month_of(month)?), None),
            ([weekday], _) => (None, Some(weekday)),
            ([weekday, month], _) if month_of(month).is_some() => (month_of(month), Some(weekday)),
            ([month, weekday], _) => (Some(month_of(month)?), Some(weekday)),
            _ => return None,
        };
        let weekdays = weekday.map(|weekday| places_among(&WEEKDAYS, weekday, 2));
        let [day_first, month_first] = match (month.as_deref(), &numbers[..]) {
            _ if text.contains(':') => return None,
            (Some(month), &[year, day]) if year.len() == 4 => [date(year, month, day); 2],
            (Some(month), &[day, year]) => [date(year, month, day); 2],
            (None, &[year, month, day]) if year.len() == 4 => [date(year, month, day); 2],
            (None, &[first, second, year]) => [date(year, second, first), date(year, first, second)],
            (None, &[all]) if all.len() == 8 => [date(&all[..4], &all[4..6], &all[6..]); 2],
            _ => return None,
        }
        .map(|reading| {
            reading.filter(|date| weekdays.as_ref().is_none_or(|weekdays| weekdays.contains(&date.weekday())))
        });
        day_first.or(month_first).map(|_| Self { day_first, month_first, clock: None })
    }
}

/// Each way of cutting text into something and a time.
fn splits(text: &str) -> impl Iterator<Item = (&str, Clock)> {
    let cuts = text.match_indices(|sign: char| sign.is_whitespace() || sign == 't');
    cuts.filter_map(|(place, cut)| Some((&text[..place], clock::read_with_offset(&text[place + cut.len()..])?)))
}

fn runs(text: &str, is_wanted: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |sign| !is_wanted(sign)).filter(|run| !run.is_empty())
}

/// The places of the names that start with a word of at least so many letters.
fn places_among(names: &[&str], word: &str, fewest_letters: usize) -> Vec<usize> {
    let fits =
        |place: &usize| word.len() >= fewest_letters && names[*place].split(' ').any(|name| name.starts_with(word));
    (0..names.len()).filter(fits).collect()
}

fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let century = if year.len() == 2 { 2000 } else { 0 };
    let year = year.parse::<u32>().ok().map(|year| year + century).filter(|year| YEARS.contains(year))?;
    format!("{year}-{month}-{day}").parse().ok()
}
