//! The owner's paragraph for each kind of mail.

use restaurant::document::schema::MESSAGE;
use restaurant::document::{Document, Path, TEXT};

/// The element for a kind of mail, if the owner has written anything for it.
pub fn find(document: &Document, kind: &str) -> Option<Path> {
    document.list(&Path::restaurant(), &MESSAGE).into_iter().find(|message| document.get(message, "kind") == kind)
}

/// Sets a kind's paragraph. The site takes no empty one, so that is removed.
pub fn set(document: &mut Document, kind: &str, text: &str) {
    let message =
        find(document, kind).unwrap_or_else(|| document.add(&Path::restaurant(), &MESSAGE, &[("kind", kind)]));
    if text.trim().is_empty() { document.remove(&message) } else { document.set(&message, TEXT, text) }
}
