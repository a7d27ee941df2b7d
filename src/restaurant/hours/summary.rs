//! The hours in words, for a notice board.

use base::language::and_list;
use base::language::said;
use base::t;
use base::time::{ClockTime, Date, Instant};

use super::{Hours, Opening};

impl Hours {
    /// Whether the doors are open, and a sentence on when that changes. It looks a year ahead.
    pub fn open_or_when(&self, now: Instant) -> (bool, String) {
        let today = self.today(now);
        let on = |date| self.openings(date).iter().map(move |&opening| (date, opening));
        let mut spans = (-1..=366)
            .flat_map(|days| on(today.plus_days(days)))
            .filter_map(|(date, opening)| Some((self.moment(date, opening.from)?, self.moment(date, opening.to)?)));
        let Some((opens, mut closes)) = spans.find(|&(_, closes)| now < closes) else {
            return (false, t!("Closed for now").into());
        };
        let (date, time) = self.zone.local(opens);
        if now < opens {
            let words = match date.days_since_1970() - today.days_since_1970() {
                0 => t!("We open today at {time}", time),
                1 => t!("We open tomorrow at {time}", time),
                _ => t!("We open on {date} at {time}", date = date.long(), time),
            };
            return (false, words);
        }
        // One shift may begin as another ends.
        let in_a_day = now.plus_minutes(ClockTime::DAY.into());
        while let Some((_, later)) = spans.next().filter(|&(opens, _)| opens <= closes && closes < in_a_day) {
            closes = closes.max(later);
        }
        let until = self.zone.local(closes).1;
        (true, if closes < in_a_day { t!("Open now, until {time}", time = until) } else { t!("Open now").into() })
    }

    /// The week: runs of like days, such as `Monday to Friday`, and their hours.
    pub fn week_summary(&self) -> Vec<(String, String)> {
        let days = self.week.iter().enumerate();
        runs(days.map(|(day, openings)| Some((Date::on_weekday(day).weekday_name(), self.openings_in_words(openings)))))
    }

    /// The dates from `first` to `last` that are not as the week says: runs of like dates, and their hours.
    pub fn exceptions(&self, first: Date, last: Date) -> Vec<(String, String)> {
        let hours_on = |date| match self.closure(date) {
            Some("") => Some(t!(context = "a day's opening hours", "Closed").into()),
            Some(reason) => Some(t!("Closed: {reason}", reason = said(reason))),
            None => self.special_openings(date).map(|openings| self.openings_in_words(openings)),
        };
        // A closure that has begun by the last date is told whole.
        let has_begun =
            |date: Date| date <= last || self.closure(date).is_some_and(|_| hours_on(date) == hours_on(last));
        let dates = (0..).map(|days| first.plus_days(days)).take_while(|&date| has_begun(date));
        runs(dates.map(|date| Some((date.long(), hours_on(date)?))))
    }

    /// `Lunch 12:00–15:00, Dinner 17:30–22:30`.
    pub fn openings_in_words(&self, openings: &[Opening]) -> String {
        let show = |opening: &Opening| {
            let [from, to] = [opening.from, opening.to].map(|minutes| ClockTime::from_minutes(minutes).shown());
            format!("{} {from}–{to}", said(&self.shifts[opening.shift].name)).trim_start().to_owned()
        };
        if openings.is_empty() {
            t!(context = "a day's opening hours", "Closed").into()
        } else {
            openings.iter().map(show).collect::<Vec<_>>().join(", ")
        }
    }
}

/// One row for each run of days with the same hours. A day that has no row ends a run.
fn runs(days: impl Iterator<Item = Option<(String, String)>>) -> Vec<(String, String)> {
    let days: Vec<_> = days.collect();
    let runs = days.chunk_by(|one, next| one.as_ref().zip(next.as_ref()).is_some_and(|(one, next)| one.1 == next.1));
    let row = |run: &[Option<(String, String)>]| match run {
        [Some((first, hours)), Some((second, _))] => Some((and_list(&[first.clone(), second.clone()]), hours.clone())),
        [Some((first, hours)), .., Some((last, _))] => {
            Some((t!("{first_day} to {last_day}", first_day = first, last_day = last), hours.clone()))
        }
        _ => run.first()?.clone(),
    };
    runs.filter_map(row).collect()
}
