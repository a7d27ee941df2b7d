//! One reader's language, and which reader's is in force.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;

use super::{Clock, Lang, cldr};
use crate::text::folded;
use crate::time::ClockTime;

/// A language's messages, sorted. Each row is the English, and then its translation in every plural form.
pub type Catalogue = &'static [&'static [&'static str]];

/// Finds the catalogue of a language, by a code such as `de`.
pub type Catalogues = fn(&str) -> Option<Catalogue>;

/// The owner's own words, each with its translation, sorted.
pub type Sayings = Arc<[(String, String)]>;

/// The words and the forms in which one reader gets everything.
#[derive(Clone, Debug, PartialEq)]
pub struct Locale(Arc<Choices>);

#[derive(Debug, PartialEq)]
pub(super) struct Choices {
    pub catalogue: Catalogue,
    sayings: Sayings,
    /// The language of the site's own words, which also writes dates and lists.
    pub words: Lang,
    /// Whose numbers, money and week these are.
    pub figures: Lang,
    pub clock: Clock,
    /// The language of the owner's words, unless the reader reads it.
    foreign_house: Option<Lang>,
}

thread_local! {
    static IN_FORCE: RefCell<Locale> = RefCell::new(Locale::english());
}

impl Locale {
    /// For what is stored, logged or read by programs.
    pub fn english() -> Self {
        Self::new(&Lang::english(), &Lang::english(), Some(Clock::TwentyFour), Sayings::default(), |_| None)
    }

    /// For a reader of `lang` in a house. One whose language has no catalogue gets English, with their own figures.
    pub fn new(lang: &Lang, house: &Lang, clock: Option<Clock>, sayings: Sayings, catalogues: Catalogues) -> Self {
        // To CLDR, English with no region is American.
        let english = if house.region() == Some("US") { "en-US" } else { "en-GB" };
        let english: Lang = english.parse().unwrap_or_else(|_| Lang::english());
        let placed = |lang: &Lang| if *lang == Lang::english() { english.clone() } else { lang.clone() };
        let figures = placed(if lang.is_like(house) && lang.region().is_none() { house } else { lang });
        let catalogue = catalogues(lang.code());
        let has_words = catalogue.is_some() || lang.is_like(&english);
        let usual_clock = || match cldr::time(&placed(house), ClockTime::from_minutes(13 * 60), None) {
            Some(one_o_clock) if !one_o_clock.contains("13") => Clock::Twelve,
            _ => Clock::TwentyFour,
        };
        let words = if has_words { figures.clone() } else { english.clone() };
        Self(Arc::new(Choices {
            catalogue: catalogue.unwrap_or_default(),
            sayings,
            foreign_house: (!house.is_like(&words)).then(|| house.clone()),
            words,
            figures,
            clock: clock.unwrap_or_else(usual_clock),
        }))
    }

    /// The one that is in force.
    pub fn current() -> Self {
        IN_FORCE.with_borrow(Self::clone)
    }

    /// The language of the site's own words, for a `lang` attribute.
    pub fn lang(&self) -> &Lang {
        &self.0.words
    }

    /// The language to mark on one of the owner's texts as [`said`] gives it, if that is not [`lang`](Self::lang).
    pub fn lang_of(&self, text: &str) -> Option<&Lang> {
        match self.0.saying(text) {
            Some(_) => Some(&self.0.figures).filter(|lang| !lang.is_like(self.lang())),
            None => self.0.foreign_house.as_ref(),
        }
    }

    /// Puts it in force from now on, for a page or a program that has one reader.
    pub fn adopt(&self) {
        IN_FORCE.set(self.clone());
    }

    /// Puts it in force while something is worded.
    pub fn apply<T>(&self, word: impl FnOnce() -> T) -> T {
        let _earlier = Earlier(IN_FORCE.replace(self.clone()));
        word()
    }

    /// Puts it in force whenever a future runs, on whichever thread.
    pub async fn during<T>(&self, future: impl Future<Output = T>) -> T {
        let mut future = pin!(future);
        poll_fn(|context| self.apply(|| future.as_mut().poll(context))).await
    }
}

/// Comes back into force when it is dropped.
struct Earlier(Locale);

impl Drop for Earlier {
    fn drop(&mut self) {
        self.0.adopt();
    }
}

impl Choices {
    fn saying(&self, text: &str) -> Option<&str> {
        let folded = (text.contains("  ") || text.contains(['\n', '\t'])).then(|| folded(text));
        let place =
            self.sayings.binary_search_by(|(own, _)| own.as_str().cmp(folded.as_deref().unwrap_or(text))).ok()?;
        Some(&self.sayings[place].1)
    }
}

pub(super) fn in_force() -> Arc<Choices> {
    Locale::current().0
}

/// One of the owner's own texts, such as a dish's name, as they have translated it for the reader, or else as it is.
pub fn said(text: &str) -> String {
    in_force().saying(text).map_or_else(|| text.to_owned(), folded)
}

/// As [`said`], for a text whose lines matter.
pub fn said_in_lines(text: &str) -> String {
    in_force().saying(text).unwrap_or(text).to_owned()
}
