//! The owner's Markdown as HTML. Raw HTML in it stays text, and a link can only lead to a page, a mailbox or a phone.

use base::text::{folded, listed_words};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Parser, Tag, TagEnd, TextMergeStream, html};

const SCHEMES: [&str; 4] = ["https", "http", "mailto", "tel"];

/// The text as HTML, to stand under a page's own heading.
///
/// With `keeps_breaks` a new line starts a new line, as in an address. Each of the `words`, which have spaces between
/// them, is marked as being in `their_lang`, which must be a plain tag.
pub fn to_html(text: &str, keeps_breaks: bool, words: &str, their_lang: &str) -> String {
    let mut open = Vec::new();
    let mut events = Vec::new();
    for event in TextMergeStream::new(as_meant(text)) {
        match event {
            Event::Start(tag) => {
                let tag = allowed(tag);
                open.push(tag.as_ref().map(Tag::to_end));
                events.extend(tag.map(Event::Start));
            }
            Event::End(_) => events.extend(open.pop().flatten().map(Event::End)),
            Event::SoftBreak if keeps_breaks => events.push(Event::HardBreak),
            // A picture's description becomes an attribute, which cannot hold a mark.
            Event::Text(text) if !open.contains(&Some(TagEnd::Image)) => {
                events.extend(listed_words(&text, words).into_iter().flat_map(|run| marked(run, their_lang)));
            }
            other => events.push(other),
        }
    }
    let mut written = String::new();
    html::push_html(&mut written, events.into_iter());
    written.replace("<img ", r#"<img loading="lazy" "#)
}

/// Raw HTML is text. Where CommonMark would alter ordinary German, the text stays as it was typed: the number of each
/// line of `24. Dezember` and `31. Dezember`, and the stars of `Gäst*innen und Köch*innen`.
fn as_meant(text: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new(text).into_offset_iter().map(|(event, place)| {
        let (before, own) = text.split_at(place.start);
        let number = || own.trim_start().split(['.', ')']).next()?.parse::<u32>().ok();
        match event {
            Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
            Event::Start(Tag::Item) | Event::End(TagEnd::Item) => match (number(), &event) {
                (None, _) => event,
                (Some(number), Event::Start(_)) => Event::Html(format!("<li value=\"{number}\">").into()),
                (Some(_), _) => Event::Html("</li>".into()),
            },
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if before.ends_with(char::is_alphabetic) => {
                Event::Text("*".into())
            }
            other => other,
        }
    })
}

/// The words alone, on one line.
pub fn to_words(text: &str) -> String {
    let words = as_meant(text).map(|event| match event {
        Event::Text(words) | Event::Code(words) => words,
        Event::Start(Tag::Paragraph | Tag::Item | Tag::Heading { .. }) => " ".into(),
        Event::Html(_) | Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => "".into(),
    });
    folded(&words.map(|words| words.into_string()).collect::<String>())
}

/// What takes an element's place. With `None`, only its words are shown.
fn allowed(tag: Tag<'_>) -> Option<Tag<'_>> {
    match tag {
        // An indent is more likely the file's than a sign of code.
        Tag::HtmlBlock | Tag::CodeBlock(CodeBlockKind::Indented) => Some(Tag::Paragraph),
        Tag::Heading { level, id, classes, attrs } => {
            Some(Tag::Heading { level: level.max(HeadingLevel::H2), id, classes, attrs })
        }
        Tag::Link { link_type, dest_url, title, id }
            if dest_url.starts_with("www.") && link_type != LinkType::Email =>
        {
            Some(Tag::Link { link_type, dest_url: format!("https://{dest_url}").into(), title, id })
        }
        Tag::Link { ref dest_url, .. } => {
            let is_known = |scheme: &str| SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme));
            scheme_of(dest_url).is_none_or(is_known).then_some(tag)
        }
        // The content security policy loads no picture from another site.
        Tag::Image { ref dest_url, .. } => {
            (scheme_of(dest_url).is_none() && !dest_url.starts_with("//")).then_some(tag)
        }
        other => Some(other),
    }
}

fn scheme_of(address: &str) -> Option<&str> {
    address.split_once(':').map(|(scheme, _)| scheme).filter(|scheme| !scheme.contains(['/', '?', '#']))
}

fn marked((run, is_listed): (&str, bool), lang: &str) -> Vec<Event<'static>> {
    let words = Event::Text(run.to_owned().into());
    match is_listed {
        true => vec![
            Event::InlineHtml(format!("<span lang=\"{lang}\">").into()),
            words,
            Event::InlineHtml("</span>".into()),
        ],
        false => vec![words],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_the_owner_writes_becomes_script() {
        for text in [
            "<script>alert(1)</script>",
            "Hello <img src=x onerror=alert(1)> there",
            "[a](javascript:alert(1))",
            "[a](JaVa&#9;Script:alert(1))",
            "[a](< javascript:alert(1)>)",
            "<javascript:alert(1)>",
            "[a][b]\n\n[b]: data:text/html,x",
            "![a](https://elsewhere.example/a.png)",
        ] {
            let written = to_html(text, true, "", "");
            let tags: Vec<_> = written.split('<').skip(1).filter_map(|rest| rest.split('>').next()).collect();
            assert_eq!(tags, ["p", "/p"], "{text}: {written}");
        }
    }

    #[test]
    fn a_page_keeps_its_lines_its_links_and_the_marks_of_its_words() {
        assert_eq!(
            to_html("# Us\nKauri Ltd\n[Call](tel:123) or <a@b.example>", true, "kauri", "mi"),
            "<h2>Us</h2>\n<p><span lang=\"mi\">Kauri</span> Ltd<br />\n<a href=\"tel:123\">Call</a> or \
             <a href=\"mailto:a@b.example\">a@b.example</a></p>\n"
        );
    }

    #[test]
    fn dates_stars_within_words_and_bare_addresses_are_read_as_meant() {
        let written =
            to_html("24. Dezember\n6. Januar\n\nGäst*innen und Köch*innen, *hier*: [a](www.example.com)", true, "", "");
        for words in [
            r#"<li value="24">Dezember</li><li value="6">Januar</li>"#,
            "Gäst*innen und Köch*innen, <em>hier</em>",
            r#"href="https://www.example.com""#,
        ] {
            assert!(written.contains(words), "{written}");
        }
    }

    #[test]
    fn wrapped_and_indented_text_reads_as_prose() {
        let text = "We cook\n**daily**.\n\n      Come in.";
        assert_eq!(to_html(text, false, "", ""), "<p>We cook\n<strong>daily</strong>.</p>\n<p>  Come in.</p>\n");
        assert_eq!(to_words("We cook\n**daily**.\n\nCome in."), "We cook daily. Come in.");
    }
}
