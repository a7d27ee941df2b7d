//! The questions that most restaurants ask, ready to add in each language.

use base::language::{Locale, Phrase};
use base::phrase;
use restaurant::document::schema::{QUESTION, QUESTION_OPTION};
use restaurant::document::{Document, Path};

use super::translations;

/// A ready-made question.
pub struct UsualQuestion {
    /// Its id in the XML.
    pub id: &'static str,
    /// What the owner picks it by.
    pub name: Phrase,
    label: Phrase,
    kind: &'static str,
    options: &'static [(&'static str, Phrase)],
}

/// In the order in which they are offered.
pub const USUAL_QUESTIONS: &[UsualQuestion] = &[
    yes_no("high-chair", phrase!("High chair"), phrase!("Do you need a high chair?")),
    yes_no("dog", phrase!("Dog"), phrase!("Are you bringing a dog?")),
    yes_no("wheelchair", phrase!("Wheelchair"), phrase!("Do you need room for a wheelchair?")),
    UsualQuestion {
        id: "occasion",
        name: phrase!("Occasion"),
        label: phrase!("Is there an occasion?"),
        kind: "choice",
        options: &[
            ("birthday", phrase!("Birthday")),
            ("anniversary", phrase!("Anniversary")),
            ("business", phrase!("Business meal")),
        ],
    },
    UsualQuestion { kind: "consent", ..yes_no("news", phrase!("Newsletter"), phrase!("Send me your news by email.")) },
];

const fn yes_no(id: &'static str, name: Phrase, label: Phrase) -> UsualQuestion {
    UsualQuestion { id, name, label, kind: "yes-no", options: &[] }
}

impl UsualQuestion {
    /// Whether a document asks it already.
    pub fn is_in(&self, document: &Document) -> bool {
        document.all(&QUESTION).iter().any(|question| document.get(question, "id").trim().eq_ignore_ascii_case(self.id))
    }

    /// Adds it in the house's language, with a translation for each `<language>` that comes with a locale.
    pub fn add(&self, document: &mut Document, house: &Locale, others: &[(Path, Locale)]) -> Path {
        let own = |phrase: Phrase| house.apply(|| phrase.text());
        let values = [("id", self.id), ("label", own(self.label)), ("kind", self.kind)];
        let question = document.add(&Path::restaurant(), &QUESTION, &values);
        for &(id, name) in self.options {
            document.add(&question, &QUESTION_OPTION, &[("id", id), ("name", own(name))]);
        }
        for phrase in self.options.iter().map(|&(_, name)| name).chain([self.label]) {
            for (language, locale) in others {
                translations::say(document, language, own(phrase), locale.apply(|| phrase.text()));
            }
        }
        question
    }
}
