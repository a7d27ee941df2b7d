//! The fields of the plain booking form, or of a link to it, as a draft.

use base::money::Cents;
use base::t;
use booking::{Field, Situation};
use markup::QuestionField;
use restaurant::{Allergen, TableNumber};

use super::Draft;

/// No menu has nearly so many.
const MOST_AVOIDED: usize = 100;

/// What a guest has chosen and typed with no wasm.
pub struct PlainFields {
    /// Those choices, and the usual ones for the rest.
    pub draft: Draft,
    /// The choices that a link can make, as they were given. One that cannot be read is here too.
    pub link: Vec<(String, String)>,
    /// Why any of them cannot be read, and anything else that the guest should know first.
    pub warnings: Vec<String>,
    /// What the form said that the party would pay ahead.
    shown_amount: Cents,
}

impl PlainFields {
    /// Of two fields for one choice the later counts, and an empty one leaves the choice unmade.
    pub fn read(fields: &[(String, String)], situation: &Situation<'_>) -> Self {
        let mut link = Vec::new();
        let mut choose = |name: &str, value: &str| {
            link.retain(|(other, _): &(String, String)| other != name);
            link.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        };
        let named =
            |wanted: &'static str| fields.iter().filter(move |(name, _)| name == wanted).map(|(_, it)| it.trim());
        for name in ["date", "time", "guests", "area"] {
            named(name).for_each(|value| choose(name, value));
        }
        // What is typed beside the chips overrules them, and a suggestion that is pressed overrules both.
        for (field, name) in [("more", "guests"), ("day", "date")] {
            named(field).filter(|value| !value.is_empty()).for_each(|value| choose(name, value));
        }
        let picks = named("pick").filter_map(|pick| pick.split_once('='));
        picks.filter(|(name, _)| ["date", "time", "area"].contains(name)).for_each(|(name, value)| choose(name, value));

        let mut draft = Draft::blank(situation);
        let warnings = draft.follow_link(&link, situation.restaurant);
        let tables = named("tables").next_back().unwrap_or_default().split(' ');
        draft.tables = tables.filter_map(|number| number.parse().ok()).map(TableNumber).collect();
        for field in Field::ALL {
            draft.contact.set(field, named(Self::name_of(field)).next_back().unwrap_or_default().replace("\r\n", "\n"));
        }
        for allergen in named("avoids").take(MOST_AVOIDED) {
            Allergen(allergen.into()).add_to(draft.avoids.get_or_insert_default());
        }
        for question in &situation.restaurant.questions {
            let sent = fields.iter().rfind(|(name, _)| *name == QuestionField::name_of(&question.id));
            if let Some(answer) = sent.and_then(|(_, value)| QuestionField::read(question.kind, value.trim())) {
                draft.answers.get_or_insert_default().set(&question.id, Some(answer));
            }
        }
        let shown_amount = Cents(named("amount").next_back().and_then(|cents| cents.parse().ok()).unwrap_or(0));
        Self { draft, link, warnings, shown_amount }
    }

    /// With no script the form cannot follow a choice. If these choices cost more than it said, this is the warning.
    pub fn unseen_cost(&self, situation: &Situation<'_>) -> Option<String> {
        let asked = self.draft.deposit(situation).filter(|asked| asked.amount > self.shown_amount)?;
        Some(t!(
            "Nothing is booked yet. What you have chosen needs {amount} in advance. Please read the terms at the end of \
             the form, and confirm again.",
            amount = asked.pricing.show(asked.amount)
        ))
    }

    /// The name under which one of the guest's details is sent.
    pub fn name_of(field: Field) -> &'static str {
        match field {
            Field::Name => "name",
            Field::Phone => "phone",
            Field::Email => "email",
            Field::Notes => "notes",
        }
    }
}
