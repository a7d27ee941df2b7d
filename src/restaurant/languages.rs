//! The house's language, the others that it offers, and the owner's translations of their own words.

use base::language::{Catalogues, Clock, Lang, Locale, Sayings};
use base::t;
use base::text::xml::value::{one_of, text};
use base::text::xml::{Element, Unique};
use base::text::{folded, quoted};

const MOST_LANGUAGES: usize = 20;
const MOST_SAYINGS: usize = 5000;

/// The languages in which the site can be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Languages {
    /// The house's language and region, if the owner has named it.
    pub named: Option<Lang>,
    /// What overrules the region's clock.
    pub clock: Option<Clock>,
    /// The other languages that guests are offered.
    pub others: Vec<Language>,
}

/// A language that guests are offered.
#[derive(Clone, Debug, PartialEq)]
pub struct Language {
    /// Which it is.
    pub lang: Lang,
    /// The owner's words in it.
    pub sayings: Sayings,
}

impl Languages {
    /// The language of the owner's own words.
    pub fn house(&self) -> Lang {
        self.named.clone().unwrap_or_else(Lang::english)
    }

    /// The house's, and then the others.
    pub fn offered(&self) -> Vec<Lang> {
        [self.house()].into_iter().chain(self.others.iter().map(|other| other.lang.clone())).collect()
    }

    /// The first of a guest's wishes that is offered, in whichever region.
    pub fn first_offered(&self, wishes: impl IntoIterator<Item = Lang>) -> Option<Lang> {
        let offered = self.offered();
        wishes.into_iter().find_map(|wish| offered.iter().find(|lang| lang.is_like(&wish)).cloned())
    }

    /// What a booking keeps of its guest's wishes. In a house with one language there is nothing to keep.
    pub fn to_keep(&self, wishes: impl IntoIterator<Item = Lang>) -> Option<Lang> {
        self.first_offered(wishes).filter(|_| !self.others.is_empty()).map(|lang| lang.without_region())
    }

    /// For a guest who reads a language, or with `None` the house's. It need not be on offer any longer.
    pub fn for_guest(&self, lang: Option<&Lang>, catalogues: Catalogues) -> Locale {
        let other = lang.and_then(|lang| self.others.iter().find(|other| other.lang.is_like(lang)));
        match other {
            Some(Language { lang, sayings }) => {
                Locale::new(lang, &self.house(), self.clock, sayings.clone(), catalogues)
            }
            None => self.for_staff(lang, catalogues),
        }
    }

    /// The owner's translation of one of their texts, for a guest who reads a language.
    pub fn translation(&self, text: &str, lang: &Lang) -> Option<String> {
        let other = self.others.iter().find(|other| other.lang.is_like(lang))?;
        other.sayings.iter().find(|(own, _)| own == text).map(|(_, translation)| folded(translation))
    }

    /// For someone of the house, who knows its rooms and dishes by their own names.
    pub fn for_staff(&self, lang: Option<&Lang>, catalogues: Catalogues) -> Locale {
        let house = self.house();
        Locale::new(lang.unwrap_or(&house), &house, self.clock, Sayings::default(), catalogues)
    }

    /// Whether the owner has named a language that is not one of New Zealand's.
    pub fn is_abroad(&self) -> bool {
        self.named.as_ref().is_some_and(|lang| lang.code() != "mi" && lang.region() != Some("NZ"))
    }

    pub(super) fn read(root: &mut Element<'_>) -> Self {
        let mut languages = Self {
            named: root.optional("lang", str::parse),
            clock: root.optional("clock", one_of(&[("12", Clock::Twelve), ("24", Clock::TwentyFour)])),
            others: Vec::new(),
        };
        for mut element in root.children("language", MOST_LANGUAGES) {
            let sayings = read_sayings(&mut element);
            match element.required("code", str::parse::<Lang>) {
                Some(lang) if languages.first_offered([lang.clone()]).is_some() => {
                    element.report_on("code", t!("the language {code} is offered already", code = quoted(lang.code())));
                }
                lang => languages.others.extend(lang.map(|lang| Language { lang, sayings })),
            }
        }
        languages
    }
}

/// One that is left empty is still to be translated.
fn read_sayings(language: &mut Element<'_>) -> Sayings {
    let mut seen = Unique::default();
    let read = |mut say: Element<'_>| {
        let translation = say.lines(|text: &str| Ok(text.to_owned()))?;
        let own = folded(&say.required("for", text)?);
        seen.claim(&say, format!("<say for=\"{own}\">"));
        (!translation.is_empty()).then_some((own, translation))
    };
    let mut sayings: Vec<_> = language.children("say", MOST_SAYINGS).into_iter().filter_map(read).collect();
    tiny_sort::unstable::sort(&mut sayings);
    sayings.into()
}
