//! `restaurant.xml` as guests get it: pointed at this service, and without the weather key.

use quick_xml::Reader;
use quick_xml::events::Event;

/// The file with the same line numbers. It ends early at broken XML, past which a key could not be found.
pub fn for_guests(text: &str) -> String {
    const POINTER: &str = r#"<service url="./"/>"#;
    let mut reader = Reader::from_str(text);
    reader.config_mut().check_end_names = false;
    let mut public = String::new();
    let mut has_pointer = false;
    loop {
        let start = reader.buffer_position() as usize;
        let Ok(event) = reader.read_event() else { return public };
        let source = &text[start..reader.buffer_position() as usize];
        let is = |tag: &str, name: &str| tag.eq_ignore_ascii_case(name);
        let end = if matches!(event, Event::Empty(_)) { "/>" } else { ">" };
        let replacement = match &event {
            Event::Eof => return public,
            // However the file was saved, it is sent as UTF-8.
            Event::Decl(_) => r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
            Event::Start(tag) | Event::Empty(tag) if is(tag.name().0, "service") => {
                has_pointer = true;
                POINTER.replace("/>", end)
            }
            Event::Start(tag) | Event::Empty(tag) if is(tag.name().0, "weather") => {
                let kept = tag.attributes().flatten().filter(|attribute| is(attribute.key.0, "warmer-than"));
                let kept: String =
                    kept.map(|attribute| format!(r#" warmer-than="{}""#, attribute.value.trim())).collect();
                format!(r#"<weather api-key=""{kept}{end}"#)
            }
            Event::End(tag) if is(tag.name().0, "restaurant") && !has_pointer => format!("{POINTER}</restaurant>"),
            // An old key may be in a comment.
            Event::Comment(_) => String::new(),
            _ => {
                public.push_str(source);
                continue;
            }
        };
        public.push_str(&replacement);
        public.extend(source.matches('\n'));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use base::text::decode;

    #[test]
    fn a_file_in_another_encoding_is_sent_as_utf8_and_says_so() {
        let saved = b"<?xml version='1.0'\n encoding='windows-1257'?><name>M\xE2ori</name>";
        let sent = for_guests(&decode(saved).unwrap());
        assert_eq!(sent, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<name>Māori</name>");
    }
}
