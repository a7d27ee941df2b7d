//! Holds a catalogue against the source's messages.

use polib::catalog::Catalog;
use polib::message::{Message as Entry, MessageView};

use super::source::{Message, places};

fn find<'a>(catalogue: &'a Catalog, message: &Message) -> Option<&'a dyn MessageView> {
    catalogue.find_message(message.context.as_deref(), &message.english, message.plural.as_deref())
}

/// A catalogue of just these messages, with the translations that it has of them.
pub fn updated(catalogue: &Catalog, messages: &[Message]) -> Catalog {
    let mut updated = Catalog::new(catalogue.metadata.clone());
    updated.preheader.clone_from(&catalogue.preheader);
    for message in messages {
        updated.append_or_update(entry(message, catalogue));
    }
    updated
}

fn entry(message: &Message, catalogue: &Catalog) -> Entry {
    let Message { context, english, plural, files } = message;
    let mut entry = if plural.is_some() { Entry::build_plural() } else { Entry::build_singular() };
    entry.with_msgid(english.clone()).with_source(files.iter().cloned().collect::<Vec<_>>().join("\n"));
    if let Some(context) = context {
        entry.with_msgctxt(context.clone());
    }
    if let Some(plural) = plural {
        let forms = vec![String::new(); catalogue.metadata.plural_rules.nplurals];
        entry.with_msgid_plural(plural.clone()).with_msgstr_plural(forms);
    }
    if let Some(known) = find(catalogue, message) {
        entry.with_translator_comments(known.translator_comments().into()).with_flags(known.flags().clone());
        match known.msgstr_plural() {
            Ok(forms) => entry.with_msgstr_plural(forms.clone()),
            Err(_) => entry.with_msgstr(known.msgstr().unwrap_or_default().into()),
        };
    }
    entry.done()
}

/// The messages that only the source has, and those that only the catalogue has.
pub fn differences(catalogue: &Catalog, messages: &[Message]) -> Vec<String> {
    let is_used = |entry: &&dyn MessageView| {
        messages.iter().any(|message| message.english == entry.msgid() && message.context.as_deref() == entry.msgctxt())
    };
    let missing = messages.iter().filter(|message| find(catalogue, message).is_none());
    let unused = catalogue.messages().filter(|entry| !is_used(entry));
    let missing = missing.map(|message| format!("{:?} is missing: run scripts/languages update", message.english));
    missing
        .chain(unused.map(|entry| format!("{:?} is not used: run scripts/languages update", entry.msgid())))
        .collect()
}

/// What is wrong with its translations.
pub fn mistakes(catalogue: &Catalog) -> Vec<String> {
    let mistake = |entry: &dyn MessageView| {
        Some(format!("{:?} {}", entry.msgid(), mistake_in(entry, catalogue.metadata.plural_rules.nplurals)?))
    };
    catalogue.messages().filter_map(mistake).collect()
}

fn mistake_in(entry: &dyn MessageView, plural_forms: usize) -> Option<String> {
    let forms = entry.msgstr_plural().cloned().unwrap_or_else(|_| entry.msgstr().into_iter().map(Into::into).collect());
    let wanted = places(entry.msgid_plural().unwrap_or(entry.msgid()));
    let has_its_places = |form: &&String| {
        let own = places(form);
        // One form may spell its number out, and another language may need a number that English does without.
        let mut others = own.symmetric_difference(&wanted);
        form.matches('{').count() == form.matches('}').count()
            && others.all(|&name| entry.is_plural() && name == "count")
    };
    if forms.iter().all(String::is_empty) {
        Some("is not translated".into())
    } else if entry.is_fuzzy() {
        Some("is marked as needing work".into())
    } else if entry.is_plural() && (forms.len() != plural_forms || forms.iter().any(String::is_empty)) {
        Some(format!("needs {plural_forms} plural forms"))
    } else {
        forms.iter().find(|form| !has_its_places(form)).map(|form| format!("needs the places {wanted:?} in {form:?}"))
    }
}
