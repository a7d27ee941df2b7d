//! Puts a page's marked words in the language that is in force.
//!
//! `data-t` holds the English of an element's `aria-label` if it has one, and else of its content. In
//! `{count} person|{count} people`, the element's `value` is the count. Any other place is its one child element.
//! The marks stay, so that the page can be worded again, here or by `static/scripts/boot/4-language.js`.

use std::ops::Range;

use base::language::{Piece, pieces, translate, translate_for};

/// The page, with every marked element reworded.
pub fn reworded(mut page: String) -> String {
    let mut searched = 0;
    while let Some(start) = page[searched..].find('<').map(|start| searched + start) {
        if let Some((place, words)) = rewording(&page[start..]) {
            page.replace_range(start + place.start..start + place.end, &words);
        }
        searched = start + 1;
    }
    page
}

/// What to replace in the element with which `rest` begins, and with what.
fn rewording(rest: &str) -> Option<(Range<usize>, String)> {
    let tag = &rest[..=rest.find('>')?];
    let english = &tag[attribute(tag, "data-t")?];
    let count = attribute(tag, "value").map_or("", |value| &tag[value]);
    let message = match english.split_once('|') {
        Some((one, many)) => translate_for(one, many, count.parse().ok()?),
        None => translate(english),
    };
    let place = attribute(tag, "aria-label").or_else(|| {
        let name = tag[1..].split_whitespace().next()?;
        Some(tag.len()..rest.find(&format!("</{name}>"))?)
    })?;
    let content = rest.get(place.clone())?;
    let child = content.find('<').zip(content.rfind('>')).and_then(|(start, end)| content.get(start..=end));
    let written = pieces(message).map(|piece| match piece {
        Piece::Words(words) => escaped(words),
        Piece::Place("count") => count.into(),
        Piece::Place(_) => child.unwrap_or_default().into(),
    });
    Some((place, written.collect()))
}

/// Where an attribute's value stands in a tag. Another's value, which may be the owner's words, is never searched.
fn attribute(tag: &str, name: &str) -> Option<Range<usize>> {
    let mut runs = tag.split('"');
    let mut start = 0;
    while let Some((before, value)) = runs.next().zip(runs.next()) {
        start += before.len() + 1;
        if before.strip_suffix('=')?.split_whitespace().next_back() == Some(name) {
            return Some(start..start + value.len());
        }
        start += value.len() + 1;
    }
    None
}

fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
